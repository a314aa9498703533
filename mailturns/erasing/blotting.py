"""Replaces an erased address wherever it is written in a campaign, and leaves the words around it."""

import logging
import re
from collections.abc import Iterator, Sequence
from email import message_from_bytes
from email.encoders import encode_base64
from email.errors import MessageError
from email.message import Message
from email.policy import Compat32
from functools import cache
from itertools import islice
from typing import Any

from django.apps import apps
from django.db import IntegrityError, transaction
from django.db.models import CharField, Field, ForeignKey, JSONField, Model, Q, QuerySet, TextField

from campaign.models import Campaign
from mailturns.models import Original
from mailturns.reading.decoding import decode_header, raw_bytes

logger = logging.getLogger(__name__)

ERASED = "[address erased]"

# The ways in which text, a link or HTML may write an @.
_AT = "(?:@|%40|&#0*64;|&#x0*40;)"
# Gmail's HTML has this where a long address may break.
_BREAK = "(?:<wbr>)?"


class _AsItCame(Compat32):
    """Writes each header back as it was read, however long or malformed."""

    def fold_binary(self, name: str, value: str) -> bytes:
        return raw_bytes(f"{name}: {value}\r\n")


class Blotter:
    """Replaces some addresses with "[address erased]", in rows and in stored mail."""

    def __init__(self, addresses: Sequence[str]) -> None:
        self._names = [address.rpartition("@")[0] for address in addresses]
        written = "|".join(_BREAK.join(map(re.escape, address)).replace("@", _AT) for address in addresses)
        # Not the end of a longer name, nor the start of a longer domain. Markdown's _ may stand around it.
        self._pattern = re.compile(
            rf"(?<![a-z0-9])(?<![a-z0-9][._+-])(?:{written})(?![a-z0-9]|[.-][a-z0-9])", re.IGNORECASE
        )

    def blot_campaign(self, campaign: Campaign) -> None:
        """Blot every text column of every table of the campaign, so that no new table is forgotten."""
        for model, path in _paths_to_campaign().items():
            self.blot_rows(model._base_manager.filter(**{path: campaign.pk}))

    def blot_rows(self, rows: QuerySet[Any], *, but: Sequence[str] = ()) -> None:
        """Blot the text columns of these rows, except those that `but` names."""
        fields = [one for one in rows.model._meta.concrete_fields if _holds_text(one) and one.name not in but]
        naming = Q(pk__in=[])
        for field in fields:
            for name in self._names:
                naming |= Q(**{f"{field.name}__icontains": name})
        for pk in list(rows.filter(naming).values_list("pk", flat=True)):
            self._blot_row(rows.model._base_manager.filter(pk=pk), fields)

    def _blot_row(self, row: QuerySet[Any], fields: list["Field[Any, Any]"]) -> None:
        old = row.values("pk", *(field.name for field in fields)).get()

        def write(mark: str) -> None:
            changed = {field: self._blotted(old[field.name], mark) for field in fields}
            changed = {field: value for field, value in changed.items() if value != old[field.name]}
            with transaction.atomic():
                row.update(**{field.name: _fitted(value, field) for field, value in changed.items()})

        try:
            write(ERASED)
        except IntegrityError:  # two things were named by addresses, and their names must differ
            write(f"[address {old['pk']} erased]")

    def _blotted(self, value: Any, mark: str = ERASED) -> Any:
        if isinstance(value, list):
            return [self._blotted(item, mark) for item in value]
        if isinstance(value, dict):
            return {key: self._blotted(item, mark) for key, item in value.items()}
        return self._pattern.sub(mark, value) if isinstance(value, str) else value

    def blot_originals(self, originals: QuerySet[Original]) -> None:
        """Blot other people's stored mail. One that does not name the address keeps its exact bytes."""
        for pk in list(originals.values_list("pk", flat=True)):
            row = Original.objects.filter(pk=pk)
            for raw in row.values_list("raw", flat=True):
                if (blotted := self._blotted_mail(bytes(raw))) != raw:
                    row.update(raw=blotted)

    def _blotted_mail(self, raw: bytes) -> bytes:
        """Decode the parts and headers that hide the address. Anywhere else it stands in the bytes."""
        try:
            mail = message_from_bytes(raw)
            was_hidden = [
                was for part in mail.walk() for was in (self._blot_headers(part), self._blot_body(part))
            ]
            raw = mail.as_bytes(policy=_AsItCame(linesep="\r\n")) if any(was_hidden) else raw
        except (MessageError, ValueError, TypeError, LookupError, RecursionError):
            # Anyone can send such a mail, so it must not hold up the erasure.
            logger.warning("A stored mail is too malformed to decode. Only its plain bytes are blotted.")
        return self._blotted(raw.decode("latin-1")).encode("latin-1")

    def _blot_headers(self, part: Message) -> bool:
        headers = list(part.raw_items())
        decoded = {value: decode_header(self._blotted(value)) for _, value in headers if "=?" in value}
        hiding = {value: self._blotted(text) for value, text in decoded.items() if self._pattern.search(text)}
        if hiding:
            for name, _ in headers:
                del part[name]
            for name, value in headers:
                part.set_raw(name, hiding.get(value, value))
        return bool(hiding)

    def _blot_body(self, part: Message) -> bool:
        content = part.get_payload(decode=True) if part.get_content_maintype() == "text" else None
        if not isinstance(content, bytes):
            return False
        # An address is ASCII, and so is the same bytes in every mail charset but these.
        charset = part.get_content_charset() or ""
        codec = charset if charset in ("utf-16", "utf-16le", "utf-16be") else "latin-1"
        text = content.decode(codec, errors="replace")
        if not self._pattern.search(text):
            return False
        part.set_payload(self._blotted(text).encode(codec))
        del part["Content-Transfer-Encoding"]
        encode_base64(part)
        return True


def _holds_text(field: "Field[Any, Any]") -> bool:
    return isinstance(field, CharField | TextField | JSONField) and not field.choices


def _fitted(value: Any, field: "Field[Any, Any]") -> Any:
    return value[: field.max_length] if isinstance(value, str) else value


@cache
def _paths_to_campaign() -> dict[type[Model], str]:
    """Each model whose rows belong to a campaign, with the lookup that leads there."""
    return {model: path for model in apps.get_models() for path in islice(_paths(model), 1)}


def _paths(model: type[Model]) -> Iterator[str]:
    if model is Campaign:
        yield "pk"
    for field in model._meta.concrete_fields:
        if isinstance(field, ForeignKey) and field.related_model is Campaign:
            yield field.name
    for field in model._meta.concrete_fields:
        if isinstance(field, ForeignKey) and not field.null:
            yield from (f"{field.name}__{path}" for path in _paths(field.related_model))

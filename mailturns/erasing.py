"""Finds what belongs to a person who is being erased, and blots out their addresses.

A From line can be forged, and an address can be claimed or borrowed. So a mail is theirs by its reply address
or its application, and by a proved address only if it has neither.
"""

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

from campaign.access import is_referee
from campaign.models import Campaign, Person
from mailturns.addresses import application_addressed, tokens_addressed
from mailturns.inboxes import same_inbox_as
from mailturns.models import (
    Application,
    IncomingMail,
    KnownSender,
    Original,
    OutgoingMail,
    PastMail,
    Statement,
    Token,
)
from mailturns.reading import read_headers
from mailturns.reading.decoding import decode_header, raw_bytes
from mailturns.routing import answered_mail

logger = logging.getLogger(__name__)

ERASED = "[address erased]"

# The ways in which text, a link or HTML may write an @.
_AT = "(?:@|%40|&#0*64;|&#x0*40;)"
# Gmail's HTML has this where a long address may break.
_BREAK = "(?:<wbr>)?"


def has_a_part(person: Person, campaign: Campaign) -> bool:
    return is_referee(person, campaign) or campaign.characters.filter(player=person).exists()


def is_anothers(address: str, person: Person, campaign: Campaign) -> bool:
    """Whether someone else in the campaign, now or earlier, has this address."""
    tokens = Token.objects.filter(character__campaign=campaign, person__email=address)
    proved = KnownSender.objects.filter(campaign=campaign, address=address, trust=KnownSender.Trust.PROVED)
    return address != person.email and (
        campaign.referees.filter(email=address).exists()
        or campaign.applications.filter(email=address).exists()
        or tokens.exists()
        or proved.exclude(person=person).exists()
    )


class Leaver:
    """Finds a person's addresses and mail in a campaign. With no campaign, only their main address counts."""

    def __init__(self, campaign: Campaign | None, person: Person) -> None:
        self.campaign = campaign
        # The person, and who they were before the referee changed their address.
        self.people = [person]
        self.addresses = [person.email]
        if campaign:
            self._add_earlier_selves(campaign)
            self._add_proved_addresses(campaign)
            self._add_old_addresses(campaign, person)
            self._add_other_spellings(campaign, person)

    def _add_earlier_selves(self, campaign: Campaign) -> None:
        for later in self.people:  # which grows as it is read
            moved = Token.objects.filter(character__campaign=campaign, moved_to=later)
            for earlier in Person.objects.filter(pk__in=moved.values("person")):
                if earlier not in self.people and not has_a_part(earlier, campaign):
                    self.people.append(earlier)
                    self.addresses.append(earlier.email)

    def _add_proved_addresses(self, campaign: Campaign) -> None:
        proved = KnownSender.objects.filter(
            campaign=campaign, person__in=self.people, trust=KnownSender.Trust.PROVED
        )
        self.addresses += [
            one.address for one in proved if not is_anothers(one.address, one.person, campaign)
        ]

    def _add_old_addresses(self, campaign: Campaign, person: Person) -> None:
        """Add those from which they played before the game came to Xboat."""
        mails = PastMail.objects.filter(character__campaign=campaign, player__in=self.people)
        senders = set(mails.exclude(sender__in=["", *self.addresses]).values_list("sender", flat=True))
        self.addresses += [one for one in sorted(senders) if not is_anothers(one, person, campaign)]

    def _add_other_spellings(self, campaign: Campaign, person: Person) -> None:
        """Add those that they wrote from, such as j.doe@ for Gmail's jdoe@."""
        for address in self.addresses.copy():
            mails = campaign.incoming.filter(same_inbox_as(address, "sender"))
            spellings = mails.exclude(sender__in=self.addresses).values_list("sender", flat=True).distinct()
            self.addresses += [one for one in spellings if not is_anothers(one, person, campaign)]

    def applications(self) -> QuerySet[Application]:
        return Application.objects.filter(campaign=self.campaign, email__in=self.addresses)

    def mail_out(self) -> QuerySet[OutgoingMail]:
        """What was sent to them, and the codes that they asked for to prove an address."""
        played = Token.objects.filter(person__in=self.people, part=None).values("character")
        codes = Q(kind="address_code", character__in=played)
        return OutgoingMail.objects.filter(Q(to__in=self.addresses) | codes, campaign=self.campaign)

    def mail_in(self) -> QuerySet[IncomingMail]:
        """What they wrote, and the bounces of mail to them."""
        mails = IncomingMail.objects.filter(campaign=self.campaign)
        statements = Statement.objects.filter(application__in=self.applications()).exclude(mail=None)
        doubtful = mails.filter(Q(sender__in=self.addresses) | Q(stopped_by="is_bounce"), token=None)
        placed = [mail.pk for mail in doubtful if self._is_theirs(mail)]
        return mails.filter(
            Q(token__person__in=self.people) | Q(pk__in=statements.values("mail")) | Q(pk__in=placed)
        )

    def _is_theirs(self, mail: IncomingMail) -> bool:
        """Whether a mail that has no token of its own belongs to this person."""
        raw = mail.raw
        headers = read_headers(raw)
        if mail.stopped_by == "is_bounce":
            bounced = answered_mail(headers, raw.decode("latin-1"))
            return bounced is not None and bounced.to in self.addresses
        recipients = [*mail.envelope_to, *headers.recipients]
        application = application_addressed(recipients)
        if application and application.email not in self.addresses:
            return False
        owners = [token.person for token in tokens_addressed(recipients)]
        return all(owner in self.people for owner in owners)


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

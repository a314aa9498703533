"""The game's own addresses, and the tokens in them."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from django.db.models import QuerySet

from campaign.prepared import Prepared
from mailturns.inboxes import is_same_inbox
from mailturns.models import Application, Door, OptOut, Token
from mailturns.models.tokens import TOKEN_PATTERN, new_token, plus_address
from mailturns.setup import mail_setup
from traveller.errors import Refusal

_IN_ADDRESS = re.compile(rf"\+({TOKEN_PATTERN})@", re.IGNORECASE)
# A token that was cut short or mistyped still looks unlike a person's own tag, such as "+shopping".
_LIKE_A_TOKEN = re.compile(r"\+[a-z0-9]{16,}@", re.IGNORECASE)
_JOIN = re.compile(r"\+join(?:-([a-z0-9_-]{1,50})|\.([0-9]{1,18}))@")
_IN_SUBJECT = re.compile(
    rf"\W{{0,9}}(?:join[ -](?P<slug>[a-z0-9_-]{{1,50}})|unsubscribe (?P<opt_out>{TOKEN_PATTERN}))\W{{0,9}}"
)
_IN_TEXT = re.compile(rf"{TOKEN_PATTERN}(?![a-z2-7])", re.IGNORECASE | re.ASCII)
_CODE = re.compile(r"xb-[a-z2-7]{20}", re.IGNORECASE | re.ASCII)


def is_ours(address: str) -> bool:
    """Whether this is the game's address, with or without anything after a plus."""
    local, _, domain = address.lower().rpartition("@")
    return is_same_inbox(f"{local.partition('+')[0]}@{domain}", mail_setup().address)


def is_postmaster(address: str) -> bool:
    """Whether this is postmaster, with or without our domain. RFC 5321, 4.5.1 says to take its mail."""
    return address.lower() in ("postmaster", f"postmaster@{mail_setup().domain}") and not is_ours(address)


def is_for_postmaster_alone(envelope_to: Sequence[str]) -> bool:
    return bool(envelope_to) and all(map(is_postmaster, envelope_to))


def has_reply_address(addresses: Iterable[str]) -> bool:
    """Whether one of them has the shape of the game's reply addresses, though its token may be unknown."""
    return any(_LIKE_A_TOKEN.search(address) and is_ours(address) for address in addresses)


def addressed_by_subject(subject: str, addresses: Iterable[str]) -> list[str]:
    """Return the plus-address that a subject such as "Join NAME" stands for, if it stands for one."""
    match = _IN_SUBJECT.fullmatch(subject.lower())
    if not (match and any(map(is_ours, addresses))):
        return []
    return [plus_address(f"join-{match['slug']}" if match["slug"] else match["opt_out"])]


def _values(addresses: Iterable[str]) -> list[str]:
    """Return the tokens in these addresses. The rest is ignored, so they outlive a change of address."""
    return sorted({match[1].lower() for address in addresses if (match := _IN_ADDRESS.search(address))})[:100]


@Prepared
def _token(value: str) -> QuerySet[Token]:
    return Token.objects.filter(value=value).select_related("character__campaign", "person")


def tokens_addressed(addresses: Iterable[str]) -> list[Token]:
    return [token for value in _values(addresses) for token in _token(value)]


def opt_out_addressed(addresses: Iterable[str]) -> OptOut | None:
    return OptOut.objects.filter(value__in=_values(addresses)).first()


def application_addressed(addresses: Iterable[str]) -> Application | None:
    return Application.objects.filter(value__in=_values(addresses)).select_related("campaign").first()


def door_addressed(addresses: Iterable[str]) -> Door | None:
    """Return the door, open or shut, of the campaign whose application address is among these."""
    for address in addresses:
        if (match := _JOIN.search(address.lower())) and is_ours(address):
            campaign = {"campaign__slug": match[1]} if match[1] else {"campaign": int(match[2])}
            return Door.objects.filter(**campaign).select_related("campaign").first()
    return None


def new_code() -> str:
    """Return a code of 100 random bits for one mail. With a matching From it counts as the mail's token."""
    return f"xb-{new_token()[:20]}"


def is_our_id(message_id: str) -> bool:
    """Whether a Message-ID has the shape of Xboat's own. The mail's row may be gone, as after a restore."""
    return bool(_CODE.fullmatch(message_id.removeprefix("<").partition("@")[0]))


def codes_in(text: str) -> list[str]:
    """Return the mail codes in a text, in order, so that the first is that of the nearest quoted mail."""
    return list(dict.fromkeys(match[0].lower() for match in islice(_CODE.finditer(text), 50)))


def _tokens_in(text: str) -> set[str]:
    values = sorted({value.lower() for value in _IN_TEXT.findall(text)})
    batches = (values[start : start + 500] for start in range(0, len(values), 500))
    return {token.value for batch in batches for token in Token.objects.filter(value__in=batch)}


def refuse_tokens_in(text: str, what: str) -> None:
    """Refuse a referee's text for a player if it holds a reply address or a mail code."""
    if _CODE.search(text) or _tokens_in(text):
        raise Refusal(
            f"{what} holds one of the game's reply addresses or mail codes, which no player may see."
        )


def without_tokens(text: str) -> str:
    """Blank out tokens and mail codes, in a text that will be shown to another player."""
    tokens = _tokens_in(text)
    return _IN_TEXT.sub(lambda match: "…" if match[0].lower() in tokens else match[0], _CODE.sub("…", text))

"""The game's own addresses, and the tokens in them."""

import re
from collections.abc import Iterable
from itertools import islice

from django.db.models import QuerySet

from campaign.prepared import Prepared
from mailturns.models import Application, Door, OptOut, Token
from mailturns.models.tokens import TOKEN_PATTERN, new_token
from mailturns.setup import mail_setup
from traveller.errors import Refusal

_IN_ADDRESS = re.compile(rf"\+({TOKEN_PATTERN})@", re.IGNORECASE)
_JOIN = re.compile(r"\+join(?:-([a-z0-9_-]{1,50})|\.([0-9]{1,18}))@")
_IN_TEXT = re.compile(rf"{TOKEN_PATTERN}(?![a-z2-7])", re.IGNORECASE | re.ASCII)
_CODE = re.compile(r"xb-[a-z2-7]{20}", re.IGNORECASE | re.ASCII)


def is_ours(address: str) -> bool:
    """The game's address, with or without anything after a plus."""
    local, _, domain = address.lower().rpartition("@")
    return f"{local.partition('+')[0]}@{domain}" == mail_setup().address


def _values(addresses: Iterable[str]) -> list[str]:
    """The rest of the address is not compared, so tokens outlive a change of the game's address."""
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
    """Open or shut."""
    for address in addresses:
        if (match := _JOIN.search(address.lower())) and is_ours(address):
            campaign = {"campaign__slug": match[1]} if match[1] else {"campaign": int(match[2])}
            return Door.objects.filter(**campaign).select_related("campaign").first()
    return None


def new_code() -> str:
    """A mail's own mark, of 100 random bits. With a matching From it counts as the mail's token."""
    return f"xb-{new_token()[:20]}"


def codes_in(text: str) -> list[str]:
    """In order of appearance, so the first is that of the nearest quoted mail."""
    return list(dict.fromkeys(match[0].lower() for match in islice(_CODE.finditer(text), 50)))


def _tokens_in(text: str) -> set[str]:
    values = sorted({value.lower() for value in _IN_TEXT.findall(text)})
    batches = (values[start : start + 500] for start in range(0, len(values), 500))
    return {token.value for batch in batches for token in Token.objects.filter(value__in=batch)}


def refuse_tokens_in(text: str, what: str) -> None:
    """For a referee's words on their way to a player."""
    if _CODE.search(text) or _tokens_in(text):
        raise Refusal(
            f"{what} holds one of the game's reply addresses or mail codes, which no player may see."
        )


def without_tokens(text: str) -> str:
    """For one player's words on their way to another."""
    tokens = _tokens_in(text)
    return _IN_TEXT.sub(lambda match: "…" if match[0].lower() in tokens else match[0], _CODE.sub("…", text))

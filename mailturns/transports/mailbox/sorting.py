"""Tells the game's mail from the rest of a personal mailbox, by headers alone where they suffice."""

import re
from enum import Enum, auto

from mailturns.addresses import is_ours, opt_out_addressed, tokens_addressed
from mailturns.intake.routing import answered_mail, campaigns_of_sender, joining_addressed
from mailturns.reading import OverLimit, read_headers, read_mail
from mailturns.reading.mime import head_of, parse_head

PROBE = "probe"

# Where a token stands if it is not in To. Fastmail and iCloud write the envelope in the last two.
_ALSO_TO = ("cc", "x-delivered-to", "original-recipient")
_PLUS_ADDRESS = re.compile(r"[\w.-]{1,64}\+[\w.-]{1,64}@[\w.-]{1,253}", re.ASCII)


class Whose(Enum):
    GAME = auto()
    PERSONAL = auto()
    UNSURE = auto()
    """It is the game's if its text quotes the code of one of our mails."""


def envelope_of(head: bytes) -> list[str]:
    headers = parse_head(head)
    found = _PLUS_ADDRESS.findall(" ".join(headers.header(name) for name in _ALSO_TO).lower())
    return [address for address in dict.fromkeys(found) if is_ours(address)]


def whose(head: bytes) -> Whose:
    headers = read_headers(head)
    recipients = [*envelope_of(head), *headers.recipients]
    is_to_the_game = any(map(is_ours, recipients))
    if headers.own:
        is_probe = is_to_the_game and parse_head(head).header("x-xboat-mail") == PROBE
        return Whose.GAME if is_probe else Whose.PERSONAL
    if tokens_addressed(recipients) or opt_out_addressed(recipients) or joining_addressed(recipients):
        return Whose.GAME
    if is_to_the_game and answered_mail(headers):
        return Whose.GAME
    if (is_to_the_game and campaigns_of_sender(headers.sender)) or _may_be_bounce(head, headers.sender):
        return Whose.UNSURE
    return Whose.PERSONAL


def _may_be_bounce(head: bytes, sender: str) -> bool:
    has_no_return_path = parse_head(head).header("return-path") == "<>"
    return has_no_return_path or sender.startswith("postmaster@") or read_mail(head_of(head)).kind == "bounce"


def quotes_our_mail(raw: bytes) -> bool:
    """Settles an UNSURE mail. A bounce has the code in the headers that it returns."""
    headers, text, is_bounce = read_headers(raw), raw.decode("latin-1"), False
    try:
        reading = read_mail(raw)
        text, is_bounce = f"{reading.text}\n{reading.cut}\n{text}", reading.kind == "bounce"
    except OverLimit:
        pass  # the intake refuses it by name, if the code can be found undecoded
    return bool((is_bounce or campaigns_of_sender(headers.sender)) and answered_mail(headers, text))

"""Tells the game's mail from the rest of a personal mailbox, by headers alone where they suffice."""

import re
from enum import Enum, auto

from mailturns.addresses import (
    codes_in,
    has_reply_address,
    is_our_id,
    is_ours,
    opt_out_addressed,
    tokens_addressed,
)
from mailturns.inboxes import same_inbox_as
from mailturns.models import Application, OutgoingMail
from mailturns.probes import PROBE
from mailturns.reading import Headers, OverLimit, read_headers, read_mail
from mailturns.reading.mime import head_of, parse_head
from mailturns.routing import (
    answered_mail,
    campaigns_of_sender,
    is_direct_answer,
    is_own_mail,
    joining_addressed,
    recipients_of,
)

# Headers other than To that may hold a reply address. Fastmail and iCloud write the envelope in the last two.
_ALSO_TO = ("cc", "x-delivered-to", "original-recipient")
_PLUS_ADDRESS = re.compile(r"[\w.-]{1,64}\+[\w.-]{1,64}@[\w.-]{1,253}", re.ASCII)


class Whose(Enum):
    GAME = auto()
    PERSONAL = auto()
    UNSURE = auto()  # It is the game's if its text quotes the code of one of our mails.


def envelope_of(head: bytes) -> list[str]:
    """Return the game's plus-addresses that the mail reached without naming them in To."""
    headers = parse_head(head)
    found = _PLUS_ADDRESS.findall(" ".join(headers.header(name) for name in _ALSO_TO).lower())
    return [address for address in dict.fromkeys(found) if is_ours(address)]


def whose(head: bytes) -> Whose:
    headers = read_headers(head)
    recipients = recipients_of(headers, envelope_of(head))
    is_to_the_game = any(map(is_ours, recipients))
    if is_own_mail(headers):
        return Whose.GAME if is_to_the_game and _is_probe(head, headers) else Whose.PERSONAL
    if tokens_addressed(recipients) or opt_out_addressed(recipients) or joining_addressed(recipients):
        return Whose.GAME
    if is_to_the_game and _is_known(headers.sender):
        # The token or the mail that is answered may be unknown, as after an archive's import.
        is_answer = has_reply_address(recipients) or any(map(is_our_id, headers.references))
        return Whose.GAME if is_answer or answered_mail(headers) else Whose.UNSURE
    # A relative's answer to a forwarded copy refers to our mail too, but not directly.
    if is_to_the_game and answered_mail(headers) and is_direct_answer(headers):
        return Whose.GAME
    return Whose.UNSURE if _may_be_bounce(head, headers.sender) else Whose.PERSONAL


def _is_probe(head: bytes, headers: Headers) -> bool:
    probes = OutgoingMail.objects.filter(kind=PROBE, code__in=codes_in(headers.message_id))
    return parse_head(head).header("x-xboat-mail") == PROBE or probes.exists()


def _is_known(sender: str) -> bool:
    """Whether a player, a referee or someone with an open application has this address."""
    applying = Application.objects.filter(same_inbox_as(sender, "email"), state=Application.State.OPEN)
    return bool(campaigns_of_sender(sender)) or applying.exists()


def _may_be_bounce(head: bytes, sender: str) -> bool:
    has_no_return_path = parse_head(head).header("return-path") == "<>"
    return has_no_return_path or sender.startswith("postmaster@") or read_mail(head_of(head)).kind == "bounce"


def quotes_our_mail(raw: bytes) -> bool:
    """Whether an UNSURE mail is the game's: it has a code, and is a bounce of ours or from a known sender."""
    headers, text, is_bounce = read_headers(raw), raw.decode("latin-1"), False
    try:
        reading = read_mail(raw)
        text, is_bounce = f"{reading.text}\n{reading.cut}\n{text}", reading.kind == "bounce"
    except OverLimit:
        pass  # the intake refuses it by name, if the code can be found undecoded
    if is_bounce:
        return bool(answered_mail(headers, text))
    return bool(codes_in(text)) and _is_known(headers.sender)

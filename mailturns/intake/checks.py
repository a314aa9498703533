"""The checks that may stop a mail, in order. Each returns a `Stop`, or None to let the mail pass."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import QuerySet

from campaign.prepared import Prepared
from mailturns.addresses import codes_in, has_reply_address, is_for_postmaster_alone
from mailturns.models import Application, Attachment, Door, IncomingMail, OutgoingMail, Token
from mailturns.reading import Reading
from mailturns.routing import campaigns_of_sender, is_known_sender, is_own_mail

HELD, REFUSED = IncomingMail.State.HELD, IncomingMail.State.REFUSED

MOST_PER_HOUR = 100


@dataclass(frozen=True)
class Arrival:
    """An incoming mail, with all that `examine` found out about it."""

    mail: IncomingMail
    reading: Reading
    tokens: list[Token]
    answered: OutgoingMail | None
    files: list[Attachment]
    joining: Application | Door | None  # what an applicant's mail was sent to
    was_rerouted: bool  # Its text changed the mail's token or campaign, which is not saved yet.

    @property
    def token(self) -> Token:
        return self.tokens[0]


@dataclass(frozen=True)
class Stop:
    """Why a mail is not filed: its final state, a reason for the referee, and any words to its sender."""

    state: IncomingMail.State
    reason: str
    tell_sender: str = ""
    is_receipt: bool = False  # The sender is surely the player, and is told in the character's own thread.


def is_own(arrival: Arrival) -> Stop | None:
    return Stop(REFUSED, "It is one of Xboat's own mails.") if is_own_mail(arrival.reading.headers) else None


def is_bounce(arrival: Arrival) -> Stop | None:
    return Stop(REFUSED, "It is a delivery report.") if arrival.reading.kind == "bounce" else None


def is_reaction(arrival: Arrival) -> Stop | None:
    """Refuse an emoji reaction. Those of players and referees were taken earlier, by `reactions`."""
    emoji = arrival.reading.reaction
    return Stop(REFUSED, f"It is only a reaction: {emoji}") if emoji else None


def is_recall(arrival: Arrival) -> Stop | None:
    reason = "It asks to recall an earlier mail, which Xboat cannot do. That mail still counts."
    return Stop(REFUSED, reason) if arrival.reading.is_recall else None


def is_automatic(arrival: Arrival) -> Stop | None:
    return Stop(REFUSED, "It is an automatic answer.") if arrival.reading.kind == "auto" else None


def is_for_postmaster(arrival: Arrival) -> Stop | None:
    if arrival.tokens or not is_for_postmaster_alone(arrival.mail.envelope_to):
        return None
    return Stop(HELD, "It is for the postmaster, who is the site’s operator.")


def _answers_unknown_mail(arrival: Arrival) -> bool:
    headers = arrival.reading.headers
    if arrival.answered:
        return False
    recipients = [*arrival.mail.envelope_to, *headers.recipients]
    quoted = " ".join([*headers.references, arrival.reading.cut])
    return has_reply_address(recipients) or bool(codes_in(quoted))


def has_no_token(arrival: Arrival) -> Stop | None:
    if arrival.tokens:
        return None
    if not campaigns_of_sender(arrival.mail.sender):
        return Stop(
            HELD, "It has no working reply address, and comes from an address that nobody plays from."
        )
    if _answers_unknown_mail(arrival):
        return Stop(
            HELD,
            "It has no working reply address, so nothing but its From line says who wrote it. It answers a "
            "mail that this site does not know, perhaps from before the game was imported or restored.",
            "Your mail is held for the referee to see, because the reply address that it was sent to no "
            "longer works. From now on, press Reply on the game's newest mail.",
        )
    return Stop(
        HELD,
        "It has no working reply address, so nothing but its From line says who wrote it.",
        "Your mail is held, because it was not sent to a reply address of the game. To take or answer "
        "a turn, press Reply on a mail about that turn.",
    )


def has_two_tokens(arrival: Arrival) -> Stop | None:
    if len(arrival.tokens) == 1:
        return None
    return Stop(
        HELD,
        "It was sent to more than one reply address.",
        "Your mail is held, because it was sent to more than one reply address. Send one mail to each.",
    )


def has_replaced_token(arrival: Arrival) -> Stop | None:
    if not arrival.token.revoked_at:
        return None
    return Stop(
        HELD,
        f"It was sent to a reply address of {arrival.token.character} that has been replaced.",
        "Your mail is held, because that reply address has been replaced. Reply to the game's newest mail.",
    )


def is_from_new_address(arrival: Arrival) -> Stop | None:
    token = arrival.token
    if is_known_sender(token, arrival.mail.sender):
        return None
    whose = f"{'a referee’s' if token.is_referees else 'the'} reply address for {token.character}"
    return Stop(HELD, f"It was sent to {whose}, but not from {token.person.email}.")


def may_be_robot(arrival: Arrival) -> Stop | None:
    """Hold a player's mail that may be automatic. A referee's passes, and becomes a draft."""
    doubt = arrival.reading.robot_doubt
    return Stop(HELD, doubt) if doubt and not arrival.token.is_referees else None


def is_encrypted(arrival: Arrival) -> Stop | None:
    if not arrival.reading.is_encrypted:
        return None
    return Stop(
        HELD,
        "It is encrypted, so it could not be read. Your own mail client may be able to open the original.",
        "Your mail arrived, but it is encrypted and could not be read, so nothing was done with it. "
        "Please send it again without encryption. A signature is fine.",
        is_receipt=bool(arrival.tokens) and not arrival.token.is_referees,
    )


@Prepared
def _sent_before(sender: str, since: datetime, until: datetime, before: int) -> QuerySet[IncomingMail, int]:
    """Select a sender's recent mail that had a token. Without one, a forged From could silence a player."""
    hour = IncomingMail.objects.filter(
        sender=sender, received_at__gt=since, received_at__lte=until, pk__lt=before, token__isnull=False
    )
    counted = hour.exclude(state=IncomingMail.State.DUPLICATE)
    return counted.values_list("pk", flat=True)


def is_flooding(arrival: Arrival) -> Stop | None:
    mail = arrival.mail
    hour_ago = mail.received_at - timedelta(hours=1)
    if len(_sent_before(mail.sender, hour_ago, mail.received_at, mail.pk)) < MOST_PER_HOUR:
        return None
    return Stop(HELD, f"Its sender has sent more than {MOST_PER_HOUR} mails in an hour.")


CHECKS: tuple[Callable[[Arrival], Stop | None], ...] = (
    is_own,
    is_bounce,
    is_reaction,
    is_recall,
    is_automatic,
    is_for_postmaster,
    has_no_token,
    has_two_tokens,
    has_replaced_token,
    is_from_new_address,
    may_be_robot,
    is_flooding,
    is_encrypted,
)

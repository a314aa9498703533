"""Records an emoji reaction, which the referee sees beside what it reacts to. It is not a turn or reply."""

from textwrap import shorten

from mailturns.actions.turns import open_part
from mailturns.intake.checks import Arrival
from mailturns.models import Part, Reply, Submission
from mailturns.routing import is_known_sender

MOST_SHOWN = 10
LONGEST_NAME = 30


def is_from_player_or_referee(arrival: Arrival) -> bool:
    """Whether the mail has one working token and comes from that token's own person."""
    if len(arrival.tokens) != 1:
        return False
    return not arrival.token.revoked_at and is_known_sender(arrival.token, arrival.mail.sender)


def note_reaction(arrival: Arrival) -> None:
    token = arrival.token
    who = "The referee" if token.is_referees else f"{token.character}’s player"
    row, to = _reacted_to(arrival)
    line = " ".join(f"{who} reacted {arrival.reading.reaction[:LONGEST_NAME]} {to}".split())
    row.reactions = "\n".join(list(dict.fromkeys([*row.reactions.splitlines(), line]))[-MOST_SHOWN:])
    row.save(update_fields=["reactions"])


def _reacted_to(arrival: Arrival) -> tuple[Reply | Submission | Part, str]:
    """Return the row that shows the reaction, and words for its target if that is not the row itself."""
    token, answered = arrival.token, arrival.answered
    if answered is None or answered.character_id != token.character_id:
        return open_part(token.character), "to a mail"
    if answered.kind == "reply" and answered.part:
        return answered.part.turn.reply, ""
    if answered.kind == "copy" and (newest := _submission_in(arrival)):
        return newest, ""
    if answered.kind == "receipt" and (acknowledged := _submission_in(arrival)):
        return acknowledged, "to the receipt"
    return open_part(token.character), f"to the mail “{shorten(answered.text[:500], 80, placeholder='…')}”"


def _submission_in(arrival: Arrival) -> Submission | None:
    """Return the submission that caused the mail that is reacted to."""
    cause = arrival.answered.answers_id if arrival.answered else None
    return Submission.objects.filter(mail=cause).first() if cause else None

"""Files a player's mail: stores the prose, obeys the commands, and says in a receipt what was understood."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.utils.dateformat import format as format_day

from campaign.access import refereeships
from campaign.models import Campaign
from campaign.prepared import Prepared, update
from characters.models import Character
from mailturns.actions.seats import seat_of, set_away, tell_referees_of
from mailturns.actions.table_talk import set_apart
from mailturns.actions.turns import add_submission, open_part
from mailturns.commands.orders import Order, Stage
from mailturns.commands.players import Command, split_players_text
from mailturns.intake.checks import Arrival
from mailturns.intake.players_rules import PlayersRules
from mailturns.models import OutgoingMail, Seat, Submission
from mailturns.outbox import to_players
from mailturns.outbox.events import one_event, written_to
from mailturns.outbox.queueing import as_answers_to
from mailturns.outbox.size import extent
from traveller.errors import Refusal

# A reply that left this shortly before the player's mail arrived was probably not yet read.
CROSSING = timedelta(minutes=15)
TABLE_TALK = (
    "Your answer is with the referee, out of character, and takes no turn. "
    "If you meant it as your turn, the referee can make it one."
)
MAY_BE_A_TURN = "It takes no turn. If it was meant as one, press “Make it a turn” on the site."
FEWER_FROM_NOW = (
    "From now on you get a receipt only when there is something to tell. "
    "To have one for every turn, send “/receipts on”."
)


@dataclass
class _Receipt:
    """What the receipt for one mail would say."""

    lines: list[str] = field(default_factory=list)
    routine: set[str] = field(default_factory=set)
    """The lines that say only that something is with the referee."""
    unused: list[str] = field(default_factory=list)
    """The words of commands that failed. They are the player's too, so they join the turn."""


@one_event()
def file_players_mail(arrival: Arrival) -> None:
    character, player = arrival.token.character, arrival.token.person
    split = split_players_text(arrival.reading.text, has_sure_breaks=arrival.reading.has_sure_breaks)
    commands = sorted(split.commands, key=lambda command: command.verb.step)
    if character.player_id != player.pk:
        raise PermissionDenied("Only this character's player may write for them.")
    character.player = player
    seat = seat_of(character)
    update(seat, bounce="", heard_at=arrival.mail.received_at)

    receipt = _Receipt()
    has_turn = bool(split.prose) and not _answers_talk(arrival)
    undoing = (one for one in commands if one.verb.step == Stage.UNDOING)
    lines = [_obey(one, arrival, receipt, is_with_turn=has_turn) for one in undoing]
    rules = PlayersRules(character)
    prose = rules.play(split.prose)
    # Dice show that the player is playing, whichever mail they answered.
    is_talk = _answers_talk(arrival) and not rules.count
    changing = (one for one in commands if one.verb.step == Stage.CHANGING)
    lines += [_obey(one, arrival, receipt, is_with_turn=bool(prose) and not is_talk) for one in changing]
    text = "\n\n".join(filter(None, [prose, *receipt.unused]))
    lines = [*rules.lines, *lines]
    if arrival.reading.is_damaged:
        lines.append(
            "Your mail's signed part or winmail.dat is damaged, and could not be read. "
            "If your words were in it, send them again as a plain mail."
        )
    submission = None
    # A logo in a signature must not turn a mail that has only commands into a submission.
    has_files = any(not file.inline for file in arrival.reading.attachments)
    has_words = text or has_files or not (commands or rules.lines)
    if has_words and is_talk:
        _file_table_talk(arrival, text)
        lines = [TABLE_TALK, *lines]
        receipt.routine.add(TABLE_TALK)
    elif has_words:
        remark, warning = _out_of_step(arrival)
        submission = Submission(
            part=open_part(character), mail=arrival.mail, text=text, cut=arrival.reading.cut, remark=remark
        )
        add_submission(submission, arrival.files, rules.attach)
        if seat.away_since and "away" not in {command.name for command in commands}:
            set_away(character, False, by=player)
        filed, delays = _acknowledge(submission, arrival), _delays(character)
        lines = [filed, warning, *lines, delays]
        receipt.routine |= {filed if text else "", "" if seat.wants_receipts else delays}
    lines += [_obey(one, arrival, receipt) for one in commands if one.verb.step >= Stage.ASKING]
    receipt.lines = [*filter(None, lines), *split.hints]
    if character.player_id and receipt.lines:
        _send_if_wanted(receipt, seat, submission, arrival)


def _answers_talk(arrival: Arrival) -> bool:
    """Whether it answers a word outside the story, and was not readdressed to another character."""
    answered = arrival.answered
    return bool(answered and answered.kind == "talk" and answered.character_id == arrival.token.character_id)


def _file_table_talk(arrival: Arrival, text: str) -> None:
    """File the answer to a referee's word outside the story."""
    mail, part = arrival.mail, open_part(arrival.token.character)
    talk = Submission(part=part, mail=mail, text=text, cut=arrival.reading.cut, received_at=mail.received_at)
    question = set_apart(talk)
    talk.files.set(arrival.files)
    with as_answers_to(mail):
        tell_referees_of(question, "answers", MAY_BE_A_TURN)


def _send_if_wanted(receipt: _Receipt, seat: Seat, submission: Submission | None, arrival: Arrival) -> None:
    character, lines = arrival.token.character, receipt.lines
    if not seat.gets_every_receipt(character.campaign):
        if seat.wants_receipts and submission and _is_first(submission, arrival):
            lines = [*lines, FEWER_FROM_NOW]
        elif receipt.routine.issuperset(lines):
            return
        elif written_to(character) or to_players.waiting_for_reply(character):
            # It joins other news, which needs no word count.
            lines = [line for line in lines if line not in receipt.routine]
    to_players.receipt(character, arrival.mail, lines)


def _is_first(submission: Submission, arrival: Arrival) -> bool:
    """Whether it is the first turn that was sent to this reply address."""
    sent = Submission.objects.filter(part__character=arrival.token.character, mail__token=arrival.token)
    return not sent.filter(question=None).exclude(pk=submission.pk).exists()


def _obey(command: Command, arrival: Arrival, receipt: _Receipt, *, is_with_turn: bool = False) -> str:
    token = arrival.token
    if token.character.player_id is None:
        return ""  # an earlier /leave in this mail
    body, received_at = "\n".join(command.body), arrival.mail.received_at
    order = Order(
        command.argument, body, token.character, token.person, arrival.answered, received_at, is_with_turn
    )
    try:
        with transaction.atomic(), as_answers_to(arrival.mail):
            line = command.verb.obey(order)
    except Refusal as refusal:
        if not order.text:
            return f"/{command.name} did nothing. {refusal}"
        receipt.unused.append(command.as_typed)
        return f"/{command.name} did nothing, and its words went to the referee as text. {refusal}"
    if command.verb.only_passes_on and token.character.campaign.receipts == Campaign.Receipts.FEW:
        receipt.routine.add(line)
    return line


def _delays(character: Character) -> str:
    if not character.is_active:
        return f"{character} is {character.state}, so an answer may not come."
    return absence_line(character.campaign)


@Prepared
def _newest_reply(token: int, after: int) -> QuerySet[OutgoingMail, Any]:
    replies = OutgoingMail.objects.filter(token=token, kind="reply", part__span__isnull=False, pk__gt=after)
    return replies.order_by("-id").values_list("part__number", "sent_at")[:1]


@Prepared
def _standing(part: int) -> QuerySet[Submission, int]:
    return Submission.objects.filter(part=part, withdrawn_at=None).values_list("pk", flat=True)


def _out_of_step(arrival: Arrival) -> tuple[str, str]:
    """Return a remark for the referee and a warning for the player if the mail missed the newest reply."""
    answered, token = arrival.answered, arrival.token
    if answered is None or answered.token_id != token.pk:
        return "", ""
    if not (newer := _newest_reply(token.pk, answered.pk)):
        return "", ""
    [(number, sent_at)] = newer
    if sent_at is None or arrival.mail.received_at < sent_at + CROSSING:
        return (
            f"It crossed with your reply to turn {number}.",
            f"Your mail crossed with the referee's reply to turn {number}. If that reply changes things, "
            "send /withdraw and write again.",
        )
    return (
        f"It answers a mail from before your reply to turn {number}.",
        f"You answered an older mail. The newest reply is to turn {number}, and /resend sends it again.",
    )


def _acknowledge(submission: Submission, arrival: Arrival) -> str:
    if not submission.text and not arrival.files:
        return (
            "Your mail arrived, but no new text was found in it. The referee can see all of it. "
            "If you meant to say more, reply again and write above the quote."
        )
    part = submission.part
    if len(_standing(part.pk)) == 1:
        lead = f"{arrival.token.character}’s turn {part.number} is with the referee"
    else:
        lead = f"This is added to turn {part.number}"
    names = ", ".join(file.name for file in arrival.files)
    return f"{lead}: {'; '.join(filter(None, [submission.text and extent(submission.text), names]))}"


def absence_line(campaign: Campaign) -> str:
    """What a receipt says if every referee is away."""
    referees = refereeships(campaign.pk)
    if not all(referee.is_away for referee in referees):
        return ""
    first_back = min(referees, key=lambda referee: referee.away_until or date.max)
    assert first_back.away_until
    day = format_day(first_back.away_until, "j F Y")
    return f"The referee is away until {day}. {first_back.away_note}".strip()

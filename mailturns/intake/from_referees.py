"""Files a referee's answer by mail. It is relayed to a player, so in any doubt it stays a draft instead."""

import re
from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import takewhile

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from rapidfuzz import fuzz

from campaign.models import Note
from characters.actions import add_note
from characters.models import Character
from mailturns.actions.drafts import save_draft
from mailturns.actions.replies import forecast_reply, send_draft
from mailturns.actions.turns import open_part
from mailturns.addresses import codes_in
from mailturns.commands.lines import command_on
from mailturns.commands.referees import Answer
from mailturns.intake.checks import Arrival
from mailturns.intake.quoting import Quoting
from mailturns.intake.referees_rules import (
    MailedRules,
    changes_by_character,
    events_set,
    leave_as_forms,
    look_up,
    only_looks_up,
)
from mailturns.models import Attachment, Draft, Reply, Token, Turn
from mailturns.models.turns import last_answered
from mailturns.outbox import to_referees
from mailturns.outbox.confirmations import explain_unsent
from mailturns.outbox.queueing import as_answers_to
from mailturns.reading import AttachedFile
from mailturns.rules.deadlines import Reckoning, warned_of
from mailturns.writing import Writing
from timelines.actions.plans import open_plans
from traveller.durations import format_duration, parse_duration
from traveller.effects import parse_effects
from traveller.errors import Refusal
from traveller.rules.money.slips import unpaid_gear
from traveller.wording import sentences

QUOTED_RUN = 8
SAME_ANSWER = 90  # per cent alike
# A reply to the notice about a draft is meant to take its place, so it may differ more.
SAME_SECOND_TRY = 60


def file_referees_mail(arrival: Arrival) -> None:
    token, mail = arrival.token, arrival.mail
    character, referee = token.character, token.person
    turn = open_part(character).turn
    quoting = Quoting(arrival, turn)
    answer = quoting.read()
    if answer.note and not _is_noted(answer.note, token):
        add_note(turn.characters, answer.note, by=referee).parts.add(token.part_id or 0)
    if answer.note and not (answer.prose or answer.steps or answer.news or answer.doubts):
        lines = [f"Your note on {turn.names} is saved. Nothing was sent, and the turn is as it was."]
        to_referees.notice(
            character.campaign, f"Noted: {turn.names}", lines, to=[referee], answering=mail, caused_by=mail
        )
        return
    if only_looks_up(answer) and not arrival.files:
        lines = [look_up(call, character, by=referee).replace("**", "") for call in answer.calls]
        lines.append(
            "Nothing was sent, and the turn is as it was. You can insert this in a draft on the reply page."
        )
        to_referees.notice(
            character.campaign,
            f"Looked up: {turn.names}",
            lines,
            page=("reply", character.pk),
            to=[referee],
            answering=mail,
            caused_by=mail,
        )
        return

    changes, unclear = changes_by_character(answer, turn.characters)
    events, unread = events_set(answer, turn.characters[0])
    files = frozenset(file.pk for file in arrival.files)
    writing = Writing(
        answer.prose_with([]),
        answer.time,
        answer.place,
        files=files,
        changes=changes,
        sightings=frozenset(answer.sightings),
        events=events,
        news=frozenset(news.pk for news in answer.news),
    )
    draft = save_draft(character, writing, stamp=token.stamp, by=referee)
    draft.mail = mail
    draft.save(update_fields=["mail"])
    doubts = list(dict.fromkeys([*_doubts(arrival, answer, quoting, draft), *unclear, *unread]))
    is_run = False
    if not doubts:
        try:
            doubts, is_run = MailedRules(draft, character).run(answer), True
            doubts += _deadlines_passed(arrival, answer, draft) + _unpaid(arrival, changes.values())
        except Refusal as refusal:
            doubts = [str(refusal)]
    _drop_earlier_tries(arrival, draft, is_run=is_run)
    if not is_run:
        leave_as_forms(answer, character, draft)
    if not doubts:
        try:
            with transaction.atomic(), as_answers_to(mail):
                _send(arrival, draft)
        except Refusal as refusal:
            doubts = [str(refusal)]
    if doubts:
        Draft.objects.filter(pk=draft.pk).update(warning=" ".join(["Your mail was not sent.", *doubts]))
        explain_unsent(draft, doubts, caused_by=mail)


def _is_noted(text: str, token: Token) -> bool:
    """Whether an earlier try at this answer stored the note: one that was not sent, or was withdrawn."""
    parts = token.character.parts.all()
    tries = parts.filter(Q(pk=token.part_id or 0) | Q(number__gt=last_answered(parts)))
    return any(note.text.split() == text.split() for note in Note.objects.filter(parts__in=tries))


def _deadlines_passed(arrival: Arrival, answer: Answer, draft: Draft) -> list[str]:
    """Return the warnings about deadlines, less those given by the notice that this mail answers."""
    cast, read = draft.turn.characters, arrival.answered.text if arrival.answered else ""
    new = [one for one in warned_of(cast, Writing.of(draft)) if str(one.warning) not in read]
    return [*(str(one.warning) for one in new), _ways_on(new, answer, len(cast) > 1)] if new else []


def _unpaid(arrival: Arrival, changes: Iterable[str]) -> list[str]:
    """Return the warnings about gear with a price that nobody pays, unless this mail answers them."""
    read = arrival.answered.text if arrival.answered else ""
    new = [words for lines in changes for words in unpaid_gear(parse_effects(lines)) if words not in read]
    return [*new, "To keep it as it is, send the same answer again, as a reply to this mail."] if new else []


def _ways_on(passed: list[Reckoning], answer: Answer, is_scene: bool) -> str:
    whose = f"{passed[0].character}: " if is_scene else ""
    name, stop = whose + passed[0].deadline.name, ""
    if first := min((one for one in passed if one.stop), key=lambda one: one.stop, default=None):
        is_all_typed = parse_duration(answer.time or "0") == first.ends - first.starts
        how = f"make it “/time {format_duration(first.stop)}”" if is_all_typed else "use the reply page"
        stop = f"To stop at “{first.deadline.name}”, {how}."
    mend = f"You can add “/settle {name}” or “/put-off {name} by 1 week”."
    return sentences(
        stop,
        "To pay nothing, add “/pension yearly=0 subsidy=0”." if passed[0].is_new_pay else mend,
        "To go on regardless, send the same answer again, as a reply to this mail.",
    )


def _send(arrival: Arrival, draft: Draft) -> None:
    if open_plans(draft.turn.campaign_id).exists() or draft.news.exists():
        forecast = forecast_reply(arrival.token.character, Writing.of(draft), by=draft.author)
        set_back = [str(closing) for closing in forecast.closings if closing.planned]
        if harms := set_back + [caution.words for caution in forecast.cautions if caution.kind == "calendar"]:
            raise Refusal(" ".join(harms))
    send_draft(draft, by=draft.author)
    arrival.token.used_at = timezone.now()
    arrival.token.save(update_fields=["used_at"])


def _drop_earlier_tries(arrival: Arrival, draft: Draft, *, is_run: bool) -> None:
    """Delete the mailed drafts that this one corrects. One with results stays until they are used again."""
    tries = draft.turn.drafts.filter(author=draft.author, mail__isnull=False, send_at=None)
    notice = arrival.answered if arrival.answered and arrival.answered.kind == "notice" else None
    for earlier in (tries if is_run else tries.filter(workings=None)).exclude(pk=draft.pk):
        if _is_mended_by(earlier, draft, is_meant=bool(notice and notice.answers_id == earlier.mail_id)):
            earlier.delete()


def _is_mended_by(earlier: Draft, draft: Draft, *, is_meant: bool) -> bool:
    """Whether the new draft is the earlier one corrected, so that deleting the earlier loses nothing."""
    if {file.file.name for file in earlier.files.all()} - {file.file.name for file in draft.files.all()}:
        return False
    if earlier.events and not draft.events:
        return False
    if not earlier.prose.strip():
        return not earlier.adjustments.exists()
    likeness = fuzz.ratio(earlier.prose[:5000], draft.prose[:5000])
    return earlier.prose in draft.prose or likeness >= (SAME_SECOND_TRY if is_meant else SAME_ANSWER)


def _doubts(arrival: Arrival, answer: Answer, quoting: Quoting, draft: Draft) -> Iterator[str]:
    """Yield each reason why this answer should not be sent without the referee's look at it."""
    token, reading = arrival.token, arrival.reading
    if token.used_at or (token.part and not token.part.is_open):
        yield "That copy's turn has been answered already."
    elif token.stamp != draft.turn.stamp():
        yield "It crossed with a new submission, or with someone joining or leaving the scene."
    if arrival.mail.is_reread:
        yield "It was read again after a restore, and may have been sent before it. Check before you send."
    if reading.kind != "reply" or reading.robot_doubt:
        yield reading.robot_doubt or "It looks like an automatic mail."
    yield from [*quoting.doubts, *quoting.repeats(answer)]
    if not quoting.doubts and _repeats_a_player(quoting.own_words, draft.turn):
        yield "It repeats part of one player’s mail, which the others in the scene have not seen."
    if _is_on_repeat(draft.prose, token.character):
        yield "It has the very words of your last two replies to this character, as a robot's mail would."
    if any(command_on(line) for line in _signature(reading.cut)):
        yield "It has a directive below its signature."
    if arrival.files and answer.note:
        yield "It has both a /note and an attachment, which may belong to the note."
    if any(map(_is_a_mail, reading.attachments)):
        yield "It has a mail attached, which may be one that was for you alone."
    sent_in = Attachment.objects.filter(submissions__part__turn=draft.turn)
    if sent_in.filter(file__in=[file.file.name for file in arrival.files]).exists():
        yield "It carries a file that a player sent, which may have come along with the quote."
    yield from answer.doubts


def _is_a_mail(file: AttachedFile) -> bool:
    """Whether it is a forwarded mail, or a saved one of ours. Outlook saves its text as UTF-16."""
    return file.content_type.startswith("message/") or bool(
        codes_in(file.data.replace(b"\0", b"").decode("latin-1"))
    )


def _signature(cut: str) -> list[str]:
    """Return the few lines below a signature's dashes, down to the quote."""
    lines = [line.rstrip() for line in cut.split("\n")]
    below = lines[lines.index("--") + 1 :][:10] if "--" in lines else []
    return list(takewhile(lambda line: not line.startswith(">"), below))


def _is_on_repeat(prose: str, character: Character) -> bool:
    """Whether the hour's last two replies had these very words. Two robots could otherwise loop for ever."""
    hour = Reply.objects.filter(
        turn__parts__character=character, sent_at__gt=timezone.now() - timedelta(hours=1)
    )
    return list(hour.order_by("-id").values_list("prose", flat=True)[:2]) == [prose, prose]


def _runs(text: str, length: int) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.casefold())
    return set(zip(*(words[start:] for start in range(length)), strict=False))


def _repeats_a_player(prose: str, turn: Turn) -> bool:
    """Whether the prose of a scene repeats a player's private words."""
    submissions = turn.submissions() if len(turn.characters) > 1 else []
    return any(_runs(prose, QUOTED_RUN) & _runs(submission.text, QUOTED_RUN) for submission in submissions)

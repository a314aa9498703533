"""Sending a reply: schedule it, let it be taken back, and then make all of it happen at once."""

from dataclasses import replace
from datetime import timedelta

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from campaign.access import lock, lock_as_referee
from campaign.models import Person
from campaign.rehearsal import rehearsal
from characters.models import Character
from mailturns.actions.consequences import bring_about, upkeep_ticked
from mailturns.actions.drafts import save_draft
from mailturns.actions.turns import begin_turn, open_part
from mailturns.addresses import refuse_tokens_in
from mailturns.attachments import MOST_OUTGOING_BYTES
from mailturns.jobs import lanes
from mailturns.models import Draft, IncomingMail, Leg, OutgoingMail, Part, Reply, Token
from mailturns.outbox import to_players
from mailturns.outbox.confirmations import confirm_reply, explain_unsent
from mailturns.outbox.size import fits
from mailturns.rules.course import Course, read_course
from mailturns.writing import Writing
from timelines.actions.spans import pass_time
from timelines.forecasts.forecast import Forecast, rehearse
from timelines.forecasts.snapshots import Snapshot
from traveller.errors import Refusal

CROSSED = (
    "The turn has changed since this was written: a mail came or went, someone joined or left, "
    "or an earlier reply was amended or withdrawn."
)


def course_of(draft: Draft) -> Course:
    return read_course(draft.turn.campaign, Writing(time=draft.time, place=draft.place, way=draft.way))


@transaction.atomic
def send_draft(draft: Draft, *, by: Person) -> None:
    """Schedule the draft. Until the send delay ends nothing has happened, and it can be taken back."""
    lock_as_referee(draft.turn.campaign, by)
    current = Draft.objects.filter(pk=draft.pk, send_at=None).first()
    if current is None:
        return
    if current.turn.drafts.exclude(send_at=None).exists():
        raise Refusal("Another reply to this turn is on its way.")
    if not settings.XBOAT_SEND_DELAY:
        _publish(current, by)
        return
    with rehearsal():
        _publish(current, by)
    send_at = timezone.now() + timedelta(seconds=settings.XBOAT_SEND_DELAY)
    Draft.objects.filter(pk=draft.pk).update(send_at=send_at, author=by, warning="")


@transaction.atomic
def take_back(draft: Draft, *, by: Person) -> None:
    lock_as_referee(draft.turn.campaign, by)
    if not unschedule(draft, ""):
        raise Refusal("Too late: that reply has gone. You can withdraw it from its turn's page.")


def unschedule(draft: Draft, why: str) -> bool:
    """Stop a draft in its send delay. If it came by mail, that reply address works once more."""
    if draft.mail:
        Token.objects.filter(pk=draft.mail.token_id or 0).update(used_at=None)
    return bool(Draft.objects.filter(pk=draft.pk).update(send_at=None, warning=why))


@transaction.atomic
def publish_when_due(draft_id: int) -> None:
    due = Draft.objects.filter(pk=draft_id, send_at__lte=timezone.now())
    if waiting := due.first():
        lock(waiting.turn.campaign)
    # Read again under the lock: it may have been taken back or sent meanwhile.
    if draft := due.first():
        lanes_in = [lanes.of_character(character.pk) for character in draft.turn.characters]
        if lanes.pending(IncomingMail).filter(lane__in=lanes_in).exists():
            return  # mail that has arrived may cross with it, so that is filed first
        try:
            with transaction.atomic():
                _publish(draft, draft.author)
        except (Refusal, PermissionDenied) as refusal:
            unschedule(draft, str(refusal))
            explain_unsent(draft, [str(refusal)])


def preview(draft: Draft, *, by: Person) -> list[OutgoingMail]:
    """Return the exact mails that sending the draft now would write, without storing them."""
    with rehearsal():
        lock_as_referee(draft.turn.campaign, by)
        current = Draft.objects.get(pk=draft.pk)
        current.stamp = current.turn.stamp()
        return _publish(current, by)


def forecast_reply(character: Character, writing: Writing, *, by: Person) -> Forecast:
    """What sending this on the character's open turn would change, or the Refusal that it would meet.

    Its words, files and mail change nothing and are left out, so it can be forecast before it has a story.
    """
    deeds = replace(writing, prose="…", asides={}, files=frozenset())

    def send() -> None:
        _enact(save_draft(character, deeds, stamp=open_part(character).turn.stamp(), by=by), by)

    return rehearse(character.campaign, open_part(character).turn.characters, send)


def _publish(draft: Draft, by: Person) -> list[OutgoingMail]:
    turn = draft.turn
    before = Snapshot(turn.campaign_id, turn.characters) if draft.mail else None
    parts = _enact(draft, by)
    mails = [mail for part in parts if (mail := to_players.reply(part))]
    if not all(fits([mail.text], draft.files.all()) for mail in mails):
        raise Refusal("The reply, with its letters and attachments, is too large for one mail of 25 MB.")
    if before:
        done = Forecast(turn.campaign, before)
        cautions = [caution.words for caution in done.cautions]
        confirm_reply(draft, done.presents, course_of(draft).seconds, done.closings, cautions)
    Draft.with_discarded.filter(turn=turn).delete()
    return mails


def _enact(draft: Draft, by: Person) -> list[Part]:
    """Make all the reply's changes to the game, and return the parts that it has answered."""
    turn = draft.turn
    parts = list(turn.parts.select_related("character__player"))
    for part in parts:
        part.character.campaign = turn.campaign
    writing = Writing.of(draft)
    _check(draft, parts, writing)
    characters = [part.character for part in parts]
    course = course_of(draft)
    upkeep = upkeep_ticked(characters, writing)

    *way, spans = [pass_time(characters, seconds, ending_at=at, by=by) for seconds, at in course.stretches]
    Leg.objects.bulk_create(
        Leg(part=part, span=span) for leg in way for part, span in zip(parts, leg, strict=True)
    )
    reply = Reply.objects.create(
        turn=turn, author=by, draft_key=draft.key, draft_digest=draft.typed_digest, prose=draft.prose
    )
    for part, span in zip(parts, spans, strict=True):
        part.is_open, part.span, part.aside = False, span, writing.asides.get(part.character_id, "")
        part.save()
    bring_about(reply, draft, writing, parts, upkeep)
    turn.is_open, turn.waiting_since = False, None
    turn.save()

    following = begin_turn(characters)
    spare = turn.drafts.exclude(pk=draft.pk)
    spare.update(turn=following, warning="This was written for an earlier turn, which has been answered.")
    return parts


def _check(draft: Draft, parts: list[Part], writing: Writing) -> None:
    if draft.stamp != draft.turn.stamp():
        raise Refusal(_what_crossed(draft, parts))
    if writing.too_long:
        raise Refusal(writing.too_long)
    if not draft.prose.strip():
        raise Refusal("The reply has no story in it.")
    if {*writing.asides, *writing.changes} - {part.character_id for part in parts}:
        raise Refusal("The reply has an aside or a change for a character who has left the scene.")
    if writing.files and sum(file.size for file in draft.files.all()) > MOST_OUTGOING_BYTES:
        raise Refusal(f"The reply's attachments are past the limit of {MOST_OUTGOING_BYTES // 2**20} MB.")
    refuse_tokens_in("\n".join([draft.prose, draft.place, draft.way, *writing.asides.values()]), "The reply")


def _what_crossed(draft: Draft, parts: list[Part]) -> str:
    """Say why the turn is not as the draft's author saw it, naming whoever has written since."""
    writers = [
        part.character.name
        for part in parts
        if part.submissions.filter(received_at__gte=draft.saved_at, withdrawn_at=None).exists()
    ]
    if not writers:
        return CROSSED
    return f"The turn has changed since this was written: new mail has come from {' and '.join(writers)}."

"""What the reply page shows beside the draft."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet, prefetch_related_objects
from django.http import QueryDict

from campaign.prepared import Prepared
from characters.models import Character
from characters.sheets import sheet_of
from desk.replying.notes import notes_context
from desk.replying.outlook import outlook_context
from desk.replying.rules import rules_context
from mailturns.actions.drafts import Writing
from mailturns.models import Message, Part, Submission, Turn
from timelines.models import Tie

LAST_REPLIES = 4


@Prepared
def _parts(turn: int) -> QuerySet[Part]:
    return Part.objects.filter(turn=turn).select_related(
        "character__clock__present", "character__player", "character__seat", "character__campaign"
    )


@Prepared
def _submissions(turn: int) -> QuerySet[Submission]:
    return Submission.objects.filter(part__turn=turn).select_related("part__character")


@Prepared
def _last_answered(character: int) -> QuerySet[Part]:
    answered = Part.objects.filter(character=character, span__isnull=False)
    return answered.select_related("turn__reply", "span__character").order_by("-number")[:LAST_REPLIES]


@Prepared
def _holding_replies(character: int, since: datetime) -> QuerySet[Message]:
    return Message.objects.filter(characters=character, is_announcement=False, sent_at__gte=since)


@Prepared
def _tellings(campaign: int, turn: int) -> QuerySet[Tie]:
    cast = Part.objects.filter(turn=turn).values("character")
    told = Tie.objects.filter(campaign=campaign, kind=Tie.Kind.NEWS, target_clock__in=cast)
    return told.select_related("news", "target__character").order_by("-id")


def _last_replies(characters: list[Character]) -> list[Part]:
    """Newest first, and one part for each turn."""
    parts = {part.turn_id: part for one in characters for part in _last_answered(one.pk)}
    return sorted(parts.values(), key=lambda part: part.turn.reply.sent_at, reverse=True)[:LAST_REPLIES]


def turn_context(turn: Turn, writing: Writing, data: QueryDict) -> dict[str, Any]:
    """`data` holds the rule whose form is open, if one is."""
    parts, submissions = _parts(turn.pk), _submissions(turn.pk)
    prefetch_related_objects(submissions, "files", "workings__rolls")
    characters = [part.character for part in parts]
    sheets = {character: sheet_of(character) for character in characters}
    withdrawn = [submission for submission in submissions if submission.withdrawn_at]
    present = {character.pk for character in characters}
    return {
        "turn": turn,
        "names": turn.names,
        "parts": [(part, writing.asides.get(part.character_id, "")) for part in parts],
        # An aside whose character has left stays on the page until the referee clears it.
        "stray_asides": {pk: text for pk, text in writing.asides.items() if pk not in present},
        "is_scene": len(parts) > 1,
        "submissions": [submission for submission in submissions if not submission.withdrawn_at],
        "withdrawn": withdrawn,
        "withdrew_a_roll": any(submission.workings.all() for submission in withdrawn),
        "files": turn.campaign.attachments.filter(pk__in=writing.files) if writing.files else [],
        "previous": _last_replies(characters),
        "held_with": _holding_replies(characters[0].pk, turn.opened_at),
        "told": _tellings(turn.campaign_id, turn.pk),
        **notes_context(turn, writing),
        **outlook_context(sheets, writing, data),
        **rules_context(turn, sheets, writing, data),
    }

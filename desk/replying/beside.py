"""What the reply page shows beside the draft."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.http import QueryDict

from campaign.listed import Listed, listed
from campaign.models import Snippet
from campaign.prepared import Prepared
from characters.models import Character, Roll
from characters.sheets import sheet_of
from desk.prefetching import set_prefetched
from desk.replying.notes import notes_context
from desk.replying.outlook import outlook_context
from desk.replying.rules import rules_context
from mailturns.models import Message, Part, Submission, Turn
from mailturns.writing import Writing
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


@Prepared
def _snippets(campaign: int) -> QuerySet[Snippet]:
    return Snippet.objects.filter(campaign=campaign)


@Prepared
def _files(submissions: str) -> QuerySet[Any]:
    links = Submission.files.through.objects.filter(submission__in=Listed(submissions))
    return links.select_related("attachment").order_by("attachment_id")


@Prepared
def _workings(submissions: str) -> QuerySet[Any]:
    links = Submission.workings.through.objects.filter(submission__in=Listed(submissions))
    return links.select_related("working").order_by("working_id")


@Prepared
def _rolls(workings: str) -> QuerySet[Roll]:
    return Roll.objects.filter(working__in=Listed(workings))


def _submissions_in_full(turn: Turn) -> list[Submission]:
    submissions = _submissions(turn.pk)
    if ids := listed(submission.pk for submission in submissions):
        set_prefetched(submissions, "files", ((link.submission_id, link.attachment) for link in _files(ids)))
        links = _workings(ids)
        set_prefetched(submissions, "workings", ((link.submission_id, link.working) for link in links))
        if workings := [link.working for link in links]:
            rolls = _rolls(listed(working.pk for working in workings))
            set_prefetched(workings, "rolls", ((roll.working_id, roll) for roll in rolls))
    return submissions


def _last_replies(characters: list[Character]) -> list[Part]:
    """Newest first, and one part for each turn."""
    parts = {part.turn_id: part for one in characters for part in _last_answered(one.pk)}
    return sorted(parts.values(), key=lambda part: part.turn.reply.sent_at, reverse=True)[:LAST_REPLIES]


def turn_context(turn: Turn, writing: Writing, data: QueryDict) -> dict[str, Any]:
    """`data` holds the rule whose form is open, if one is."""
    parts, submissions = _parts(turn.pk), _submissions_in_full(turn)
    characters = [part.character for part in parts]
    sheets = {character: sheet_of(character) for character in characters}
    withdrawn = [one for one in submissions if one.withdrawn_at and not one.is_removed]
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
        "removed": [submission for submission in submissions if submission.is_removed],
        "withdrew_a_roll": any(submission.workings.all() for submission in withdrawn),
        "files": turn.campaign.attachments.filter(pk__in=writing.files) if writing.files else [],
        "snippets": _snippets(turn.campaign_id),
        "previous": _last_replies(characters),
        "held_with": _holding_replies(characters[0].pk, turn.opened_at),
        "told": _tellings(turn.campaign_id, turn.pk),
        **notes_context(turn, writing),
        **outlook_context(sheets, writing, data),
        **rules_context(turn, sheets, writing, data),
    }

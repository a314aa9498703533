"""What the reply page shows beside the draft."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Exists, F, OuterRef, Prefetch, Q, prefetch_related_objects
from django.http import QueryDict

from campaign.models import Campaign
from characters.models import Character, Roll, Working
from characters.sheets import replays_of
from desk.replying.notes import notes_context
from desk.replying.rules import rules_context
from desk.replying.time_and_place import outlook_context
from mailturns.models import Message, Part, RuleRequest, Submission, Turn
from mailturns.models.turns import PLAYED
from mailturns.writing import Writing

LAST_REPLIES = 4

_ANSWERED = Part.objects.filter(PLAYED, turn__reply__isnull=False).order_by("-number")
_WITH_REPLIES = Part.objects.select_related("turn__reply").annotate(ends=F("span__ends"))
_PARTS = Part.objects.select_related(
    "character__clock__present", "character__player", "character__seat"
).annotate(
    # Where it is false, the page is spared its two most costly queries.
    has_used_rules=Exists(RuleRequest.stored.filter(character=OuterRef("character")))
    | Exists(Working.objects.filter(character=OuterRef("character"), by_player=False))
)


def load_casts(campaign: Campaign, turns: list[Turn]) -> None:
    """Prefetch the turns' characters, and the campaign's map and tables, which the page reads many times."""
    prefetch_related_objects(turns, Prefetch("parts", _PARTS))
    prefetch_related_objects([campaign], "sectors", "own_tables")
    for turn in turns:
        turn.campaign = campaign
        for character in turn.characters:
            character.campaign, character.clock.present.character = campaign, character


def _submissions(parts: list[Part]) -> list[Submission]:
    """Load the submissions of these parts, with their files and rolls."""
    submissions = list(Submission.objects.filter(part__in=parts).prefetch_related("files"))
    rolls = Roll.objects.filter(working__submissions__in=submissions).annotate(sent=F("working__submissions"))
    for submission in submissions:
        submission.part = next(part for part in parts if part.pk == submission.part_id)
        submission.rolls = [roll for roll in rolls if roll.sent == submission.pk]
    return submissions


def _last_replies(characters: list[Character]) -> Sequence[Part]:
    """Return one part of each of the characters' last answered turns, newest first."""
    wanted = Q()
    for one in characters:
        wanted |= Q(pk__in=_ANSWERED.filter(character=one)[:LAST_REPLIES])
    parts = {part.turn_id: part for part in _WITH_REPLIES.filter(wanted)}
    for part in parts.values():
        part.character = next(one for one in characters if one.pk == part.character_id)
    played = sorted(
        (one for one in parts.values() if not one.is_past), key=lambda one: one.turn.reply.sent_at
    )
    past = sorted((one for one in parts.values() if one.is_past), key=lambda one: one.number)
    return [*reversed(played), *reversed(past)][:LAST_REPLIES]


def turn_context(turn: Turn, writing: Writing, data: QueryDict, *, rehearses: bool = True) -> dict[str, Any]:
    """Return the page's context. `data` holds any open rule form. Call `load_casts` first to save queries."""
    parts, characters = list(turn.parts.all()), turn.characters
    submissions, replays = _submissions(parts), replays_of(characters)
    sheets = {one: replay.sheet for one, replay in replays.items()}
    withdrawn = [one for one in submissions if one.withdrawn_at and not one.is_removed]
    present = {character.pk for character in characters}
    return {
        "turn": turn,
        "stamp": turn.stamp_with(submissions),
        "names": turn.names,
        "parts": [(part, writing.asides.get(part.character_id, "")) for part in parts],
        # An aside whose character has left stays on the page until the referee clears it.
        "stray_asides": {pk: text for pk, text in writing.asides.items() if pk not in present},
        "is_scene": len(parts) > 1,
        "submissions": [submission for submission in submissions if not submission.withdrawn_at],
        "withdrawn": withdrawn,
        "removed": [submission for submission in submissions if submission.is_removed],
        "withdrew_a_roll": any(submission.rolls for submission in withdrawn),
        "files": turn.campaign.attachments.filter(pk__in=writing.files) if writing.files else [],
        "skipped": {one: replay.skipped for one, replay in replays.items() if replay.skipped},
        "snippets": turn.campaign.snippets.all(),
        "previous": _last_replies(characters),
        "held_with": Message.objects.filter(
            characters=characters[0], is_announcement=False, sent_at__gte=turn.opened_at
        ),
        **notes_context(turn, writing),
        **outlook_context(
            sheets, writing, data, [one.clock.present for one in characters], rehearses=rehearses
        ),
        **rules_context(turn, sheets, writing, data),
    }

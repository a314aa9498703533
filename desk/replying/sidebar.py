"""What the reply page shows beside the draft."""

from typing import Any

from django.db.models import Exists, F, OuterRef, Prefetch, prefetch_related_objects
from django.http import QueryDict

from campaign.models import Campaign
from characters.models import Roll, Working
from characters.sheets import replays_of
from desk.replying.conversation import load_conversation, load_files
from desk.replying.matters import HAS_MATTERS, matters_of
from desk.replying.notes import notes_context
from desk.replying.rules import rules_context
from desk.replying.tables import local_tables
from desk.replying.time_and_place import outlook_context
from desk.replying.worlds import worlds_of
from mailturns.models import Part, RuleRequest, Submission, Turn
from mailturns.writing import Writing

_PARTS = Part.objects.select_related(
    "character__clock__present", "character__player", "character__seat"
).annotate(
    has_matters=HAS_MATTERS,
    # Where it is false, the page is spared its two most costly queries.
    has_used_rules=Exists(RuleRequest.stored.filter(character=OuterRef("character")))
    | Exists(Working.objects.filter(character=OuterRef("character"), by_player=False)),
)


def load_casts(campaign: Campaign, turns: list[Turn]) -> None:
    """Prefetch the turns' characters, and the campaign's map and tables, which the page reads many times."""
    prefetch_related_objects(turns, Prefetch("parts", _PARTS))
    prefetch_related_objects([campaign], "sectors", "own_tables")
    for turn in turns:
        turn.campaign = campaign
        for character in turn.characters:
            character.campaign, character.clock.present.character = campaign, character


def _add_parts_and_rolls(submissions: list[Submission], parts: list[Part]) -> None:
    rolls = Roll.objects.filter(working__submissions__in=submissions).annotate(sent=F("working__submissions"))
    for submission in submissions:
        submission.part = next(part for part in parts if part.pk == submission.part_id)
        submission.rolls = [roll for roll in rolls if roll.sent == submission.pk]


def turn_context(turn: Turn, writing: Writing, data: QueryDict, *, rehearses: bool = True) -> dict[str, Any]:
    """Return the page's context. `data` holds any open rule form. Call `load_casts` first to save queries."""
    parts, characters = list(turn.parts.all()), turn.characters
    conversation, replays = load_conversation(characters, turn.pk), replays_of(characters)
    # A meeting may have brought another part into the turn since it was loaded.
    submissions = [one for one in conversation.present if any(one.part_id == part.pk for part in parts)]
    _add_parts_and_rolls(submissions, parts)
    sheets = {one: replay.sheet for one, replay in replays.items()}
    withdrawn = [one for one in submissions if one.withdrawn_at and not (one.is_removed or one.question_id)]
    talk = [one for one in submissions if one.question_id]
    present = {character.pk for character in characters}
    presents = [one.clock.present for one in characters]
    outlook = outlook_context(sheets, writing, data, presents, rehearses=rehearses)
    matters = matters_of(turn, outlook["outlook"], talk)
    worlds = worlds_of(characters)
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
        "files": load_files(conversation, turn.campaign_id, writing.files),
        "skipped": {one: replay.skipped for one, replay in replays.items() if replay.skipped},
        "conversation": conversation,
        "matters": matters,
        "dismissed": [one for one in talk if all(matter.talk != one for matter in matters)],
        "worlds": worlds,
        "local_tables": local_tables(sheets, worlds, writing),
        **notes_context(turn, writing),
        **outlook,
        **rules_context(turn, sheets, writing, data),
    }

"""What the reply page shows beside the draft."""

from typing import Any

from django.db.models import Q
from django.http import QueryDict

from characters.models import Character
from desk.cards import with_appearances, with_links
from desk.replying.rules import afterwards, rules_context
from mailturns.actions.drafts import Writing
from mailturns.course import Course, read_course
from mailturns.models import Part, Submission, Turn
from timelines.models import Appearance, Tie
from timelines.outlook import Outlook
from timelines.written import written_at
from traveller.errors import Refusal

LAST_REPLIES = 4
MOST_NOTES = 20


def outlook_context(characters: list[Character], writing: Writing) -> dict[str, Any]:
    """All that depends on the draft's time and place."""
    problem = ""
    try:
        course = read_course(characters[0].campaign, writing)
    except Refusal as refusal:
        problem, course = str(refusal), Course([])
    outlook = Outlook(characters, course.seconds, course.place)
    after = list(outlook.after.values())
    before, later = written_at(outlook.network, after[0], but=list(outlook.after))
    written = Part.objects.filter(span__in=[item.span for item in before + later])
    prose = dict(written.values_list("span", "turn__reply__prose"))
    return {
        "writing": writing,
        "problem": problem,
        "after": after,
        "afterwards": [afterwards(one, writing, course) for one in characters],
        "outlook": outlook,
        "before": [(item, prose.get(item.span.pk, "")) for item in before],
        "later": [(item, prose.get(item.span.pk, "")) for item in later],
    }


def _last_replies(characters: list[Character]) -> list[Part]:
    """Newest first, and one part for each turn."""
    answered = (
        one.parts.exclude(span=None).select_related("turn__reply", "span__character") for one in characters
    )
    parts = {part.turn_id: part for rows in answered for part in rows.reverse()[:LAST_REPLIES]}
    return sorted(parts.values(), key=lambda part: part.turn.reply.sent_at, reverse=True)[:LAST_REPLIES]


def _notes_and_npcs(turn: Turn, characters: list[Character], writing: Writing) -> dict[str, Any]:
    """Those linked to these characters or to where they are. A thread linked to nothing concerns everyone."""
    campaign, worlds = turn.campaign, {one.clock.present.world for one in characters} - {""}
    here = Q(characters__in=characters) | Q(world__in=worlds)
    met = Appearance.objects.filter(span__character__in=characters).values("npc")
    near = set(campaign.npcs.filter(here | Q(pk__in=met)).values_list("pk", flat=True))
    is_open = Q(is_thread=True, closed_at=None)
    notes = with_links(campaign.notes.distinct())
    about_all = Q(characters=None, npcs=None, world="")
    seen = {sighting.npc_id: sighting for sighting in writing.sightings}
    npcs = sorted(with_appearances(campaign.npcs.all()), key=lambda npc: npc.pk not in near)
    return {
        "threads": notes.filter(is_open, here | about_all | Q(npcs__in=near)),
        "notes": notes.filter(here, is_thread=False)[:MOST_NOTES],
        "near_npcs": [npc for npc in npcs if npc.pk in near],
        "npcs": [(npc, seen.get(npc.pk)) for npc in npcs],
    }


def turn_context(turn: Turn, writing: Writing, data: QueryDict) -> dict[str, Any]:
    """`data` holds the rule whose form is open, if one is."""
    parts = list(
        turn.parts.select_related(
            "character__clock__present", "character__player", "character__seat", "character__campaign"
        )
    )
    characters = [part.character for part in parts]
    withdrawn = (
        Submission.objects.filter(part__turn=turn)
        .exclude(withdrawn_at=None)
        .prefetch_related("workings__rolls")
    )
    told = Tie.objects.filter(kind=Tie.Kind.NEWS, target__character__in=characters)
    present = {character.pk for character in characters}
    return {
        "turn": turn,
        "parts": [(part, writing.asides.get(part.character_id, "")) for part in parts],
        # An aside whose character has left stays on the page until the referee clears it.
        "stray_asides": {pk: text for pk, text in writing.asides.items() if pk not in present},
        "is_scene": len(parts) > 1,
        "submissions": turn.submissions(),
        "withdrawn": withdrawn,
        "withdrew_a_roll": any(submission.workings.all() for submission in withdrawn),
        "files": turn.campaign.attachments.filter(pk__in=writing.files),
        "previous": _last_replies(characters),
        "held_with": turn.campaign.messages.filter(
            characters=characters[0], is_announcement=False, sent_at__gte=turn.opened_at
        ),
        "told": told.select_related("news", "target__character").order_by("-id"),
        **_notes_and_npcs(turn, characters, writing),
        **outlook_context(characters, writing),
        **rules_context(turn, parts, writing, data),
    }

"""Drafts the replies that bring characters to a rendezvous: each one's journey, and then their wait."""

import re
from collections.abc import Sequence
from itertools import combinations

from django.db import transaction

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.models import Character
from characters.sheets import sheets_of
from mailturns.actions.drafts import discard_draft, save_draft
from mailturns.actions.turns import open_part
from mailturns.models import Draft
from mailturns.rules.parties import gather
from mailturns.writing import Writing
from timelines.actions import plans
from timelines.checker import presents
from timelines.models import Plan
from traveller.durations import format_duration
from traveller.effects import Effect, format_effects
from traveller.errors import Refusal
from traveller.places import Place
from traveller.space.parties import Itinerary, Terms
from traveller.summaries import and_list

QUIET = "The time passes quietly."
ROAD = "The road leads to "
_AS_DRAFTED = re.compile(rf"{re.escape(QUIET)}|{ROAD}[^.\n]*\.")


@transaction.atomic
def draft_rendezvous(characters: Sequence[Character], at: Place, terms: Terms, *, by: Person) -> list[Draft]:
    """Plan for all of them to meet at this place, and draft the downtime of each who needs any."""
    lock_as_referee(characters[0].campaign, by)
    plans.check_venue(at)
    return _draft(characters, characters, at, terms, by)


@transaction.atomic
def draft_all_downtime(plan: Plan, *, by: Person) -> list[Draft]:
    """Draft the downtime of everyone who is to be at this plan's meeting."""
    lock_as_referee(plan.campaign, by)
    party = plans.all_meeting(plan)
    return _draft(party, party, plan.venue, plan.terms, by)


@transaction.atomic
def draft_downtime(plan: Plan, character: Character, *, by: Person) -> Draft:
    """Draft a reply that brings this character to the rendezvous, and lasts until all can be there."""
    lock_as_referee(character.campaign, by)
    if not (drafts := _draft(plans.all_meeting(plan), [character], plan.venue, plan.terms, by)):
        raise Refusal(f"{character} is ready for this meeting already.")
    return drafts[0]


def _draft(
    characters: Sequence[Character], wanted: Sequence[Character], at: Place | None, terms: Terms, by: Person
) -> list[Draft]:
    """Work out the meeting of `characters`, and draft for the `wanted` ones. A scene has one draft."""
    party, scenes = gather(characters[0].campaign, characters, terms)
    ways = dict(zip(characters, party.meeting_at(at).itineraries if at else party.waits(), strict=True))
    if at:
        ends = {now.character: now.ends + ways[now.character].seconds for now in presents(characters)}
        for one, other in combinations(characters, 2):
            if other not in scenes[one]:
                plans.expect_at(plans.plan_meeting(one, other, at=at, by=by), ends, terms, by=by)
    drafts = []
    for scene in dict.fromkeys(tuple(scenes[one]) for one in wanted):
        theirs = [one for one in scene if one in ways]
        way = max((ways[one] for one in theirs), key=lambda it: (it.jumps, it.travels))
        if draft := _save(theirs[0], _writing(scene, way, at), by):
            drafts.append(draft)
    return drafts


def _writing(scene: Sequence[Character], way: Itinerary, at: Place | None) -> Writing | None:
    """Return the reply, if one is needed. The players read it, so it says nothing of whom they will meet."""
    time = format_duration(way.seconds)
    if not (at and way.travels):
        return Writing(prose=QUIET, time=time) if way.seconds else None
    via = and_list((world.label for world in way.route.worlds[1:-1]), 6, "other worlds") if way.route else ""
    by_passage = way.jumps and not way.traveller.ship
    owners = [one for one, sheet in sheets_of(scene).items() if sheet.ship] if by_passage else []
    return Writing(
        prose=f"{ROAD}{at}{via and f', by way of {via}'}.",
        time=time,
        place=at.text,
        changes={one.pk: format_effects([Effect("aboard")]) for one in owners},
    )


def _save(character: Character, writing: Writing | None, by: Person) -> Draft | None:
    """Save the draft once. Earlier downtime that nobody has edited is discarded, since it is out of date."""
    turn, same = open_part(character).turn, None
    for draft in turn.drafts.all():
        if draft.send_at:
            raise Refusal(f"A reply to {turn.names} is on its way. Draft the downtime once it has gone.")
        if Writing.of(draft) == writing:
            same = draft
        elif draft.version == 1 and not draft.mail_id and _AS_DRAFTED.fullmatch(draft.prose):
            discard_draft(draft, by=by)
    return same or (save_draft(character, writing, stamp=turn.stamp(), by=by) if writing else None)

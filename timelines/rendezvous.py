"""Works out whether each planned meeting can happen yet. For the referee alone."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Prefetch

from characters.models import Character
from timelines.accounts import describe_verdict
from timelines.checker import PRESENCE, load_network
from timelines.models import Plan, Span, Wish
from timelines.parties import party_of
from timelines.solver import Network
from timelines.verdicts import Presence, Verdict, in_one_place, judge_meeting
from traveller.places import same_world
from traveller.space.parties import Itinerary


@dataclass(frozen=True)
class Standing:
    """A planned meeting, with both characters' presents and the verdict on their meeting now."""

    plan: Plan
    first: Span
    second: Span
    verdict: Verdict

    @property
    def characters(self) -> list[Character]:
        return [self.first.character, self.second.character]

    @property
    def due(self) -> bool:
        return self.verdict.ok

    @property
    def words(self) -> str:
        words, shortfall = describe_verdict(self.verdict, self.first, self.second), self.verdict.shortfall
        ahead = next((one for one in self.characters if shortfall and one.pk == shortfall.ahead), None)
        if ahead and self.must_travel(ahead):
            return f"{words} {ahead}’s journey to the rendezvous adds to that."
        return words

    @property
    def unready(self) -> list[Character]:
        """Those who must still play some time, or travel to the place. It is quick, for the queue."""
        shortfall, drafted = self.verdict.shortfall, self.plan.wishes.all()
        early = {one.character_id for one in drafted if (one.meets_at or 0) > self._now(one.character).ends}
        waiting = {shortfall and shortfall.behind, *(() if self.due else early)}
        return [one for one in self.characters if one.pk in waiting or self.must_travel(one)]

    def must_travel(self, character: Character) -> bool:
        is_there = same_world(self._now(character).world, self.plan.world)
        return not self.due and bool(self.plan.world) and not is_there

    def journey(self, character: Character) -> int:
        """Return how long this character needs to reach the place: by the map, or else one jump."""
        return self._itineraries[character].journey if self.must_travel(character) else 0

    def remainder(self, character: Character) -> int:
        """Return how long this character must still play before the two can meet, counting both journeys."""
        return 0 if self.due or self.verdict.out_of_play else self._itineraries[character].seconds

    @cached_property
    def _itineraries(self) -> dict[Character, Itinerary]:
        party, at = party_of(self.plan.campaign, self.characters, terms=self.plan.terms), self.plan.venue
        ways = party.meeting_at(at).itineraries if at else party.waits()
        return dict(zip(self.characters, ways, strict=True))

    def _now(self, character: Character) -> Span:
        return self.first if character == self.first.character else self.second


class OpenPlans:
    """A campaign's open plans, as ids. A plan is loaded in full only when its `Standing` is asked for."""

    def __init__(self, campaign_id: int) -> None:
        self._campaign_id = campaign_id
        self._members = defaultdict[int, list[Presence]](list)
        wishes = Wish.objects.filter(plan__campaign=campaign_id, plan__closed_at=None).order_by("plan", "id")
        columns = (f"character__clock__{field}" for field in PRESENCE)
        for plan, *presence in wishes.values_list("plan", "character", *columns):
            self._members[plan].append(Presence(*presence))

    @cached_property
    def _network(self) -> Network:
        return load_network(self._campaign_id)

    def _is_due(self, plan: int) -> bool:
        two = self._members[plan]
        return in_one_place(*two) and judge_meeting(self._network, *two).ok

    def due_first(self) -> list[int]:
        return sorted(self._members, key=self._is_due, reverse=True)

    def due_for(self, characters: Collection[int]) -> list[int]:
        theirs = (plan for plan, two in self._members.items() if any(one.clock in characters for one in two))
        return list(filter(self._is_due, theirs))

    def standings(self, ids: Sequence[int]) -> list[Standing]:
        if not ids:
            return []
        wishes = Wish.objects.select_related("character__clock__present")
        plans = Plan.objects.prefetch_related(Prefetch("wishes", wishes)).in_bulk(ids)
        return [self._standing(plans[pk]) for pk in ids if pk in plans]

    def _standing(self, plan: Plan) -> Standing:
        for character in plan.characters:
            character.clock.present.character = character
        first, second = (character.clock.present for character in plan.characters)
        return Standing(plan, first, second, judge_meeting(self._network, first.presence, second.presence))


def due_for(characters: Sequence[Character]) -> list[Standing]:
    """Return these characters' planned meetings that may happen now."""
    plans = OpenPlans(characters[0].campaign_id)
    return plans.standings(plans.due_for({character.pk for character in characters}))

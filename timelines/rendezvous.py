"""How each open plan stands now. For the referee alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Prefetch, QuerySet

from campaign.maps.atlases import atlas_of
from campaign.prepared import Prepared
from characters.models import Character
from timelines.accounts import describe_verdict
from timelines.checker import load_network, presents
from timelines.journeys import mapped_seconds
from timelines.models import Plan, Span, Wish
from timelines.models.events import ONE_JUMP
from timelines.verdicts import Verdict, judge_meeting
from traveller.places import same_world


@dataclass(frozen=True)
class Standing:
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
        return describe_verdict(self.verdict, self.first, self.second)

    @property
    def unready(self) -> list[Character]:
        """Those who must still play some time, or travel to the place."""
        spans = (self.first, self.second)
        return [
            span.character
            for span in spans
            if self.remainder(span.character) or self.must_travel(span.character)
        ]

    def must_travel(self, character: Character) -> bool:
        is_there = same_world(self._now(character).world, self.plan.world)
        return not self.due and bool(self.plan.world) and not is_there

    def journey(self, character: Character) -> int:
        """How long this character needs to reach the place: by the map, or else one jump."""
        if not self.must_travel(character):
            return 0
        campaign, start = self.plan.campaign, self._now(character).world
        return mapped_seconds(atlas_of(campaign), start, self.plan.world, campaign.travel_jump, ONE_JUMP)

    def _now(self, character: Character) -> Span:
        return self.first if character == self.first.character else self.second

    def remainder(self, character: Character) -> int:
        """How long this character must still play."""
        shortfall = self.verdict.shortfall
        return shortfall.seconds if shortfall and shortfall.behind == character.pk else 0


@Prepared
def _members(campaign: int) -> QuerySet[Wish, tuple[int, int, str]]:
    wishes = Wish.objects.filter(plan__campaign=campaign, plan__closed_at=None).order_by("plan", "id")
    return wishes.values_list("plan", "character", "character__clock__present__world")


def plans_by_nearness(campaign_id: int) -> list[int]:
    """The ids of open plans. Those whose two are on one world, and so may be due, come first."""
    members = _members(campaign_id)
    apart = {
        plan: not (one == other or same_world(one, other))
        for (plan, _, one), (_, _, other) in zip(members[::2], members[1::2], strict=True)
    }
    return sorted(apart, key=apart.__getitem__)


def standings(campaign_id: int, plan_ids: Sequence[int]) -> list[Standing]:
    """In the order given."""
    if not plan_ids:
        return []
    found = Plan.objects.prefetch_related(Prefetch("wishes", Wish.objects.select_related("character")))
    plans = sorted(found.filter(pk__in=plan_ids), key=lambda plan: plan_ids.index(plan.pk))
    network = load_network(campaign_id)
    spans = presents(character for plan in plans for character in plan.characters)
    return [
        Standing(plan, first, second, judge_meeting(network, first.presence, second.presence))
        for plan, first, second in zip(plans, spans[::2], spans[1::2], strict=True)
    ]


def due_for(characters: Sequence[Character]) -> list[Standing]:
    """These characters' plans whose meetings may happen now."""
    campaign_id, ids = characters[0].campaign_id, {character.pk for character in characters}
    theirs = dict.fromkeys(plan for plan, member, _ in _members(campaign_id) if member in ids)
    return [standing for standing in standings(campaign_id, list(theirs)) if standing.due]

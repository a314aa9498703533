"""Finds the meetings, planned or merely possible, that an action would prevent or bring about."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from campaign.maps.atlases import atlas_of
from campaign.models import Campaign
from characters.models import Character
from timelines.accounts import describe_verdict, whereabouts
from timelines.forecasts.snapshots import Difference, Rendezvous, Snapshot
from timelines.journeys import SpanEnd, mapped_seconds
from timelines.models.events import ONE_JUMP
from timelines.solver import Bound, Shortfall
from timelines.verdicts import in_one_place
from traveller.durations import format_duration
from traveller.places import Place, bare_key, same_world


@dataclass(frozen=True)
class Closing:
    """A meeting that an action would prevent or delay."""

    other: Character
    planned: bool
    afterwards: str
    between: str = ""
    """Both names, unless it is a meeting of `other` with the one who is acted on."""

    def __str__(self) -> str:
        which = "the planned meeting" if self.planned else "a possible meeting"
        whose = f"of {self.between}" if self.between else f"with {self.other}"
        return f"This rules out {which} {whose}. Afterwards: {self.afterwards}"


def closings(difference: Difference, campaign: Campaign) -> list[Closing]:
    """Return the plans that are set back, then the meetings that could happen before and cannot after."""
    after = difference.after
    planned = [
        (plan.one, plan.other, detour)
        for plan in _touched_plans(difference)
        if (detour := _detour(difference, plan, campaign)) or _is_set_back(difference, plan)
    ]
    pairs = [*planned, *((one, other, "") for one, other in _lost_meetings(difference))]
    spans = difference.presents(pk for one, other, _ in pairs for pk in (one, other))
    found: dict[frozenset[int], Closing] = {}
    for rank, (one, other, detour) in enumerate(pairs):
        if other in after.cast and one not in after.cast:
            one, other = other, one
        is_theirs = one in after.cast and other not in after.cast
        # A scene loses its meeting with an outsider once, and not once for each member.
        if (key := frozenset([other] if is_theirs else [one, other])) not in found:
            first, second = spans[one], spans[other]
            words = detour or describe_verdict(after.judge(one, other), first, second)
            between = "" if is_theirs else f"{first.character} and {second.character}"
            found[key] = Closing(second.character, rank < len(planned), words, between)
    return list(found.values())


def plans_falling_due(difference: Difference) -> Iterator[str]:
    for one, other, _ in _touched_plans(difference):
        if (verdict := difference.after.judge(one, other)).ok and not difference.before.judge(one, other).ok:
            spans = difference.presents([one, other])
            yield f"A planned meeting is now possible: {describe_verdict(verdict, spans[one], spans[other])}"


def _touched_plans(difference: Difference) -> list[Rendezvous]:
    plans = (plan for pk, plan in difference.after.plans.items() if pk in difference.before.plans)
    return [plan for plan in plans if difference.touches(plan.one, plan.other)]


def _wait(shortfall: Shortfall | None, character: int) -> int:
    return shortfall.seconds if shortfall and shortfall.behind == character else 0


def _is_set_back(difference: Difference, plan: Rendezvous) -> bool:
    """Check whether a plan is no longer due, or either character has longer to wait or leaves its place."""
    before, after, venue = difference.before, difference.after, plan.venue.world
    was, will = before.judge(plan.one, plan.other), after.judge(plan.one, plan.other)
    if will.ok or was.ok:
        return not will.ok
    if not venue and will.apart and not was.apart:
        return True
    for member in (plan.one, plan.other):
        left, reached = before.presences[member].world, after.presences[member].world
        if same_world(left, venue) and not same_world(reached, venue):
            return True
        if _wait(will.shortfall, member) > _wait(was.shortfall, member):
            return True
    return False


def _detour(difference: Difference, plan: Rendezvous, campaign: Campaign) -> str:
    """Return a warning if one of the two spends elsewhere the time in which they could have got there."""
    after = difference.after
    if not after.judge(plan.one, plan.other).apart or _is_set_back(difference, plan):
        return ""
    for late, other in ((plan.one, plan.other), (plan.other, plan.one)):
        venue = plan.venue.world or after.presences[other].world
        if late not in difference.moved or not venue:
            continue
        was = _wait_on_arrival(difference.before, late, other, venue, campaign)
        will = _wait_on_arrival(after, late, other, venue, campaign)
        if will > was and (journey := _journey(after, late, venue, campaign)):
            spans = difference.presents([late, other])
            goal = plan.venue if plan.venue.world else Place(spans[other].place, venue)
            return (
                f"{spans[late].character} is {whereabouts(spans[late])}, {format_duration(journey)} from "
                f"{goal}. When they get there, {spans[other].character} must first play "
                f"{format_duration(will)} more."
            )
    return ""


def _wait_on_arrival(snapshot: Snapshot, late: int, other: int, venue: str, campaign: Campaign) -> int:
    """Return how long `other` would have to play on at the venue, if both set out for it now."""
    arrives, other_arrives = (
        snapshot.presences[one].at + _journey(snapshot, one, venue, campaign) for one in (late, other)
    )
    return _wait(snapshot.network.shortfall(Bound.meeting(late, arrives, other, other_arrives)), other)


def _journey(snapshot: Snapshot, character: int, venue: str, campaign: Campaign) -> int:
    """Return the time left to reach the venue, by the map or else one jump. Time under way counts."""
    now = snapshot.presences[character]
    at_worlds = (stop for stop in reversed(snapshot.stops.get(character, [])) if stop.world)
    left = next(at_worlds, SpanEnd(now.at, now.world))
    if same_world(left.world, venue):
        return 0
    whole = mapped_seconds(atlas_of(campaign), left.world, venue, campaign.travel_jump, ONE_JUMP)
    return max(whole - (now.at - left.at), 0)


def _lost_meetings(difference: Difference) -> list[tuple[int, int]]:
    """Return the pairs who can no longer meet, those acted on first. A new tie can part bystanders too."""
    before, after = difference.before, difference.after
    neighbours = defaultdict(list)
    for one in before.presences.values():
        if one.state == Character.State.ACTIVE and (place := bare_key(one.world) or one.together):
            neighbours[place].append(one)
    lost = []
    for group in neighbours.values():
        if not difference.ties_changed and difference.moved.isdisjoint(one.clock for one in group):
            continue
        # The network is searched from the first of each pair, so one search serves all the pairs of a mover.
        group.sort(key=lambda one: one.clock not in difference.moved)
        lost += [
            (one.clock, other.clock)
            for one, other in combinations(group, 2)
            if difference.touches(one.clock, other.clock)
            and in_one_place(one, other)
            and before.judge(one.clock, other.clock).ok
            and not after.judge(one.clock, other.clock).ok
        ]
    return sorted(lost, key=after.cast.keys().isdisjoint)

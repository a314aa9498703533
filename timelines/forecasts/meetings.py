"""Finds the meetings, planned or merely possible, that an action would prevent or bring about."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations

from campaign.maps.atlases import atlas_of
from campaign.models import Campaign
from characters.models import Character
from characters.sheets import sheets_of
from timelines.accounts import describe_verdict, whereabouts
from timelines.forecasts.snapshots import Difference, Rendezvous, Snapshot
from timelines.journeys import SpanEnd, last_at_a_world
from timelines.models import Span
from timelines.parties import best_ship, leads_among, traveller_at
from timelines.solver import Shortfall
from timelines.verdicts import in_one_place
from traveller.durations import format_duration
from traveller.places import Place, bare_key, same_world
from traveller.space.parties import Itinerary, Party

Delays = Callable[[Rendezvous, Place], dict[int, Itinerary]]
"""`_delays` for one action. It reads sheets and the map, so its answers are kept."""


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
    after, delays_of = difference.after, cache(partial(_delays, difference, campaign))
    planned = [
        (plan.one, plan.other, detour)
        for plan in _touched_plans(difference)
        if (detour := _detour(difference, plan, delays_of)) or _is_set_back(difference, plan, delays_of)
    ]
    # Two who set out for a rendezvous as drafted do not lose their meeting.
    on_course = [{plan.one, plan.other} for plan in after.plans.values() if plan.meets_at]
    lost = [(one, other, "") for one, other in _lost_meetings(difference) if {one, other} not in on_course]
    pairs = [*planned, *lost]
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
    for one, other, *_ in _touched_plans(difference):
        if (verdict := difference.after.judge(one, other)).ok and not difference.before.judge(one, other).ok:
            spans = difference.presents([one, other])
            yield f"A planned meeting is now possible: {describe_verdict(verdict, spans[one], spans[other])}"


def _touched_plans(difference: Difference) -> list[Rendezvous]:
    plans = (plan for pk, plan in difference.after.plans.items() if pk in difference.before.plans)
    return [plan for plan in plans if difference.touches(plan.one, plan.other)]


def _wait(shortfall: Shortfall | None, character: int) -> int:
    return shortfall.seconds if shortfall and shortfall.behind == character else 0


def _is_set_back(difference: Difference, plan: Rendezvous, delays_of: Delays) -> bool:
    """Check whether a plan is no longer due, or either character has longer to wait or leaves its place.

    Time that goes on the way to a rendezvous is no setback, unless it makes the meeting later.
    """
    before, after, venue = difference.before, difference.after, plan.venue.world
    was, will = before.judge(plan.one, plan.other), after.judge(plan.one, plan.other)
    if will.ok or (was.ok and (will.out_of_play or not plan.meets_at)):
        return not will.ok
    if not venue and will.apart and not was.apart:
        return True
    members = (plan.one, plan.other)
    for member in members:
        left, reached = before.presences[member].world, after.presences[member].world
        if same_world(left, venue) and not same_world(reached, venue):
            return True
    if not (was.ok or any(_wait(will.shortfall, one) > _wait(was.shortfall, one) for one in members)):
        return False
    return not venue or bool(delays_of(plan, plan.venue))


def _detour(difference: Difference, plan: Rendezvous, delays_of: Delays) -> str:
    """Return a warning if one of the two spends elsewhere the time in which they could have got there."""
    after = difference.after
    if not after.judge(plan.one, plan.other).apart or _is_set_back(difference, plan, delays_of):
        return ""
    for late, other in ((plan.one, plan.other), (plan.other, plan.one)):
        if late not in difference.moved:
            continue
        spans = difference.presents([late, other])
        goal = plan.venue if plan.venue.world else Place(spans[other].place, spans[other].world)
        delays = delays_of(plan, goal) if goal.world else {}
        if late in delays and other in delays and delays[late].journey and delays[other].wait:
            return (
                f"{spans[late].character} is {whereabouts(spans[late])}, "
                f"{format_duration(delays[late].journey)} from {goal}. When they get there, "
                f"{spans[other].character} must first play {format_duration(delays[other].wait)} more."
            )
    return ""


def _delays(difference: Difference, campaign: Campaign, plan: Rendezvous, at: Place) -> dict[int, Itinerary]:
    """Return the new itinerary of each whose meeting would be later than it was, and than was drafted."""
    before, after, two = difference.before, difference.after, (plan.one, plan.other)
    spans, atlas = difference.presents(two), atlas_of(campaign)
    others = sheets_of([spans[pk].character for pk in two if pk not in after.cast])
    sheets = {one.pk: [sheet] for one, sheet in others.items()}

    def itineraries(snapshot: Snapshot) -> tuple[Itinerary, ...]:
        travellers = []
        for pk in two:
            now = snapshot.presents[pk] if pk in snapshot.cast else spans[pk]
            ship = None if plan.terms.by_passage else best_ship(sheets.get(pk) or snapshot.sheets.values())
            travellers.append(traveller_at(now, _last_stop(snapshot, now), ship, campaign, atlas))
        leads = leads_among(snapshot.network, [snapshot.presences[pk] for pk in two])
        return Party(travellers, leads, atlas, plan.terms).meeting_at(at).itineraries

    compared = zip(two, itineraries(before), itineraries(after), plan.meets_at or (0, 0), strict=True)
    return {
        pk: will
        for pk, was, will, drafted in compared
        if after.presences[pk].at + will.seconds > max(before.presences[pk].at + was.seconds, drafted)
    }


def _last_stop(snapshot: Snapshot, now: Span) -> SpanEnd:
    """Return when and where the character was last at a world. The cast's past may have been amended."""
    if now.character_id in snapshot.stops:
        at_worlds = (stop for stop in reversed(snapshot.stops[now.character_id]) if stop.world)
        return next(at_worlds, SpanEnd(now.ends, now.world))
    left = last_at_a_world(now)
    return SpanEnd(left.ends, left.world)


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

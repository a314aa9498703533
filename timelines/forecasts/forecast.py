"""Rehearses an action, and warns of what it changes that the referee may not have meant."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from campaign.access import lock
from campaign.maps.atlases import atlas_of
from campaign.models import Campaign
from campaign.rehearsal import rehearsal
from characters.models import Character
from timelines.forecasts import calendar, meetings
from timelines.forecasts.meetings import Closing
from timelines.forecasts.snapshots import Difference, Snapshot
from timelines.journeys import describe_haste, trips
from timelines.models import Span
from traveller.figures import format_credits
from traveller.rules.money.slips import lone_wages, unmatched, unpaid_gear
from traveller.sheets import Sheet
from traveller.ships.ship import Ship
from traveller.time_left import passing

Result = TypeVar("Result")

CLOSINGS_SHOWN = 5


@dataclass(frozen=True)
class Caution:
    """One warning. `about` is the id of the character whom it concerns, if there is just one."""

    kind: str
    words: str
    about: int = 0

    def __str__(self) -> str:
        return self.words

    @property
    def key(self) -> str:
        """The value that a form sends back to show that the referee saw these very words."""
        return f"{self.kind}-{hashlib.sha256(self.words.encode()).hexdigest()[:12]}"


class Forecast:
    """What has changed since a snapshot. Make it inside the action's transaction, and read it at any time."""

    def __init__(self, campaign: Campaign, before: Snapshot) -> None:
        self._campaign, self._difference = campaign, Difference(before)
        self.before, self.after = before, self._difference.after

    @cached_property
    def closings(self) -> list[Closing]:
        return meetings.closings(self._difference, self._campaign)

    @cached_property
    def cautions(self) -> list[Caution]:
        """The warnings that are not about meetings."""
        found = [Caution("calendar", calendar.forced_dates(self._difference))]
        for kind, check in CHECKS.items():
            found += [
                Caution(kind, check(self._difference, pk, self._campaign), pk) for pk in self.after.cast
            ]
        return [caution for caution in found if caution.words]

    @cached_property
    def warnings(self) -> list[Caution]:
        """Every warning: each plan set back, the first few other lost meetings, and then `cautions`."""
        most = max(CLOSINGS_SHOWN, sum(closing.planned for closing in self.closings))
        shown = [Caution("meeting", str(closing), closing.other.pk) for closing in self.closings[:most]]
        if len(self.closings) > most:
            shown.append(Caution("meeting", f"In all it rules out {len(self.closings)} meetings."))
        return shown + self.cautions

    @cached_property
    def notes(self) -> list[str]:
        """Changes that are worth knowing, and do no harm."""
        return [*meetings.plans_falling_due(self._difference), *calendar.other_bindings(self._difference)]

    @property
    def presents(self) -> list[Span]:
        """The last spans that the characters acted on will have."""
        return [self.after.presents[pk] for pk in self.after.cast]

    @property
    def balances(self) -> Iterator[str]:
        for pk, one in self.after.cast.items():
            if (was := self.before.sheets[pk].credits) != (will := self.after.sheets[pk].credits):
                yield f"{one}’s cash, now {format_credits(was)}, would be {format_credits(will)}."


def rehearse(campaign: Campaign, cast: Iterable[Character], act: Callable[[], object]) -> Forecast:
    """Do the real action and roll it back. `cast` are those whose sheets or timelines it changes.

    A `Refusal` is raised as the action raises it. The comparing is done later, without the campaign's lock.
    """
    with rehearsal():
        return observe(campaign, cast, act)[1]


def observe(
    campaign: Campaign, cast: Iterable[Character], act: Callable[[], Result]
) -> tuple[Result, Forecast]:
    """Do the action in the caller's transaction. Return its result, and what it changed."""
    lock(campaign)
    before = Snapshot(campaign.pk, cast)
    return act(), Forecast(campaign, before)


def debt(difference: Difference, character: int, campaign: Campaign) -> str:
    was, will = difference.before.sheets[character].credits, difference.after.sheets[character].credits
    if will >= 0 or will >= was:
        return ""
    return f"This leaves {difference.after.cast[character]} {format_credits(-will)} in debt."


def haste(difference: Difference, character: int, campaign: Campaign) -> str:
    """Return a warning if a new or changed trip is quicker than their ship, or a usual one, could make it."""
    before, after = difference.before, difference.after
    known = set(trips(before.stops[character]))
    if not (new := [trip for trip in trips(after.stops[character]) if trip not in known]):
        return ""
    # In a scene, the others travel aboard the owner's ship.
    aboard = ([sheet.ship.jump for sheet in one.sheets.values() if sheet.ship] for one in (before, after))
    jump = max(max(ratings, default=0) or campaign.travel_jump for ratings in aboard)
    return describe_haste(after.cast[character], new, atlas_of(campaign), jump)


def business_in_transit(difference: Difference, character: int, campaign: Campaign) -> str:
    """Return a warning if a ship takes on fuel or trades, though it is between worlds throughout."""
    before, after = difference.before, difference.after
    stops = after.stops[character][len(before.stops[character]) - 1 :]
    # With no stops, time has been withdrawn, and what the ship gains is only given back.
    if not stops or any(stop.world for stop in stops):
        return ""
    was, will = before.sheets[character], after.sheets[character]
    if not will.ship or not (old := was.ship_named(will.ship.name)):
        return ""
    done = {"takes on fuel": will.ship.fuel > old.fuel, "trades": _trades(old, will.ship, was, will)}
    if not (deeds := [deed for deed, is_done in done.items() if is_done]):
        return ""
    return f"The {old.name} {' and '.join(deeds)}, though {after.cast[character]} is in transit throughout."


def _trades(old: Ship, new: Ship, was: Sheet, will: Sheet) -> bool:
    """Check for new bookings, or cargo bought or sold. Cargo that changes for no money is not trade."""
    is_booked = new.freight > old.freight or sum(new.passengers.values()) > sum(old.passengers.values())
    return is_booked or (new.cargo != old.cargo and will.credits != was.credits)


def deadlines_passed(difference: Difference, character: int, campaign: Campaign) -> str:
    """Return a warning if a deadline has become overdue, as it may by a wait or an amendment."""
    before, after = difference.before, difference.after
    was, will = (one.presences[character].at for one in (before, after))
    overdue = {one.name for one in before.sheets[character].deadlines if one.at < was}
    return " ".join(
        passing(one, after.cast[character].name, after.start_dates[character])
        for one in after.sheets[character].deadlines
        if one.at < will and one.name not in overdue and not one.is_routine
    )


def unpaid(difference: Difference, character: int, campaign: Campaign) -> str:
    return " ".join(unpaid_gear(difference.new_lines[difference.after.cast[character].name]))


def one_sided(difference: Difference, character: int, campaign: Campaign) -> str:
    """Return a warning if a payment, gift or wage between two characters is on one of their sheets only."""
    cast = difference.after.cast
    before, after = (
        {one.name: snapshot.sheets[pk] for pk, one in cast.items()}
        for snapshot in (difference.before, difference.after)
    )
    name = cast[character].name
    found = [*unmatched(name, difference.new_lines), *lone_wages(name, before, after)]
    return " ".join(words for other, words in found if other in difference.after.names)


# Each is asked about every character who is acted on, and gives the words of a warning or "".
CHECKS = {
    "far": haste,
    "transit": business_in_transit,
    "debt": debt,
    "unpaid": unpaid,
    "one-sided": one_sided,
    "due": deadlines_passed,
}

"""Rehearsing an action, and putting what it changes into words."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from campaign.access import lock
from campaign.models import Campaign
from campaign.rehearsal import rehearsal
from characters.models import Character
from timelines.forecasts import calendar, meetings, sheets
from timelines.forecasts.meetings import Closing
from timelines.forecasts.snapshots import Difference, Snapshot
from timelines.models import Span
from traveller.figures import format_credits

Result = TypeVar("Result")

CLOSINGS_SHOWN = 5
# Each is asked about every member of the cast, and gives the words of a warning or "".
CHECKS = {"far": sheets.haste, "transit": sheets.business_in_transit, "debt": sheets.debt}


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
        """What a form sends to say that these very words were shown."""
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
        """All that the referee should read first. Every plan is named, and the first few other meetings."""
        most = max(CLOSINGS_SHOWN, sum(closing.planned for closing in self.closings))
        shown = [Caution("meeting", str(closing), closing.other.pk) for closing in self.closings[:most]]
        if len(self.closings) > most:
            shown.append(Caution("meeting", f"In all it closes off {len(self.closings)} meetings."))
        return shown + self.cautions

    @cached_property
    def notes(self) -> list[str]:
        """Changes that are worth knowing, and do no harm."""
        return [*meetings.plans_falling_due(self._difference), *calendar.other_bindings(self._difference)]

    @property
    def presents(self) -> list[Span]:
        """Where and when the cast will be."""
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

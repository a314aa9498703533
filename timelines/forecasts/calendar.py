"""Finds whose dates an action would tie to the Imperial calendar, or free from it."""

from collections.abc import Iterator
from typing import NamedTuple

from timelines.forecasts.snapshots import Difference
from timelines.solver import CALENDAR
from traveller.calendar import format_date
from traveller.figures import counted

MOST_NAMED = 5


class _Limits(NamedTuple):
    """The earliest and the latest calendar date on which a character's timeline can start."""

    earliest: int | None
    latest: int | None

    @property
    def floats(self) -> bool:
        """Whether nothing relates the timeline to the calendar."""
        return self.earliest is None and self.latest is None

    @property
    def is_tied(self) -> bool:
        return not self.floats and self.earliest == self.latest

    def distance_from(self, date: int) -> int:
        too_early = 0 if self.earliest is None else self.earliest - date
        return max(too_early, 0 if self.latest is None else date - self.latest, 0)


def _changes(difference: Difference) -> Iterator[tuple[int, _Limits, _Limits]]:
    """Yield each character whose limits change, with the old and the new. Those acted on come first."""
    if not difference.ties_changed:
        return
    before, after = difference.before, difference.after
    for pk in sorted(before.presences, key=lambda pk: pk not in after.cast):
        was, will = (_Limits(*one.network.lead_range(CALENDAR, pk)) for one in (before, after))
        if was != will:
            yield pk, was, will


def _is_forced(difference: Difference, character: int, was: _Limits, will: _Limits) -> bool:
    own = difference.after.start_dates[character]
    return not was.is_tied and will.distance_from(own) > was.distance_from(own)


def forced_dates(difference: Difference) -> str:
    """Return a warning if the calendar's date for someone is forced further from their own, or else ""."""
    forced = {pk: will for pk, was, will in _changes(difference) if _is_forced(difference, pk, was, will)}
    return _describe_binding(difference, forced)


def other_bindings(difference: Difference) -> Iterator[str]:
    """Say who becomes limited by the calendar but can keep their own date, and who is freed from it."""
    changes = [change for change in _changes(difference) if not _is_forced(difference, *change)]
    if bound := {pk: will for pk, was, will in changes if was.floats}:
        yield _describe_binding(difference, bound)
    if freed := [pk for pk, _, will in changes if will.floats]:
        yield f"This frees {_names(difference, freed)} from the calendar."


def _describe_binding(difference: Difference, bound: dict[int, _Limits]) -> str:
    if not bound:
        return ""
    (first, limits), *_ = bound.items()
    now = difference.presents([first])[first]
    dates = [
        f"{format_date(limit + now.ends)}{'' if limits.is_tied else words}"
        for limit, words in zip(limits, (" at the earliest", " at the latest"), strict=True)
        if limit is not None
    ]
    return (
        f"This ties {_names(difference, list(bound))} to the calendar. {now.character}’s own "
        f"{format_date(now.date)} is then the calendar’s {' and '.join(dict.fromkeys(dates))}."
    )


def _names(difference: Difference, characters: list[int]) -> str:
    named, unnamed = characters[:MOST_NAMED], characters[MOST_NAMED:]
    spans = difference.presents(named)
    names = [spans[pk].character.name for pk in named]
    if unnamed:
        names.append(counted(len(unnamed), "other"))
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))

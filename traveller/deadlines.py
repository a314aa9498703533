"""A deadline on a character's own clock, and the `due` lines of a sheet that set and change one.

    due Rent = 1 month into play, every 1 month, 6 times, shared: credits -200 rent; life -1
    due Rent = put off 2 days
    due Rent = met 3 times
    due Rent = shared
    due Rent = settled

These lines are stored, so their meaning never changes. Rules make them with `traveller.falling_due`.
"""

import re
from dataclasses import dataclass, replace
from typing import Any

from traveller.durations import START, format_duration, parse_duration, read_moment, write_moment
from traveller.errors import Refusal
from traveller.figures import counted
from traveller.names import loose_key

EXAMPLE = "due Deliver the orchid = 2 years into play"
_FLAGS = {"dated": "is_dated", "shared": "is_shared", "routine": "is_routine"}


@dataclass(frozen=True)
class Deadline:
    name: str
    at: int
    """When it next falls due, in seconds on the character's clock, as `Play.clock` counts them."""
    every: int = 0
    """The seconds until it falls due again, if it recurs."""
    times: int = 0
    """How many more times a recurring one falls due, or 0 for no end."""
    changes: tuple[str, ...] = ()
    """Lines such as `credits -200 rent`, which the reply that reaches it makes to the sheet."""
    is_shared: bool = False
    """Whether the player sees its name and time. They see its changes only once those are made."""
    is_routine: bool = False
    """Whether a reply may pass it without a warning, as with a pension."""
    is_dated: bool = False
    """Whether it was given as a date. If not, it moves when an earlier span's length is corrected."""

    @property
    def line(self) -> str:
        """What follows the `=` in the line that sets it."""
        phrases = [
            write_moment(self.at),
            f"every {format_duration(self.every)}" if self.every else "",
            counted(self.times, "time").replace(",", "") if self.times else "",
            *(word for word, flag in _FLAGS.items() if getattr(self, flag)),
        ]
        return ": ".join(filter(None, [", ".join(filter(None, phrases)), "; ".join(self.changes)]))

    def times_by(self, clock: int) -> int:
        """Return how many times it falls due up to and at this moment."""
        if clock < self.at:
            return 0
        count = (clock - self.at) // self.every + 1 if self.every else 1
        return min(count, self.times or count)

    def met(self, count: int) -> "Deadline | None":
        """Return it as it stands after falling due so many times, or None if that was its last."""
        if not self.every or 0 < self.times <= count:
            return None
        return replace(self, at=self.at + count * self.every, times=max(self.times - count, 0))


def read_deadline(name: str, line: str) -> Deadline | None:
    """Read what follows the `=` in a line that sets a deadline. Return None for any other line."""
    terms, _, changes = line.partition(":")
    moment, *phrases = (phrase.strip().lower() for phrase in terms.split(","))
    if moment != START and not moment.endswith(" into play"):
        return None
    lines = tuple(filter(None, map(str.strip, changes.split(";"))))
    deadline = Deadline(name, read_moment(moment), changes=lines)
    for phrase in phrases:
        if phrase in _FLAGS:
            flag: dict[str, Any] = {_FLAGS[phrase]: True}
            deadline = replace(deadline, **flag)
        elif phrase.startswith("every "):
            deadline = replace(deadline, every=parse_duration(phrase.removeprefix("every ")))
        elif times := re.fullmatch(r"(\d{1,9}) times?", phrase):
            deadline = replace(deadline, times=int(times[1]))
        else:
            raise Refusal(f"“{phrase[:40]}” says nothing about a deadline. Set one with /due.")
    return deadline


def after_line(deadlines: tuple[Deadline, ...], name: str, line: str) -> tuple[Deadline, ...]:
    """Return a sheet's deadlines after one `due` line, soonest first."""
    others = [one for one in deadlines if loose_key(one.name) != loose_key(name)]
    changed = read_deadline(name, line) or _changed(named(deadlines, name), line.lower())
    return tuple(sorted([*others, changed] if changed else others, key=lambda one: one.at))


def _changed(old: Deadline | None, line: str) -> Deadline | None:
    match = re.fullmatch(r"|settled|(?:un)?shared|put off (?P<later>.+)|met (?P<count>\d{1,12}) times?", line)
    if not match:
        raise Refusal("It does not say when. Set a deadline like “/due 3 weeks Deliver the orchid”.")
    if not old:
        return None  # the reply that set it has been withdrawn
    if match["later"]:
        return replace(old, at=old.at + parse_duration(match["later"]))
    if match["count"]:
        return old.met(int(match["count"]))
    return replace(old, is_shared=line == "shared") if line.endswith("shared") else None


def named(deadlines: tuple[Deadline, ...], name: str) -> Deadline | None:
    return next((one for one in deadlines if loose_key(one.name) == loose_key(name)), None)

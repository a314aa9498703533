"""How a character's deadlines stand at the end of a draft, and what their player is shown of them."""

from dataclasses import dataclass, replace

from characters.models import Character
from characters.sheets import replay, sheets_of
from mailturns.rules.course import Course, read_course, way_line
from mailturns.writing import Writing
from timelines.checker import present
from timelines.forecasts.forecast import Caution, Forecast
from traveller.deadlines import Deadline
from traveller.durations import format_duration
from traveller.effects import apply_effects, parse_effects
from traveller.falling_due import Fallen, fall_due
from traveller.places import Place
from traveller.rules.house.pensions import not_started, start_from_the_sheet
from traveller.sheets import Sheet
from traveller.time_left import passing, standing

MOST_IN_A_MAIL = 8


@dataclass(frozen=True)
class Reckoning:
    """One deadline, against a reply that takes the character's clock from `starts` to `ends`."""

    character: Character
    deadline: Deadline
    starts: int
    ends: int
    fallen: Fallen | None
    """None if the reply does not reach it."""
    is_new_pay: bool = False
    """Whether it is a pension or subsidy that nobody set, and that this reply starts from the sheet."""

    @property
    def words(self) -> str:
        return standing(self.deadline, self.ends, self.character.start_date)

    @property
    def is_passed(self) -> bool:
        """Whether the reply goes past it. One that was overdue already counts only if it has yet to act."""
        at = self.deadline.at
        return at < self.ends and (at >= self.starts or bool(self.fallen and self.fallen.effects))

    @property
    def warning(self) -> Caution | None:
        if not self.fallen:
            return None
        one, name, words = self.character, self.deadline.name, []
        if self.is_new_pay:
            words.append(
                f"{one.name}’s sheet gives a right to “{name}”, which Xboat pays each year from this reply "
                f"on ({'; '.join(self.deadline.changes)}). Do not pay it by hand as well."
            )
        if self.is_passed and not self.deadline.is_routine:
            words.append(passing(self.deadline, one.name, one.start_date, self.fallen.times))
        if self.fallen.shortfall:
            words.append(f"What “{name}” brings is cut short. {self.fallen.shortfall}")
        return Caution("due", " ".join(words), one.pk) if words else None

    @property
    def stop(self) -> int:
        """How long the reply would be if it stopped when this next falls due, or 0 if that is no shorter."""
        if self.is_new_pay:
            return 0
        gone = self.deadline.times_by(self.starts)
        following = self.deadline.met(gone) if gone else self.deadline
        return following.at - self.starts if following and following.at < self.ends else 0


def reckon(character: Character, sheet: Sheet, starts: int, seconds: int) -> list[Reckoning]:
    """Reckon each deadline, soonest first. The sheet must have the draft's changes already."""
    ends = starts + seconds
    paid = apply_effects(sheet, start_from_the_sheet(sheet, starts, ends))
    fallen = {one.deadline: one for one in fall_due(paid, ends)}
    return [
        Reckoning(character, one, starts, ends, fallen.get(one), is_new_pay=one not in sheet.deadlines)
        for one in paid.deadlines
    ]


def warned_of(cast: list[Character], writing: Writing) -> list[Reckoning]:
    """Return the deadlines about which the referee must be warned before this is sent."""
    found = []
    for character, before in sheets_of(cast).items():
        sheet = apply_effects(before, parse_effects(writing.changes.get(character.pk, "")))
        if sheet.deadlines or not_started(sheet):
            seconds = read_course(character.campaign, writing).seconds
            found += reckon(character, sheet, present(character).ends, seconds)
    return [one for one in found if one.warning]


def other_warnings(forecast: Forecast) -> list[Caution]:
    """Return a reply's warnings but for those about deadlines, which its reckonings give more fully."""
    return [warning for warning in forecast.warnings if warning.kind != "due"]


def stopped_after(writing: Writing, course: Course, seconds: int) -> Writing:
    """Return the writing cut short. A journey in stretches ends wherever it has got to by then."""
    way: list[str] = []
    last: Place | None = None
    for length, place in course.stretches[:-1]:
        where = place.text if place else ""
        if seconds <= length:
            if seconds < length and last and place and place.world not in ("", last.world):
                where = f"in transit to {where}"
            return replace(writing, way="\n".join(way), time=format_duration(seconds), place=where)
        way.append(way_line(length, where))
        seconds, last = seconds - length, place or last
    return replace(writing, time=format_duration(seconds))


def deadlines_of(character: Character) -> tuple[Deadline, ...]:
    return replay(character.changes.filter(kind="due")).sheet.deadlines


def shared_deadlines(character: Character, *, with_routine: bool = True) -> list[str]:
    """Return all that a player may know of their deadlines: the shared ones, with the time left."""
    shared = [
        one for one in deadlines_of(character) if one.is_shared and (with_routine or not one.is_routine)
    ]
    now = present(character).ends if shared else 0
    return [standing(one, now, character.start_date) for one in shared]


def due_rows(character: Character) -> list[tuple[str, str]]:
    """Return the rows for the status block of a player's mail. Wages and their like are left out."""
    return [("Due", words) for words in shared_deadlines(character, with_routine=False)[:MOST_IN_A_MAIL]]

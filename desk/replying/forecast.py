"""What the reply page says that the draft would do, from a rehearsal of sending it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from characters.models import Character
from mailturns.actions.replies import forecast_reply
from mailturns.rules.course import Course
from mailturns.rules.deadlines import Reckoning, other_warnings, reckon
from mailturns.rules.plays import upkeep_after
from mailturns.rules.sheets import status_rows
from mailturns.writing import Writing
from timelines.forecasts.forecast import Caution, Forecast
from timelines.models import Span
from traveller.effects import apply_effects, parse_effects
from traveller.errors import Refusal
from traveller.procedures import Outcome
from traveller.readout import in_place_of_lines
from traveller.sheets import Sheet


@dataclass(frozen=True)
class Afterwards:
    """How a character would stand after the draft, and the upkeep that the page proposes to charge."""

    character: Character
    status: str = ""
    fault: str = ""
    too_far: str = ""
    upkeep: Outcome | None = None
    changes: Sequence[str] = ()
    """The draft's changes in words, if the page folds their lines away."""
    deadlines: Sequence[Reckoning] = ()


@dataclass(frozen=True)
class Foresight:
    """What sending the draft would do. `forecast` is None if it is empty, faulty or not rehearsed."""

    members: list[Afterwards]
    forecast: Forecast | None = None
    refusal: str = ""

    @property
    def warnings(self) -> list[Caution]:
        return other_warnings(self.forecast) if self.forecast else []


def foresee(
    sheets: dict[Character, Sheet],
    writing: Writing,
    course: Course,
    presents: dict[int, Span],
    *,
    rehearses: bool = True,
) -> Foresight:
    """Rehearse the draft as the page shows it: upkeep that is due is ticked, unless it has been put off."""
    members = [_with_upkeep(one, sheet, writing, course, presents[one.pk]) for one, sheet in sheets.items()]
    if not rehearses or writing == Writing() or not course.stretches or any(one.fault for one in members):
        return Foresight(members)
    due = frozenset(one.character.pk for one in members if one.upkeep)
    shown = replace(writing, charged=due - writing.put_off)
    character = members[0].character
    try:
        forecast = forecast_reply(character, shown, by=character.campaign.founder)
    except Refusal as refusal:
        return Foresight(members, refusal=str(refusal))
    return Foresight([_after(one, forecast) for one in members], forecast)


def _with_upkeep(
    character: Character, before: Sheet, writing: Writing, course: Course, now: Span
) -> Afterwards:
    lines = writing.changes.get(character.pk, "")
    member = Afterwards(character, changes=in_place_of_lines(lines))
    try:
        sheet = apply_effects(before, parse_effects(lines))
        upkeep = upkeep_after(character, sheet, course, now) if course.stretches else None
    except Refusal as refusal:
        return replace(member, fault=str(refusal))
    return replace(member, upkeep=upkeep, deadlines=reckon(character, sheet, now.ends, course.seconds))


def _after(member: Afterwards, forecast: Forecast) -> Afterwards:
    pk = member.character.pk
    # One who has left the scene this very moment is in neither snapshot.
    was, will = forecast.before.sheets.get(pk), forecast.after.sheets.get(pk)
    rows = status_rows(will) if will and will != was else []
    far = (one.words for one in forecast.cautions if (one.kind, one.about) == ("far", pk))
    return replace(member, status=" · ".join(words for _, words in rows), too_far=next(far, ""))

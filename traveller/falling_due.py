"""Sets and ends deadlines from a rule, and works out what falls due as time passes.

A rule returns these among its outcome's effects, so they are undone with its reply:

    pay = Deadline("Wages", play.clock + MONTH, every=MONTH, changes=("credits +500 wages",), is_routine=True)
    Outcome(..., effects=set_deadline(play, pay))
    Outcome(..., effects=end_deadline(play, "Wages"))

`play.sheet.deadlines` lists those that are set. The reply that reaches one makes its changes, once for each
period that has gone by, so a rule never pays them itself. A name that is in use replaces that deadline.
"""

from bisect import bisect_left
from dataclasses import dataclass, replace

from traveller.deadlines import Deadline, named
from traveller.effects import Effect, apply_effects, parse_effects
from traveller.errors import Refusal
from traveller.names import clean_name, loose_key
from traveller.procedures import Play
from traveller.sheets import Sheet


@dataclass(frozen=True)
class Fallen:
    """A deadline that time has reached, and what that does to the sheet."""

    deadline: Deadline
    times: int
    effects: tuple[Effect, ...] = ()
    """Its changes, and the line that moves it on. One that has nothing to do stays until it is settled."""
    shortfall: str = ""
    """Why its changes could not be made every time, as when the doses run out."""


def set_deadline(play: Play, deadline: Deadline) -> tuple[Effect, ...]:
    """Return the effects that set a deadline. A recurring one that it replaces is first paid up to now."""
    name = clean_name(deadline.name.replace("=", "-"), what="A deadline’s name")
    if not loose_key(name):
        raise Refusal("A deadline’s name needs a letter or a digit.")
    changes = tuple(str(one).replace(";", ",") for one in parse_effects("\n".join(deadline.changes)))
    return (*_arrears(play, name), Effect("due", name, to=replace(deadline, changes=changes).line))


def end_deadline(play: Play, name: str) -> tuple[Effect, ...]:
    """Return the effects that end a deadline, if it is set. A recurring one is first paid up to now."""
    arrears = _arrears(play, name)
    left = named(apply_effects(play.sheet, arrears).deadlines, name)
    return (*arrears, Effect("due", left.name, to="settled")) if left else arrears


def _arrears(play: Play, name: str) -> tuple[Effect, ...]:
    old = named(play.sheet.deadlines, name)
    if not old or not old.every or old.at > play.clock:
        return ()
    return _fall(play.sheet, old, play.clock).effects


def fall_due(sheet: Sheet, clock: int) -> list[Fallen]:
    """Return each deadline that has come by this moment, soonest first."""
    fallen: list[Fallen] = []
    for deadline in sheet.deadlines:
        if deadline.at <= clock:
            fallen.append(_fall(sheet, deadline, clock))
            sheet = apply_effects(sheet, fallen[-1].effects)
    return fallen


def _fall(sheet: Sheet, deadline: Deadline, clock: int) -> Fallen:
    # One with no changes stays due while the clock stands at it, so that the referee can deal with it.
    times = deadline.times_by(clock if deadline.changes else clock - 1)
    if not (times and (deadline.changes or deadline.every)):
        return Fallen(deadline, times)

    def why_not(count: int) -> str:
        try:
            apply_effects(sheet, changes_of(deadline, count))
        except Refusal as refusal:
            return str(refusal)
        return ""

    made = times
    if shortfall := why_not(times):
        made = bisect_left(range(1, times), True, key=lambda count: bool(why_not(count)))
    return Fallen(deadline, times, (*changes_of(deadline, made), met(deadline, times)), shortfall)


def changes_of(deadline: Deadline, times: int = 1) -> tuple[Effect, ...]:
    """Return its changes for so many periods together. Money is entered under the deadline's name."""
    if not times:
        return ()
    effects = []
    for effect in parse_effects("\n".join(deadline.changes)):
        if effect.by is not None:
            # The player reads the ledger, so it names only a deadline that they know of.
            is_named = effect.kind == "credits" and deadline.is_shared
            note = effect.note or (deadline.name if is_named else "")
            note = f"{note}, {times} times" if note and times > 1 and effect.kind == "credits" else note
            effect = replace(effect, by=effect.by * times, note=note)
        effects.append(effect)
    return tuple(effects)


def met(deadline: Deadline, times: int = 1) -> Effect:
    """Return the line that moves a deadline on by so many periods, or ends one that has no more."""
    return Effect("due", deadline.name, to=f"met {times} time{'' if times == 1 else 's'}")

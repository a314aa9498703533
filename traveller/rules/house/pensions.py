"""A veteran's pension and the Starburst's subsidy. Each is a deadline that pays once a year."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated

from traveller.arguments import Ask
from traveller.calendar import YEAR
from traveller.deadlines import Deadline, named
from traveller.dice import GivenDice
from traveller.effects import Effect, ledger_line
from traveller.errors import Refusal
from traveller.falling_due import changes_of, end_deadline, set_deadline
from traveller.figures import format_credits, parse_credits
from traveller.names import find, loose_key
from traveller.procedures import Outcome, Play, procedure
from traveller.sheets import Sheet
from traveller.summaries import and_list, brief, summarise

PENSION, SUBSIDY = "Pension", "Starburst subsidy"
"""The names of the two deadlines, and of the fields that show that they have been started."""
PENSIONED = ("navy", "marines", "marine", "army", "merchants", "merchant")
LEAST_TERMS, LEAST_PENSION, FOR_A_FURTHER_TERM = 5, 4000, 2000
FOR_A_STARBURST = 1000

_STARBURSTS = re.compile(r"(?i)\b(?:starburst|SEH)\b[^,;×]*(?:× ?(\d{1,2}))?")
_FILLER = r"(?:[ /():.]|\b(?:pension|retirement|pay|of|an?|per|year|yr|annum|yearly|annual(?:ly)?)\b)*"
_YEARLY = re.compile(rf"(?i){_FILLER}((?:cr ?)?\d{{1,3}}(?:,?\d{{3}})?(?: ?cr)?){_FILLER}")


def earned(career: str, terms: int, starbursts: int) -> dict[str, Decimal]:
    """Return what a career pays each year, by name."""
    is_pensioned = loose_key(career) in PENSIONED and terms >= LEAST_TERMS
    pension = LEAST_PENSION + FOR_A_FURTHER_TERM * (terms - LEAST_TERMS) if is_pensioned else 0
    amounts = {PENSION: pension, SUBSIDY: FOR_A_STARBURST * starbursts}
    return {name: Decimal(amount) for name, amount in amounts.items() if amount}


def _earned_on(sheet: Sheet) -> dict[str, Decimal]:
    career, terms, medals = (find(sheet.fields, name) or "" for name in ("Career", "Terms", "Decorations"))
    starbursts = sum(int(count or 1) for count in _STARBURSTS.findall(medals))
    # Other editions have pensions of their own, which only a field can give.
    is_counted = sheet.system == "classic" and re.fullmatch(r"\d\d?", terms)
    return earned(career, int(terms) if is_counted else 0, starbursts)


def not_started(sheet: Sheet) -> dict[str, Decimal]:
    """Return the pay to which a sheet's fields entitle it, and which has never been started.

    A field such as `Pension = Cr6,000 a year` gives the amount. One that says anything else is left alone.
    """
    amounts = _earned_on(sheet)
    for name in (PENSION, SUBSIDY):
        if (stated := find(sheet.fields, name)) is not None:
            amounts[name] = parse_credits(found[1]) if (found := _YEARLY.fullmatch(stated)) else Decimal(0)
    return {name: amount for name, amount in amounts.items() if amount and not named(sheet.deadlines, name)}


def _being_paid(sheet: Sheet) -> dict[str, Decimal]:
    return {
        name: sum((Decimal(it.by or 0) for it in changes_of(pay) if it.kind == "credits"), Decimal(0))
        for name in (PENSION, SUBSIDY)
        if (pay := named(sheet.deadlines, name))
    }


def start_paying(play: Play, amounts: Mapping[str, Decimal], first: int) -> tuple[Effect, ...]:
    """Return the changes that pay these amounts each year, from the moment `first`. An amount of 0 stops."""
    effects: list[Effect] = []
    for name, amount in amounts.items():
        pay = Deadline(name, first, YEAR, changes=(f"credits +{amount}",), is_shared=True, is_routine=True)
        words = f"{format_credits(amount)}, paid at the end of each year" if amount else "none"
        effects.append(Effect("field", name, to=words))
        effects += set_deadline(play, pay) if amount else end_deadline(play, name)
    return tuple(effects)


def start_from_the_sheet(sheet: Sheet, starts: int, ends: int) -> tuple[Effect, ...]:
    """Return the changes that start what `not_started` finds, if a year of play ends between these moments.

    Earlier years are not made up, since the referee may have paid them by hand.
    """
    if (payday := _end_of_year(starts)) > ends:
        return ()
    return start_paying(Play(GivenDice(()), sheet, clock=starts), not_started(sheet), payday)


def _end_of_year(clock: int) -> int:
    return (clock // YEAR + 1) * YEAR


def pay_told(amounts: Mapping[str, Decimal]) -> str:
    """Return words such as `a pension of Cr4,000 a year`, or a blank."""
    names = {PENSION: "a pension", SUBSIDY: "a hero's subsidy"}
    return and_list(f"{names[it]} of {format_credits(pay)} a year" for it, pay in amounts.items() if pay)


_HINT = "If blank, as the sheet gives it. 0 stops it"


@procedure("pension", "Pay a pension", group="Characters")
def pension(
    play: Play,
    *,
    yearly: Annotated[
        Decimal | None, Ask("Pension a year", low=0, high=10**9, unit="credits", hint=_HINT)
    ] = None,
    subsidy: Annotated[
        Decimal | None, Ask("The Starburst's subsidy a year", low=0, high=10**9, unit="credits", hint=_HINT)
    ] = None,
    back_years: Annotated[int, Ask("Years of back pay, to be paid now", low=0, high=100)] = 0,
) -> Outcome:
    """Starts, changes or stops a yearly pension, or the subsidy that comes with the Starburst. A sheet that
    shows its career, terms and decorations is paid without this."""
    given = {name: it for name, it in ((PENSION, yearly), (SUBSIDY, subsidy)) if it is not None}
    if not (amounts := given or _earned_on(play.sheet) | not_started(play.sheet) | _being_paid(play.sheet)):
        raise Refusal(f"{play.name}'s sheet shows no right to one. Give the amount, like yearly=4000.")
    effects: list[Effect] = []
    for name, amount in amounts.items():
        # One that is being paid keeps its day.
        old = named(play.sheet.deadlines, name)
        following = old and old.met(old.times_by(play.clock))
        effects += start_paying(play, {name: amount}, following.at if following else _end_of_year(play.clock))
    owed = sum(amounts.values(), Decimal(0)) * back_years
    draws = f"draws {pay_told(amounts)}" if any(amounts.values()) else "no longer draws that yearly pay"
    told = summarise(
        f"{brief(play.name)} {draws}.", f"Back pay comes to {format_credits(owed)}." if owed else ""
    )
    return Outcome(
        told,
        values={"pension": amounts.get(PENSION), "subsidy": amounts.get(SUBSIDY)},
        effects=(*effects, *ledger_line(owed, "back pay")),
        summary=told,
    )

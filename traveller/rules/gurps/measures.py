"""Money and ships' volume, from Traveller to GURPS and back."""

from decimal import Decimal
from fractions import Fraction
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.figures import format_credits, format_number, to_cents
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.gurps.conversions import one_of
from traveller.summaries import and_list, brief
from traveller.tables import Table


class Ratio(NamedTuple):
    name: str
    rate: Annotated[Decimal, Ask("Rate", low=0, high=10_000)]


def _rates_divide(table: Table[Ratio]) -> None:
    if not all(row.rate for row in table):
        raise Refusal("A rate must be more than 0.")


EXCHANGE = Table(
    "gurps-money",
    "GURPS: credits to the dollar",
    (Ratio("general", Decimal("2.5")), Ratio("computers", Decimal(2)), Ratio("drugs", Decimal(4))),
    note="From Summers' GURPS conversion, which puts general goods at 2 to 3.",
    check=_rates_divide,
    needs=("general",),
)
VOLUMES = Table(
    "gurps-displacement",
    "GURPS: a displacement ton",
    (
        *(Ratio("tons", Decimal(1)), Ratio("cubic yards", Decimal(18))),
        *(Ratio("kilolitres", Decimal("13.5")), Ratio("cubic feet", Decimal(486))),
    ),
    note="From Summers' GURPS conversion, as printed, though 18 cubic yards is nearer 13.76 kilolitres.",
    check=_rates_divide,
    needs=("tons",),
)


@procedure("gurps-money", "Convert money", group="GURPS", is_lookup=True)
def gurps_money(
    play: Play,
    *,
    dollars: Annotated[Decimal | None, Ask("GURPS dollars", low=0, high=10**9)] = None,
    credits: Annotated[
        Decimal | None, Ask("Credits", hint="Give one of the two", low=0, high=10**9, unit="credits")
    ] = None,
    goods: Annotated[str, Ask("Kind of goods", among=EXCHANGE)] = "general",
) -> Outcome:
    """A GURPS price in credits, or the reverse. The rate depends on what is bought."""
    given, row = Fraction(one_of(dollars=dollars, credits=credits)), play.table(EXCHANGE).named(goods)
    exact = given if credits is None else given / Fraction(row.rate)
    in_dollars, in_credits = to_cents(exact), to_cents(exact * Fraction(row.rate))
    rate = f"at {format_number(row.rate)} credits to the dollar ({row.name})"
    account = f"${in_dollars:,f} is {format_credits(in_credits)}, {rate}."
    return Outcome(
        account,
        values={"dollars": in_dollars, "credits": in_credits},
        summary=f"${in_dollars:,f} is {format_credits(in_credits)}.",
    )


@procedure("gurps-displacement", "Convert displacement", group="GURPS", is_lookup=True)
def gurps_displacement(
    play: Play,
    *,
    amount: Annotated[Decimal, Ask("Volume", low=0, high=10**9)],
    unit: Annotated[str, Ask("Its unit", among=VOLUMES)] = "tons",
) -> Outcome:
    """Displacement tons as cubic yards, kilolitres and cubic feet, or any of those as the others."""
    table = play.table(VOLUMES)
    given = table.named(unit)
    tons = Fraction(amount) / Fraction(given.rate)
    volumes = {row.name: to_cents(tons * Fraction(row.rate)) for row in table}
    others = ", ".join(
        f"{format_number(size)} {name}" for name, size in volumes.items() if name != given.name
    )
    values = {name.replace(" ", "_"): size for name, size in volumes.items()}
    same = and_list(
        f"{format_number(size)} {brief(name)}" for name, size in volumes.items() if name != given.name
    )
    volume = f"{format_number(amount)} {given.name}"
    summary = f"A volume of {volume} is the same as {same or volume}."
    return Outcome(f"{volume} in other units: {others}.", values=values, summary=summary)

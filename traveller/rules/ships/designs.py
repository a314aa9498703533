"""The rule texts' own ships, and how one is put on a sheet."""

from decimal import Decimal
from typing import Annotated, Literal, NamedTuple

from traveller.arguments import Ask
from traveller.calendar import MONTH
from traveller.effects import Effect, apply_effects, format_effects, ledger_line, parse_effects
from traveller.errors import Refusal
from traveller.figures import counted, format_credits, to_cents
from traveller.names import loose_key
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.ships.computers import computer_effect, computer_of
from traveller.rules.space_combat.ranges import SHIP_WEAPONS, recognise_ship_weapon
from traveller.ship_kinds import owned
from traveller.ships.describing import a_ship, describe_ship, the_ship
from traveller.ships.particulars import name_for_a_line, read_counts, split_list
from traveller.summaries import brief, summarise
from traveller.table_trials import try_rows
from traveller.tables import Table
from traveller.wording import listed

PAYMENTS = 240
USUAL_TL = 11

Size = Annotated[int, Ask(low=0, high=1_000_000)]
Rating = Annotated[int, Ask(low=0, high=36)]
Sum = Annotated[Decimal | int, Ask(low=0, unit="credits")]


class Design(NamedTuple):
    name: str
    tons: Size
    jump: Rating
    thrust: Rating
    hold: Size
    tank: Size
    staterooms: Size
    low_berths: Size
    computer: Annotated[int, Ask("Model of computer", low=1, high=7)]
    role: Literal["civilian", "scout", "military"]
    title: Literal["mortgaged", "owned", "on loan"]
    price: Sum
    expenses: Sum
    revenue: Sum
    crew: str
    weapons: str
    costs: str


# fmt: off
_CORSAIR = Design(
    "Corsair", 400, 2, 3, 160, 104, 10, 20, 2, "civilian", "mortgaged", 142_800_000, 0, 0,
    "Pilot, Navigator, Engineer 2, Medic, Gunner 5", "Beam laser 3",
    "Life support = 10,000; Maintenance = 142,800; Salaries = 26,000",
)
DESIGNS: Table[Design] = Table(
    "ships",
    "Ships",
    (
        Design("Scout", 100, 2, 2, 3, 40, 4, 0, 1, "scout", "on loan", 29_520_000, 61_000, 10_000,
               "", "", ""),
        Design("Mail Scout", 100, 2, 2, 5, 40, 4, 0, 1, "scout", "on loan", 29_520_000, 61_000, 60_000,
               "", "Beam laser", ""),
        Design("Private Scout", 100, 2, 2, 3, 40, 4, 0, 1, "scout", "mortgaged", 29_520_000, 184_000, 10_000,
               "", "", ""),
        Design("Free Trader", 200, 1, 1, 88, 30, 10, 20, 1, "civilian", "mortgaged", 37_080_000, 243_000,
               380_000, "Engineer, Steward, Medic", "", ""),
        Design("Far Trader", 200, 2, 1, 61, 50, 10, 4, 1, "civilian", "mortgaged", 66_000_000, 0, 0,
               "Engineer, Steward, Medic", "", ""),
        Design("Mercenary Cruiser", 800, 3, 3, 80, 318, 25, 0, 5, "military", "mortgaged", 445_950_000,
               2_855_000, 0, "Pilot, Navigator, Engineer 5, Medic, Gunner 8", "Beam laser 8", ""),
        _CORSAIR,
        _CORSAIR._replace(
            name="Corsair (yearly maintenance)", costs=_CORSAIR.costs.replace("142,800", "10,985")
        ),
    ),
    origin="borrowed",
    note="Flat expenses and revenue for four weeks are from Fast Traveller, and the Corsair is from Pirates "
    "of the Spinward Main. Most other figures follow Classic Traveller and are unchecked. The expenses of a "
    "mortgaged ship include its mortgage, and a ship with no expenses listed has itemised accounts. Each of "
    "its costs replaces the reckoned cost of that name.",
    fits=lambda own: try_rows(DESIGNS, own, _try_design),
)
# fmt: on


def ship_effects(
    play: Play,
    name: str,
    template: str,
    *,
    tl: int = USUAL_TL,
    title: str = "",
    crewed: bool = True,
    payments: int = PAYMENTS,
) -> tuple[Effect, ...]:
    """Return the changes that add a fuelled ship and put it in use. `title` overrides the design's."""
    design, name = play.table(DESIGNS).named(template), name_for_a_line(name)
    if play.sheet.ship_named(name):
        raise Refusal(f"{play.name} already has a ship called {name}. Choose another name.")
    title = title or design.title
    payment = to_cents(Decimal(design.price) / PAYMENTS)
    crew = read_counts(design.crew) if crewed else {}
    effects = [
        Effect("ship", name, to=_particulars(design, title, payment)),
        computer_effect(computer_of(play, design.computer, tl)),
        Effect("fuel", to="full"),
        *(Effect("crew", post, number) for post, number in crew.items()),
        *(Effect("weapon", weapon, number) for weapon, number in read_counts(design.weapons).items()),
    ]
    for cost, _, amount in (part.partition("=") for part in split_list(design.costs)):
        if crewed or loose_key(cost) not in ("salaries", "lifesupport"):
            effects.append(Effect("cost", cost.strip(), to=amount.strip()))
    if title == "mortgaged" and payment and payments:
        effects.append(Effect("mortgage", to=f"{payments} payments of {format_credits(payment)}"))
    return (*effects, settled(name, play.clock // MONTH))


def _try_design(play: Play, design: Design) -> None:
    apply_effects(play.sheet, parse_effects(format_effects(ship_effects(play, "Trial", design.name))))
    for weapon in read_counts(design.weapons):
        if not recognise_ship_weapon(play, weapon):
            play.table(SHIP_WEAPONS).named(weapon)


def settled(ship: str, period: int) -> Effect:
    """Return the change that marks a ship's upkeep as paid up to this period."""
    return Effect("upkeep", ship, to=f"paid to period {period}")


def _particulars(design: Design, title: str, payment: Decimal) -> str:
    expenses = max(design.expenses - payment * (design.title == "mortgaged"), Decimal(0))
    return listed(
        f"type {' '.join(split_list(design.name))}",
        f"{counted(design.tons, 'ton')}, jump {design.jump}, {design.thrust}G",
        f"hold {design.hold}, tank {design.tank}, {counted(design.staterooms, 'stateroom')}",
        counted(design.low_berths, "low berth") if design.low_berths else "",
        "" if design.role == "civilian" else design.role,
        "on loan" if title == "on loan" else "",
        f"price {format_credits(design.price)}",
        f"flat accounts, expenses {format_credits(expenses)}" if design.expenses else "itemised accounts",
        f"revenue {format_credits(design.revenue)}" if design.revenue else "",
    )


@procedure("new-ship", "Give a ship", group="Ships")
def new_ship(
    play: Play,
    *,
    design: Annotated[str, Ask("Design", among=DESIGNS)],
    name: Annotated[str, Ask("The ship's name")] = "",
    title: Annotated[
        Literal["mortgaged", "owned", "on loan"] | None,
        Ask("Ownership", hint="If blank, as is usual for the design"),
    ] = None,
    accounts: Annotated[
        Literal["flat", "itemised", "none"] | None,
        Ask("How its costs are kept", hint="If blank, flat, if the design has figures"),
    ] = None,
    crew: Annotated[bool, Ask("With its usual hired crew")] = True,
    tl: Annotated[
        int, Ask("Tech level of its computer", low=5, high=33, unit="digit", is_rare=True)
    ] = USUAL_TL,
    paid: Annotated[Decimal, Ask("Paid now", low=0, unit="credits")] = Decimal(0),
) -> Outcome:
    """Puts a ship of a standard design on the sheet, with full tanks. Edit its lines to make any other."""
    row = play.table(DESIGNS).named(design)
    if accounts == "flat" and not row.expenses:
        raise Refusal(f"The {row.name} has no fixed sums for its costs. Choose itemised accounts.")
    effects = list(ship_effects(play, name or row.name, design, tl=tl, title=title or "", crewed=crew))
    name = effects[0].name
    if accounts:
        effects.insert(1, Effect("ship", name, to=f"{'no' if accounts == 'none' else accounts} accounts"))
    effects += ledger_line(-paid, f"for the ship {name}")
    lines = describe_ship(owned(apply_effects(play.sheet, effects), name))
    particulars = "\n".join(f"- {label}: {words}" for label, words in lines)
    ship = a_ship(row.name) if name == row.name else f"{the_ship(name)}, {a_ship(row.name)}"
    return Outcome(
        f"{play.name} takes command of the **{name}**.\n\n{particulars}",
        values={"ship": name, "design": row.name},
        effects=tuple(effects),
        summary=summarise(
            f"{brief(play.name)} takes command of {ship} of {counted(row.tons, 'ton')}.",
            f"{format_credits(paid)} changes hands." if paid else "",
        ),
    )

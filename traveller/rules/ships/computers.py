"""The house rules' computers: what each model holds at each tech level, and what it costs."""

from decimal import Decimal
from typing import Annotated, Literal, NamedTuple

from traveller.arguments import Ask
from traveller.effects import Effect
from traveller.figures import counted, format_credits, to_cents
from traveller.procedures import Outcome, Play, procedure
from traveller.ships.describing import describe_computer
from traveller.ships.ship import Computer
from traveller.tables import Table

FIRST_TL = 5
PRINTED_TLS = (11, 12)
CAPACITY_PAST_THE_CHART = 20
AI_PRICE_FACTOR = 3
PROGRAMS_A_SKILL = 15

Model = Annotated[int, Ask("Model", low=1, high=9)]
TechLevel = Annotated[int, Ask("Tech level", low=FIRST_TL, high=33, unit="digit")]
Saving = Annotated[
    Literal["price", "mass"],
    Ask("What an even tech level saves", hint="A third of the price, or half the mass", is_rare=True),
]


class ComputerModel(NamedTuple):
    model: Model
    price: Annotated[Decimal | int, Ask("Price", low=0, high=10**12, unit="credits")]
    tons: Annotated[int, Ask("Tons", low=0, high=1000)]
    capacity_at_tl5: Annotated[int, Ask("Programs at TL 5", low=0, high=10_000)]
    capacity_at_tl11: Annotated[int, Ask("Programs at TL 11", low=0, high=10_000)]


MODELS = Table(
    "computers",
    "Ships' computers",
    (
        ComputerModel(1, 2_000_000, 1, 6, 14),
        ComputerModel(2, 9_000_000, 2, 9, 27),
        ComputerModel(3, 18_000_000, 3, 14, 50),
        ComputerModel(4, 30_000_000, 4, 23, 70),
        ComputerModel(5, 45_000_000, 5, 37, 90),
        ComputerModel(6, 55_000_000, 5, 50, 110),
        ComputerModel(7, 60_000_000, 5, 70, 130),
    ),
    note="From the house rules, whose chart is for TL 11 and 12. The TL 5 capacities are Classic "
    "Traveller's. At other levels a model takes that of one row further down for each odd level above 5.",
    row_for_each=True,
)


def computer_of(play: Play, model: int, tl: int, saving: str = "price") -> Computer:
    table = play.table(MODELS)
    row, rows = table.named(str(model)), sorted(table)
    place = rows.index(row) + (tl - FIRST_TL) // 2
    past = max(place - len(rows) + 1, 0)
    by_rule = rows[place - past].capacity_at_tl5 + CAPACITY_PAST_THE_CHART * past
    tons = Decimal(row.tons) / (2 if saving == "mass" and tl % 2 == 0 else 1)
    return Computer(model, tl, row.capacity_at_tl11 if tl in PRINTED_TLS else by_rule, tons)


def price_of(play: Play, model: int, tl: int, saving: str = "price") -> Decimal:
    price = Decimal(play.table(MODELS).named(str(model)).price)
    price *= AI_PRICE_FACTOR if computer_of(play, model, tl).is_ai else 1
    return to_cents(price * 2 / 3 if saving == "price" and tl % 2 == 0 else price)


def skills_of(machine: Computer) -> int:
    """Return how many skills an AI has, counting its personality as one."""
    return machine.capacity // PROGRAMS_A_SKILL if machine.is_ai else 0


def computer_effect(machine: Computer) -> Effect:
    return Effect("computer", to=describe_computer(machine).partition(";")[0])


@procedure("computer", "Look up a computer", group="Ships", is_lookup=True)
def computer(play: Play, *, model: Model, tl: TechLevel = 11, saving: Saving = "price") -> Outcome:
    """The capacity, mass and price of a ship's computer. One that holds 150 programs is an AI."""
    machine, price = computer_of(play, model, tl, saving), price_of(play, model, tl, saving)
    account = (
        f"A Model/{model} computer of TL {tl} holds {machine.capacity} programs, takes "
        f"{counted(machine.tons, 'ton')} and costs {format_credits(price)}."
    )
    if machine.is_ai:
        account += f" It is an AI, with {skills_of(machine)} skills, of which one is its personality."
    values = {"capacity": machine.capacity, "ai": machine.is_ai, "price": price, "tons": machine.tons}
    return Outcome(account, values=values | {"skills": skills_of(machine)}, summary=account)

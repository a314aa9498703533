"""Taking the ship itself, and selling it."""

from collections import Counter
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.effects import Effect, ledger_line
from traveller.errors import Refusal
from traveller.figures import counted, format_credits, format_number, to_cents
from traveller.names import choose, find
from traveller.procedures import Outcome, Play, procedure
from traveller.rows import one_column
from traveller.rules.piracy.boarding import Boarding
from traveller.rules.piracy.chases import ChaseLine
from traveller.rules.piracy.prey import PreyLine
from traveller.rules.ships.crew import hired_as
from traveller.rules.ships.goods import stolen
from traveller.rules.ships.overruling import Anyway, insist, ship_of
from traveller.rules.space_combat.damage import WRECKED, unspoiled
from traveller.ship_kinds import owned
from traveller.ships.describing import the_ship
from traveller.ships.particulars import name_for_a_line
from traveller.ships.ship import CREW, JUMP_DRIVE, TANKS, Ship
from traveller.summaries import brief, so_many, summarise

PERCENT_FETCHED = {"parts": 10, "good title": 100}


def _free_name(play: Play, wanted: str) -> str:
    names = (wanted, *(f"{wanted[:55]} {number}" for number in range(2, len(play.sheet.ships) + 2)))
    return next(name for name in names if not play.sheet.ship_named(name))


def _lines(prize: Ship, name: str, crew: dict[str, int]) -> list[Effect]:
    particulars = (
        f"type {prize.design or prize.name}, {prize.tons} tons, jump {prize.jump}, {prize.thrust}G, "
        f"hold {prize.hold}, tank {prize.tank}, {counted(prize.staterooms, 'stateroom')}, "
        f"armour {prize.armour}, {prize.role}, price {format_credits(prize.price)}"
    )
    return [
        Effect("ship", name, to=particulars if crew else f"{particulars}, no accounts"),
        *([Effect("computer", to=f"Model/{prize.computer.model}")] if prize.computer else []),
        Effect("fuel", to=format_number(prize.fuel)),
        *(Effect("crew", post, number) for post, number in crew.items()),
        *(Effect("weapon", weapon, number) for weapon, number in prize.weapons.items()),
        *(Effect("cargo", stolen(good), tons) for good, tons in prize.cargo.items() if tons),
        *(Effect("damage", system, hits) for system, hits in prize.damage.items() if system != CREW),
    ]


@procedure("take-prize", "Take the ship as a prize", group="Piracy")
def take_prize(
    play: Play,
    *,
    prey: PreyLine,
    chase: ChaseLine = "",
    name: Annotated[str, Ask("The prize's new name")] = "",
    crew: Annotated[
        tuple[str, ...] | None,
        Ask(
            "Posts of the prize crew",
            hint="If blank, a pilot and an engineer, if they are hired",
            among_for=lambda sheet: tuple(sheet.ship.crew) if sheet.ship else (),
            rows=one_column("Add a crew member", "Post"),
        ),
    ] = None,
) -> Outcome:
    """Puts the victim on the sheet as a second ship, with its damage and cargo and a crew from the pirate's
    own. One that cannot fly is left hidden, to be repaired or to serve as a base."""
    visit, own = Boarding.of(play, prey, chase), ship_of(play)
    victim, flies = visit.prey.vessel, not visit.prey.vessel.is_disabled(play) and visit.prey.vessel.thrust
    name = _free_name(play, name_for_a_line(name or victim.ship.name))
    usual = [name for post in ("pilot", "engineer") if flies for name in hired_as(play, post)[:1]]
    hands = Counter(usual if crew is None else (choose(post, own.crew, what="a hired post") for post in crew))
    if short := [post for post, number in hands.items() if number > (find(own.crew, post) or 0)]:
        raise Refusal(f"The {own.name} has too few of this post to spare: {short[0]}.")
    is_full = visit.chase.course == "departing"
    visit.alter(fuel=unspoiled(victim.ship.tank / (1 if is_full else 4), victim.ship.hits(TANKS)))
    effects = [
        *(Effect("crew", post, -number) for post, number in hands.items()),
        *_lines(victim.ship, name, hands),
        Effect("aboard", to=own.name),
    ]
    if flies:
        posts = " and ".join(so_many(number, post.lower()) for post, number in hands.items())
        fate = f"A crew of {posts} goes aboard." if hands else "It has no crew yet."
    else:
        fate = "It cannot fly, and is left hidden until it can be repaired."
    if victim.ship.hits(JUMP_DRIVE) >= WRECKED:
        fate += " Its jump drive is past repair, so it can only serve as a base in this system."
    renamed = f", now called the {name}" if name != victim.ship.name else ""
    account = f"{play.name} takes {victim} as a **prize**{renamed}. {fate}"
    called = f", and names it {the_ship(name)}" if renamed else ""
    told = [f"{brief(play.name)} takes {visit.victim} as a prize{called}.", fate]
    advice = "What becomes of its crew and passengers is yours to say."
    return visit.outcome(account, 0, *effects, advice=advice, gone=True, told=told, ship=name)


@procedure("sell-prize", "Sell a ship, whole or for parts", group="Piracy")
def sell_prize(
    play: Play,
    *,
    ship: Annotated[str, Ask("Ship", hint="If blank, the last one gained that is not in use")] = "",
    as_: Annotated[
        Literal["parts", "good title"], Ask("Sold as", hint="Parts fetch a tenth of the price when new")
    ] = "parts",
    percent: Annotated[int | None, Ask("Percentage of its price, if not the usual", low=0, high=200)] = None,
    anyway: Anyway = False,
) -> Outcome:
    """Takes a ship off the sheet for a share of its price. Its crew rejoin the ship in use."""
    others = [other for other in play.sheet.ships if other != play.sheet.ship]
    if not ship and not others:
        raise Refusal(f"{play.name} has no second ship. To sell the one in use, name it.")
    sold = owned(play.sheet, ship) if ship else others[-1]
    insist(
        not sold.mortgage.payments and not sold.on_loan, f"The {sold.name} is mortgaged or on loan.", anyway
    )
    insist(not sold.cargo, f"The {sold.name} still has cargo, which would go with it.", anyway)
    paid = to_cents(sold.price * (PERCENT_FETCHED[as_] if percent is None else percent) / 100)
    terms = "for parts" if as_ == "parts" else "with a good title"
    crew = sold.crew if play.sheet.ship and sold in others else {}
    return Outcome(
        f"{play.name} sells the {sold.name} {terms}, and gets **{format_credits(paid)}**.",
        values={"credits": paid},
        effects=(
            Effect("ship", sold.name),
            *(Effect("crew", post, number) for post, number in crew.items()),
            *ledger_line(paid, f"sale of the {sold.name}"),
        ),
        summary=summarise(
            f"{brief(play.name)} sells {the_ship(sold.name)} {terms}, and gets {format_credits(paid)}."
        ),
    )

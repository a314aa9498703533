"""What a victim carries."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated

from traveller.arguments import Ask
from traveller.figures import counted, format_credits
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.ships.goods import good_called, good_rolled
from traveller.summaries import and_list, brief

MOST_LOTS = 1000


@dataclass(frozen=True)
class Load:
    cargo: dict[str, Decimal]
    working: str


def roll_load(play: Play, room: int) -> Load:
    cargo, lots = Counter[str](), list[str]()
    while cargo.total() < room and len(lots) < MOST_LOTS:
        pick = play.dice.d66(purpose="A lot in the victim's hold", secret=True)
        if not (good := good_rolled(play, pick.total)):
            lots.append(f"{pick.total} something special, of your own devising")
            continue
        tons = max(play.dice.throw(good.lot, purpose=f"Tons of {good.name}", secret=True).total, 0)
        lots.append(f"{pick.total} {good.name}, {counted(tons, 'ton')}")
        if cargo.total() + tons > room:
            lots[-1] += ", which does not fit"
            break
        cargo[good.name] += tons
    working = f"Lots rolled: {'; '.join(lots)}." if lots else ""
    return Load({name: Decimal(tons) for name, tons in cargo.items() if tons}, working)


def base_price(play: Play, name: str) -> Decimal:
    good = good_called(play, name)
    return Decimal(good.price if good else 0)


def dearest_first(play: Play, cargo: Mapping[str, Decimal]) -> list[tuple[str, Decimal]]:
    return sorted(cargo.items(), key=lambda lot: -base_price(play, lot[0]))


def manifest(play: Play, cargo: Mapping[str, Decimal]) -> str:
    lines = []
    for name, tons in dearest_first(play, cargo):
        price = base_price(play, name)
        worth = f", worth {format_credits(price)} a ton" if price else ""
        lines.append(f"- {name}: {counted(tons, 'ton')}{worth}")
    return "The hold has:\n\n" + "\n".join(lines) if lines else "The hold is empty."


def lots_told(lots: Iterable[tuple[str, Decimal]]) -> str:
    """List the first few lots of cargo for a summary."""
    named = (f"{counted(tons, 'ton')} of {brief(name.lower(), 4)}" for name, tons in lots)
    return and_list(named, most=3, rest="other goods")


def hold_told(play: Play, cargo: Mapping[str, Decimal]) -> str:
    return f"The hold has {lots_told(dearest_first(play, cargo))}." if cargo else "The hold is empty."


@procedure("fill-hold", "Fill a victim's hold", group="Piracy")
def fill_hold(play: Play, *, tons: Annotated[int, Ask("Tons of hold", low=0, high=5000)]) -> Outcome:
    """Rolls lots of trade goods until one does not fit."""
    load = roll_load(play, tons)
    filled = int(sum(load.cargo.values()))
    return Outcome(
        manifest(play, load.cargo),
        f"{load.working} That fills {filled:,} of {counted(tons, 'ton')}.".lstrip(),
        {"tons": filled, "free": tons - filled, "cargo": load.cargo},
        summary=hold_told(play, load.cargo),
    )

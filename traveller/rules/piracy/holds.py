"""What a victim carries."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.figures import counted, format_credits
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.asking import Where
from traveller.rules.piracy.trade import goods_traded
from traveller.rules.ships.goods import Good, good_called, good_rolled
from traveller.space.worlds import World
from traveller.summaries import and_list, brief

MOST_LOTS = 1000
PASSING_THROUGH = 1


@dataclass(frozen=True)
class Load:
    cargo: dict[str, Decimal]
    working: str


def roll_load(play: Play, room: int, world: World | None = None, *, imports: bool = False) -> Load:
    """Roll lots until one does not fit. At a known world, most are its imports or else its exports."""
    traded = goods_traded(play, world, imports=imports) if world else []
    cargo, lots = Counter[str](), list[str]()
    while cargo.total() < room and len(lots) < MOST_LOTS:
        label, good = _roll_good(play, traded, "import" if imports else "export")
        if not good:
            lots.append(f"{label} something special, of your own devising")
            continue
        tons = max(play.dice.throw(good.lot, purpose=f"Tons of {good.name}", secret=True).total, 0)
        lots.append(f"{label} {good.name}, {counted(tons, 'ton')}")
        if cargo.total() + tons > room:
            lots[-1] += ", which does not fit"
            break
        cargo[good.name] += tons
    working = f"Lots rolled: {'; '.join(lots)}." if lots else ""
    return Load({name: Decimal(tons) for name, tons in cargo.items() if tons}, working)


def _roll_good(play: Play, traded: list[Good], trade: str) -> tuple[str, Good | None]:
    """Roll one lot's goods. Also return what the referee's list of lots says of it."""
    purpose = f"A lot is only passing through on a {PASSING_THROUGH}"
    if traded and play.dice.roll(1, purpose=purpose, secret=True).total > PASSING_THROUGH:
        if len(traded) == 1:
            return f"{trade}:", traded[0]
        # The 36 results are shared out among the goods, so that real six-sided dice will do.
        first, second = play.dice.d66(purpose=f"Which {trade}", secret=True).faces
        return f"{trade}:", traded[(6 * (first - 1) + second - 1) * len(traded) // 36]
    pick = play.dice.d66(purpose="A lot in the victim's hold", secret=True)
    return f"passing through: {pick.total}" if traded else str(pick.total), good_rolled(play, pick.total)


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
def fill_hold(
    play: Play,
    *,
    tons: Annotated[int, Ask("Tons of hold", low=0, high=5000)],
    victim: Annotated[Literal["departing", "arriving"], Ask("The victim is")] = "departing",
    world: Where = "",
) -> Outcome:
    """Rolls lots of trade goods until one does not fit. At a known world, a departing ship has mostly its
    exports, and an arriving one its imports."""
    load = roll_load(play, tons, play.world_if_known(world), imports=victim == "arriving")
    filled = int(sum(load.cargo.values()))
    return Outcome(
        manifest(play, load.cargo),
        f"{load.working} That fills {filled:,} of {counted(tons, 'ton')}.".lstrip(),
        {"tons": filled, "free": tons - filled, "cargo": load.cargo},
        summary=hold_told(play, load.cargo),
    )

"""What a ship needs before it can jump: a mind, the range and the fuel."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from traveller.effects import Effect, apply_effects
from traveller.figures import counted, format_number
from traveller.procedures import Play
from traveller.rules.ships.fuel import buy_fuel
from traveller.rules.ships.overruling import insist
from traveller.rules.ships.ports import port_for
from traveller.rules.ships.whereabouts import origin, spot_of
from traveller.ships.ship import Ship
from traveller.space.worlds import World

HULL_SHARE_A_PARSEC = Decimal("0.1")


@dataclass(frozen=True)
class Fuelling:
    tons: Decimal = Decimal(0)
    is_unrefined: bool = False
    bought: tuple[Effect, ...] = ()
    account: str = ""

    def burned(self, share: Fraction) -> Decimal:
        return self.tons * share.numerator / share.denominator

    def effects(self, share: Fraction) -> tuple[Effect, ...]:
        burn = Effect("fuel", by=-self.burned(share), note="unrefined" if self.is_unrefined else "refined")
        return (*self.bought, burn) if burn.by else self.bought


def check_mind(play: Play, anyway: bool) -> None:
    """Refuse a jump with no living mind aboard. A robot, an AI and a frozen passenger do not count."""
    sheet, ship = play.sheet, play.sheet.ship
    others = ship and ship.awake
    is_alive = not sheet.is_machine and sheet.condition != "dead"
    insist(is_alive or others, "A jump needs a living mind, and the sheet shows none aboard.", anyway)


def check_range(play: Play, ship: Ship, end: World, parsecs: int, anyway: bool) -> None:
    insist(ship.can_jump, f"The {ship.name} has no jump drive that works.", anyway)
    if parsecs > ship.jump and not anyway:
        start = origin(play, end)
        route = play.atlas.route(start, end, ship.jump) if start else None
        way = f" The way there is {route}." if route and route.jumps > 1 else ""
        away = f"from {start}, the world last left" if start and play.in_transit else "away"
        distance = counted(parsecs, "parsec")
        insist(False, f"{end} is {distance} {away}, and the {ship.name} makes jump {ship.jump}.{way}", anyway)


def fuel_for(play: Play, ship: Ship, parsecs: int, port: str, anyway: bool) -> Fuelling:
    """Work out a jump's fuel. A ship that is short buys the rest, in a port known to sell it."""
    needed, bought, account = ship.tons * parsecs * HULL_SHARE_A_PARSEC, tuple[Effect, ...](), ""
    if ship.fuel < needed:
        seller = port_for(play, ship, port)
        problem = f"The jump needs {counted(needed, 'ton')} of fuel, and the {ship.name}"
        insist(needed <= ship.tank, f"{problem}'s tanks hold {format_number(ship.tank)}.", anyway)
        can_buy = seller.grades and not seller.assumed and spot_of(play) == "port" and not play.in_transit
        insist(can_buy, f"{problem} has {format_number(ship.fuel)}. Run refuel or skim first.", anyway)
        if can_buy and (short := min(needed - ship.fuel, ship.free_tank)):
            purchase = buy_fuel(play, ship, seller, short, seller.grades[0], anyway)
            bought, account = purchase.effects, purchase.account
            ship = apply_effects(play.sheet, bought).ship or ship
    tons = min(needed, ship.fuel)
    return Fuelling(tons, ship.fuel - ship.unrefined < tons, bought, account)


def unloading(ship: Ship) -> tuple[Effect, ...]:
    """Return the changes that put passengers, freight and mail ashore. A fare is for one jump."""
    effects = [Effect("passengers", name, -number) for name, number in ship.passengers.items()]
    if ship.freight:
        effects.append(Effect("freight", by=-ship.freight))
    if ship.mail:
        effects.append(Effect("mail", to="no"))
    return tuple(effects)

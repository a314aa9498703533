"""Going aboard a victim that has given up, and what can be done there."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from traveller.effects import Effect, apply_effects
from traveller.figures import format_credits
from traveller.names import loose_key
from traveller.procedures import NextRule, Outcome, Play, procedure
from traveller.rules.asking import Where
from traveller.rules.piracy.chases import Chase, ChaseLine, read_chase
from traveller.rules.piracy.getaways import HELP_ARRIVES, JUMP_AT_ONCE, face_help
from traveller.rules.piracy.holds import hold_told, manifest, roll_load
from traveller.rules.piracy.interception import TURN
from traveller.rules.piracy.prey import CRAFT, TRADE_GOODS, Prey, PreyLine, read_prey, write_prey
from traveller.rules.ships.crew import best_hand
from traveller.rules.ships.overruling import ship_of
from traveller.rules.space_combat.damage import unspoiled
from traveller.ships.describing import the_ship
from traveller.ships.ship import HOLD, Ship
from traveller.space.worlds import World
from traveller.summaries import and_list, brief, so_many, summarise, unmarked
from traveller.wording import listed, sentences

VALUABLES_A_PIP = 50_000
WORTH_A_RANSOM = 10


def has_engineer(play: Play) -> bool:
    return bool(play.sheet.is_trained("Engineering") or best_hand(play, "engineer"))


@dataclass
class Boarding:
    """The pirate alongside a victim, for one rule. Its outcome offers whatever is left to do."""

    play: Play
    prey: Prey
    chase: Chase

    @classmethod
    def of(cls, play: Play, prey: str, chase: str) -> "Boarding":
        ship_of(play)
        return cls(play, read_prey(play, prey), read_chase(chase))

    @property
    def victim(self) -> str:
        """The victim's name, for a summary."""
        return the_ship(self.prey.vessel.ship.name)

    def alter(self, **changes: Any) -> None:
        self.prey.vessel.ship = replace(self.prey.vessel.ship, **changes)

    def outcome(
        self,
        account: str,
        seconds: int,
        *effects: Effect,
        advice: str = "",
        gone: bool = False,
        told: Sequence[str] = ("",),
        **values: Any,
    ) -> Outcome:
        """Return the outcome. `told` holds the summary's sentences, the most important first."""
        play, chase = self.play, self.chase
        ship = apply_effects(play.sheet, effects).ship or ship_of(play)
        if chase.has_help:
            account, outlook = f"{account}\n\n{HELP_ARRIVES}", JUMP_AT_ONCE
            then = face_help(play, chase, ship.working_thrust)
        else:
            outlook = chase.outlook
            then = (*(() if gone else self._choices(ship)), NextRule.of("make-off", chase=chase))
        advice = sentences(advice, outlook)
        summary = summarise(*told, last=unmarked(HELP_ARRIVES) if chase.has_help else "")
        return Outcome(account, advice, values, seconds, effects=effects, then=then, summary=summary)

    def _choices(self, ship: Ship) -> list[NextRule]:
        prey, victim = self.prey, self.prey.vessel
        has_guns = victim.mounts(self.play) and has_engineer(self.play) and ship.free_hold >= 1
        offers = {
            "plunder": prey.safe or (any(victim.ship.cargo.values()) and ship.free_hold),
            "take-hostages": prey.hostages,
            "strip-ship": has_guns or (prey.craft and CRAFT[prey.craft] <= ship.free_hold),
            "take-prize": True,
        }
        line = write_prey(self.play, prey)
        return [NextRule.of(rule, prey=line, chase=self.chase) for rule, is_open in offers.items() if is_open]


@procedure("board", "Board the victim", group="Piracy")
def board(play: Play, *, prey: PreyLine, chase: ChaseLine = "", world: Where = "") -> Outcome:
    """Finds out what a ship that has given up is carrying. It takes a turn to dock, and a turn to look. A
    ship that is leaving has mostly the world's exports, and any other its imports."""
    visit, port = Boarding.of(play, prey, chase), play.world_if_known(world)
    victim, found = visit.prey.vessel, visit.prey
    visit.chase.km, visit.chase.last = 0, None
    if (seconds := visit.chase.spend(play, 2 * TURN)) < 2 * TURN:
        told = [f"{brief(play.name)} comes alongside {visit.victim}, but has no time to search it."]
        return visit.outcome(f"{play.name} comes alongside {victim}.", seconds, told=told)
    if found.is_q_ship:
        found.carrying, found.high_passengers = "", 0
    working = _search_hold(visit, port)
    if passengers := found.high_passengers:
        roll = play.dice.roll(passengers, times=VALUABLES_A_PIP, purpose="Credits in the safe", secret=True)
        ranks = [
            play.dice.roll(2, purpose="A passenger's Social Standing", secret=True) for _ in range(passengers)
        ]
        found.safe, found.high_passengers = Decimal(roll.total), 0
        found.hostages = sum(rank.total >= WORTH_A_RANSOM for rank in ranks)
        working += f" {roll}. Social Standings: {listed(*(str(rank.total) for rank in ranks))}."
    finds = (
        f"{format_credits(found.safe)} in the passengers' safe" if found.safe else "",
        f"{so_many(found.hostages, 'passenger')} worth a ransom" if found.hostages else "",
        f"its {found.craft}" if found.craft else "",
    )
    account = f"{play.name} docks with {victim}, and searches it. {manifest(play, victim.ship.cargo)}"
    if others := listed(*finds):
        account += f"\n\nAlso aboard: {others}."
    told = [f"{brief(play.name)} boards {visit.victim}.", hold_told(play, victim.ship.cargo)]
    told += [f"The search also turns up {and_list(finds)}."] if others else []
    return visit.outcome(
        account, seconds, advice=working.strip(), told=told, cargo=victim.ship.cargo, safe=found.safe
    )


def _search_hold(visit: Boarding, world: World | None) -> str:
    ship, carrying = visit.prey.vessel.ship, visit.prey.carrying
    cargo, working, visit.prey.carrying = {}, "", ""
    if loose_key(carrying) == loose_key(TRADE_GOODS):
        load = roll_load(visit.play, int(ship.hold), world, imports=visit.chase.course != "departing")
        cargo, working = load.cargo, load.working
    elif loose_key(carrying) not in ("", "nothing", "none"):
        cargo = {carrying: ship.hold}
    left = {name: unspoiled(tons, ship.hits(HOLD)) for name, tons in cargo.items()}
    visit.alter(cargo={name: tons for name, tons in {**left, **ship.cargo}.items() if tons})
    return working

"""The attack phase. Both ships fire at the same moment."""

from collections import Counter
from dataclasses import dataclass, field

from traveller.dice import Roll
from traveller.figures import counted
from traveller.procedures import Play
from traveller.rules.fast.checks import Modifier
from traveller.rules.fights import TO_HIT, Log
from traveller.rules.space_combat.damage import hit_list, suffer
from traveller.rules.space_combat.ranges import BANDS, ShipWeapon
from traveller.rules.space_combat.vessels import Vessel
from traveller.ships.ship import CREW


@dataclass
class Volley:
    shooter: Vessel
    target: Vessel
    modifier: Modifier
    shots: list[tuple[ShipWeapon, Roll]]
    sand: list[ShipWeapon]
    """The target's sandcasters, as the round began."""
    struck: Counter[str] = field(default_factory=Counter)
    damage: list[Roll] = field(default_factory=list)
    damaging: int = 0
    """The shots that did damage."""

    @property
    def hits(self) -> list[ShipWeapon]:
        return [weapon for weapon, roll in self.shots if roll.total >= TO_HIT]


def fire(play: Play, shooter: Vessel, target: Vessel, band: int, circumstances: Modifier) -> Volley:
    modifier = shooter.by_sensors(play, "gunner") + circumstances
    shots = []
    for weapon in shooter.guns(play):
        if band <= min(BANDS.index(weapon.reach), shooter.sensor_reach):
            purpose = f"{weapon.name} at {target}"
            roll = play.dice.roll(2, plus=modifier.total, purpose=purpose, secret=not shooter.is_own)
            shots.append((weapon, roll))
    return Volley(shooter, target, modifier, shots, [it for it in target.mounts(play) if it.kind == "sand"])


def land(play: Play, volley: Volley) -> None:
    shooter, target = volley.shooter, volley.target
    for weapon in volley.hits:
        purpose = f"{weapon.name} damage to {target}"
        volley.damage.append(play.dice.roll(weapon.dice, purpose=purpose, secret=not shooter.is_own))
        points = volley.damage[-1].total
        if weapon.kind == "beam" and volley.sand:
            points -= play.dice.roll(volley.sand.pop().dice, purpose=f"Sand from {target}", secret=True).total
        # A ship that is already out of the fight is spared, since ships are rarely meant to blow up.
        if not target.is_disabled(play) and (struck := suffer(play, target, points)):
            volley.struck += struck
            volley.damaging += 1


def exchange(play: Play, volleys: list[Volley], log: Log, *, shows_harm: bool) -> None:
    """Apply and log the volleys. The player learns the foe's damage only if `shows_harm` is set.

    The player is never told how many guns the foe fires.
    """
    for volley in (volley for volley in volleys if volley.shots):
        land(play, volley)
        shooter, target, harm = volley.shooter, volley.target, hit_list(volley.struck)
        rolls = "; ".join(roll.working for _, roll in volley.shots)
        fired = f"- {shooter.title} fires for {TO_HIT}+{volley.modifier.clause}: {rolls}. "
        dice = "; ".join(roll.working for roll in volley.damage)
        fired += f"**{counted(len(volley.hits), 'hit')}**, for {dice}." if volley.hits else "No hits."
        whole = f"{fired} Damage to {target}: {harm or 'none'}." if volley.hits else fired
        if shooter.is_own:
            log.tell(whole if shows_harm else fired, whole)
        else:
            felt = f". Damage to {target}: **{harm}**." if harm else ", and does no harm."
            log.tell(f"- {shooter.title} fires{felt}", whole)


def casualties(own: Vessel) -> str:
    hurt = own.ship.hits(CREW)
    advice = f"{counted(hurt, 'hit')} fell on the crew of {own}. Say who is hurt: 2D of damage is usual."
    return advice if hurt else ""

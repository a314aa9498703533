"""A round's four phases: detection, engage or escape, attack, and damage control.

In the attack phase, both ships fire at the same moment.
"""

from collections import Counter
from dataclasses import dataclass, field

from traveller.dice import Roll
from traveller.figures import counted
from traveller.procedures import Play
from traveller.rules.fast.checks import Check, Modifier, roll_check
from traveller.rules.fights import TO_HIT, Log
from traveller.rules.ships.programs import MULTI_TARGET, program
from traveller.rules.space_combat.damage import WRECKED, hit_list, suffer
from traveller.rules.space_combat.ranges import BANDS, CLOSE, DISTANT, MEDIUM, SHORT, ShipWeapon
from traveller.rules.space_combat.vessels import Vessel
from traveller.ships.ship import CREW, JUMP_DRIVE, MANOEUVRE_DRIVE, POWER_PLANT, SENSORS

AVERAGE = 8
MENDED_FIRST = (MANOEUVRE_DRIVE, SENSORS, JUMP_DRIVE, POWER_PLANT)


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
    for_beams: Modifier = field(default_factory=Modifier)
    """What its beams have on top of `modifier`."""

    @property
    def hits(self) -> list[ShipWeapon]:
        return [weapon for weapon, roll in self.shots if roll.total >= TO_HIT]


def fire(
    play: Play,
    shooter: Vessel,
    target: Vessel,
    band: int,
    circumstances: Modifier,
    guns: list[ShipWeapon] | None = None,
) -> Volley:
    """Roll to hit with these of the shooter's guns, or else with all of them."""
    modifier, for_beams = (
        shooter.by_sensors(play, "gunner") + circumstances,
        shooter.for_beams_at(play, target),
    )
    shots = []
    for weapon in shooter.guns(play) if guns is None else guns:
        if band <= min(BANDS.index(weapon.reach), shooter.sensor_reach):
            purpose = f"{weapon.name} at {target}"
            plus = modifier.total + (for_beams.total if weapon.kind == "beam" else 0)
            roll = play.dice.roll(2, plus=plus, purpose=purpose, secret=not shooter.is_own)
            shots.append((weapon, roll))
    sand = [it for it in target.mounts(play) if it.kind == "sand"]
    return Volley(shooter, target, modifier, shots, sand, for_beams=for_beams)


def land(play: Play, volley: Volley) -> None:
    shooter, target = volley.shooter, volley.target
    for weapon in volley.hits:
        purpose = f"{weapon.name} damage to {target}"
        volley.damage.append(play.dice.roll(weapon.dice, purpose=purpose, secret=not shooter.is_own))
        points = volley.damage[-1].total
        if weapon.kind == "beam" and volley.sand:
            points -= play.dice.roll(volley.sand.pop().dice, purpose=f"Sand from {target}", secret=True).total
        # A ship that is already out of the fight is spared, since ships are rarely meant to blow up.
        if not target.is_disabled(play) and (struck := suffer(play, target, points, by=shooter)):
            volley.struck += struck
            volley.damaging += 1


def exchange(
    play: Play, volleys: list[Volley], log: Log, *, shows_harm: bool, names_targets: bool = False
) -> None:
    """Apply and log the volleys. The player learns the foe's damage only if `shows_harm` is set.

    The player is never told how many guns the foe fires.
    """
    for volley in (volley for volley in volleys if volley.shots):
        land(play, volley)
        shooter, target, harm = volley.shooter, volley.target, hit_list(volley.struck)
        rolls = "; ".join(roll.working for _, roll in volley.shots)
        has_beams = volley.for_beams.parts and any(gun.kind == "beam" for gun, _ in volley.shots)
        beams = f" (and for beams, {volley.for_beams})" if has_beams else ""
        at = f" at {target}" if names_targets else ""
        fired = f"- {shooter.title} fires{at} for {TO_HIT}+{volley.modifier.clause}{beams}: {rolls}. "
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


def scan(play: Play, vessel: Vessel, mod: int = 0) -> Check:
    post = "sensors" if "sensors" in vessel.crew else "pilot"
    modifier = vessel.by_sensors(play, post).plus("circumstances", mod)
    return roll_check(play, f"Sensors of {vessel}", modifier, AVERAGE, secret=not vessel.is_own)


@dataclass
class Engagement:
    play: Play
    own: Vessel
    foe: Vessel
    band: int
    mod: int = 0
    log: Log = field(default_factory=Log)
    fled: Vessel | None = None
    escorts: list[Vessel] = field(default_factory=list)
    """Other enemies. They keep station on `foe`, and one takes its place when it is disabled."""
    spreads_fire: bool = True

    @property
    def enemies(self) -> list[Vessel]:
        """The foe and those of its escorts that can still fight."""
        return [self.foe, *(it for it in self.escorts if not it.is_disabled(self.play))]

    def play_round(self) -> None:
        sees = {vessel.is_own: self._detect(vessel) for vessel in (self.own, self.foe)}
        self._manoeuvre(self._aim(self.own, sees[True]), self._aim(self.foe, sees[False]))
        if self.fled:
            return
        enemies = self.enemies
        ours = self._our_fire() if sees[True] else []
        theirs = [self._fire(enemy, self.own) for enemy in enemies if sees[False]]
        for volley in theirs:
            volley.sand = theirs[0].sand  # Each sandcaster works once a round, however many ships fire.
        exchange(self.play, ours + theirs, self.log, shows_harm=True, names_targets=bool(self.escorts))
        for vessel in (self.own, *enemies):
            self._mend(vessel)
        if self.foe.is_disabled(self.play) and (able := self.enemies[1:]):
            self.log.tell(f"- {self.foe.title} is **out of the fight**.")
            self.foe, self.escorts = able[0], [*(it for it in self.escorts if it is not able[0]), self.foe]

    def _our_fire(self) -> list[Volley]:
        """Fire every gun at the foe or, with Multi-Target, deal the guns out among the enemies."""
        most = program(self.play, self.own.ship, MULTI_TARGET) if self.escorts and self.spreads_fire else 1
        targets, guns = self.enemies[: most or 1], self.own.guns(self.play)
        return [self._fire(self.own, it, guns[place :: len(targets)]) for place, it in enumerate(targets)]

    def _fire(self, shooter: Vessel, target: Vessel, guns: list[ShipWeapon] | None = None) -> Volley:
        return fire(self.play, shooter, target, self.band, self._circumstances(shooter, target), guns)

    def _tell(self, vessel: Vessel, words: str) -> None:
        self.log.tell(f"- {words}" if vessel.is_own else "", f"- {words}")

    def _detect(self, vessel: Vessel) -> bool:
        if self.band > vessel.sensor_reach:
            self._tell(vessel, f"The sensors of {vessel} do not reach so far.")
            return False
        if self.band <= MEDIUM:
            return True
        check = scan(self.play, vessel)
        self._tell(vessel, str(check))
        return check.success

    def _aim(self, vessel: Vessel, sees: bool) -> int | None:
        """Return the change of range that a pilot tries for, or None to leave the range alone."""
        if not vessel.thrust or vessel.orders == "evade":
            return None
        if vessel.orders == "escape":
            return 1
        reaches = [BANDS.index(gun.reach) for gun in vessel.guns(self.play)]
        wanted = CLOSE if vessel.orders == "close" else min(MEDIUM, *reaches, DISTANT)
        return -(self.band > wanted) if sees else None

    def _manoeuvre(self, ours: int | None, theirs: int | None) -> None:
        aims = [aim for aim in (ours, theirs) if aim is not None]
        step = max(aims, key=abs, default=0)
        if 1 in aims and min(aims) < 1:
            lead = self._pilot(self.own) - self._pilot(self.foe)
            pursuer_wins = lead and (ours if lead > 0 else theirs) != 1
            step = -(self.band > SHORT or -1 in aims) if pursuer_wins else int(bool(lead))
        if step and self.band + step >= CLOSE:
            self.band += step
            words = f"to {BANDS[self.band]}" if self.band <= DISTANT else "past distant"
            self.log.tell(f"- The range {'opens' if step > 0 else 'closes'} {words}.")
        elif 1 in aims:
            self.log.tell(f"- The range stays {BANDS[self.band]}.")
        for runner, aim, other in ((self.foe, theirs, self.own), (self.own, ours, self.foe)):
            if aim == 1 and step > 0 and self.band > max(other.sensor_reach, MEDIUM):
                self.fled = runner

    def _pilot(self, vessel: Vessel) -> int:
        modifier = vessel.at(self.play, "pilot").plus("acceleration", vessel.thrust)
        purpose = f"Piloting {vessel}, to {'escape' if vessel.orders == 'escape' else 'pursue'}"
        roll = self.play.dice.roll(2, plus=modifier.total, purpose=purpose, secret=not vessel.is_own)
        self._tell(vessel, f"{roll}{modifier.clause}.")
        return roll.total

    def _circumstances(self, shooter: Vessel, target: Vessel) -> Modifier:
        modifier = Modifier().plus("evasion", -target.evasion(self.play))
        return modifier.plus("circumstances", self.mod * shooter.is_own)

    def _mend(self, vessel: Vessel) -> None:
        system = next((it for it in MENDED_FIRST if 0 < vessel.ship.hits(it) < WRECKED), None)
        if system and "engineer" in vessel.crew and not vessel.is_destroyed:
            purpose = f"Mending a hit on the {system.lower()} of {vessel}"
            modifier = vessel.at(self.play, "engineer")
            check = roll_check(self.play, purpose, modifier, AVERAGE, secret=not vessel.is_own)
            vessel.mark(system, -check.success)
            self._tell(vessel, str(check))

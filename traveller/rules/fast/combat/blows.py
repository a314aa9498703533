"""Initiative and single blows."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby

from traveller.dice import Roll
from traveller.odds import at_least
from traveller.procedures import Play
from traveller.rules.fast.checks import Modifier, critical_of
from traveller.rules.fast.circumstances import circumstance, several_things
from traveller.rules.fast.combat.fighters import Fighter
from traveller.rules.fast.combat.weapons import USES, band_limits
from traveller.rules.fights import TO_HIT, Log

LUCK = {"bad": " A natural 2 brings a mishap.", "good": " A natural 12 brings good luck.", None: ""}


def order_of_play(play: Play, fighters: list[Fighter], log: Log) -> list[list[Fighter]]:
    """Roll any missing initiative, and return the fighters in order, grouped if they act together."""
    for it in fighters:
        if it.initiative is None:
            plus = it.dexterity + it.tactics + it.hindrance
            roll = play.dice.roll(
                2, plus=plus, purpose=f"Initiative for {it.name}", secret=not it.is_character
            )
            it.initiative = roll.total
            log.tell(f"- {roll}" if it.is_character else "", f"- {roll}")
    ranked = sorted(fighters, key=_precedence, reverse=True)
    return [list(group) for _, group in groupby(ranked, key=_precedence)]


def _precedence(fighter: Fighter) -> tuple[int, int, int]:
    return fighter.initiative or 0, fighter.tactics, fighter.dexterity


def longest_shot(play: Play, fighter: Fighter) -> int:
    return band_limits(play, fighter.weapon.range)[1]


@dataclass(frozen=True)
class Aim:
    """An attack that is about to be rolled."""

    attacker: Fighter
    target: Fighter
    modifier: Modifier

    @property
    def needed(self) -> int:
        """The total that hits. Evasion raises it, since a modifier would reveal a foe's Dexterity."""
        return TO_HIT + (self.target.dexterity if self.target.evade != "no" else 0)

    @property
    def odds(self) -> Fraction:
        return at_least(self.needed, plus=self.modifier.total)


def take_aim(play: Play, attacker: Fighter, target: Fighter, *, targets: int) -> Aim:
    weapon = attacker.weapon
    trait, skill = USES[weapon.kind]
    modifier = Modifier().plus(trait, attacker.strength if weapon.kind == "melee" else attacker.dexterity)
    modifier = modifier.plus(skill, attacker.skill).plus("wounded", attacker.hindrance - attacker.drink)
    modifier = modifier.plus("intoxicated", attacker.drink)
    modifier += several_things(play, targets + (attacker.evade != "no"))
    last_band = max(band_limits(play, weapon.range)[0], 1)
    if weapon.kind != "melee" and attacker.distance_to(target) >= last_band:
        modifier += circumstance(play, "extreme range")
    return Aim(attacker, target, modifier.plus("circumstances", attacker.mod))


def draw_weapon(play: Play, fighter: Fighter, target: Fighter) -> None:
    """Take the carried weapon that should do most harm at this range or, if none reaches, the longest."""
    metres = fighter.distance_to(target)

    def worth(armed: Fighter) -> tuple[int, Fraction, int]:
        # The target's armour and evasion are left out, or the choice would show them to the player.
        odds = at_least(TO_HIT, plus=take_aim(play, armed, target, targets=1).modifier.total)
        dice = armed.weapon.dice_at(metres)
        return min(longest_shot(play, armed), metres), odds * dice, dice

    choices = [replace(fighter, weapon=weapon, skill=skill) for weapon, skill in fighter.carried.items()]
    best = max(choices, key=worth, default=fighter)
    fighter.weapon, fighter.skill = best.weapon, best.skill


@dataclass(frozen=True)
class Blow:
    aim: Aim
    roll: Roll
    damage: Roll | None
    """None for a miss."""

    @property
    def points(self) -> int:
        return self.damage.total if self.damage else 0


def strike(play: Play, aim: Aim) -> Blow:
    attacker, target = aim.attacker, aim.target
    purpose = f"{attacker.name} attacks {target.name} ({attacker.weapon.name})"
    roll = play.dice.roll(2, plus=aim.modifier.total, purpose=purpose, secret=not attacker.is_character)
    if roll.total < aim.needed:
        return Blow(aim, roll, None)
    dice = attacker.weapon.dice_at(attacker.distance_to(target)) - max(target.armour, target.cover)
    # Secret even for the character's own blows, because the number of dice shows the foe's armour.
    return Blow(aim, roll, play.dice.roll(dice, purpose=f"Damage to {target.name}", secret=True))


def land(blow: Blow, log: Log) -> None:
    """Take a blow's damage from its target, and tell of it in the log."""
    attacker, target = blow.aim.attacker, blow.aim.target
    target.life -= blow.points
    seen = whole = "a miss." if blow.damage is None else "a hit, which does no harm."
    if blow.damage and blow.points:
        state = f"{target.name} is {target.condition}, at {target.life} of {target.most}"
        leaves = ", and breaks off." if 0 < target.life <= target.stop else "."
        whole = f"a hit for {blow.damage.working}. {state}{leaves}"
        if target.is_character:
            seen = f"a hit for {blow.points}. {state}{leaves}"
        else:
            seen = f"a hit. {target.name} {'is hurt' if target.life > 0 else 'goes down'}{leaves}"
    parts, luck = blow.aim.modifier.clause, LUCK[critical_of(blow.roll)]
    log.tell(
        f"- {blow.roll}{parts}: {seen}{luck}" if attacker.is_character else f"- {blow.roll.purpose}: {seen}",
        f"- {blow.roll} against {blow.aim.needed}+: {whole}{luck}",
    )

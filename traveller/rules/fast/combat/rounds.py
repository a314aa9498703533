"""One round of a fight, in which everyone follows their orders."""

import re

from traveller.errors import Refusal
from traveller.names import choose, loose_key
from traveller.procedures import Play
from traveller.rules.fast.combat.blows import Blow, draw_weapon, land, longest_shot, strike, take_aim
from traveller.rules.fast.combat.fighters import Fighter
from traveller.rules.fast.movement import MOVE
from traveller.rules.fights import Log

CHARACTER = "character"
"""As a target, this stands for the player's character, whatever their name."""


def answers_to(fighter: Fighter, name: str) -> bool:
    """Whether a target's name means this fighter. `Thugs` means Thug 1, Thug 2 and so on."""
    key, group = loose_key(name), loose_key(re.sub(r" \d+$", "", fighter.name))
    return key in (loose_key(fighter.name), group, f"{group}s") or (fighter.is_character and key == CHARACTER)


def check_names(fighters: list[Fighter]) -> None:
    keys = [loose_key(it.name) for it in fighters]
    for fighter in fighters:
        if keys.count(loose_key(fighter.name)) > 1:
            raise Refusal(
                f"Two fighters are called {fighter.name}. For several alike, write it like 2 Thugs."
            )
        enemies = [it for it in fighters if it.is_foe != fighter.is_foe]
        for name in fighter.targets:
            if not any(answers_to(enemy, name) for enemy in enemies):
                choose(name, (it.name for it in enemies), what=f"an enemy of {fighter.name}")


def standing(fighters: list[Fighter], *, foes: bool) -> list[Fighter]:
    return [it for it in fighters if it.is_foe == foes and it.is_fighting]


def play_round(play: Play, fighters: list[Fighter], order: list[list[Fighter]], log: Log) -> None:
    for group in order:
        # All in a group strike before any blow lands, so two can fell each other.
        blows = [blow for it in group if it.is_fighting for blow in _act(play, it, fighters, log)]
        for blow in blows:
            land(blow, log)
        log.is_watched = all(it.life > 0 for it in fighters if it.is_character)


def _preferred(fighter: Fighter, fighters: list[Fighter]) -> list[Fighter]:
    """Order the enemies to attack: named targets, then from the one opposite, to spread the blows."""
    enemies = standing(fighters, foes=not fighter.is_foe)
    opposite = standing(fighters, foes=fighter.is_foe).index(fighter) % max(len(enemies), 1)
    named = [enemy for name in fighter.targets for enemy in enemies if answers_to(enemy, name)]
    return list(dict.fromkeys(named + enemies[opposite:] + enemies[:opposite]))


def _act(play: Play, fighter: Fighter, fighters: list[Fighter], log: Log) -> list[Blow]:
    if not (enemies := _preferred(fighter, fighters)):
        return []
    if fighter.evade == "only":
        log.tell(f"- {fighter.name} evades.")
        return []
    draw_weapon(play, fighter, enemies[0])
    reach = longest_shot(play, fighter)
    if (gap := fighter.distance_to(enemies[0]) - reach) > 0:
        # Running takes the whole round, so one who evades can only advance.
        runs = gap > MOVE and fighter.evade == "no"
        metres = min(gap, 2 * MOVE if runs else MOVE)
        fighter.position += metres if enemies[0].position > fighter.position else -metres
        fighter.cover = 0
        log.tell(f"- {fighter.name} {'runs' if runs else 'moves'} {metres} m towards {enemies[0].name}.")
        if runs:
            return []
    targets = [enemy for enemy in enemies if fighter.distance_to(enemy) <= reach][: fighter.at_once]
    return [strike(play, take_aim(play, fighter, target, targets=len(targets))) for target in targets]

"""A whole fight on set orders, round by round, because a round a mail would take weeks."""

import re
from typing import Annotated

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.figures import counted
from traveller.names import choose, loose_key
from traveller.procedures import NextRule, Outcome, Play, procedure
from traveller.rows import one_column
from traveller.rules.asking import ask_modifier
from traveller.rules.fast.armour import ArmourName, CoverName
from traveller.rules.fast.combat.attacks import life_lost
from traveller.rules.fast.combat.blows import (
    Blow,
    draw_weapon,
    land,
    longest_shot,
    order_of_play,
    strike,
    take_aim,
)
from traveller.rules.fast.combat.fighters import Evade, Fighter, the_character
from traveller.rules.fast.combat.npcs import wounds_of_npcs
from traveller.rules.fast.combat.roster import Allies, Foes, read_side, remark_on_the_unarmed, write_side
from traveller.rules.fast.combat.telling import fates, name_of, named, sentence
from traveller.rules.fast.combat.weapons import USUAL_RANGE, Range, WeaponName, metres_of
from traveller.rules.fast.harm import left_as, point_name
from traveller.rules.fast.movement import MOVE, ROUND
from traveller.rules.fights import LAST_ROUND, Fought, Log
from traveller.summaries import summarise

MOST_ROUNDS = 20

ENDINGS = {
    "won": "no foe is left fighting.",
    "lost": "the fight is lost.",
    "drawn": "nobody is left fighting.",
    "stopped": "the orders were to stop here.",
    "undecided": "the fight is not yet decided.",
}

CHARACTER = "character"
"""As a target, this stands for the player's character, whatever their name."""


@procedure("fight", "A whole fight", group="Combat")
def fight(
    play: Play,
    *,
    foes: Foes,
    allies: Allies = (),
    range_: Range = "",
    weapon: WeaponName = "",
    target: Annotated[
        tuple[str, ...],
        Ask("Whom to attack, in order", rows=one_column("Add a target", "Name"), is_rare=True),
    ] = (),
    at_once: Annotated[int, Ask("Targets at once", low=1, high=3)] = 1,
    evade: Evade = "no",
    stop: Annotated[int, Ask("Stop when down to this many life points", low=0, high=10**6)] = 0,
    armour: ArmourName = "",
    cover: CoverName = "",
    mod: Annotated[int, ask_modifier("Other modifiers to the character's attacks")] = 0,
    rounds: Annotated[int, Ask("Rounds at most", low=1, high=MOST_ROUNDS)] = 10,
    initiative: Annotated[
        int | None, Ask("The character's initiative, if rolled", low=-99, high=99, is_rare=True)
    ] = None,
    fought: Fought = 0,
) -> Outcome:
    """Runs a fight on set orders until a side is beaten, the character is down to the life points at which
    to stop, or the rounds run out. An unfinished fight leaves this form filled in for new orders."""
    character = the_character(play, weapon=weapon, armour=armour, cover=cover)
    character.targets, character.at_once, character.evade = list(target), at_once, evade
    character.stop, character.mod, character.initiative = stop, mod, initiative
    friends = read_side(play, allies, is_foe=False)
    position = metres_of(play, range_ or USUAL_RANGE)
    enemies = read_side(play, foes, is_foe=True, position=position, moved=bool(range_ and fought))
    fighters = [character, *friends, *enemies]
    _refuse_no_contest(fighters)
    remark_on_the_unarmed(play, friends + enemies)

    log = Log(is_watched=character.life > 0)
    order = order_of_play(play, fighters, log)
    spent, before = 0, {it: it.life for it in fighters}
    while spent < rounds and _result(fighters) == "undecided":
        spent += 1
        log.tell(f"\n**Round {fought + spent}**\n")
        play_round(play, fighters, order, log)

    result = _result(fighters)
    points = f"{point_name(play.sheet)}s"
    state = f"{play.name} is **{character.condition}**, at {character.life} of {character.most} {points}."
    log.tell(f"\nAfter {counted(spent, 'round')}, {ENDINGS[result]}")
    sides = "; ".join(f"{it.name} is {it.condition}, at {it.life} of {it.most}" for it in friends + enemies)
    assumed = (
        "" if play.sheet.most_life else f" The sheet has no life points, so {character.most} are assumed."
    )
    unfinished = result in ("stopped", "undecided") and standing(fighters, foes=True)
    again = {"weapon": weapon, "armour": armour, "rounds": rounds, "fought": min(fought + spent, LAST_ROUND)}
    return Outcome(
        "\n".join([*log.seen, "", state]).strip(),
        "\n".join([*log.whole, "", f"{state} {sides}.{assumed}"]).replace("\n\n\n", "\n\n").strip(),
        values={"result": result, "rounds": spent, "life": {it.name: it.life for it in fighters}},
        seconds=spent * ROUND,
        effects=life_lost(play, character),
        for_others=wounds_of_npcs(before),
        then=(NextRule.of("fight", **_resumed(character, friends, enemies), **again),) if unfinished else (),
        is_retold=True,
        summary=_fight_told(fighters, before, result),
    )


def _fight_told(fighters: list[Fighter], before: dict[Fighter, int], result: str) -> str:
    character, name = fighters[0], name_of(fighters[0])
    foes, allies = [it for it in fighters if it.is_foe], [it for it in fighters[1:] if not it.is_foe]
    if before[character] <= 0:
        return summarise(f"{name} lies {character.condition} while the fight goes on.")
    toll = left_as(character.condition) if character.life < before[character] else ""
    if character.life <= 0:
        # Allies may have fought on, and whoever is down sees none of that.
        seen = [] if allies else fates(foes, before)
        return summarise(f"{name} fights {named(foes, foes)}, and {toll}.", sentence(*seen))
    opening = {
        "won": f"{name} wins the fight{f', but {toll}' if toll else ' without a scratch'}.",
        "stopped": f"{name} {toll or 'has had enough'}, and breaks off the fight.",
        "undecided": f"The fight is not over yet, and {name} {toll or 'has taken no harm'}.",
    }[result]
    return summarise(opening, sentence(*fates(foes, before)), sentence(*fates(allies, before)))


def _refuse_no_contest(fighters: list[Fighter]) -> None:
    character = fighters[0]
    character.check_actions()
    check_names(fighters)
    if 0 < character.life <= character.stop:
        raise Refusal(f"{character.name} has {counted(character.life, 'point')} left, so stop must be less.")
    if not standing(fighters, foes=False):
        raise Refusal(f"{character.name} is {character.condition}, and has no ally to fight on.")
    if not standing(fighters, foes=True):
        raise Refusal("Every foe is already down, or at the life points at which they stop.")


def _result(fighters: list[Fighter]) -> str:
    character, ours = fighters[0], standing(fighters, foes=False)
    if not standing(fighters, foes=True):
        return "won" if ours or character.life > 0 else "drawn"
    if 0 < character.life <= character.stop:
        return "stopped"
    return "undecided" if ours else "lost"


def _resumed(character: Fighter, friends: list[Fighter], enemies: list[Fighter]) -> dict[str, object]:
    """Return the next form's arguments. The character's life and gear are read from the sheet again."""
    return {
        "foes": write_side(enemies, origin=character.position),
        "allies": write_side(friends, origin=character.position),
        "target": ", ".join(character.targets),
        "evade": character.evade,
        # One who has reached their limit and fights on will stop again at the next wound.
        "stop": max(min(character.stop, character.life - 1), 0),
        **{it: getattr(character, it) for it in ("at_once", "cover", "mod", "initiative")},
    }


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

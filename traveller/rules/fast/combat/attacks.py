"""A fight taken a step at a time: who goes first, the character's attack, and attacks on the character."""

from typing import Annotated

from traveller.arguments import Ask
from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.asking import Mod
from traveller.rules.attempts import TURNS
from traveller.rules.fast.armour import ArmourName, CoverName
from traveller.rules.fast.checks import critical_of
from traveller.rules.fast.combat.blows import (
    Aim,
    Blow,
    draw_weapon,
    land,
    longest_shot,
    order_of_play,
    strike,
    take_aim,
)
from traveller.rules.fast.combat.fighters import Fighter, the_character
from traveller.rules.fast.combat.npcs import wounds_of_npcs
from traveller.rules.fast.combat.roster import (
    Allies,
    Foes,
    ask_fighters,
    read_side,
    remark_on_the_unarmed,
    write_side,
)
from traveller.rules.fast.combat.telling import LONGEST_NAME, fates, name_of, named, sentence, those
from traveller.rules.fast.combat.weapons import RANGES, WeaponName, metres_of
from traveller.rules.fast.harm import left_as
from traveller.rules.fast.movement import ROUND
from traveller.rules.fights import Log
from traveller.summaries import brief, so_many, summarise

Gap = Annotated[str, Ask("Range", among=RANGES, hint="A band, or metres. Blank for no penalty")]


def life_lost(play: Play, character: Fighter) -> tuple[Effect, ...]:
    lost = character.most - character.life - play.sheet.damage
    return (Effect("life", by=-lost),) if lost else ()


@procedure("initiative", "Initiative", group="Combat")
def initiative(play: Play, *, foes: Foes, allies: Allies = ()) -> Outcome:
    """Who acts first in a fight. 2D + Dexterity + Tactics sets the order for a whole fight. Ties go to the
    better Tactics, then to the better Dexterity, and those still level act together."""
    fighters = [
        the_character(play),
        *read_side(play, allies, is_foe=False),
        *read_side(play, foes, is_foe=True),
    ]
    log = Log()
    groups = order_of_play(play, fighters, log)
    order = [[it.name for it in group] for group in groups]
    told = "; then ".join(
        f"{' and '.join(names)} together" if len(names) > 1 else names[0] for names in order
    )
    return Outcome(
        "\n".join([*log.seen, "", f"First {told}."]),
        "\n".join(log.whole),
        values={"order": order},
        summary=_who_is_quicker(fighters, groups),
    )


def _who_is_quicker(fighters: list[Fighter], order: list[list[Fighter]]) -> str:
    character, foes = fighters[0], [it for it in fighters if it.is_foe]
    place = {it: number for number, group in enumerate(order) for it in group}
    if all(place[it] > place[character] for it in foes):
        return summarise(f"{name_of(character)} is quicker off the mark than {named(foes, foes)}.")
    first = those(foes, lambda it: place[it] < place[character], "moves", "move")
    level = those(foes, lambda it: place[it] == place[character], "moves", "move")
    return summarise(
        sentence(
            first and f"{first} before {name_of(character)} can",
            level and f"{level} at the same instant as {name_of(character)}",
        )
    )


def _foes_at(play: Play, foes: tuple[str, ...], range_: str) -> list[Fighter]:
    return read_side(play, foes, is_foe=True, position=metres_of(play, range_ or "0"), moved=bool(range_))


def _aim(play: Play, attacker: Fighter, target: Fighter, *, targets: int) -> Aim:
    if attacker.life <= 0:
        raise Refusal(f"{attacker.name} is {attacker.condition}, and cannot attack.")
    if (metres := attacker.distance_to(target)) > longest_shot(play, attacker):
        weapon = attacker.weapon
        raise Refusal(
            f"{target.name} is {metres:,} m off, and the range of the {weapon.name} is {weapon.range}."
        )
    return take_aim(play, attacker, target, targets=targets)


def _exchange(play: Play, aims: list[Aim], character: Fighter, foes: list[Fighter]) -> Outcome:
    log, blows = Log(), [strike(play, aim) for aim in aims]
    before = {it: it.life for it in (character, *foes)}
    for blow in blows:
        land(blow, log)
    first = blows[0]
    return Outcome(
        "\n".join(log.seen),
        "\n".join([*log.whole, "", f"The foes, to copy into the next attack: {write_side(foes, origin=0)}"]),
        values={
            "total": first.roll.total,
            "hit": first.damage is not None,
            "critical": critical_of(first.roll),
            "hits": sum(blow.damage is not None for blow in blows),
            "damage": sum(blow.points for blow in blows),
        },
        seconds=ROUND,
        effects=life_lost(play, character),
        for_others=wounds_of_npcs(before),
        odds=aims[0].odds,
        is_retold=True,
        summary=(
            _attack_told(blows, foes, before)
            if first.aim.attacker is character
            else _defence_told(blows, foes)
        ),
    )


def _attack_told(blows: list[Blow], foes: list[Fighter], before: dict[Fighter, int]) -> str:
    attacker = blows[0].aim.attacker
    missed = [blow.aim.target for blow in blows if blow.damage is None]
    unharmed = [blow.aim.target for blow in blows if blow.damage and not blow.points]
    weapon = brief(attacker.weapon.name, LONGEST_NAME)
    armed = "" if weapon.endswith("weapon") else f" with their {weapon}"  # name no mere class of weapon
    result = "but misses" if missed == foes else f"but misses {named(missed, foes)}" if missed else "and hits"
    shrugs = those(foes, unharmed.__contains__, "is not harmed", "are not harmed")
    return summarise(
        f"{name_of(attacker)} attacks {named(foes, foes)}{armed}, {result}.",
        sentence(*fates(foes, before), shrugs),
        *dict.fromkeys(TURNS[critical_of(blow.roll)] for blow in blows),
    )


def _defence_told(blows: list[Blow], foes: list[Fighter]) -> str:
    character, hits = blows[0].aim.target, sum(blow.damage is not None for blow in blows)
    name, is_one = name_of(character), len(foes) == 1
    opening = f"{named(foes, foes)} {'attacks' if is_one else 'attack'} {name}"
    if not hits:
        return summarise(f"{opening}, but {'misses' if is_one else 'miss'}.")
    struck = "and hits" if is_one else f"and {so_many(hits, 'blow lands', 'blows land')}"
    is_hurt = any(blow.points for blow in blows)
    toll = left_as(character.condition) if is_hurt else "comes to no harm"
    return summarise(f"{opening}, {struck}.", f"{name} {toll}.")


@procedure("attack", "Attack", group="Combat")
def attack(
    play: Play,
    *,
    foes: Annotated[tuple[str, ...], ask_fighters("Foes, three at most", "Add a foe", "the target")] = (
        "the target",
    ),
    weapon: WeaponName = "",
    range_: Gap = "",
    evade: Annotated[bool, Ask("Evading as well")] = False,
    mod: Mod = 0,
) -> Outcome:
    """Whether one shot or blow of the character's hits, and what harm it does. It hits on 8+. Two targets or
    actions cost 2 on each roll, and three cost 4. A weapon's last band of range costs 3. The odds are those
    of hitting the first target."""
    character = the_character(play, weapon=weapon)
    side = _foes_at(play, foes, range_)
    draw_weapon(play, character, max(side, key=character.distance_to))
    character.mod, character.at_once, character.evade = mod, len(side), "yes" if evade else "no"
    character.check_actions()
    return _exchange(play, [_aim(play, character, foe, targets=len(side)) for foe in side], character, side)


@procedure("attacked", "Come under attack", group="Combat")
def attacked(
    play: Play,
    *,
    foes: Foes,
    range_: Gap = "",
    evade: Annotated[bool, Ask("The character is evading")] = False,
    armour: ArmourName = "",
    cover: CoverName = "",
) -> Outcome:
    """Each foe attacks the character once. The odds are those of the first foe hitting."""
    character = the_character(play, armour=armour, cover=cover)
    character.evade = "yes" if evade else "no"
    side = _foes_at(play, foes, range_)
    remark_on_the_unarmed(play, side)
    for foe in side:
        draw_weapon(play, foe, character)
    return _exchange(play, [_aim(play, foe, character, targets=foe.at_once) for foe in side], character, side)

"""Other fighters as a referee types them, such as `3 Thugs, club, mesh, skill 1, stop 5`, and back again."""

import re
from dataclasses import replace
from typing import Annotated

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.names import clean_name
from traveller.procedures import Play
from traveller.rules.fast.armour import ARMOUR, COVER, dice_stopped
from traveller.rules.fast.combat.fighters import Fighter
from traveller.rules.fast.combat.phrases import is_count, read_description
from traveller.rules.fast.combat.weapons import metres_of, weakest_weapon, weapon_named
from traveller.sheets import life_points_for
from traveller.wording import listed

MOST_A_SIDE = 12
MOST_TARGETS = 4
MOST_LIFE = 10**6

HINT = (
    "One a line, such as: 3 Thugs, club, mesh, skill 1, stop 5. After the name, any of: a weapon, "
    "armour, cover, life 10 or life 7/10, str, dex, end, skill, tactics, mod, stop, range, target NAME, "
    "at once 2, evade, evade only, machine"
)
Foes = Annotated[tuple[str, ...], Ask("Foes", lines=True, hint=HINT)]
Allies = Annotated[tuple[str, ...], Ask("Allies", lines=True, hint="Written as foes are")]

# The word as typed: the Fighter's field, and its bounds.
_NUMBERS = {
    "str": ("strength", 0, 20),
    "dex": ("dexterity", 0, 20),
    "skill": ("skill", 0, 20),
    "tactics": ("tactics", 0, 20),
    "mod": ("mod", -30, 30),
    "stop": ("stop", 0, MOST_LIFE),
    "at once": ("at_once", 1, 3),
    "at": ("position", -(10**10), 10**10),
    "initiative": ("initiative", -99, 99),
}


def read_side(
    play: Play, lines: tuple[str, ...], *, is_foe: bool, position: int = 0, moved: bool = False
) -> list[Fighter]:
    """Read one side's fighters. `moved` puts them at `position`, wherever their lines say they were."""
    side = list[Fighter]()
    for line in lines:
        try:
            side += _read_line(play, line, is_foe, position, moved)
        except Refusal as refusal:
            raise Refusal(f"In “{line[:40]}”: {refusal}") from None
    if len(side) > MOST_A_SIDE or (is_foe and not side):
        raise Refusal(f"There must be a foe, and a side may have {MOST_A_SIDE} fighters at most.")
    return side


def remark_on_the_unarmed(play: Play, fighters: list[Fighter]) -> None:
    if unarmed := [fighter for fighter in fighters if fighter.is_weapon_assumed]:
        names = listed(*(fighter.name for fighter in unarmed))
        play.remark(f"No weapon is given, so these fight with {unarmed[0].weapon.name}: {names}.")


def _read_line(play: Play, line: str, is_foe: bool, position: int, moved: bool) -> list[Fighter]:
    count, name, said = read_description(play, line)
    given = {word: value for word, value in said if word != "target"}
    targets = [clean_name(value, longest=40) for word, value in said if word == "target"]
    if len(given) + len(targets) < len(said) or len(targets) > MOST_TARGETS:
        raise Refusal(
            f"It says the same kind of thing twice, such as a weapon, or names over {MOST_TARGETS} targets."
        )
    if moved or "range" in given:
        given.pop("at", None)
    fighter = Fighter(
        clean_name(name, longest=40),
        weapon_named(play, given.get("weapon") or weakest_weapon(play)),
        armour=dice_stopped(play, ARMOUR, given.get("armour", "")),
        cover=dice_stopped(play, COVER, given.get("cover", "")),
        machine="machine" in given,
        evade="only" if "evade only" in given else "yes" if "evade" in given else "no",
        targets=targets,
        position=metres_of(play, given["range"]) * (1 if is_foe else -1) if "range" in given else position,
        is_foe=is_foe,
        is_weapon_assumed="weapon" not in given,
    )
    for word, (attribute, low, high) in _NUMBERS.items():
        if word in given:
            setattr(fighter, attribute, _number(word, given[word], low, high))
    usual = life_points_for(
        fighter.strength + fighter.dexterity + _number("end", given.get("end", "1"), 0, 20)
    )
    life, _, most = given.get("life", str(usual)).partition("/")
    fighter.most = _number("life", most or life, 1, MOST_LIFE)
    fighter.life = _number("life", life, -MOST_LIFE, fighter.most)
    fighter.check_actions()
    if count == 1:
        return [fighter]
    one = re.sub(r"(?<![siu])(?<![iv]e)s$", "", fighter.name)[:37]
    return [replace(fighter, name=f"{one} {number}") for number in range(1, count + 1)]


def _number(word: str, typed: str, low: int, high: int) -> int:
    if not re.fullmatch(r"[-+]?\d{1,11}", typed.strip()) or not low <= int(typed) <= high:
        raise Refusal(f"{word} must be a whole number from {low:,} to {high:,}.")
    return int(typed)


def write_side(side: list[Fighter], *, origin: int) -> str:
    """Write the lines that `read_side` reads, with positions measured from `origin`."""
    return "; ".join(_write_line(replace(it, position=it.position - origin)) for it in side)


def _write_line(fighter: Fighter) -> str:
    plain = Fighter("", fighter.weapon, position=fighter.position + 1)
    numbers = {word: attribute for word, (attribute, _, _) in _NUMBERS.items()}
    numbers |= {"armour": "armour", "cover": "cover"}
    return listed(
        # A count of one keeps a name such as "2 Fingers" from being read as a group.
        f"1 {fighter.name}" if is_count(fighter.name.split()[0]) else fighter.name,
        f"weapon {fighter.weapon.typed}",
        f"life {fighter.life}/{fighter.most}",
        *(
            f"{word} {getattr(fighter, it)}"
            for word, it in numbers.items()
            if getattr(fighter, it) != getattr(plain, it)
        ),
        *(f"target {name}" for name in fighter.targets),
        {"no": "", "yes": "evade", "only": "evade only"}[fighter.evade],
        "machine" if fighter.machine else "",
    )

"""Other fighters as a referee types them, such as `3 Thugs, club, mesh, skill 1, stop 5`, and back again."""

import re
from dataclasses import replace
from typing import Annotated

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.names import choose, clean_name, loose_key
from traveller.others import NPC_NAMES, Other, plain_name
from traveller.procedures import Play
from traveller.rows import Column, Rows, figure
from traveller.rules.fast.armour import ARMOUR, COVER, dice_stopped, find_protection, recognise_protection
from traveller.rules.fast.combat.fighters import AVERAGE_LIFE, Fighter
from traveller.rules.fast.combat.npcs import npc_fighter
from traveller.rules.fast.combat.weapons import (
    RANGES,
    WEAPONS,
    metres_of,
    recognise_weapon,
    weakest_weapon,
    weapon_named,
)
from traveller.sheets import life_points_for
from traveller.wording import listed

Said = tuple[str, str]
"""What kind of thing is said, such as `weapon` or `skill`, and its value as typed."""

_FLAGS = ("evade", "evade only", "machine")
_SYNONYMS = {
    "strength": "str",
    "dexterity": "dex",
    "endurance": "end",
    "armor": "armour",
    "init": "initiative",
}
_WORDS = (
    *("str", "dex", "skill", "tactics", "mod", "stop", "at once", "at", "initiative"),
    *("end", "life", "range", "target", "armour", "cover", "weapon", "sheet"),
)
_PHRASE = re.compile(rf"({'|'.join((*_WORDS, *_SYNONYMS))})\b:? ?(.+)", re.IGNORECASE)
_COUNTS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_GROUP = re.compile(rf"([1-9]\d?|{'|'.join(_COUNTS)})(?: ?[x×])? (.+)", re.IGNORECASE)
_HAVING = r"(?:(?:each|all|both) )?(?:armed with|with|w/|wielding|carrying|holding|wearing)"
_JOINING = rf"(?:{_HAVING}|in|behind|and|&)"
_LINK = re.compile(rf"(?:(?:^| ){_JOINING})+ |: ?| [-–—] ", re.IGNORECASE)
_AFTER_NAME = re.compile(rf"{_LINK.pattern}| ?\(", re.IGNORECASE)
_ANOTHER = re.compile(
    rf"(?:,? (?:and|&|plus|led by) |, ?)(?=(?:(an?|one|the|their)|[1-9]\d?|{'|'.join(_COUNTS)}) \D)",
    re.IGNORECASE,
)
_WRITTEN = re.compile(r", weapon [^,]+, life -?\d+/|, sheet ")
"""Matches a line that Xboat wrote, whose name must not be searched for weapons or armour."""

_FROM_A_SHEET = {"weapon", "armour", "life", "str", "dex", "end", "skill", "tactics"}

MOST_A_SIDE = 12
MOST_TARGETS = 4
MOST_LIFE = 10**6

HINT = (
    "One a line, such as: 3 Thugs, club, mesh, skill 1, stop 5. After the name, any of: a weapon, "
    "armour, cover, life 10 or life 7/10, str, dex, end, skill, tactics, mod, stop, range, target NAME, "
    "at once 2, evade, evade only, machine, sheet NPC"
)
_DETAILS = (
    Column("Weapon", "weapon {}", "none", among=(WEAPONS,)),
    Column("Life points", "life {}", str(AVERAGE_LIFE), is_number=True, is_rare=True),
    Column("Armour", "armour {}", "none", among=(ARMOUR,)),
    figure("Skill", "skill {}", "0"),
    Column("Cover", "cover {}", "none", among=(COVER,), is_rare=True),
    Column("Range", "range {}", among=(RANGES,), is_rare=True),
    figure("Gives up at life", "stop {}", "0", is_rare=True),
    figure("Strength", "str {}", "1", is_rare=True),
    figure("Dexterity", "dex {}", "1", is_rare=True),
    figure("Endurance", "end {}", "1", is_rare=True),
    figure("Tactics", "tactics {}", "0", is_rare=True),
    figure("Other modifiers", "mod {}", "0", is_rare=True),
    Column("Attacks whom", "target {}", is_rare=True),
    figure("Targets at once", "at once {}", "1", is_rare=True),
    Column("Evading", among=("evade", "evade only"), usual="no", is_choice=True, is_rare=True),
    figure("Metres away", "at {}", is_rare=True),
    figure("Initiative", "initiative {}", is_rare=True),
    Column("Uses the sheet of", "sheet {}", among=(NPC_NAMES,), is_rare=True),
    Column("A machine", "machine", is_rare=True),
)


def ask_fighters(label: str, add: str, usual_name: str, syntax: str = HINT) -> Ask:
    head = (
        figure("How many", usual="1"),
        Column("Name", usual=usual_name, among=(NPC_NAMES,), is_needed=True),
    )
    details = tuple(replace(it, is_on_a_sheet=it.phrase.split()[0] in _FROM_A_SHEET) for it in _DETAILS)
    return Ask(
        label,
        hint="An NPC’s name uses their sheet",
        lines=True,
        syntax=syntax,
        rows=(Rows(add, head, details),),
    )


Foes = Annotated[tuple[str, ...], ask_fighters("Foes", "Add a foe", "Foe")]
Allies = Annotated[tuple[str, ...], ask_fighters("Allies", "Add an ally", "Ally", "Written as foes are")]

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


def read_description(play: Play, line: str) -> tuple[int, str, list[Said]]:
    """Return how many fighters a line describes, their name, and all else that it says."""
    head, *phrases = (part.strip() for part in line.split(","))
    count, name = 1, head
    is_npc = _is_npc(play, head)
    if not is_npc and (group := _GROUP.fullmatch(head)):
        count = int(group[1]) if group[1].isdigit() else _COUNTS.index(group[1].lower()) + 2
        name = group[2]
    said = [one for phrase in phrases if phrase for one in _read_phrases(play, phrase)]
    if _WRITTEN.search(line) or is_npc or _is_npc(play, name):
        return count, name, said
    name, more = _split_name(play, name, is_armed="weapon" in dict(said))
    said += more
    trade = re.search(r"(?i)(\w+)(?:m[ae]n$|-(?:wielding|armed|toting) )", name)
    if "weapon" not in dict(said) and trade and recognise_weapon(replace(play, remarks=[]), trade[1]):
        said.append(("weapon", trade[1]))  # gunmen, pistol-wielding thugs
    return count, name, said


def _is_npc(play: Play, name: str) -> bool:
    """Whether this is an NPC's whole name, which must not be searched for numbers, weapons or armour."""
    npc = play.npc(name)
    return npc is not None and loose_key(npc.name) == loose_key(name)


def _npc_meant(play: Play, name: str, given: dict[str, str]) -> Other | None:
    """Return the NPC whose sheet a line uses. Part of a name will do, if it gives no figures of its own."""
    npc = play.npc(given.get("sheet", name))
    if "sheet" in given and not npc:
        raise Refusal(f"“{given['sheet'][:40]}” is not one of this campaign’s NPCs.")
    if not npc or "sheet" in given or _is_npc(play, name):
        return npc
    if name[0].isupper() and given.keys().isdisjoint(_FROM_A_SHEET):
        play.remark(f"“{name}” is taken to be the NPC {npc.name}.")
        return npc
    if name[0].isupper():
        play.remark(f"“{name}” is not taken to be the NPC {npc.name}. For their sheet, give the whole name.")
    return None


def is_count(word: str) -> bool:
    return word[0].isdigit() or word.lower() in _COUNTS


def _split_name(play: Play, head: str, *, is_armed: bool) -> tuple[str, list[Said]]:
    """Part a name from what follows it: `Thug in mesh` is a Thug, but `Man in Black` is all name."""
    for link in _AFTER_NAME.finditer(head, 1):
        try:
            return head[: link.start()], _read_phrases(play, head[link.end() :])
        except Refusal:
            if not is_armed and re.search(_HAVING, link[0], re.IGNORECASE):
                raise
            play.remark(f"In “{head}”, “{head[link.start() :].strip()}” is taken as part of the name.")
    return head, []


def _read_phrases(play: Play, text: str) -> list[Said]:
    """Read one phrase, or several such as `pistols and mesh`."""
    text = text if "(" in text else text.removesuffix(")")  # as in `Thug (club, skill 1)`
    if _PHRASE.fullmatch(text) or loose_key(text) in map(loose_key, _names(play)):
        return [_read_phrase(play, text)]
    return [_read_phrase(play, part.strip()) for part in _LINK.split(text) if part.strip()]


def _names(play: Play) -> list[str]:
    return [*play.table(WEAPONS).names, *play.table(ARMOUR).names, *play.table(COVER).names, *_FLAGS]


def _read_phrase(play: Play, phrase: str) -> Said:
    if flag := next((flag for flag in _FLAGS if loose_key(flag) == loose_key(phrase)), None):
        return flag, ""
    if match := _PHRASE.fullmatch(phrase):
        word = match[1].casefold()
        return _SYNONYMS.get(word, word), match[2]
    if re.fullmatch(r"(?i)no armou?r|unarmou?red", phrase):
        return "armour", "none"
    # A bare "light" is armour, so cover has to say that it is cover.
    if not phrase.lower().endswith("cover") and find_protection(play.table(ARMOUR), phrase):
        return "armour", phrase
    if recognise_protection(play, COVER, phrase):
        return "cover", phrase
    if recognise_weapon(play, weapon := re.sub(r"^\d+[dD] ", "", phrase)):
        return "weapon", phrase
    if recognise_protection(play, ARMOUR, phrase):
        return "armour", phrase
    return "weapon", choose(weapon, _names(play), what="a weapon, armour, cover, or a figure such as life 10")


def _groups(play: Play, line: str) -> list[str]:
    """Split `2 thugs and a guard` in two, but not `Thug with a club and a knife`."""
    if _is_npc(play, line.partition(",")[0]):
        return [line]
    first, *others = re.split(r" (?:and|&) ", line, maxsplit=1)
    if others and play.npc(re.split(r",| (?:and|&) ", others[0])[0]) and not _is_gear(play, others[0]):
        return [*_groups(play, first), *_groups(play, others[0])]
    for link in () if _WRITTEN.search(line) else _ANOTHER.finditer(line):
        before, after = line[: link.start()], line[link.end() :]
        name = _ANOTHER.split(after)[0].split(",")[0]
        # After a list of gear, “a shield” is more likely unknown gear than a fighter.
        may_be_gear = link[1] and (_LINK.search(before) or "," in before) and not _LINK.search(name)
        if not may_be_gear and not _is_gear(play, _LINK.split(name)[0]):
            return [before, *_groups(play, re.sub(r"(?i)^(?:an?|one) ", "", after))]
    return [line]


def _is_gear(play: Play, phrase: str) -> bool:
    try:
        return bool(_read_phrase(replace(play, remarks=[]), phrase))
    except Refusal:
        return False


def read_side(
    play: Play, lines: tuple[str, ...], *, is_foe: bool, position: int = 0, moved: bool = False
) -> list[Fighter]:
    """Read one side's fighters. `moved` puts them at `position`, wherever their lines say they were."""
    side = list[Fighter]()
    for line in lines:
        try:
            for group in _groups(play, line):
                side += _read_line(play, group, is_foe, position, moved)
        except Refusal as refusal:
            advice = " If it is another fighter, list it apart." if _ANOTHER.search(line) else ""
            raise Refusal(f"In “{line[:40]}”: {refusal}{advice}") from None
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
    if npc := _npc_meant(play, name, given):
        usual = npc_fighter(play, npc, weapon=given.get("weapon", ""))
    else:
        weapon = weapon_named(play, given.get("weapon") or weakest_weapon(play))
        usual = Fighter(name, weapon, is_weapon_assumed="weapon" not in given)
    fighter = replace(
        usual,
        name=clean_name(name[:40] if npc else name, longest=40),
        stated=tuple(given),
        armour=dice_stopped(play, ARMOUR, given["armour"]) if "armour" in given else usual.armour,
        cover=dice_stopped(play, COVER, given.get("cover", "")),
        machine=usual.machine or "machine" in given,
        evade="only" if "evade only" in given else "yes" if "evade" in given else "no",
        targets=targets,
        position=metres_of(play, given["range"]) * (1 if is_foe else -1) if "range" in given else position,
        is_foe=is_foe,
    )
    for word, (attribute, low, high) in _NUMBERS.items():
        if word in given:
            setattr(fighter, attribute, _number(word, given[word], low, high))
    if "skill" in given:
        fighter.carried = dict.fromkeys(fighter.carried, fighter.skill)
    if not npc or "life" in given or "end" in given:
        endurance = _number("end", given.get("end", "1"), 0, 20)
        full = life_points_for(fighter.strength + fighter.dexterity + endurance)
        life, _, most = given.get("life", str(full)).partition("/")
        fighter.most = _number("life", most or life, 1, MOST_LIFE)
        fighter.life = _number("life", life, -MOST_LIFE, fighter.most)
    fighter.check_actions()
    if count == 1:
        return [fighter]
    one = re.sub(r"(?<![siu])(?<![iv]e)s$", "", fighter.name)[:37]
    if npc:
        play.remark(f"These are copies of {npc.name}, whose own sheet takes none of their wounds.")
    return [replace(fighter, name=f"{one} {number}", npc="") for number in range(1, count + 1)]


def _number(word: str, typed: str, low: int, high: int) -> int:
    if not re.fullmatch(r"[-+]?\d{1,11}", typed.strip()) or not low <= int(typed) <= high:
        label = next(column.label for column in _DETAILS if column.phrase == f"{word} {{}}")
        raise Refusal(f"“{label}” must be a whole number from {low:,} to {high:,}.")
    return int(typed)


def write_side(side: list[Fighter], *, origin: int) -> str:
    """Write the lines that `read_side` reads, with positions measured from `origin`."""
    return "; ".join(_write_line(replace(it, position=it.position - origin)) for it in side)


def _write_line(fighter: Fighter) -> str:
    plain = Fighter("", fighter.weapon, position=fighter.position + 1)
    numbers = {word: attribute for word, (attribute, _, _) in _NUMBERS.items()}
    numbers |= {"armour": "armour", "cover": "cover"}
    # An NPC's figures are read from their sheet again, with the wounds that it has taken by then.
    stated = {"life" if word == "end" else word for word in fighter.stated}
    left_out = _FROM_A_SHEET - stated if fighter.npc else set()
    return listed(
        # A count of one keeps a name such as "2 Fingers" from being read as a group.
        f"1 {fighter.name}" if is_count(fighter.name.split()[0]) else fighter.name,
        f"sheet {plain_name(fighter.npc)}" if fighter.npc else "",
        "" if "weapon" in left_out else f"weapon {fighter.weapon.typed}",
        "" if "life" in left_out else f"life {fighter.life}/{fighter.most}",
        *(
            f"{word} {getattr(fighter, it)}"
            for word, it in numbers.items()
            if word not in left_out
            and (getattr(fighter, it) != getattr(plain, it) or (fighter.npc and word in _FROM_A_SHEET))
        ),
        *(f"target {name}" for name in fighter.targets),
        {"no": "", "yes": "evade", "only": "evade only"}[fighter.evade],
        "machine" if fighter.machine else "",
    )

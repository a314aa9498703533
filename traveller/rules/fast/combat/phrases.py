"""The words that describe a fighter, as in `2 thugs with pistols, mesh, skill 1`."""

import re
from dataclasses import replace

from traveller.errors import Refusal
from traveller.names import choose, loose_key
from traveller.procedures import Play
from traveller.rules.fast.armour import ARMOUR, COVER, find_protection, recognise_protection
from traveller.rules.fast.combat.weapons import WEAPONS, recognise_weapon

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
    *("end", "life", "range", "target", "armour", "cover", "weapon"),
)
_PHRASE = re.compile(rf"({'|'.join((*_WORDS, *_SYNONYMS))})\b:? ?(.+)", re.IGNORECASE)
_COUNTS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_GROUP = re.compile(rf"([1-9]\d?|{'|'.join(_COUNTS)})(?: ?[x×])? (.+)", re.IGNORECASE)
_HAVING = r"(?:(?:each|all|both) )?(?:armed with|with|w/|wielding|carrying|holding|wearing)"
_JOINING = rf"(?:{_HAVING}|in|behind|and|&)"
_LINK = re.compile(rf"(?:(?:^| ){_JOINING})+ |: ?| [-–—] ", re.IGNORECASE)
_AFTER_NAME = re.compile(rf"{_LINK.pattern}| ?\(", re.IGNORECASE)
_WRITTEN = re.compile(r", weapon [^,]+, life -?\d+/")
"""Matches a line that Xboat wrote, whose name must not be searched for weapons or armour."""


def read_description(play: Play, line: str) -> tuple[int, str, list[Said]]:
    """Return how many fighters a line describes, their name, and all else that it says."""
    head, *phrases = (part.strip() for part in line.split(","))
    count, name = 1, head
    if group := _GROUP.fullmatch(head):
        count = int(group[1]) if group[1].isdigit() else _COUNTS.index(group[1].lower()) + 2
        name = group[2]
    said = [one for phrase in phrases if phrase for one in _read_phrases(play, phrase)]
    if _WRITTEN.search(line):
        return count, name, said
    name, more = _split_name(play, name, is_armed="weapon" in dict(said))
    said += more
    trade = re.search(r"(?i)(\w+)(?:m[ae]n$|-(?:wielding|armed|toting) )", name)
    if "weapon" not in dict(said) and trade and recognise_weapon(replace(play, remarks=[]), trade[1]):
        said.append(("weapon", trade[1]))  # gunmen, pistol-wielding thugs
    return count, name, said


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

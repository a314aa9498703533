"""Tells sentences and a character's past from the lists of a sheet."""

import re

from traveller.pasted.names import is_name, rank_and_name
from traveller.pasted.skills import Skill
from traveller.pasted.words import is_known_skill

_ORDINAL = r"(?:\d{1,2}(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth|seventh|eighth|final|last)"
DATED = re.compile(
    rf"(?:(?:year|term|yr)s? ?(?:\d{{1,4}}(?:-\d{{1,4}})?|one|two|three|four|five|six|seven)\b|"
    r"[YT]\d{1,2}(?=:)|"
    rf"{_ORDINAL} (?:year|term)\b|(?:at )?ages? \d\d(?:-\d\d)?(?=:| - )|\d\d(?:-\d\d)?(?=: )|"
    r"(?:\d{3}-)?1[01]\d\d(?=:| - )|"
    r"muster(?:ing|ed)?[- ]out(?=:))",
    re.IGNORECASE,
)
"""The opening of a line of history, such as `Year 3`, `2nd term` or `Age 22:`."""
_EVENT = re.compile(
    r"\b(?:(?:re-?)?enlist\w*|drafted|commissioned|promoted|mustered|discharged|was accepted|survived|"
    r"graduated|served|joined|learned|learnt|gained|rolled)\b",
    re.IGNORECASE,
)
_SMALL_WORD = re.compile(
    r"\b(?:I|I'd|I'm|[Ss]?[Hh]e|[Tt]hey|[Mm]y|his|her|their|is|was|are|has|have|had|who|that|to|would|but)\b"
)
_SKILL = re.compile(r"((?:[A-Z][\w'/-]{0,20} ){0,2}[A-Z][\w'/-]{0,20}?(?: \([^()]{1,30}\))?)-(\d)\b")
# Only words that are surely about the character. A ship or a creditor may be "called" something too.
_INTRODUCED = re.compile(
    r"(?i:\b(?:(?:my|his|her|their|character's) name is|character is|"
    r"(?:I am|I'm|s?he is|s?he's|they are|character(?: is)?) (?:named|called)|"
    r"play(?:ing)?(?: as)?(?: an? (?:[\w-]{1,20} ){1,3}(?:named|called))?)|^Meet) (?=[A-Z])"
)
_NAMED = re.compile(r"\b(?:named|called) (?=[A-Z])")


def is_prose(text: str) -> bool:
    plain = re.sub(r"\([^()]{0,200}\)", "", text)
    small = len(_SMALL_WORD.findall(plain))
    return "\t" not in text and (small > 1 or (small == 1 and plain.endswith((".", "!", "?"))))


def is_history(line: str) -> bool:
    """Whether a line with no date tells of an event, and is not the sheet's own headline."""
    found = _EVENT.search(line)
    return bool(found and "\t" not in line and len(line[: found.start()].split()) <= 3) and ":" not in line


def skills_named_in(text: str) -> list[Skill]:
    """Return the well-known skills that a sentence gives with a hyphen and a level."""
    skills = []
    for found in _SKILL.finditer(text):
        words = found[1].split()
        tails = (" ".join(words[start:]) for start in range(len(words)))
        if name := next(filter(is_known_skill, tails), ""):
            skills.append((name, int(found[2])))
    return skills


def name_in(text: str, *, has_upp: bool) -> str:
    """Return the name after words such as “I would like to play”, or that opens a sentence with a UPP."""
    found = _INTRODUCED.search(text) or (_NAMED.search(text, 0, 60) if has_upp else None)
    if not found and not has_upp:
        return ""
    start = found.end() if found else 0
    words = re.split(r"[,;:(!]|\.(?: |$)| \d", text[start : start + 100])[0].split()
    names = (" ".join(words[:count]) for count in range(len(words), 0 if found else 1, -1))
    return rank_and_name(
        next((name for name in names if is_name(name) and name.split()[-1][0].isupper()), "")
    )[1]

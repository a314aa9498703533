"""Reads a check that is written the short way, as `/pilot difficult +1: land in the storm`."""

import re
from collections.abc import Mapping

from traveller.names import loose_key
from traveller.rules import cepheus
from traveller.rules.fast.checks import DIFFICULTIES
from traveller.sheets import Sheet
from traveller.skills import SKILLS, TRAITS, skill_name, trait_name

MOST_WORDS_IN_A_NAME = 6

_DIFFICULTY = "|".join(sorted({*DIFFICULTIES.names, *cepheus.DIFFICULTIES.names}))
_TERM = re.compile(
    rf"[\s,:]*(?:(?P<difficulty>{_DIFFICULTY}|\d\d?\+)|(?P<mod>[-+−]\d\d?)|(?P<trait>[^\W\d_]+))(?=[\s,:]|$)",
    re.IGNORECASE,
)


def ability_named(typed: str, sheet: Sheet) -> tuple[str, str] | None:
    """Return ("skill", "Pilot") or ("trait", "Dexterity") for a name on the sheet or in the rules."""
    usual = [name for skill, kin in SKILLS.items() for name in (skill, *kin)]
    for kind, names in (("skill", sheet.skills), ("trait", [*sheet.traits, *TRAITS]), ("skill", usual)):
        wanted = loose_key(skill_name(typed) if kind == "skill" else trait_name(typed))
        if name := next((name for name in names if loose_key(name) == wanted), None):
            return kind, name
    return None


def _terms(text: str, sheet: Sheet) -> tuple[dict[str, str], str]:
    """Split a difficulty, a modifier and a trait from the front of the text."""
    found: dict[str, str] = {}
    while (term := _TERM.match(text)) and (kind := term.lastgroup) and kind not in found:
        value, rest = term[kind], text[term.end() :]
        if kind == "trait":
            value, following = trait_name(value), _TERM.match(rest)
            # In "end the spin", the first word is not Endurance.
            stands_alone = rest[:1] in ",:" or (following and not following["trait"])
            if not (stands_alone and value in (*TRAITS, *sheet.traits)):
                break
        found[kind], text = value, rest
    return found, text


def check_with(ability: tuple[str, str], given: Mapping[str, str], sheet: Sheet) -> dict[str, str]:
    """Return the arguments of `task` for a check of this skill or trait. `given` follows its name."""
    (kind, name), (terms, purpose) = ability, _terms(given.get("purpose", ""), sheet)
    return {**terms, kind: name, **given, "purpose": purpose.lstrip(" ,:") or name}


def spelled_out(given: Mapping[str, str], sheet: Sheet) -> dict[str, str]:
    """Return the arguments of `task`, reading a purpose such as `Pilot, difficult` as the check it names.

    A purpose that merely begins with a skill's name, such as `trade insults`, stays as it is.
    """
    purpose = given.get("purpose", "")
    ends = [word.end() for word in re.finditer(r"[^\s,:]+", purpose)][:MOST_WORDS_IN_A_NAME]
    for end in reversed(ends):
        ability, rest = ability_named(purpose[:end], sheet), purpose[end:]
        is_apart = rest[:1] in ",:" or _terms(rest, sheet)[1][:1] in ",:"
        # Names match whatever their punctuation, and a trailing "+" or "-" is not part of one.
        if ability and is_apart and not given.get(ability[0]) and loose_key(purpose[:end].split()[-1]):
            return check_with(ability, {**given, "purpose": rest}, sheet)
    return dict(given)

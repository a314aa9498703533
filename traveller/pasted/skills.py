"""Reads skills with their levels, specialities and cascades."""

import re

from traveller.pasted.lists import items_of

Skill = tuple[str, int]

LONGEST = 2000
_NAME = r"(?P<name>(?:\d-?)?[^\W\d_](?:[^()\[\]=]|\([^()]{1,40}\)){0,60}?)"
_END = r"(?: ?\((?P<after>[^()\d]{1,40})\))?(?: |$)"
_HYPHENED = re.compile(rf"{_NAME} ?- ?(?P<level>\d{{1,2}}){_END}")
_ANY_WAY = re.compile(
    rf"{_NAME}(?: ?[-:=/] ?| \+?| ?[(\[]\+?(?=\d[)\]])|(?<=[a-z)])(?=\d\b))(?:(?i:level|lvl) ?)?"
    rf"(?P<level>\d{{1,2}})[)\]]?{_END}"
)
_CASCADE = re.compile(r"(?P<name>[^()\d]{2,40}?)(?:[- ](?P<level>\d))? ?\((?P<kinds>[^()]*[- ]\d)\)")
_ALL_AT_LEVEL = re.compile(r"(?:skills? )?(?:at )?(?:level|lvl|skills?)[- ](\d)(?: skills)?", re.IGNORECASE)
_NO_SKILL = re.compile(r"(?:.* )?(?:TL|x|age|rank|terms?|year|level|shares?)", re.IGNORECASE)


def skills_in(item: str) -> list[Skill]:
    """Read one item of a list, such as `Pilot-2` or `Admin-1 Blade-2`. Unless all of it fits, return none."""
    item = re.sub(r"\[([^\d\[\]]{1,40})\]", r"(\1)", item)
    if len(item) > LONGEST:
        return []
    if cascade := _CASCADE.fullmatch(item):
        kinds = [_run_of(kind, _ANY_WAY) for kind in items_of(cascade["kinds"])]
        if kinds and all(kinds):
            own = [(cascade["name"], int(cascade["level"]))] if cascade["level"] else []
            return own + [(f"{cascade['name']} ({name})", level) for run in kinds for name, level in run]
    hyphened = _run_of(item, _HYPHENED)
    # “Admin 1 Pilot-2” is two skills, but “Type 2 Drive-1” may be one.
    if hyphened and not any(re.search(r"(?<!Type) \d{1,2} ", name) for name, _ in hyphened):
        return hyphened
    return _run_of(item, _ANY_WAY)


def _run_of(item: str, pattern: re.Pattern[str]) -> list[Skill]:
    skills, at = [], 0
    while at < len(item):
        found = pattern.match(item, at)
        if not found or _NO_SKILL.fullmatch(found["name"]) or len(found["name"].split()) > 6:
            return []
        name, _, kind = found["name"].strip(" :-").partition(": ")
        kinds = "".join(f" ({one})" for one in (kind, found["after"]) if one)
        skills.append((re.sub(r"(?<=\w)\(", " (", name) + kinds, int(found["level"])))
        at = found.end()
    return skills


def level_named(label: str) -> int | None:
    """Return the level that a label such as `Level 0` gives to every skill after it."""
    found = _ALL_AT_LEVEL.fullmatch(label)
    return int(found[1]) if found else None

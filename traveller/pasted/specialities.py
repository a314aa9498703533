"""Joins a speciality to the skill that it is indented under."""

import re
from collections.abc import Iterator

from traveller.pasted.skills import skills_in
from traveller.pasted.words import has_specialities, is_known_skill

_BARE_NAME = re.compile(r"([^\d:,;\t|()]{2,40}):?")


def with_specialities(lines: list[str], indents: list[int]) -> Iterator[str]:
    """Yield the lines, with `Slug 2` under `Gun Combat` as `Gun Combat (Slug) 2`."""
    at = 0
    while at < len(lines):
        skill, has_level = _skill_alone_on(lines[at])
        below, kinds = at + 1, []
        while skill and below < len(lines) and indents[below] > indents[at]:
            found = skills_in(lines[below].strip())
            # Pasting often loses the first line's indent, so a known skill below a whole one is its own.
            if (
                len(found) != 1
                or "," in lines[below]
                or "(" in found[0][0]
                or (has_level and is_known_skill(found[0][0]))
            ):
                break
            kinds += [f"{skill} ({name})-{level}" for name, level in found]
            below += 1
        if has_level or not kinds:
            yield lines[at]
        yield from kinds
        at = below


def _skill_alone_on(line: str) -> tuple[str, bool]:
    """Return the known skill that is all of this line, or "", and whether it has a level."""
    found, bare = skills_in(line.strip()), _BARE_NAME.fullmatch(line.strip())
    name = found[0][0] if len(found) == 1 else bare[1] if bare else ""
    return name if "(" not in name and has_specialities(name) else "", bool(found)

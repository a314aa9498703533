"""Joins lines that a mail client or a narrow page has broken."""

import re
from collections.abc import Iterable

from traveller.pasted.lists import items_of
from traveller.pasted.skills import skills_in
from traveller.pasted.words import GEAR, is_known_skill, label_of

NARROWEST, WIDEST = 56, 82
_LABEL = re.compile(r"[^,:()]{1,30}:(?: |$)")
_HALF_A_FACT = re.compile(r"\b(?:Age|UPP|Cr|rank)$|[a-z)]-$|,$", re.IGNORECASE)


def unwrapped(lines: Iterable[str]) -> list[str]:
    lines = list(lines)
    width = max(map(len, lines), default=0)
    joined: list[list[str]] = []
    for before, line in zip(["", *lines], lines, strict=False):
        if before and line and _runs_on(" ".join(joined[-1][-2:]), before, line, width):
            joined[-1].append(line)
        else:
            joined.append([line])
    return [re.sub(r"(?<=\w-)\n", "", "\n".join(parts)).replace("\n", " ") for parts in joined]


def _runs_on(so_far: str, before: str, line: str, width: int) -> bool:
    if _LABEL.match(line) or label_of(line) or label_of(before):
        return False
    if before.count("(") > before.count(")") and ")" in line:
        return True
    *earlier, last = items_of(so_far.rpartition(": ")[2]) or [""]
    if _HALF_A_FACT.search(before) and not re.search(r"\d ?Cr$", before, re.IGNORECASE):
        return not before.endswith(",") or bool(earlier) or bool(skills_in(last))
    first = (items_of(line) or [""])[0]
    if earlier and skills_in(earlier[-1]) and not skills_in(last) and skills_in(f"{last} {first}"):
        # A whole skill on the next line starts afresh, unless the two halves make a known one.
        whole, own = skills_in(f"{last} {first}")[0][0], skills_in(first)
        return is_known_skill(whole) or not (own and is_known_skill(own[0][0]))
    if re.match(r"terms?\b(?! \d)", line) and before[-1].isdigit():
        return True
    is_full = NARROWEST <= len(before) <= width <= WIDEST and len(before) + len(line.split()[0]) >= width
    if not is_full or skills_in(last) or skills_in(first) or "\t" in before + line:
        return False
    return (
        line[0].islower() or line[0] == "(" or (bool(earlier) and bool(GEAR.search(so_far)) and "," in line)
    )

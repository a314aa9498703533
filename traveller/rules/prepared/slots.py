"""Finds what a row leaves to be filled in: dice, the name of another table, or a world."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from traveller.errors import Refusal
from traveller.names import loose_key
from traveller.notation import Notation, split_notation

THIS_WORLD, NEARBY_WORLD = "thisworld", "nearbyworld"

_SLOT = re.compile(
    r"\[\[(?P<inside>[^\[\]]{1,100})\]\]"
    r"|@RollTable\[(?P<linked>[^\]]{1,100})\](?:\{[^}]{0,100}\})?"
    r"|@UUID\[[^\]]{0,100}RollTable[^\]]{0,100}\]\{(?P<labelled>[^}]{1,100})\}"
    r"|^[Rr]oll (?:again )?on (?:the )?(?P<told>[^\[\].,;]{1,100}?)(?: table)?\.?$"
    r"|(?:(?<![\w-])|(?<=Cr))(?P<bare>(?:[1-9]\d?[dD]\d{0,3}|[dD](?:4|6|8|10|12|20|66|100))"
    r"(?:[-+]\d{1,3})?(?: ?[x×*] ?\d{1,6}(?:,\d{3})?)?)(?![\w-])"
)
_DICE_LIKE = re.compile(r"(?:/r(?:oll)? )?(?P<dice>(?:\d+d(?:\d|%|\b|[kx×])|d[\d%]).*)", re.IGNORECASE)
# Bare dice are rolled, but not in `a 3D printer` or `Bay 4D`.
_NOT_DICE_BEFORE = re.compile(r" (print|map|holo|display|model|imag|vid|chess|film|scan|project)", re.I)
_NOT_DICE_AFTER = re.compile(r"\b(bay|berth|block|cabin|cell|deck|dock|gate|level|pad|room|unit) $", re.I)


class Slot(NamedTuple):
    start: int
    end: int
    dice: Notation | None = None
    words: str = ""
    """What follows the dice in their brackets or, with no dice, a name."""

    @property
    def table(self) -> str:
        """The name of the table to roll on, if it is one."""
        return "" if self.dice or loose_key(self.words) in (THIS_WORLD, NEARBY_WORLD) else self.words


def slots_in(text: str) -> Iterator[Slot]:
    """Yield the row's slots in order. Refuse dice in brackets that cannot be rolled."""
    for found in _SLOT.finditer(text):
        start, end = found.span()
        if bare := found["bare"]:
            is_name = _NOT_DICE_BEFORE.match(text, end) or _NOT_DICE_AFTER.search(text[:start])
            if not (is_name and re.fullmatch(r"\d+D|D\d+", bare)):
                with suppress(Refusal):
                    yield Slot(start, end, *split_notation(bare))
        elif dice := _DICE_LIKE.fullmatch((found["inside"] or "").strip()):
            yield Slot(start, end, *split_notation(dice["dice"]))
        else:
            name = found["inside"] or found["linked"] or found["labelled"] or found["told"]
            yield Slot(start, end, words=re.sub(r"(?i)^(/table |table: ?)", "", name.strip()))

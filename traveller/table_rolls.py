"""The rows of a table that `/table` rolls: which dice they call for, and how likely each is."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.notation import Notation, Term, parse_notation
from traveller.table_text import RowRange

HIGHEST = 1000
D66 = Notation((Term(2, tens=True),))

_D66_TOTALS = [10 * tens + units for tens, units in product(range(1, 7), repeat=2)]
_USUAL = [Notation((Term(count, sides),)) for count, sides in ((1, 6), (2, 6), (3, 6), (1, 20), (1, 100))]
_DICE = re.compile(r"(?<!\w)(\d{0,2}d(\d{1,4}|%)|\dd)([-+]\d{1,3})?(?!\w)", re.IGNORECASE)


class Entry(NamedTuple):
    roll: str
    """A total, or a range of them such as `2-5`."""
    result: str
    secret: Annotated[str, Ask("Referee only")] = ""
    only_where: str = ""
    """A condition on the world, as `traveller.world_conditions` reads it."""

    @property
    def totals(self) -> range:
        low, _, high = self.roll.partition("-")
        return range(int(low), int(high or low) + 1)


class Rolls(NamedTuple):
    dice: Notation
    cells: list[str]
    """Each row's `Entry.roll`."""


def one_die(sides: int, plus: int = 0) -> Notation:
    return Notation((Term(1, sides), Term(times=plus)) if plus else (Term(1, sides),))


def dice_named(heading: str) -> Notation | None:
    """Return the dice that a title or heading names, as in `Encounters (2D)`."""
    if found := _DICE.search(heading):
        with suppress(Refusal):
            dice = parse_notation(found[0])
            return dice if dice.terms[0].count * dice.terms[0].sides <= HIGHEST else None
    return None


@lru_cache(maxsize=100)
def ways(dice: Notation) -> dict[int, int]:
    """Return the number of ways in which the dice can make each total, lowest first."""
    first, plus = dice.terms[0], sum(dice.modifiers)
    if first.tens:
        return {total + plus: 1 for total in _D66_TOTALS}
    counts = Counter({plus: 1})
    for _ in range(first.count):
        before, counts = counts, Counter()
        for (total, count), face in product(before.items(), range(1, first.sides + 1)):
            counts[total + face] += count
    return dict(sorted(counts.items()))


def weight(row: Entry, dice: Notation) -> int:
    return sum(ways(dice).get(total, 0) for total in row.totals)


def numbered(count: int, stated: Notation | None) -> Rolls:
    """Number a plain list, by the dice that its title names if they have a total for each row."""
    dice = stated if stated and len(ways(stated)) == count else one_die(count)
    return Rolls(dice, list(map(str, ways(dice))))


def fitted(spans: Sequence[tuple[int, RowRange]], stated: Notation | None) -> Rolls:
    """Find the dice for rows with ranges, each given with its line's number. Refuse a gap or an overlap."""
    ends = [int(end) for _, span in spans for end in span if end is not None]
    low, high = min(ends), max(ends)
    if low < 0 or high > HIGHEST:
        raise Refusal(f"A row’s roll is from 0 to {HIGHEST:,}. For the lowest, write it like “2 or less”.")
    is_open = (any(span.low is None for _, span in spans), any(span.high is None for _, span in spans))
    if low == 11 and high > 20 and set(ends) <= set(_D66_TOTALS):
        dice = D66
    elif stated and (stated != D66 or low > 10):
        dice = stated
    else:
        dice = _dice_for(low, high, *is_open)
    low, high = min(low, *ways(dice)), max(high, *ways(dice))
    lines, cells = dict[int, int](), []
    for line, span in spans:
        first = low if span.low is None else int(span.low)
        last = high if span.high is None else int(span.high)
        for total in range(first, last + 1):
            if lines.setdefault(total, line) != line:
                raise Refusal(f"Two rows cover {total}: lines {lines[total]} and {line}.")
        cells.append(f"{first}-{last}" if last > first else str(first))
    needed = ways(dice) if dice.terms[0].tens else range(low, high + 1)
    if missing := [str(total) for total in needed if total not in lines]:
        more = f" and {len(missing) - 6} more" if len(missing) > 6 else ""
        raise Refusal(f"No row covers {', '.join(missing[:6])}{more}, on a roll of {dice}.")
    return Rolls(dice, cells)


def _dice_for(low: int, high: int, is_open_below: bool, is_open_above: bool) -> Notation:
    for dice in _USUAL:
        least, most = min(ways(dice)), max(ways(dice))
        fits_below = least == low or (is_open_below and least < low)
        if fits_below and (most == high or (is_open_above and high < most < 2 * high)):
            return dice
    if low <= 1 or low == high:
        return one_die(high - low + 1, low - 1)
    if low <= 4 and high / low in (4, 6, 8, 10, 12, 20):
        return Notation((Term(low, high // low),))
    raise Refusal(
        f"The rows run from {low} to {high}, which fits no usual dice. Add the missing rows, or name the "
        "dice in a first line, such as 2D. If the numbers are part of the words, begin each line with a dash."
    )

"""A rumour that a character has heard, and the `heard` line of a sheet that records it.

    heard Bar talk = 3 ships are overdue | false: they are in dock | [[1D]] ships are overdue

The name is the table's. Then come the words as they were told, what only the referee knows, and the table's
row if that reads differently. These lines are stored, so their meaning never changes.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from traveller.errors import Refusal
from traveller.names import loose_key

EXAMPLE = "heard Bar talk = The duke is dead | false"
SAME_RUMOUR = 75
"""How alike, in per cent, a new row must be to one that the same edit removed, to count as its rewording."""

Rewordings = tuple[tuple[str, str], ...]
"""Each earlier wording of a table's rumours, with its latest."""


@dataclass(frozen=True)
class Heard:
    table: str
    words: str
    secret: str
    row: str

    @property
    def line(self) -> str:
        """What follows the `=`."""
        cells = [self.words, self.secret or "not marked", "" if self.row == self.words else self.row]
        return " | ".join(filter(None, cells))


def read_heard(table: str, line: str) -> Heard:
    words, secret, row, *_ = [*map(str.strip, line.split("|")), "", ""]
    if not words:
        raise Refusal(f"It does not say what was heard. Write it like “{EXAMPLE}”.")
    return Heard(table, words, "" if secret == "not marked" else secret, row or words)


def rows_heard(rows: Iterable[str], reworded: Rewordings, heard: Iterable[Heard]) -> set[str]:
    """Return those of a table's rows that have been heard, from any table or before they were reworded."""
    keys = {loose_key(one.row) for one in heard}
    keys |= {loose_key(new) for old, new in reworded if loose_key(old) in keys}
    return {row for row in rows if loose_key(row) in keys}


def rewordings(earlier: Rewordings, before: Sequence[str], after: Sequence[str]) -> Rewordings:
    """Add an edit's rewordings to the earlier ones. Each pairs a row that went with a like one that came."""
    # Every command imports this module, and only an edit needs rapidfuzz.
    from rapidfuzz import fuzz, utils

    gone, come = [row for row in before if row not in after], [row for row in after if row not in before]
    likeness = partial(fuzz.token_set_ratio, processor=utils.default_process, score_cutoff=SAME_RUMOUR)
    pairs = sorted(((likeness(old, new), old, new) for old in gone for new in come), reverse=True)
    now = dict[str, str]()
    for score, old, new in pairs:
        if score and old not in now and new not in now.values():
            now[old] = new
    return tuple(({old: now.get(new, new) for old, new in earlier} | now).items())

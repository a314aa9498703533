"""A rumour that a character has heard, and the `heard` line of a sheet that records it.

    heard Bar talk = 3 ships are overdue | false: they are in dock | [[1D]] ships are overdue

The name is the table's. Then come the words as they were told, what only the referee knows, and the table's
row if that reads differently. These lines are stored, so their meaning never changes.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from traveller.errors import Refusal
from traveller.names import loose_key

EXAMPLE = "heard Bar talk = The duke is dead | false"
SAME_RUMOUR = 80
"""How alike, in per cent, a row must be to one that has gone from its table to count as a rewording of it."""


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


def rows_heard(table: str, rows: Sequence[str], heard: Iterable[Heard]) -> set[str]:
    """Return those of a table's rows that have been heard, from any table or before they were reworded."""
    by_key = {loose_key(row): row for row in rows}
    found, gone = set[str](), list[str]()
    for one in heard:
        if row := by_key.get(loose_key(one.row)):
            found.add(row)
        elif loose_key(one.table) == loose_key(table):
            gone.append(one.row)
    for old in gone:
        # Every command imports this module, and only an edited table needs rapidfuzz.
        from rapidfuzz import fuzz, process, utils

        unheard = [row for row in rows if row not in found]
        alike = {"scorer": fuzz.token_set_ratio, "processor": utils.default_process}
        if nearest := process.extractOne(old, unheard, score_cutoff=SAME_RUMOUR, **alike):
            found.add(nearest[0])
    return found | {row for row in rows if by_key[loose_key(row)] in found}

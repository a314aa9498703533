"""Says how a table to roll on was read: each row's chance, what it rolls, and what would stop it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from traveller.errors import Refusal
from traveller.rules.prepared.slots import slots_in
from traveller.rules.prepared.stock import find_table, in_reach
from traveller.rumours import Heard, rows_heard
from traveller.table_cells import truth_in
from traveller.table_rolls import Entry, ways, weight
from traveller.tables import Table, Tables


class Reviewed(NamedTuple):
    entry: Entry
    chance: str
    notes: list[str]
    faults: list[str]
    heard_by: list[str]


def review(table: Table[Entry], own: Tables, heard: Mapping[str, Sequence[Heard]]) -> list[Reviewed]:
    """Describe each row. `heard` has what each character has heard, by their name."""
    assert table.dice
    others, results = in_reach({**own, table.name: table}, table.world), [row.result for row in table]
    known = {
        name: rows_heard(results, table.reworded, its) for name, its in heard.items() if table.is_rumours
    }
    all_ways, rows = sum(ways(table.dice).values()), []
    for row in table:
        notes, faults = _slots(row, others)
        if table.is_rumours and not truth_in(row.secret):
            notes.append("Not marked true or false")
        share = weight(row, table.dice) / all_ways
        chance = f"{share:.{0 if share > 0.02 else 1}%}" if share else "with a modifier"
        rows.append(
            Reviewed(row, chance, notes, faults, [name for name in known if row.result in known[name]])
        )
    return rows


def _slots(row: Entry, others: dict[str, Table[Entry]]) -> tuple[list[str], list[str]]:
    notes, faults = list[str](), list[str]()
    try:
        for slot in (*slots_in(row.result), *slots_in(row.secret)):
            if slot.dice:
                notes.append(f"Rolls {slot.dice}")
            elif other := slot.table and find_table(slot.table, others):
                notes.append(f"Rolls on “{other.title}”")
            elif slot.table:
                faults.append(f"There is no table called “{slot.table}” yet.")
    except Refusal as refusal:
        faults.append(str(refusal))
    return list(dict.fromkeys(notes)), faults

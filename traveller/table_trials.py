"""Tries each row of a table as its rules would use it, for `Table.fits`."""

from collections.abc import Callable

from traveller.dice import GivenDice
from traveller.errors import Refusal
from traveller.procedures import Play
from traveller.tables import Row, Table, Tables


def try_rows(standard: Table[Row], own: Tables, use: Callable[[Play, Row], object]) -> None:
    """Call `use` on each row, and say which one it refuses. `use` must roll no dice."""
    play = Play(GivenDice([]), replaced=own)
    table = play.table(standard)
    for row in table:
        try:
            use(play, row)
        except Refusal as refusal:
            raise Refusal(f"In the table “{table.title}”, at {row[0]}: {refusal}") from None

"""What is coming for each character, as rows for one page."""

from collections.abc import Iterator
from dataclasses import dataclass

from characters.models import Character
from characters.sheets import sheets_of
from traveller.calendar import MONTH
from traveller.deadlines import Deadline
from traveller.sheets import Sheet
from traveller.time_left import recurrence, time_left


@dataclass(frozen=True)
class Coming:
    """One thing that lies ahead of a character, or is overdue."""

    character: Character
    title: str
    at: int
    """When, on the character's own clock."""
    detail: str = ""
    deadline: Deadline | None = None

    @property
    def date(self) -> int:
        return self.character.start_date + self.at

    @property
    def left(self) -> str:
        return time_left(self.at, self.character.clock.present.ends)

    @property
    def has_come(self) -> bool:
        return self.at <= self.character.clock.present.ends


def _on_the_sheet(character: Character, sheet: Sheet) -> Iterator[Coming]:
    for deadline in sheet.deadlines:
        yield Coming(character, deadline.name, deadline.at, recurrence(deadline), deadline)
    for ship in sheet.ships:
        if ship.accounts != "none" and ship.charged is not None:
            yield Coming(character, f"The {ship.name}’s upkeep", (ship.charged + 1) * MONTH, "every month")


def coming_for(cast: list[Character]) -> dict[Character, list[Coming]]:
    """Return each character's rows, soonest first. Load them with `clock__present`."""
    return {
        character: sorted(_on_the_sheet(character, sheet), key=lambda row: row.at)
        for character, sheet in sheets_of(cast).items()
    }

"""A sheet as a turn shows it: the status block, and each change with its turn and date."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal

from django.db.models import QuerySet

from characters.models import Change
from characters.sheets import apply_stored
from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.readout import cash, describe_effect, health
from traveller.sheets import Sheet
from traveller.ships.describing import ship_line

MOST_LISTED = 12
# Kinds of change that only the rules need, and that mails leave out. The sheet's page lists them.
BOOKKEEPING = ("market", "fares", "business", "upkeep", "raid")


@dataclass(frozen=True)
class DatedChange:
    """One line of a sheet's history, with the credits that it moved and the balance after it."""

    effect: Effect
    turn: int | None
    """None for what the character began with."""
    date: int
    amount: Decimal
    balance: Decimal

    @property
    def words(self) -> str:
        return describe_effect(self.effect)


def history(changes: QuerySet[Change]) -> Iterator[DatedChange]:
    """Return the changes that count, oldest first. A date follows its span, and so any amendment."""
    sheet = Sheet()
    for change in changes.select_related("entry__part", "entry__span__character"):
        entry, before = change.entry, sheet
        sheet, why_skipped = apply_stored(sheet, change)
        if not why_skipped:
            turn = entry.part.number if entry.part else None
            amount = sheet.credits - before.credits
            yield DatedChange(change.effect, turn, entry.span.date, amount, sheet.credits)


def readable(changes: Iterable[Change]) -> Iterator[Effect]:
    """Yield the changes' effects. A line that this release cannot read is left out, as it may be secret."""
    for change in changes:
        with suppress(Refusal):
            yield change.effect


def changes_in_words(effects: Iterable[Effect]) -> str:
    words = [
        describe_effect(effect)
        for effect in effects
        if not effect.is_secret and effect.kind not in BOOKKEEPING
    ]
    more = [f"and {len(words) - MOST_LISTED} more"] if len(words) > MOST_LISTED else []
    return "; ".join(words[:MOST_LISTED] + more)


def status_rows(sheet: Sheet, changed: str = "") -> list[tuple[str, str]]:
    """Return the sheet's rows for a mail's status block, or none if the character has no sheet."""
    ship = ship_line(sheet.ship) if sheet.ship else ""
    rows = [("Health", health(sheet)), ("Cash", cash(sheet)), ("Ship", ship), ("Changed", changed)]
    return [row for row in rows if row[1]]

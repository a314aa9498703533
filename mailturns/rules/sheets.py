"""A sheet as a turn shows it: the status block, and each change with its turn and date."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal

from django.db.models import QuerySet

from characters.models import Change
from characters.sheets import apply_stored
from traveller.bookkeeping import plain_note
from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.readout import cash, describe_effect, health
from traveller.retelling import changes_in_words, netted
from traveller.rules.ships.jump_checks import JUMPS_BETWEEN_MAINTENANCE
from traveller.sheets import Sheet
from traveller.ship_kinds import SHIP_KINDS
from traveller.ships.describing import ship_line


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

    @property
    def note(self) -> str:
        return plain_note(self.effect.note)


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


def status_rows(sheet: Sheet, changed: str = "") -> list[tuple[str, str]]:
    """Return the sheet's health, cash and ship, or no rows if the character has no sheet."""
    ship = ship_line(sheet.ship) if sheet.ship else ""
    rows = [("Health", health(sheet)), ("Cash", cash(sheet)), ("Ship", ship), ("Changed", changed)]
    return [row for row in rows if row[1]]


def rows_that_matter(sheet: Sheet, effects: Sequence[Effect] | None = None) -> list[tuple[str, str]]:
    """Return the rows for a mail's status block: what the effects changed, and what is pressing.

    Health is shown only when hurt. With no `effects`, as in a welcome, cash and ship count as changed.
    The last row, which has no heading, tells the changes.
    """
    kinds = {"credits", "ship"} if effects is None else {effect.kind for effect in netted(effects)}
    ship = sheet.ship
    next_payment = ship.mortgage.payment if ship and ship.mortgage.payments else 0
    # Maintenance is due for much of a ship's life, so only another jump brings it up.
    has_jumped = any(effect.kind == "jumps" for effect in effects or ())
    is_ailing = ship and (
        ship.damage or ship.fuel < ship.tank / 10 or (has_jumped and ship.jumps >= JUMPS_BETWEEN_MAINTENANCE)
    )
    matters = {
        "Health": sheet.damage > 0,
        "Cash": "credits" in kinds or sheet.credits < next_payment,
        "Ship": bool(is_ailing or kinds & SHIP_KINDS.keys()),
    }
    rows = [row for row in status_rows(sheet) if matters[row[0]]]
    return [*rows, ("", words)] if (words := changes_in_words(effects or ())) else rows

"""What a change to a sheet is made of. `traveller.effects` reads and applies changes."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal

from traveller.figures import format_number, parse_whole
from traveller.sheets import Sheet

# The last three only keep what a rule rolled or did, for a later rule. That may have been in secret, and
# showing only the open ones would show where the others are missing.
SECRET_KINDS = ("secret", "npc", "market", "business", "raid")


@dataclass(frozen=True)
class Effect:
    """It changes something `by` an amount, or sets it `to` a value as typed. A blank value removes it."""

    kind: str
    name: str = ""
    by: Decimal | int | None = None
    to: str = ""
    note: str = ""
    """Why, for the ledger and the player. Only a change by an amount has one."""

    @property
    def is_secret(self) -> bool:
        return self.kind in SECRET_KINDS

    def __str__(self) -> str:
        change = f"= {self.to}" if self.by is None else f"{'+' * (self.by >= 0)}{format_number(self.by)}"
        return " ".join(filter(None, [self.kind, self.name, change, self.note])).strip()


@dataclass(frozen=True)
class Kind:
    example: str
    apply: Callable[[Sheet, Effect], Sheet]
    """Runs again whenever a sheet is read, so it must not lean on a table, a formula or a limit."""
    named: Callable[[str], str] | None = None
    """Tidies the name, if this kind has one."""
    amount: Callable[[str], Decimal | int] | None = parse_whole
    """None for a kind that can only be set."""
    on_entry: Callable[[Sheet, Effect], Effect] = lambda _, effect: effect
    """Runs on a new line only. It may refuse the line, and returns it as it is to be stored."""

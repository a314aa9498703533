"""The types that describe a change to a sheet. `traveller.effects` reads and applies changes."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal

from traveller.figures import format_number, parse_whole
from traveller.sheets import Sheet

# Kinds that a player never sees. The last three record what a rule rolled or did, perhaps in secret. All
# such lines are hidden, since showing only the open ones would reveal where the others are missing.
SECRET_KINDS = ("secret", "npc", "home", "heard", "thread", "due", "market", "business", "raid")


@dataclass(frozen=True)
class Effect:
    """One change to a sheet: `by` an amount, or `to` a value as typed. A blank value removes the entry."""

    kind: str
    name: str = ""
    by: Decimal | int | None = None
    to: str = ""
    note: str = ""
    """The reason, for the ledger and the player. Only a change by an amount has one."""

    @property
    def is_secret(self) -> bool:
        return self.kind in SECRET_KINDS

    def __str__(self) -> str:
        change = f"= {self.to}" if self.by is None else format_number(self.by, signed=True)
        return " ".join(filter(None, [self.kind, self.name, change, self.note])).strip()


@dataclass(frozen=True)
class Kind:
    """How one kind of change, such as `credits` or `gear`, is read and applied."""

    example: str
    apply: Callable[[Sheet, Effect], Sheet]
    """Makes the change. It runs whenever a sheet is read, so it must use no table, formula or limit."""
    named: Callable[[str], str] | None = None
    """Tidies the name, if this kind has one."""
    amount: Callable[[str], Decimal | int] | None = parse_whole
    """Reads the amount. It is None for a kind that can only be set to a value."""
    on_entry: Callable[[Sheet, Effect], Effect] = lambda _, effect: effect
    """Runs on a new line only. It may refuse the line, and returns it as it is to be stored."""

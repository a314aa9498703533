"""What was understood of a pasted sheet, and what was not."""

from dataclasses import dataclass, field
from decimal import Decimal


@dataclass
class PastedSheet:
    """Every word of the text is in one of these parts, unless it only named a part or marked up the text."""

    name: str = ""
    traits: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    credits: Decimal | None = None
    gear: dict[str, int] = field(default_factory=dict)
    tas: bool = False
    fields: dict[str, str] = field(default_factory=dict)
    secrets: dict[str, str] = field(default_factory=dict)
    history: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    conflicts: list[str] = field(default_factory=list)
    """A sentence for each thing that the text gives in two ways. It says which was taken."""
    has_modifiers: bool = False
    """Whether modifiers stood beside the scores, as in `DEX 10 (+1)`."""
    has_only_modifiers: bool = False
    """Whether the traits were written as `Dex +1`, with no scores."""

    @property
    def is_sheet(self) -> bool:
        return bool(self.traits or self.skills)

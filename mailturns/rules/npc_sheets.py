"""An NPC's sheet as it stands at each point of their life."""

from dataclasses import dataclass

from characters.sheets import Replay, replay
from mailturns.models import NpcChange
from timelines.models import Appearance, Npc
from traveller.effects import Effect
from traveller.pasted.npcs import described_changes
from traveller.sheets import Sheet

START = -1
"""The position in an NPC's life that comes before all of their appearances."""


def position_of(change: NpcChange) -> int:
    return change.appearance.position if change.appearance else START


@dataclass(frozen=True)
class Life:
    """An NPC's changes, in the order of their life."""

    stored: list[NpcChange]
    described: list[Effect]
    """What is read from their description, while they have no sheet of their own."""

    @classmethod
    def of(cls, npc: Npc) -> "Life":
        stored = sorted(NpcChange.objects.filter(npc=npc).select_related("appearance"), key=position_of)
        has_own = any(change.kind == "system" for change in stored)
        return cls(stored, [] if has_own else described_changes(npc.description))

    def replay(self, through: int | None = None) -> Replay:
        """Replay their changes up to and including a position, or else all of them."""
        stored = [one for one in self.stored if through is None or position_of(one) <= through]
        return replay([*map(NpcChange.of, self.described), *stored])

    def before(self, appearance: Appearance | None) -> Sheet:
        """Return the sheet on the way to an appearance or, with none, after the last."""
        return self.replay(appearance.position - 1 if appearance else None).sheet

    def after(self, appearance: Appearance | None) -> Sheet:
        """Return the sheet as an appearance leaves it or, with none, as it begins."""
        return self.replay(appearance.position if appearance else START).sheet

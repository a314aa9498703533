"""The NPCs whom a draft's rules may name, each as they are at that point of their life."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from campaign.maps.atlases import atlas_of
from campaign.models import Campaign
from characters.models import Character
from mailturns.rules.npc_sheets import Life
from mailturns.writing import Writing
from timelines.accounts import whereabouts
from timelines.checker import load_network
from timelines.journeys import mapped_seconds
from timelines.models import Appearance, Npc
from timelines.models.events import ONE_JUMP
from traveller.effects import Effect, apply_effects, change_in, parse_effects
from traveller.errors import Refusal
from traveller.names import could_mean, loose_key, name_key, suggestion
from traveller.others import ForNpc, Other
from traveller.sheets import Sheet


def name_meant(typed: str, names: Iterable[str]) -> str:
    """Return the name that was typed, or else the only one of which it is a part, or else ""."""
    known = list(names)
    tests = (
        lambda name: name_key(name) == name_key(typed),
        lambda name: loose_key(name) == loose_key(typed),
        lambda name: could_mean(typed, name),
    )
    found = next(filter(None, (list(filter(test, known)) for test in tests)), [])
    return found[0] if len(found) == 1 else ""


def changes_by_npc(effects: Iterable[Effect], names: list[str]) -> dict[str, list[Effect]]:
    """Sort the lines such as `for Hale: life -7` by the NPC's whole name, or refuse an unknown one."""
    changes = defaultdict[str, list[Effect]](list)
    for line in (one for one in effects if isinstance(one, ForNpc)):
        typed = line.name
        if not (name := name_meant(typed, names)):
            raise Refusal(f"“{typed[:40]}” is not one of this campaign’s NPCs.{suggestion(typed, names)}")
        changes[name] += change_in(line)
    return changes


def usual_journey(campaign: Campaign, start: str, end: str) -> int:
    """Return how long an NPC takes between two worlds, unless the referee says otherwise."""
    if start and start == end:
        return 0
    return mapped_seconds(atlas_of(campaign), start, end, campaign.travel_jump, ONE_JUMP)


def next_appearance(npc: Npc, character: Character, clock: int, world: str) -> Appearance | None:
    """Return the first appearance before another character that cannot have happened by this moment.

    A meeting that the referee has not placed in the NPC's life goes just before it, or else last.
    """
    seen = npc.appearances.select_related("span__character")
    last_own = max((one.position for one in seen if one.span.character_id == character.pk), default=-1)
    if not (others := [one for one in seen if one.position > last_own]):
        return None
    network = load_network(npc.campaign_id)
    for one in others:
        least, _ = network.lead_range(character.pk, one.span.character_id)
        journey = usual_journey(character.campaign, one.span.world, world)
        if least is not None and one.span.ends + least + journey > clock:
            return one
    return None


@dataclass
class NpcsInDraft:
    """Looks NPCs up for a character who is at `world` when their clock reads `clock`."""

    character: Character
    writing: Writing
    clock: int
    world: str
    _found: dict[str, Other] = field(default_factory=dict)

    @cached_property
    def _drafted(self) -> list[Effect]:
        return [effect for lines in self.writing.changes.values() for effect in parse_effects(lines)]

    @cached_property
    def _tracked(self) -> dict[str, Npc]:
        return {npc.name_key: npc for npc in Npc.objects.filter(campaign=self.character.campaign_id)}

    @cached_property
    def _names(self) -> list[str]:
        """Those of the campaign's NPCs, and of any whom the draft brings in."""
        new = {name_key(one.name): one.name for one in self._drafted if one.kind == "npc"}
        return list((new | {key: npc.name for key, npc in self._tracked.items()}).values())

    def named(self, typed: str) -> Other | None:
        if not (name := name_meant(typed, self._names)):
            return None
        if name not in self._found:
            npc = self._tracked.get(name_key(name))
            sheet, remark = self._as_met(npc) if npc else (Sheet(), "")
            drafted = changes_by_npc(self._drafted, self._names).get(name, [])
            self._found[name] = Other(name, apply_effects(sheet, drafted), is_npc=True, remark=remark)
        return self._found[name]

    def _as_met(self, npc: Npc) -> tuple[Sheet, str]:
        """Return the NPC's sheet on their way to this meeting, and what the referee should know of it."""
        life, remarks = Life.of(npc), []
        if ticked := next((one for one in self.writing.sightings if one.npc_id == npc.pk), None):
            following = npc.appearances.filter(pk=ticked.before_id or 0).first()
        else:
            following = next_appearance(npc, self.character, self.clock, self.world)
        if life.described:
            remarks.append(f"{npc}’s sheet is read from their description.")
        if following:
            remarks.append(
                f"This is earlier in {npc}’s life than when {following.span.character} saw them "
                f"{whereabouts(following.span)}."
            )
        return life.before(following), " ".join(remarks)

"""What a reply does to NPCs' sheets, with lines such as `for Hale: life -7`, and how that is undone."""

from collections.abc import Iterator, Sequence

from characters.models import Character
from mailturns.actions.npc_sheets import lasting_and_passing, store_changes
from mailturns.addresses import refuse_tokens_in
from mailturns.models import NpcChange, Reply
from mailturns.rules.npc_sheets import Life
from mailturns.rules.npcs import changes_by_npc, next_appearance, usual_journey
from timelines.actions.npcs import record_appearance
from timelines.checker import present
from timelines.models import Appearance, Npc, Span
from traveller.effects import Effect, apply_effects, format_effects
from traveller.errors import Refusal
from traveller.others import NO_CHANGE, ForNpc, line_for
from traveller.rules.house.psionic_npcs import stored_reaction


def enter_npc_changes(reply: Reply, character: Character, effects: Sequence[ForNpc]) -> None:
    """Store the lines for NPCs among a character's changes. One whom they hurt, or who fought, appears."""
    if not effects:
        return
    refuse_tokens_in(format_effects(effects), "A change")
    npcs = {npc.name: npc for npc in character.campaign.npcs.all()}
    unchanged = changes_by_npc((one for one in effects if one.to == NO_CHANGE), list(npcs))
    for name, changes in changes_by_npc(effects, list(npcs)).items():
        npc, life = npcs[name], Life.of(npcs[name])
        lasting, passing = lasting_and_passing(life, changes)
        _check_reaction(npc, life, lasting)
        store_changes(npc, lasting, reply=reply, typed_for=character)
        if passing or name in unchanged:
            store_changes(npc, passing, _appearance(npc, reply, character), reply=reply, typed_for=character)


def _check_reaction(npc: Npc, life: Life, lasting: list[Effect]) -> None:
    """Refuse a second psionic reaction, as when two drafts have each rolled one."""
    sheet = life.after(None)
    if (stored := stored_reaction(sheet)) and stored_reaction(apply_effects(sheet, lasting)) != stored:
        raise Refusal(
            f"{npc}’s psionic reaction is {stored} already, for everyone who meets them. "
            "Delete that change, or edit the sheet on their page."
        )


def _appearance(npc: Npc, reply: Reply, character: Character) -> Appearance:
    """Return the NPC's appearance in the reply, and record it if the referee did not."""
    if seen := reply.appearances.filter(npc=npc).first():
        return seen
    now = present(character)
    following = next_appearance(npc, character, now.ends, now.world)
    earlier = npc.appearances.filter(position__lt=following.position) if following else npc.appearances
    travel = _time_alongside(earlier.last(), now)
    seen = record_appearance(npc, character, before=following, travel=travel, by=reply.author)
    reply.appearances.add(seen)
    return seen


def _time_alongside(last: Appearance | None, now: Span) -> int | None:
    """Return how long the character took since they last saw the NPC, if they outran the map together."""
    if not last or last.span.character_id != now.character_id:
        return None
    passed = now.ends - last.span.ends
    return passed if passed < usual_journey(now.character.campaign, last.span.world, now.world) else None


def lines_for_npcs(reply: Reply, cast: list[Character]) -> Iterator[tuple[int, str]]:
    """Yield each line that the reply had for an NPC, with the id of the character whose changes held it."""
    for change in reply.npc_changes.filter(typed_for__in=cast).select_related("npc"):
        assert change.typed_for_id
        yield change.typed_for_id, line_for(change.npc.name, change)


def undo_npc_changes(reply: Reply) -> None:
    """Delete the reply's changes to NPCs. A sheet that it gave stays, if another reply has wounded them."""
    own = reply.npc_changes.all()
    built_on = NpcChange.objects.filter(npc__in=own.values("npc"), appearance__isnull=False)
    relied_on = list(built_on.exclude(appearance__in=reply.appearances.all()).values_list("npc", flat=True))
    is_given = own.filter(kind="system", npc__in=relied_on).values_list("npc", flat=True)
    own.filter(appearance=None, npc__in=list(is_given)).update(reply=None, typed_for=None)
    own.delete()
    # What the referee changed on the NPC's page since moves to the appearance before.
    for seen in reply.appearances.all():
        seen.changes.update(appearance=seen.npc.appearances.filter(position__lt=seen.position).last())

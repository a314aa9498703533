"""NPCs in a fight: how their sheets make fighters of them, and the wounds that they take away."""

from dataclasses import replace

from traveller.effects import Effect
from traveller.others import Other
from traveller.procedures import Play
from traveller.rules.fast.combat.fighters import Fighter, the_character


def npc_fighter(play: Play, npc: Other, *, weapon: str = "") -> Fighter:
    """Return the NPC as a fighter, and tell the referee where their figures come from."""
    own = replace(play, sheet=npc.sheet, name=npc.name, remarks=[])
    fighter = replace(the_character(own, weapon=weapon), is_character=False, npc=npc.name)
    if npc.remark:
        play.remark(npc.remark)
    if not npc.sheet.traits:
        fighter.strength, fighter.dexterity = Fighter.strength, Fighter.dexterity
        play.remark(
            f"{npc.name} has no characteristics, and so fights as an average person. "
            "Paste or roll a sheet on their page."
        )
    for remark in own.remarks if npc.sheet.traits else ():
        play.remark(f"For {npc.name}: {remark}")
    if npc.sheet.damage:
        play.remark(f"{npc.name} begins {fighter.condition}, at {fighter.life} of {fighter.most}.")
    fighter.is_weapon_assumed = not (weapon or fighter.carried)
    return fighter


def wounds_of_npcs(before: dict[Fighter, int]) -> dict[str, tuple[Effect, ...]]:
    """Return each NPC's changes, given every fighter's life points at the start. An unhurt one has none."""
    return {
        it.npc: (Effect("life", by=it.life - life),) if it.life != life else ()
        for it, life in before.items()
        if it.npc
    }

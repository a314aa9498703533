"""Choosing a gun, blade or vehicle for a character who is already in play."""

import re
from typing import Annotated

from traveller.arguments import Ask
from traveller.effects import Effect, apply_effects
from traveller.errors import Refusal
from traveller.names import find
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.house.choices import (
    BENEFIT_OF,
    SKILL_OF,
    Share,
    ask_for,
    default_for,
    default_on,
    how_to_change,
    options,
    read_option,
    recognise_option,
    record_default,
)
from traveller.sheets import Sheet
from traveller.summaries import and_list, brief, summarise
from traveller.wording import listed, paragraphs


@procedure("choose", "Choose a gun, blade or vehicle", group="Characters")
def choose_weapons(
    play: Play,
    *,
    gun: Annotated[str, Ask("Gun", among=options("gun"))] = "",
    blade: Annotated[str, ask_for("blade")] = "",
    vehicle: Annotated[str, ask_for("vehicle")] = "",
) -> Outcome:
    """Turns a Classic sheet's Gun Combat, Blade Combat, Vehicle, Gun and Blade into the player's choice. It
    also changes a default from rolling up, once. With nothing named, each takes a default."""
    named = _sorted_out(gun) | {kind: it for kind, it in (("blade", blade), ("vehicle", vehicle)) if it}
    sheet, effects, chosen = play.sheet, list[Effect](), dict[str, Share]()
    career = (find(sheet.fields, "Career") or "").partition("(")[0]
    for kind in named or SKILL_OF:
        general, default = _general(sheet, kind), default_on(sheet, kind)
        if not (general.levels or general.weapons or (default and named)):
            if named:
                raise Refusal(f"{play.name} has no {kind} left to choose. A referee can change the sheet.")
            continue
        name = named.get(kind) or (default.name if default else default_for(play, kind, career, sheet.skills))
        held = _still_held(sheet, default) if default else Share(name)
        chosen[kind] = Share(name, general.levels + held.levels, general.weapons + held.weapons)
        for source in (general, held):
            effects += _moved(apply_effects(sheet, effects), kind, source, name)
        if default or not named:
            effects.append(record_default(kind, None if named else chosen[kind]))
    if not chosen:
        raise Refusal(f"{play.name} has no Gun Combat, Blade Combat, Vehicle, Gun or Blade to turn into one.")
    after = apply_effects(sheet, effects)
    gains = listed(*(_gained(after, share) for share in chosen.values()))
    names = and_list(f"the {share.name}" for share in chosen.values())
    return Outcome(
        paragraphs(f"{play.name} now has {gains}.", "" if named else how_to_change(chosen)),
        values={kind: share.name for kind, share in chosen.items()},
        effects=tuple(effects),
        summary=summarise(f"{brief(play.name)} settles on {names}."),
    )


def _sorted_out(typed: str) -> dict[str, str]:
    """Read the first argument by kind. A mail may give it every choice, as in `/choose Rifle and Cutlass`."""
    named: dict[str, str] = {}
    for words in filter(None, map(str.strip, re.split(r"[,;]|\band\b", typed.rstrip(".!")))):
        kind = next((kind for kind in SKILL_OF if recognise_option(kind, words)), "gun")
        if named.setdefault(kind, name := read_option(kind, words)) != name:
            raise Refusal(f"Choose one {kind}, and not both {named[kind]} and {name}.")
    return named


def _general(sheet: Sheet, kind: str) -> Share:
    """Return what the sheet has under the tables' general names, as a share with no name of its own."""
    # Gun Combat is a whole skill in the other systems.
    levels = find(sheet.skills, SKILL_OF[kind]) if sheet.system in ("classic", "free") else 0
    weapons = find(sheet.gear, BENEFIT_OF[kind]) if kind in BENEFIT_OF else 0
    return Share("", max(levels or 0, 0), weapons or 0)


def _still_held(sheet: Sheet, default: Share) -> Share:
    """Return as much of a default as the sheet has kept: a gun that was sold cannot be exchanged."""
    levels, weapons = (max(find(held, default.name) or 0, 0) for held in (sheet.skills, sheet.gear))
    return Share(default.name, min(default.levels, levels), min(default.weapons, weapons))


def _moved(sheet: Sheet, kind: str, source: Share, name: str) -> list[Effect]:
    effects: list[Effect] = []
    if source.levels and source.name != name:
        old = source.name or SKILL_OF[kind]
        left = (find(sheet.skills, old) or 0) - source.levels
        level = (find(sheet.skills, name) or 0) + source.levels
        effects += [Effect("skill", old, to=str(left or "")), Effect("skill", name, to=str(level))]
    if source.weapons and source.name != name:
        old = source.name or BENEFIT_OF[kind]
        effects += [Effect("gear", old, -source.weapons), Effect("gear", name, source.weapons)]
    return effects


def _gained(after: Sheet, share: Share) -> str:
    skill = f"the skill **{share.name}-{find(after.skills, share.name)}**" if share.levels else ""
    return listed(skill, f"their own {share.name}" if share.weapons else "") or f"no {share.name} left"

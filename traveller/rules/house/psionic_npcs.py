"""What NPCs feel about psionics, and which of them are psions under another name. All of it is secret."""

import re
from typing import Annotated

from traveller.arguments import Ask
from traveller.effects import Effect
from traveller.names import find
from traveller.others import NPC_NAMES, Other
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.house.psionics import STRENGTH, THRESHOLDS
from traveller.sheets import Sheet
from traveller.summaries import brief, summarise
from traveller.tables import Result, Table, results

REACTIONS = Table(
    "psionic-reactions",
    "Psionic reaction",
    (
        Result(2, "would kill a psion, given a safe chance"),
        Result(5, "would denounce a psion, or raise a mob"),
        Result(7, "would shun a psion, and talk"),
        Result(9, "would be uneasy with a psion, but keep quiet"),
        Result(11, "would not mind a psion"),
        Result(12, "would shelter a psion"),
    ),
    origin="invented",
    note="2D, once for each NPC. The house rules give no scale, only that most people are hostile.",
)
COVERS = Table(
    "psionic-covers",
    "Psions' cover identities",
    results("a cargo broker", "a ship's steward", "a port official", "a doctor", "a journalist", "a veteran"),
    origin="invented",
    note="1D. A retired agent may keep the identity.",
)

REACTION = "Psionic reaction"
"""The secret on an NPC's sheet that keeps their roll on `REACTIONS`."""
COVER, NO_COVER = "Psionic cover", "none"
NOBODY = "The NPC"

Npc = Annotated[str, Ask("The NPC's name", among=NPC_NAMES)]


def stored_reaction(sheet: Sheet) -> int | None:
    return _stored_score(sheet, REACTION)


def _stored_score(sheet: Sheet, secret: str) -> int | None:
    number = re.match(r"\d{1,2}\b", find(sheet.secrets, secret) or "")
    return int(number[0]) if number else None


def missing_reaction(play: Play, npc: str, sheet: Sheet) -> list[Effect]:
    """Roll the psionic reaction of an NPC whose sheet has none, and return the line that stores it."""
    if find(sheet.secrets, REACTION):
        return []
    roll = play.dice.roll(2, purpose=f"{npc}'s psionic reaction", secret=True)
    return [Effect("secret", REACTION, to=str(roll.total))]


def _tracked(play: Play, npc: str) -> Other | None:
    known = play.npc(npc) if npc != NOBODY else None
    if known and known.name != npc:
        play.remark(f"“{npc}” is taken to be the NPC {known.name}.")
    elif not known and npc != NOBODY:
        play.remark(f"{npc} is not one of this campaign’s NPCs, so nothing is kept.")
    return known


def _kept(npc: Other | None, secrets: dict[str, object]) -> dict[str, tuple[Effect, ...]]:
    """Return the changes that store those of the secrets which the NPC's sheet lacks."""
    if not npc:
        return {}
    new = {name: value for name, value in secrets.items() if not find(npc.sheet.secrets, name)}
    return {npc.name: tuple(Effect("secret", name, to=str(new[name])) for name in new)} if new else {}


def _unreadable(npc: str) -> str:
    return summarise(f"{brief(npc)} gives nothing away.")


@procedure("psionic-reaction", "An NPC's psionic reaction", group="Psionics")
def psionic_reaction(
    play: Play,
    *,
    npc: Npc = NOBODY,
    reaction: Annotated[int | None, Ask("Their reaction, if rolled before", low=2, high=12)] = None,
) -> Outcome:
    """What an NPC would do on learning that someone is a psion. It is rolled once and kept on their sheet,
    the same for everyone who meets them. The player is told nothing."""
    known = _tracked(play, npc)
    stored = stored_reaction(known.sheet) if known else None
    if stored and reaction not in (None, stored):
        play.remark(f"{npc}’s sheet has {stored}, so that is used. Change it on their page.")
    reaction = stored or reaction
    working = f"Psionic reaction {reaction}"
    if reaction is None:
        roll = play.dice.roll(2, purpose=f"{npc}'s psionic reaction", secret=True)
        working, reaction = str(roll), roll.total
    attitude = play.table(REACTIONS).at(reaction).result
    return Outcome(
        "",
        f"{working}. {npc} {attitude}.",
        {"reaction": reaction, "attitude": attitude},
        for_others=_kept(known, {REACTION: reaction}),
        summary=_unreadable(npc),
    )


@procedure("psionic-npc", "Is an NPC a psion?", group="Psionics")
def psionic_npc(play: Play, *, npc: Npc = NOBODY) -> Outcome:
    """Roll an NPC's psionic reaction and strength, and whether a gifted one is a trained agent under a cover
    identity. The player is told nothing."""
    reaction, limits = psionic_reaction.function(play, npc=npc), play.table(THRESHOLDS).rows[0]
    known = _tracked(play, npc)
    sheet = known.sheet if known else Sheet()
    told, cover = [reaction.referee], find(sheet.secrets, COVER)
    if (strength := _stored_score(sheet, STRENGTH)) is None:
        roll = play.dice.roll(2, purpose=f"{npc}'s psionic strength", secret=True)
        strength = roll.total
        told.append(f"{roll}.")
    else:
        told.append(f"{STRENGTH} {strength}.")
    if cover == NO_COVER:
        cover = None
    elif cover:
        told.append(f"{npc} is a serving or retired agent who passes as {cover}.")
    elif strength >= limits.offer:
        agent = play.dice.roll(2, purpose=f"{npc} as a trained psion ({limits.agent}+)", secret=True)
        told.append(f"{agent}.")
        if agent.total >= limits.agent:
            roll = play.dice.roll(1, purpose=f"{npc}'s cover identity", secret=True)
            cover = play.table(COVERS).at(roll.total).result
            told.append(
                f"{roll}. {npc} is a serving or retired agent who passes as {cover}, and fakes that reaction."
            )
    if cover is None:
        told.append(
            f"{npc} has {'an untrained gift' if strength >= limits.hunch else 'no gift to speak of'}."
        )
    return Outcome(
        "",
        " ".join(told),
        {**reaction.values, "strength": strength, "cover": cover},
        for_others=_kept(
            known, {REACTION: reaction.values["reaction"], STRENGTH: strength, COVER: cover or NO_COVER}
        ),
        summary=_unreadable(npc),
    )

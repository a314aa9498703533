"""Proposes which kind of sheet a pasted one is, and says why."""

import re
from typing import NamedTuple

from traveller.names import loose_key
from traveller.pasted.result import PastedSheet
from traveller.pasted.words import CEPHEUS_SKILLS, CLASSIC_SKILLS
from traveller.sheets import UPP_SYSTEMS
from traveller.skills import GURPS_TRAITS

_EDITIONS = {
    "cepheus": re.compile(r"\b(?:mongoose|cepheus|mgt ?\d?e?)\b", re.IGNORECASE),
    "classic": re.compile(r"\bclassic traveller\b|^classic$", re.IGNORECASE),
}


class Proposal(NamedTuple):
    system: str
    why: str


def propose_system(pasted: PastedSheet, *, present: str = "free", habit: str = "") -> Proposal:
    """Go by the text and, if that is silent, by the sheet's `present` system and the campaign's `habit`."""
    if not pasted.traits and (present != "free" or not pasted.skills):
        return Proposal(present, "the text gives no characteristics")
    if pasted.traits.keys() & set(GURPS_TRAITS.values()):
        return Proposal("gurps", "it has the attributes of GURPS")
    if pasted.has_only_modifiers:
        return Proposal("fast", "it gives modifiers and no scores")
    texts = [*pasted.unread, *pasted.fields.values()]
    named = [system for system, words in _EDITIONS.items() if any(map(words.search, texts))]
    if len(named) == 1:
        return Proposal(named[0], "the text names that edition")
    if pasted.has_modifiers:
        return Proposal("cepheus", "modifiers stand beside the scores")
    classic = [name for name in pasted.skills if loose_key(name) in CLASSIC_SKILLS]
    cepheus = [
        f"{name}-{level}"
        for name, level in pasted.skills.items()
        if loose_key(name) not in CLASSIC_SKILLS
        and (loose_key(name) in CEPHEUS_SKILLS or "(" in name or level == 0)
    ]
    if len(classic) != len(cepheus):
        system, signs = ("classic", classic) if len(classic) > len(cepheus) else ("cepheus", cepheus)
        return Proposal(system, f"it has {', '.join(signs[:3])}")
    if present in UPP_SYSTEMS:
        return Proposal(present, "the sheet is of that kind now")
    if habit in UPP_SYSTEMS:
        return Proposal(habit, "this campaign’s other sheets are")
    return Proposal("classic", "nothing in the text shows its edition, so check this")

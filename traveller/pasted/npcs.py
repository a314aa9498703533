"""Makes an NPC's sheet of pasted text, or of their description."""

import re
from dataclasses import replace

from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.names import find
from traveller.pasted.changes import changes_for
from traveller.pasted.reader import read_sheet
from traveller.pasted.result import PastedSheet
from traveller.pasted.systems import propose_system
from traveller.pasted.words import GEAR
from traveller.sheets import Sheet

_HAVING = re.compile(
    r"(?<!no )(?<!not )(?<!never )\b(?:armed with|with|has|carr(?:ies|ying)|(?:wear|wield)(?:s|ing)|"
    r"in(?= (?:\w+ )?(?:armou?r|cloth|mesh|jack|vacc suit|battle dress)\b))\b ",
    re.IGNORECASE,
)
_THING = re.compile(r"(?:an? |the |his |her |their )?(?!no )((?:[\w/-]+ ){0,2}([\w/-]+))", re.IGNORECASE)
_OTHER_ARMS = {"club", "cudgel", "baton", "spear", "broadsword", "sabre", "axe", "bow", "jack", "dress"}


def things_carried(text: str) -> list[str]:
    """Return the gear in a sentence such as `He carries a blade, and wears mesh armour`."""
    things = []
    for sentence in re.split(r"[.;\n]", text):
        for listing in _HAVING.split(sentence)[1:]:
            for item in re.split(r",|\band\b", listing):
                thing = _THING.fullmatch(item.strip())
                if thing and (GEAR.fullmatch(thing[2]) or thing[2].lower() in _OTHER_ARMS):
                    things.append(thing[1][0].upper() + thing[1][1:])
    return things


def with_things_carried(pasted: PastedSheet) -> PastedSheet:
    """Add to a sheet's gear what its sentences say that the person carries or wears."""
    gear = dict[str, int]()
    for name, count in pasted.gear.items():
        is_sentence = _HAVING.match(re.sub(r"(?i)^(?:s?he|they|it) (?:is )?", "", name))
        gear |= dict.fromkeys((is_sentence and things_carried(name)) or [name], count)
    told = things_carried("\n".join(pasted.unread))
    return replace(pasted, gear=gear | {thing: 1 for thing in told if find(gear, thing) is None})


def npc_changes(pasted: PastedSheet, sheet: Sheet, *, habit: str = "") -> list[Effect]:
    """Return the lines that make `sheet` agree with the text. `habit` is the campaign's usual system."""
    system = propose_system(pasted, present=sheet.system, habit=habit).system
    return changes_for(with_things_carried(pasted), system, sheet)


def figures_of(pasted: PastedSheet) -> PastedSheet:
    """Return the sheet without its loose text, which belongs in a description."""
    return replace(with_things_carried(pasted), unread=[], history=[], conflicts=[])


def described_changes(description: str) -> list[Effect]:
    """Return the lines of whatever sheet a description holds, or none if it has no score, skill or gear."""
    try:
        figures = figures_of(read_sheet(description))
        return npc_changes(figures, Sheet()) if figures.is_sheet or figures.gear else []
    except Refusal:  # it is blank, or longer than any sheet
        return []

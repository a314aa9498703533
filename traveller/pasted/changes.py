"""Turns a pasted sheet into change lines."""

import re
from collections.abc import Iterator, Mapping
from itertools import count
from textwrap import wrap

from traveller.effects import LONGEST_LINE, MOST_EFFECTS, Effect
from traveller.errors import Refusal
from traveller.figures import format_number
from traveller.names import find, loose_key
from traveller.pasted.prose import DATED
from traveller.pasted.result import PastedSheet
from traveller.pasted.traits import upp_in
from traveller.sheets import Sheet
from traveller.skills import TRAITS, skill_name

HISTORY, UNREAD, CONFLICTS = "History", "Also written", "To check"
# With more lines than this, they share fields, so that they fit into one set of changes.
MOST_OWN_FIELDS = 80
_LONGEST_VALUE = LONGEST_LINE - 100
_LABELLED = re.compile(r"([^\W_][^:=]{0,39}): (.+)")
_PSIONIC = re.compile(r"\bpsi(?:onic\w*)?\b", re.IGNORECASE)


def changes_for(pasted: PastedSheet, system: str, sheet: Sheet | None = None) -> list[Effect]:
    """Return the lines that make `sheet` agree with the text. What the text does not mention stays.

    Every line sets a value, and none adds to one, so pasting twice changes nothing.
    """
    sheet = sheet or Sheet()
    effects = [Effect("system", to=system)] if system != sheet.system else []
    skills = {skill_name(name): level for name, level in pasted.skills.items()}
    for kind, given in (("trait", pasted.traits), ("skill", skills), ("gear", pasted.gear)):
        effects += [Effect(kind, name, to=str(value)) for name, value in given.items()]
    if pasted.credits is not None:
        effects.append(Effect("credits", to=format_number(pasted.credits)))
    if pasted.tas:
        effects.append(Effect("tas", to="yes"))
    effects += _texts(pasted, sheet)
    if len(effects) > MOST_EFFECTS:
        raise _too_many()
    return [effect for effect in effects if value_before(sheet, effect) != effect.to]


def value_before(sheet: Sheet, effect: Effect) -> str:
    """Return what the sheet has in the place that a line sets, as a line would write it, or ""."""
    whole = {
        "system": sheet.system,
        "credits": format_number(sheet.credits),
        "tas": "yes" if sheet.tas else "",
    }
    if effect.kind in whole:
        return whole[effect.kind]
    parts: dict[str, Mapping[str, object]] = {
        **{"trait": sheet.traits, "skill": sheet.skills, "gear": sheet.gear},
        **{"field": sheet.fields, "secret": sheet.secrets},
    }
    held = find(parts[effect.kind], effect.name)
    return "" if held is None else str(held)


def _too_many() -> Refusal:
    return Refusal(f"This sheet has more than {MOST_EFFECTS} parts. Paste it in two halves.")


def _texts(pasted: PastedSheet, sheet: Sheet) -> list[Effect]:
    """Return a field for everything that is kept as text. Whatever speaks of psionics is secret."""
    texts = [
        *(("field", name, value) for name, value in pasted.fields.items()),
        *(("secret", name, value) for name, value in pasted.secrets.items()),
        *_as_fields(pasted.history, HISTORY),
        *_as_fields(pasted.unread, UNREAD),
        *_as_fields(pasted.conflicts, CONFLICTS),
    ]
    effects: dict[tuple[str, str], Effect] = {}
    for kind, name, text in texts:
        for value in wrap(text, _LONGEST_VALUE, break_on_hyphens=False):
            if len(effects) > MOST_EFFECTS:
                raise _too_many()
            for number in count(1):
                effect = Effect(kind, name if number == 1 else f"{name} ({number})", to=value)
                # Loose text from an earlier paste is not overwritten by other loose text.
                is_held = name in (HISTORY, UNREAD) and value_before(sheet, effect) not in ("", value)
                if not is_held and effects.setdefault((kind, loose_key(effect.name)), effect) is effect:
                    break
    return list(effects.values())


def _as_fields(lines: list[str], name: str) -> Iterator[tuple[str, str, str]]:
    """Give a line with a label or a date a field of that name, and join each run of other lines."""
    runs: list[tuple[str, str, list[str]]] = []
    for line in lines:
        is_secret = _PSIONIC.search(line) or len(upp_in(line).scores) > len(TRAITS)
        label, text = _own_label(line) if len(lines) <= MOST_OWN_FIELDS else ("", line)
        kind = "secret" if is_secret else "field"
        if label or not runs or runs[-1][:2] != (kind, name):
            runs.append((kind, label or name, []))
        runs[-1][2].append(text)
    for kind, label, texts in runs:
        yield kind, label, " ".join([*(t if t[-1] in ".!?,:;" else f"{t};" for t in texts[:-1]), texts[-1]])


def _own_label(line: str) -> tuple[str, str]:
    if found := _LABELLED.fullmatch(line):
        return found[1].strip(), found[2]
    if (date := DATED.match(line)) and (rest := line[date.end() :].strip(" .,:-")):
        return date[0], rest
    return "", line

"""Turns a pasted sheet into change lines."""

import re
from collections.abc import Iterator, Mapping
from itertools import count

from traveller.effects import LONGEST_TEXT, MOST_EFFECTS, Effect
from traveller.errors import Refusal
from traveller.figures import format_number
from traveller.names import find, loose_key, name_key
from traveller.pasted.prose import DATED
from traveller.pasted.result import PastedSheet
from traveller.pasted.secrets import holds_a_secret
from traveller.pasted.traits import upp_in
from traveller.sheets import Sheet
from traveller.skills import TRAITS, skill_name

HISTORY, UNREAD, CONFLICTS, OTHER_NAME = "History", "Also written", "To check", "Also called"
# With more lines than this, they share fields, so that they fit into one set of changes.
MOST_OWN_FIELDS = 80
_LABELLED = re.compile(r"([^\W_][^:=]{0,39}): (.+)")
_PSIONIC = re.compile(r"\bpsi(?:onic\w*)?\b", re.IGNORECASE)


def changes_for(
    pasted: PastedSheet, system: str, sheet: Sheet | None = None, *, name: str = ""
) -> list[Effect]:
    """Return the lines that make `sheet` agree with the text. What the text does not mention stays.

    Every line sets a value, and none adds to one, so pasting twice changes nothing. If the text has another
    name than the character's `name`, it is kept in a field.
    """
    sheet = sheet or Sheet()
    effects = [Effect("system", to=system)] if system != sheet.system else []
    skills = {skill_name(skill): level for skill, level in pasted.skills.items()}
    for kind, given in (("trait", pasted.traits), ("skill", skills), ("gear", pasted.gear)):
        effects += [Effect(kind, entry, to=str(value)) for entry, value in given.items()]
    if pasted.credits is not None:
        effects.append(Effect("credits", to=format_number(pasted.credits)))
    if pasted.tas:
        effects.append(Effect("tas", to="yes"))
    effects += _texts(pasted, sheet, name)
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


def _texts(pasted: PastedSheet, sheet: Sheet, name: str) -> list[Effect]:
    """Return a field for everything that is kept as text. No two have the same name."""
    is_renamed = name and pasted.name and name_key(name) != name_key(pasted.name)
    texts = [
        *([("field", OTHER_NAME, pasted.name)] if is_renamed else []),
        *(("field", label, value) for label, value in pasted.fields.items()),
        *(("secret", label, value) for label, value in pasted.secrets.items()),
        *_as_fields(pasted.history, HISTORY),
        *_as_fields(pasted.unread, UNREAD),
        *_as_fields(pasted.conflicts, CONFLICTS),
    ]
    if len(texts) > MOST_EFFECTS:
        raise _too_many()
    effects: dict[tuple[str, str], Effect] = {}
    for kind, label, text in texts:
        for start in range(0, len(text), LONGEST_TEXT):
            value = text[start : start + LONGEST_TEXT].strip()
            for number in count(1):
                effect = Effect(kind, label if number == 1 else f"{label} ({number})", to=value)
                # Loose text from an earlier paste is not overwritten by other loose text.
                is_held = label in (HISTORY, UNREAD) and value_before(sheet, effect) not in ("", value)
                if not is_held and effects.setdefault((kind, loose_key(effect.name)), effect) is effect:
                    break
    return list(effects.values())


def _as_fields(lines: list[str], name: str) -> Iterator[tuple[str, str, str]]:
    """Give each year of a history, and each other line with a label, a field of its own.

    The rest share the field `name`. Whatever speaks of psionics, or is marked for the referee, is secret.
    """
    fields: dict[tuple[str, str], list[str]] = {}
    label = name
    for line in lines:
        own, text = _own_label(line, name) if len(lines) <= MOST_OWN_FIELDS else ("", line)
        label = own or (label if name == HISTORY else name)
        is_secret = _PSIONIC.search(line) or holds_a_secret(line) or len(upp_in(line).scores) > len(TRAITS)
        fields.setdefault(("secret" if is_secret else "field", label), []).append(text)
    for (kind, label), texts in fields.items():
        yield kind, label, "\n".join(texts)


def _own_label(line: str, name: str) -> tuple[str, str]:
    if name != HISTORY:
        found = _LABELLED.fullmatch(line)
        return (found[1].strip(), found[2]) if found else ("", line)
    date = DATED.match(line)
    if date and not date[0].lower().startswith("muster"):
        return date[0], line[date.end() :].lstrip(" .,:-") or line
    return "", line

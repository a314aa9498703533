"""Changes to a sheet. Each is a line that a referee can read and type, such as `credits -500 a bribe`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from decimal import Decimal
from functools import reduce
from itertools import zip_longest

from traveller import deadlines, rumours
from traveller.errors import Refusal
from traveller.figures import LARGEST, format_credits, parse_credits, parse_whole, to_cents
from traveller.kinds import Effect as Effect
from traveller.kinds import Kind
from traveller.names import choose, clean_name, find, loose_key, with_entry
from traveller.others import NO_CHANGE, ForNpc
from traveller.sheets import LIFE_POINTS, SYSTEMS, Sheet
from traveller.ship_kinds import SHIP_KINDS
from traveller.ships.limits import check_limits
from traveller.skills import skill_name, trait_name
from traveller.space.codes import DIGITS

MOST_EFFECTS = 300
LONGEST_LINE = 2000
LONGEST_TEXT = 20_000
LISTED_KINDS = ("trait", "skill", "gear", "field", "secret")
"""The kinds of change that keep a list of named entries on the sheet."""


def _after(before: int, effect: Effect) -> int:
    return parse_whole(effect.to or "0") if effect.by is None else before + int(effect.by)


def _with_score(scores: Mapping[str, int], effect: Effect) -> dict[str, int]:
    removes = effect.by is None and not effect.to
    score = None if removes else _after(find(scores, effect.name) or 0, effect)
    return with_entry(scores, effect.name, score)


def _skill(sheet: Sheet, effect: Effect) -> Sheet:
    return replace(sheet, skills=_with_score(sheet.skills, effect))


def _trait(sheet: Sheet, effect: Effect) -> Sheet:
    return replace(sheet, traits=_with_score(sheet.traits, effect))


def parse_score(typed: str) -> int:
    """Read a whole number, or one letter of extended hex such as the `A` that means 10."""
    digit = typed.strip().upper()
    if len(digit) != 1 or not digit.isalpha():
        return parse_whole(typed)
    if digit not in DIGITS:
        raise Refusal(f"“{typed.strip()}” is not a score. Write a number, or a letter such as A for 10.")
    return DIGITS.index(digit)


def _score_as_number(_: Sheet, effect: Effect) -> Effect:
    """Return a new line as it is stored: with a number in place of a letter."""
    return replace(effect, to=str(parse_score(effect.to))) if effect.to.isalpha() else effect


def _field(sheet: Sheet, effect: Effect) -> Sheet:
    return replace(sheet, fields=with_entry(sheet.fields, effect.name, effect.to or None))


def _secret(sheet: Sheet, effect: Effect) -> Sheet:
    return replace(sheet, secrets=with_entry(sheet.secrets, effect.name, effect.to or None))


def _credits(sheet: Sheet, effect: Effect) -> Sheet:
    balance = parse_credits(effect.to) if effect.by is None else sheet.credits + effect.by
    return replace(sheet, credits=balance)


def _gear(sheet: Sheet, effect: Effect) -> Sheet:
    held = find(sheet.gear, effect.name) or 0
    if (count := _after(held, effect)) < 0:
        raise Refusal(f"The sheet has {held or 'no'} {effect.name}.")
    return replace(sheet, gear=with_entry(sheet.gear, effect.name, count or None))


def _life(sheet: Sheet, effect: Effect) -> Sheet:
    """Apply a `life` line, which must mean the same whatever becomes of the formula for life points.

    `life = 20` sets them to 20, or to the maximum of its own day if that was less. That maximum is the first
    release's, unless the line names another, as in `life = 20 of 30`. If the maximum has been lowered since,
    the damage is negative until the extra points are lost.
    """
    if effect.by is not None:
        return replace(sheet, damage=max(sheet.damage - int(effect.by), min(sheet.damage, 0)))
    if effect.to.lower() == "full":
        return replace(sheet, damage=0)
    most_now = _most_life(sheet)
    life, _, named = effect.to.partition(" of ")
    most_then = parse_whole(named) if named else _first_most_life(sheet) or most_now
    return replace(sheet, damage=most_now - min(parse_whole(life), most_then))


def _name_the_maximum(sheet: Sheet, effect: Effect) -> Effect:
    """Return a new line as it is stored: with today's maximum, if that is not the first release's."""
    if effect.by is not None or effect.to.lower() == "full":
        return effect
    most = _most_life(sheet)
    life, _, named = effect.to.partition(" of ")
    if named and parse_whole(named) != most:
        raise Refusal(f"The sheet has {most} life points at most. Write it like “life = {life}”.")
    return effect if most == _first_most_life(sheet) else replace(effect, to=f"{life} of {most}")


def _most_life(sheet: Sheet) -> int:
    if (most := sheet.most_life) is None:
        raise Refusal("The sheet has no life points yet. Give it some, such as “trait Life Points = 15”.")
    return most


def _first_most_life(sheet: Sheet) -> int | None:
    """Return `Sheet.most_life` as release 0.1.0 had it. Never change this: stored lines depend on it."""
    if stated := find(sheet.traits, LIFE_POINTS):
        return stated
    held = (sheet.score(trait) for trait in ("Strength", "Dexterity", "Endurance"))
    if not (scores := [score for score in held if score is not None]):
        return None
    if sheet.system in ("classic", "gurps"):
        scores = [max(score - 1, 0) // 5 for score in scores]
    return 5 * max(sum(scores), 1)


def _wounds(sheet: Sheet, effect: Effect) -> Sheet:
    return replace(sheet, wounds=max(_after(sheet.wounds, effect), 0))


def _tas(sheet: Sheet, effect: Effect) -> Sheet:
    return replace(sheet, tas=choose(effect.to, ("yes", "no"), what="yes or no") == "yes")


def _system(sheet: Sheet, effect: Effect) -> Sheet:
    return replace(sheet, system=choose(effect.to, SYSTEMS, what="a system"))


def _due(sheet: Sheet, effect: Effect) -> Sheet:
    return replace(sheet, deadlines=deadlines.after_line(sheet.deadlines, effect.name, effect.to))


def _check_deadline(sheet: Sheet, effect: Effect) -> Effect:
    """Refuse a new line about an unknown deadline, or one whose changes could never be made."""
    deadline = deadlines.read_deadline(effect.name, effect.to)
    if not (deadline or deadlines.named(sheet.deadlines, effect.name)):
        raise Refusal("There is no such deadline. Set one like “/due 3 weeks Deliver the orchid”.")
    if deadline and any(one.kind == "due" for one in parse_effects("\n".join(deadline.changes))):
        raise Refusal("A deadline cannot change another deadline.")
    if deadline and any(map(_FOR_NPC.fullmatch, deadline.changes)):
        raise Refusal("A deadline cannot change an NPC’s sheet.")
    return effect


def _heard(sheet: Sheet, effect: Effect) -> Sheet:
    return replace(sheet, heard=(*sheet.heard, rumours.read_heard(effect.name, effect.to)))


KINDS = {
    "life": Kind("life -7", _life, on_entry=_name_the_maximum),
    "wounds": Kind("wounds +1", _wounds),
    "credits": Kind("credits -500 a bribe", _credits, amount=parse_credits),
    "gear": Kind("gear Cutlass +1", _gear, named=str),
    "skill": Kind("skill Pilot +1", _skill, named=skill_name),
    "trait": Kind("trait Strength = 7", _trait, named=trait_name, on_entry=_score_as_number),
    "tas": Kind("tas = yes", _tas, amount=None),
    "system": Kind("system = classic", _system, amount=None),
    "field": Kind("field Rank = Captain", _field, named=str, amount=None),
    "secret": Kind("secret Psionic strength = 9", _secret, named=str, amount=None),
    "due": Kind(deadlines.EXAMPLE, _due, named=str, amount=None, on_entry=_check_deadline),
    "heard": Kind(rumours.EXAMPLE, _heard, named=str, amount=None),
    # These leave the sheet alone. The campaign keeps the thread or the NPC, or alerts the subsector.
    "thread": Kind("thread Hale = owes Ana a favour", lambda sheet, _: sheet, named=str, amount=None),
    "npc": Kind("npc Athena = the ship's computer", lambda sheet, _: sheet, named=str, amount=None),
    "home": Kind("home Hale = Regina, the downport", lambda sheet, _: sheet, named=str, amount=None),
    "raid": Kind("raid = Quare", lambda sheet, _: sheet, amount=None),
    **SHIP_KINDS,
}
_ALIASES = {
    **{"cash": "credits", "cr": "credits", "credit": "credits", "wound": "wounds", "lp": "life"},
    **{"passenger": "passengers", "weapons": "weapon"},
}

_SET = re.compile(r"(?P<name>[^=]*?) ?= ?(?P<to>.*)")
_CHANGE = re.compile(
    r"(?:(?P<name>[^=]*?) )??(?P<by>[-+−–] ?(?:[mk]?cr ?)?\d(?:[.,]?\d| \d{3}\b)*(?: ?[mk]?cr\b)?)"
    r"(?:[,:;]? (?P<note>.*)|\.)?",
    re.IGNORECASE,
)
# `Pilot-2` sets a level, whereas `Pilot -2` lowers one. A list such as `Pilot-2, Medic-1` is not one skill.
_LEVEL = re.compile(r"(?P<name>(?:(?![-‐‑−–] ?\d).)*[^ ])[-‐‑−–] ?(?P<to>\d{1,2})")
# A name may have a colon of its own, so the change begins at the first that a kind follows, if any does.
_FOR_NPC = re.compile(
    rf"for (?P<name>.{{1,100}}?(?=: ?(?:{'|'.join([*KINDS, *_ALIASES, NO_CHANGE])})\b)|[^:]{{1,100}})"
    r": ?(?P<change>.+)",
    re.IGNORECASE,
)


def parse_effect(typed: str) -> Effect:
    line = clean_name(typed, what="A change", longest=LONGEST_LINE)
    if for_npc := _FOR_NPC.fullmatch(line):
        change = for_npc["change"]
        return ForNpc("for", for_npc["name"], to=change if change == NO_CHANGE else str(_parse_own(change)))
    return _parse_own(line)


def _parse_own(line: str) -> Effect:
    word, rest = re.split(r"(?![^\W\d_]):? ?", line, maxsplit=1)
    kind_name = choose(_ALIASES.get(word.lower(), word or line), KINDS, what="a kind of change")
    kind = KINDS[kind_name]
    if kind.amount and (match := _CHANGE.fullmatch(rest)):
        effect = Effect(kind_name, match["name"] or "", kind.amount(match["by"]), note=match["note"] or "")
    elif match := _SET.fullmatch(rest) or (_LEVEL.fullmatch(rest) if kind_name == "skill" else None):
        effect = Effect(kind_name, match["name"], to=match["to"])
    elif kind_name == "gear" and not re.match(r"[-+−–]", rest):
        effect = Effect(kind_name, rest, 1)
    else:
        raise Refusal(f"It does not say what changes. Write it like “{kind.example}”.")
    if bool(loose_key(effect.name)) != bool(kind.named):
        raise Refusal(f"It should have {'a' if kind.named else 'no'} name. Write it like “{kind.example}”.")
    return replace(effect, name=kind.named(clean_name(effect.name))) if kind.named else effect


def parse_effects(text: str) -> list[Effect]:
    """Read one change from each line. If a line cannot be read, the refusal quotes it."""
    lines = [line.strip().removeprefix("- ").removeprefix("* ") for line in text.splitlines() if line.strip()]
    if len(lines) > MOST_EFFECTS:
        raise Refusal(f"There may be {MOST_EFFECTS} changes at most.")
    effects = []
    for line in lines:
        try:
            effects.append(parse_effect(line))
        except Refusal as refusal:
            raise Refusal(f"The change “{line[:60]}” cannot be read. {refusal}") from None
    return effects


def change_in(line: ForNpc) -> list[Effect]:
    """Return the change that a line makes to its NPC's sheet, or none."""
    return [] if line.to == NO_CHANGE else [_parse_own(line.to)]


def tidy_effect(effect: Effect) -> Effect:
    """Return a new change as it may be stored, or refuse it.

    One that sets a named entry is not read as a line, so that a name such as `Sword +1` and a field of many
    lines stay text. Any other must read back from its line.
    """
    if isinstance(effect, ForNpc):
        raise Refusal(f"Change {effect.name}’s sheet in a reply, or on their own page.")
    if effect.kind not in LISTED_KINDS or effect.by is not None:
        (read,) = parse_effects(" ".join(str(effect).split()))
        return read
    name, named = clean_name(effect.name), KINDS[effect.kind].named or str
    if not loose_key(name):
        raise Refusal("A name needs a letter or a digit.")
    if len(effect.to) > LONGEST_TEXT:
        raise Refusal(f"“{name}” may have {LONGEST_TEXT:,} characters at most.")
    lines = map(str.strip, effect.to.strip().splitlines())
    text = "\n".join(line and clean_name(line, what=f"“{name}”", longest=LONGEST_TEXT) for line in lines)
    return Effect(effect.kind, named(name), to=text)


def ledger_line(amount: Decimal, note: str) -> tuple[Effect, ...]:
    """Return the effect for money gained or, if negative, paid. Return no effect for zero."""
    if abs(amount) > LARGEST:
        raise Refusal(f"The sum for {note} is past the limit of {format_credits(LARGEST)}.")
    return (Effect("credits", by=to_cents(amount), note=note),) if amount else ()


def format_effects(effects: Iterable[Effect]) -> str:
    return "\n".join(map(str, effects))


def enter_effect(sheet: Sheet, effect: Effect) -> tuple[Sheet, Effect]:
    """Apply a new line under today's rules. Return the sheet after it, and the line as it is to be stored."""
    if isinstance(effect, ForNpc):
        return sheet, effect
    kind = KINDS[effect.kind]
    try:
        stored = kind.on_entry(sheet, effect)
        after = kind.apply(sheet, stored)
        _check_limits(sheet, after)
    except Refusal as refusal:
        raise Refusal(f"The change “{str(effect)[:60]}” cannot be made. {refusal}") from None
    return after, stored


def _check_limits(before: Sheet, after: Sheet) -> None:
    """Refuse a change that takes a figure past its limit. One that was past it already may stay."""
    if abs(after.credits) > max(Decimal(LARGEST), abs(before.credits)):
        raise Refusal(f"A balance may be Cr{LARGEST:,} at most.")
    # A line changes one ship at most, and a renamed ship keeps its place.
    if len(after.ships) >= len(before.ships):
        for ship, was in zip_longest(after.ships, before.ships):
            if ship is not was:
                check_limits(vars(ship), vars(was) if was else {})


def apply_effect(sheet: Sheet, effect: Effect) -> Sheet:
    return enter_effect(sheet, effect)[0]


def apply_effects(sheet: Sheet, effects: Iterable[Effect]) -> Sheet:
    return reduce(apply_effect, effects, sheet)

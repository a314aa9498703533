"""Tells a player in words what a turn's changes come to. What cancels out, or is secret, is left out."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from traveller.bookkeeping import plain_note
from traveller.durations import rough_moments
from traveller.errors import Refusal
from traveller.figures import counted, format_credits, format_number, parse_credits
from traveller.kinds import Effect
from traveller.names import loose_key
from traveller.sheets import SYSTEMS
from traveller.ship_kinds import SHIP_KINDS
from traveller.summaries import and_list, so_many
from traveller.wording import plural

MOST_LISTED = 12
# Kinds of change that only the rules need, and that mails leave out. The sheet's page lists them.
BOOKKEEPING = ("market", "fares", "business", "upkeep", "raid", "jumps")
_COME_WITH_A_SHIP = ("computer", "fuel")
# Names that take no "a": plurals, stuffs, and those that come with an article or a number.
_UNCOUNTED = re.compile(
    r"[^s]s$|(armou?r|ammo|ammunition|gear|equipment|food|water|mesh)$|^(an?|the|some) |^\d"
)


def netted(effects: Iterable[Effect]) -> list[Effect]:
    """Return what a player may know of these changes, with those to one thing added up."""
    ship, is_new = "", False
    net: dict[tuple[str, str, str], list[Effect]] = {}
    for effect in effects:
        if effect.is_secret or effect.kind in BOOKKEEPING:
            continue
        if effect.kind == "aboard" or _is_new_ship(effect):
            named = loose_key(effect.name or effect.to)
            ship, is_new = named, _is_new_ship(effect) or (is_new and named == ship)
        if is_new and effect.kind in _COME_WITH_A_SHIP and effect.by is None:
            continue
        is_ships = effect.kind in SHIP_KINDS and effect.kind not in ("ship", "aboard")
        so_far = net.setdefault((ship if is_ships else "", effect.kind, loose_key(effect.name)), [])
        so_far[:] = _added(so_far, effect)
    return [effect for so_far in net.values() for effect in so_far if effect.by != 0]


def _is_new_ship(effect: Effect) -> bool:
    return effect.kind == "ship" and bool(re.search(r"(?i)(^|, ?)(type |[\d,]+ ?tons?\b)", effect.to))


def _added(so_far: list[Effect], effect: Effect) -> list[Effect]:
    """Add a change to the earlier ones to the same thing: at most one that sets it, and one by an amount."""
    if effect.kind == "ship" and effect.to and so_far and so_far[-1].to:
        return [replace(effect, to=f"{so_far[-1].to}, {effect.to}")]
    if effect.by is None or not so_far:
        return [effect]
    *earlier, last = so_far
    if last.by is not None:
        return [*earlier, replace(last, by=last.by + effect.by, note=_shared_reason(last.note, effect.note))]
    with suppress(Refusal):
        return [replace(last, to=format_number(parse_credits(last.to or "0") + effect.by))]
    return [last, effect]


def _shared_reason(one: str, other: str) -> str:
    """Return what two reasons have in common, such as `for the Beowulf`. Either alone would mislead."""
    opening = one.partition(",")[0]
    return one if one == other else opening if opening == other.partition(",")[0] else ""


def _common(name: str) -> str:
    """Return a name as it stands within a sentence. One that may be a proper name keeps its capitals."""
    return name.lower() if re.fullmatch(r"[A-Z][a-z]+([ -][a-z]+)*", name) else name


def things(name: str, count: Decimal | int) -> str:
    """Word so many of an item, as in `a cutlass`, `two medkits` or `cloth armour ×2`."""
    name = _common(name)
    if _UNCOUNTED.search(name) or not name.islower():
        return name if count == 1 else f"{name} ×{format_number(count)}"
    if count != 1:
        noun, of, rest = name.partition(" of ")
        return so_many(int(count), name, plural(noun) + of + rest)
    return f"{'an' if re.match('[aeio]|un(?!i)', name) else 'a'} {name}"


# For each kind that moves by an amount: the verb for more, the verb for less, and the words for that much.
_BY: dict[str, tuple[str, str, Callable[[str, Decimal | int], str]]] = {
    "credits": ("Earned", "Paid", lambda _, count: format_credits(count)),
    "gear": ("Gained", "Parted with", things),
    "life": ("Recovered", "Lost", lambda _, count: counted(count, "life point")),
    "wounds": ("Suffered", "Healed", lambda _, count: counted(count, "serious wound")),
    "skill": ("Gained", "Lost", lambda name, count: f"{counted(count, 'level')} of {name}"),
    "trait": ("Gained", "Lost", lambda name, count: f"{counted(count, 'point')} of {name}"),
    "fuel": ("Took on", "Used", lambda _, count: f"{counted(count, 'ton')} of fuel"),
    "cargo": ("Took on", "Unloaded", lambda name, count: f"{counted(count, 'ton')} of {_common(name)}"),
    "freight": ("Took on", "Unloaded", lambda _, count: f"{counted(count, 'ton')} of freight"),
    "passengers": ("Took on", "Landed", lambda name, count: counted(count, f"{name.lower()} passenger")),
    "crew": ("Hired", "Parted with", things),
    "weapon": ("Mounted", "Removed", things),
    "damage": ("Took", "Repaired", lambda name, count: f"{counted(count, 'hit')} to the {_common(name)}"),
}
# For each kind that is set: the sentence for a value, and for none.
_TO = {
    "credits": ("Cash is now {to}", "No cash is left"),
    "gear": ("Now has {amount}", "No longer has {one}"),
    "life": ("Life points are now {to}", "No life points are left"),
    "wounds": ("Has had {amount} in all", "Has no serious wounds"),
    "skill": ("{name} is now {to}", "No longer has the skill {name}"),
    "trait": ("{name} is now {to}", "No longer has {name}"),
    "tas": ("Joined the Travellers’ Aid Society", "Is no member of the Travellers’ Aid Society"),
    "system": ("The sheet now follows {to}", ""),
    "field": ("{name}: {to}", "{name}: no longer"),
    "ship": ("The {name} is altered: {to}", "No longer has the {name}"),
    "aboard": ("Is now aboard the {to}", "Is aboard no ship of their own"),
    "fuel": ("Fuel is now {to}", "The tanks are empty"),
    "cargo": ("Now carries {amount}", "Carries no more {common}"),
    "freight": ("Now carries {amount}", "Carries no more freight"),
    "passengers": ("Now carries {amount}", "Carries no more {common} passengers"),
    "crew": ("The crew now has {amount}", "The crew no longer has {one}"),
    "weapon": ("The ship now mounts {amount}", "The ship no longer mounts {one}"),
    "damage": ("The ship now has {amount}", "Repaired the {common}"),
    "mail": ("Took on the mail", "Carries the mail no more"),
    "computer": ("The ship’s computer is now a {to}", "The ship has no computer"),
    "ai": ("The ship’s AI, {name}, knows {to}", "The ship’s AI, {name}, is gone"),
    "mortgage": ("The mortgage is now {to}", "The ship is free of its mortgage"),
    "cost": ("Pays {to} every four weeks for {common}", "No longer pays for {common}"),
}
_FULL = {"life": "Is fully healed", "fuel": "Filled the tanks"}


def _set_in_words(effect: Effect) -> str:
    kind, name, to = effect.kind, effect.name, rough_moments(effect.to)
    if kind in _FULL and to.lower().startswith("full"):
        return _FULL[kind]
    if _is_new_ship(effect):
        return f"Now has the ship {name}"
    if len(to) > 200 or "\n" in to:
        return f"The sheet has new words under “{name or kind}”"
    if kind == "cost" and re.fullmatch(r"[\d,.]+", to):
        to = f"Cr{to}"
    amount = to
    if kind in _BY:
        with suppress(Refusal):
            count = parse_credits(re.sub(r"(?i) ?(tons?|t)$", "", to))
            amount = _BY[kind][2](name, count)
            to = {"credits": amount, "fuel": counted(count, "ton")}.get(kind, to)
            to = to if count or kind in ("skill", "trait") else ""
    is_none = not to or (kind in ("tas", "mail") and to.lower().startswith("n"))
    to = SYSTEMS.get(to.lower(), to) if kind == "system" else to
    return _TO[kind][is_none].format(
        name=name, common=_common(name), one=things(name, 1), to=to, amount=amount
    )


def changes_in_words(effects: Iterable[Effect]) -> str:
    """Return sentences such as `Earned Cr12,400. Gained a cutlass and a medkit. Lost 3 life points.`"""
    net = netted(effects)
    # Each sentence's opening, and the things that follow it.
    told: dict[str, list[str]] = {}
    for effect in net[:MOST_LISTED]:
        if effect.by is None:
            told[_set_in_words(effect)] = []
            continue
        more, less, amount = _BY[effect.kind]
        # A fuel line's note is its grade, which the ship's status gives.
        why = f" ({plain_note(effect.note)})" if effect.note and effect.kind != "fuel" else ""
        told.setdefault(more if effect.by > 0 else less, []).append(
            amount(effect.name, abs(Decimal(effect.by))) + why
        )
    if len(net) > MOST_LISTED:
        told[f"The sheet has {counted(len(net) - MOST_LISTED, 'more change')}"] = []
    sentences = (f"{opening} {and_list(parts, len(parts))}".strip() for opening, parts in told.items())
    return " ".join(one if one.endswith((".", "!", "?")) else f"{one}." for one in sentences if one)

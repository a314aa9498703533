"""Describes a sheet and its changes in words, for pages and mails."""

from collections.abc import Mapping

from traveller.bookkeeping import meaning, plain_note
from traveller.durations import rough_moments
from traveller.effects import LISTED_KINDS, Effect, parse_effects
from traveller.errors import Refusal
from traveller.figures import counted, format_credits, format_number
from traveller.others import ForNpc
from traveller.sheets import SYSTEMS, Sheet
from traveller.ships.describing import describe_ship
from traveller.wording import tally


def health(sheet: Sheet) -> str:
    """Describe life points and wounds. Return "" for a sheet that tracks neither."""
    points = "structure" if sheet.is_machine else "life"
    words = []
    if sheet.most_life is not None:
        words.append(f"{sheet.life} of {sheet.most_life} {points} points, {sheet.condition}")
    elif sheet.damage:
        words.append(f"{counted(sheet.damage, f'{points} point')} lost")
    if sheet.wounds:
        words.append(f"{counted(sheet.wounds, 'serious wound')} in all")
    return "; ".join(words)


def cash(sheet: Sheet) -> str:
    return format_credits(sheet.credits) if sheet.credits or sheet.system != "free" else ""


def _scores(sheet: Sheet, scores: Mapping[str, int]) -> str:
    signed = sheet.system == "fast"
    return ", ".join(f"{name} {score:+}" if signed else f"{name} {score}" for name, score in scores.items())


def describe_sheet(sheet: Sheet) -> list[tuple[str, str]]:
    """Return the sheet as rows of a heading and its text, without secrets or blank rows."""
    rows = [
        ("System", SYSTEMS[sheet.system] if sheet.system != "free" else ""),
        ("UPP", sheet.upp),
        ("Traits", _scores(sheet, sheet.traits)),
        ("Skills", _scores(sheet, dict(sorted(sheet.skills.items())))),
        ("Health", health(sheet)),
        ("Cash", cash(sheet)),
        ("Gear", tally(sheet.gear)),
        ("Member of", "the Travellers’ Aid Society" if sheet.tas else ""),
        *((name, rough_moments(text)) for name, text in sheet.fields.items()),
    ]
    return [row for row in rows if row[1]]


def describe_ships(sheet: Sheet) -> list[tuple[str, list[tuple[str, str]]]]:
    """Return each ship's name, with the rows that describe it."""
    return [
        (f"The {ship.name}{'' if ship == sheet.ship else ' (not in use)'}", describe_ship(ship))
        for ship in sheet.ships
    ]


def describe_effect(effect: Effect) -> str:
    if explained := meaning(str(effect)):
        return explained
    subjects = {"life": "life points", "wounds": "serious wounds", "credits": "cash", "tas": "TAS member"}
    is_plain = effect.kind in LISTED_KINDS
    subject = effect.name if is_plain else f"{subjects.get(effect.kind, effect.kind)} {effect.name}".strip()
    if effect.by is None:
        first, *more = rough_moments(effect.to).splitlines() or ["none"]
        return (
            f"{subject}: {first} (and {counted(len(more), 'more line')})" if more else f"{subject}: {first}"
        )
    amount = f"{subject} {format_number(effect.by, signed=True)}"
    if effect.kind == "credits":
        amount = format_credits(effect.by, signed=True)
    return f"{amount} ({plain_note(effect.note)})" if effect.note else amount


def in_place_of_lines(lines: str) -> list[str]:
    """Return each change in words, if some line is the rules' own bookkeeping.

    Return nothing if the lines speak for themselves, or if one cannot be read and so must be seen.
    """
    try:
        effects = parse_effects(lines)
    except Refusal:
        return []
    # Only a whole new sheet says which rules it follows.
    given = {one.name for one in effects if isinstance(one, ForNpc) and one.to.startswith("system =")}
    effects = [one for one in effects if not (isinstance(one, ForNpc) and one.name in given)]
    if not (given or any(meaning(str(one)) or plain_note(one.note) != one.note for one in effects)):
        return []
    return [*map(describe_effect, effects), *(f"{name} gets a sheet." for name in sorted(given))]

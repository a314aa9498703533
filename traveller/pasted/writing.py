"""Writes a pasted sheet out tidily, in a form that the reader can read again."""

from traveller.figures import format_credits
from traveller.pasted.result import PastedSheet
from traveller.sheets import Sheet
from traveller.wording import listed, tally


def understood_rows(pasted: PastedSheet) -> list[tuple[str, str]]:
    """Return a label and its text for each part that was understood, except the name, secrets and history."""
    rows = [
        ("Characteristics", _traits(pasted)),
        ("Skills", listed(*(f"{name}-{level}" for name, level in pasted.skills.items()))),
        ("Cash", "" if pasted.credits is None else format_credits(pasted.credits)),
        ("Gear", listed(tally(pasted.gear), "TAS membership" if pasted.tas else "")),
        *pasted.fields.items(),
    ]
    return [row for row in rows if row[1]]


def _traits(pasted: PastedSheet) -> str:
    form = "{} {:+}" if pasted.has_only_modifiers else "{} {}"
    return listed(*(form.format(*trait) for trait in pasted.traits.items()))


def write_sheet(pasted: PastedSheet) -> str:
    """Return all but the name as text for the referee, with what was not understood first."""
    rows = [*understood_rows(pasted), *pasted.secrets.items()]
    if not pasted.has_only_modifiers and (upp := Sheet("classic", pasted.traits).upp):
        rows[0] = ("UPP", upp)
    lines = [*pasted.unread, *(f"{label}: {text}" for label, text in rows)]
    lines += [f"To check: {conflict}" for conflict in pasted.conflicts]
    return "\n".join([*lines, "History:", *pasted.history] if pasted.history else lines)

"""How large a ship's figures may be. Only a new line is held to these, so a release may change them."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from traveller.errors import Refusal
from traveller.ships.ship import Computer, Mortgage

MOST = 10_000_000

LIMITS = {
    **dict.fromkeys(("jump", "thrust", "tl"), (0, 36)),
    "model": (1, 9),
    **dict.fromkeys(("tons", "hold", "tank", "staterooms", "low_berths", "armour", "capacity"), (0, MOST)),
    **dict.fromkeys(("fuel", "cargo", "crew", "weapons", "damage", "passengers", "freight"), (0, MOST)),
    **dict.fromkeys(("jumps", "business", "payments", "charged"), (0, MOST)),
}
"""The least and the most, by the name of a field of `Ship`, `Computer` or `Mortgage`."""


def check_limits(fields: Mapping[str, Any], before: Mapping[str, Any]) -> None:
    """Refuse a figure that is past its limit, unless it was at least as far past it `before`."""
    earlier = _figures(before)
    for (field, label), figure in _figures(fields).items():
        low, high = LIMITS[field]
        was = earlier.get((field, label), low)
        if not min(low, was) <= figure <= max(high, was):
            raise Refusal(f"The figure for {label} must be from {low} to {high:,}.")


def _figures(fields: Mapping[str, Any], owner: str = "") -> dict[tuple[str, str], int | Decimal]:
    """Return each figure that has a limit, by its field and its name in a refusal."""
    figures: dict[tuple[str, str], int | Decimal] = {}
    for field, value in fields.items():
        if isinstance(value, Computer | Mortgage):
            figures |= _figures(vars(value), owner=f"the {field}’s ")
        elif field in LIMITS and value is not None:
            entries = value if isinstance(value, Mapping) else {owner + field.replace("_", " "): value}
            figures |= {(field, label): figure for label, figure in entries.items()}
    return figures

"""Arguments that the rules of several texts share."""

from typing import Annotated

from traveller.arguments import Ask

_WORLD = "A name, a sector and hex such as Deneb 1925, or a profile such as B564500-B"


def ask_modifier(label: str) -> Ask:
    return Ask(label, low=-30, high=30)


def ask_digit(label: str, hint: str = "") -> Ask:
    """A figure of a world's profile, which may be typed as its letter."""
    return Ask(label, low=0, high=33, unit="digit", hint=hint)


Mod = Annotated[int, ask_modifier("Other modifiers")]
Purpose = Annotated[str, Ask("What is attempted")]
Where = Annotated[str, Ask("World", hint=_WORLD)]
Destination = Annotated[str, Ask("Destination", hint=_WORLD)]

"""Seating the players of a game that has moved to Xboat. Nobody is mailed until the referee says so."""

from collections.abc import Iterable
from typing import Any

from campaign.models import Campaign, Person
from characters.models import Character
from traveller.places import Place


def add_veteran(
    run: Any, name: str, *, player: str, at: Place, start_date: int | None = None, by: Person
) -> Character:
    """Make a character and seat their player, with no mail. Undoing the import removes an unused one."""
    raise NotImplementedError


def unwelcomed(campaign: Campaign) -> list[Character]:
    """Return the characters in play whose players have not been welcomed."""
    raise NotImplementedError


def welcome_veterans(characters: Iterable[Character], *, word: str = "", by: Person) -> int:
    """Welcome those of these characters' players who have not been welcomed. Return how many."""
    raise NotImplementedError

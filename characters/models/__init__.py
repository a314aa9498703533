"""The tables of characters, their sheets and their rolls."""

from characters.models.characters import Character
from characters.models.rolls import Roll, Working
from characters.models.sheets import Change, OwnTable

__all__ = ["Change", "Character", "OwnTable", "Roll", "Working"]

"""The shape of a player's command."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, IntEnum, auto

from campaign.models import Person
from characters.models import Character
from mailturns.models import OutgoingMail


class Takes(Enum):
    """How much of the mail a command takes as its argument."""

    NOTHING = auto()
    """With more on its line it is prose, as in "/leave the room"."""
    LINE = auto()
    BLOCK = auto()
    """The rest of its line, and the lines down to `/end`, a quote or the end of the mail."""


class Stage(IntEnum):
    """The order in which one mail's commands run. Its prose is filed between CHANGING and ASKING."""

    UNDOING = 0
    CHANGING = 1
    ASKING = 2
    ERASING = 3
    LEAVING = 4


@dataclass(frozen=True)
class Order:
    """A command as given: by whom, and in answer to which of our mails."""

    argument: str
    body: str
    character: Character
    player: Person
    answered: OutgoingMail | None
    received_at: datetime
    is_with_turn: bool = False
    """Whether the same mail takes a turn. Its copy then shows a question or wish, and its reply a parting."""

    @property
    def text(self) -> str:
        return f"{self.argument}\n{self.body}".strip()


@dataclass(frozen=True)
class Verb:
    """What one of the players' commands takes, what it does, and when it runs."""

    takes: Takes
    obey: Callable[[Order], str]
    """Makes the change or raises Refusal, and returns words for the receipt, unless its own mail has them."""
    step: Stage = Stage.CHANGING
    only_passes_on: bool = False
    """Like a turn, it goes to the referee, so its words are no reason for a receipt."""

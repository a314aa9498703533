"""What a search knows: who is in the turn, and their sheets and places at the end of the draft."""

import heapq
from dataclasses import dataclass
from functools import cached_property

from characters.models import Character
from mailturns.commands.vocabulary import Vocabulary
from mailturns.rules.plays import play_for
from mailturns.writing import Writing
from traveller.errors import Refusal
from traveller.figures import counted
from traveller.procedures import Play

MOST_WORLDS = 12


@dataclass
class Situation:
    cast: list[Character]
    writing: Writing
    reader: Character | None = None
    """The one whose aside is being written, if any."""

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.cast[0])

    @cached_property
    def plays(self) -> dict[Character, Play]:
        """What a rule would work on, for each character whom the line may be about."""
        return {one: self._play(one) for one in ([self.reader] if self.reader else self.cast)}

    def _play(self, character: Character) -> Play:
        try:
            return play_for(character, self.writing)
        except Refusal:
            # The page shows what is wrong with the draft, and the search works meanwhile.
            return play_for(character, Writing())

    @property
    def sets_off(self) -> list[str]:
        return self.cast[0].campaign.rule_sets_off

    def whose(self, character: Character) -> str:
        """Return the start of a title or a change, which in a scene names the character."""
        return f"{character}: " if len(self.cast) > 1 else ""

    def worlds(self, start: str, *, with_here: bool = False) -> list[tuple[str, str]]:
        """Return the nearest worlds with a word that has this start, each as its name and how far it is."""
        play = next(iter(self.plays.values()))
        here, wanted = play.here or play.last_world, f" {start.casefold()}"
        found = (
            (here.position.parsecs_to(world.position) if here else 0, world.label, world.uwp)
            for world in play.atlas
            if wanted in f" {world.label.casefold()}" and (start or with_here or world != play.here)
        )
        return [
            (name, f"{counted(parsecs, 'parsec')} away, {uwp}" if parsecs else uwp)
            for parsecs, name, uwp in heapq.nsmallest(MOST_WORLDS, found)
        ]

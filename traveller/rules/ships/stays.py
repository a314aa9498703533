"""What is remembered of a stay in port, so that its market is rolled only once. A jump forgets it all."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from traveller.effects import Effect
from traveller.figures import counted
from traveller.names import find
from traveller.procedures import Play
from traveller.rules.ships.whereabouts import system_of
from traveller.sheets import Sheet
from traveller.space.worlds import World

BUYING, SELLING, TRAFFIC, OFFERS, CUSTOMS = "Buying", "Selling", "Traffic", "Offers", "Customs"

_LOT = re.compile(r"(\d[\d,]{0,11}) tons? of (.+?)(?:; (?=[\d,]+ tons? of )|$)")


@dataclass(frozen=True)
class Stay:
    """Reads and writes the `market` lines of the ship in use. A line about another world is ignored."""

    play: Play
    world: World | None
    afresh: bool = False
    """Whether to ignore what is remembered."""

    @property
    def port(self) -> str:
        return str(self.world or system_of(self.play) or "this port")

    def recalled(self, name: str) -> str:
        ship, where = self.play.sheet.ship, f" at {self.port}"
        words = (find(ship.market, name) if ship and not self.afresh else None) or ""
        return words.removesuffix(where) if words.endswith(where) else ""

    def record(self, name: str, words: str) -> tuple[Effect, ...]:
        return (Effect("market", name, to=f"{words} at {self.port}"),) if self.play.sheet.ship else ()

    def dice(self, name: str) -> int | None:
        """Return what two dice showed, or None if they are still to be rolled."""
        rolled = re.fullmatch(r"rolled (\d{1,2})", self.recalled(name))
        return int(rolled[1]) if rolled else None

    def record_dice(self, name: str, natural: int) -> tuple[Effect, ...]:
        return self.record(name, f"rolled {natural}")

    @property
    def offers(self) -> dict[str, int] | None:
        """The tons of each named good that are still for sale, or None if nobody has looked."""
        words = self.recalled(OFFERS)
        return {name: int(tons.replace(",", "")) for tons, name in _LOT.findall(words)} if words else None

    def record_offers(self, offers: Mapping[str, int]) -> tuple[Effect, ...]:
        lots = "; ".join(f"{counted(tons, 'ton')} of {name}" for name, tons in offers.items() if tons > 0)
        return self.record(OFFERS, lots or "nothing")

    def lacking(self, lines: Iterable[Effect]) -> list[Effect]:
        """Return those of these `market` lines that are about this port, and would replace nothing."""
        return [it for it in lines if it.to.endswith(f" at {self.port}") and not self.recalled(it.name)]

    @property
    def is_known(self) -> bool:
        """Whether the whole market has been rolled."""
        return self.offers is not None and None not in map(self.dice, (BUYING, SELLING, TRAFFIC))


def stay_here(play: Play) -> Stay:
    return Stay(play, play.here)


def goods_on_offer(sheet: Sheet) -> list[str]:
    """Return the names of the goods at the market that was last looked at, for a form to suggest."""
    words = (find(sheet.ship.market, OFFERS) if sheet.ship else None) or ""
    return [name for _, name in _LOT.findall(words.rpartition(" at ")[0])]

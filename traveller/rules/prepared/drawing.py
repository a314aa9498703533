"""Draws rows from tables, and fills in the dice and the other tables that they name. Every die is secret."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.figures import format_number
from traveller.names import loose_key
from traveller.notation import Notation, Term
from traveller.places import parse_place, split_spots
from traveller.procedures import Play
from traveller.rules.prepared.slots import THIS_WORLD, Slot, slots_in
from traveller.rules.prepared.stock import find_table, in_reach, table_named
from traveller.rumours import Heard, rows_heard
from traveller.space.worlds import World
from traveller.summaries import MOST_WORDS, brief, capital
from traveller.table_rolls import Entry, one_die, weight
from traveller.tables import Table
from traveller.wording import sentences
from traveller.world_conditions import holds

DEEPEST = 5
MOST_DRAWS = 50
LONGEST_RESULT = 900
NEARBY_PARSECS = 2


def as_sentence(words: str) -> str:
    return capital(words if words.rstrip("”’\"')*_").endswith((".", "!", "?", "…")) else f"{words}.")


def world_key(play: Play) -> str:
    """Return the `Place.world` of where the character is."""
    here = play.here
    return here.key if here else parse_place(play.place).world if play.place else ""


@dataclass
class Drawing:
    """One rule's draws. `secrets` and `heard` gather what they bring for the referee and for the sheet."""

    play: Play
    where: str = ""
    """The world as typed, if it is not the character's own."""
    secrets: list[str] = field(default_factory=list)
    heard: list[Heard] = field(default_factory=list)
    draws: int = 0

    @cached_property
    def world(self) -> World | None:
        return self.play.world_if_known(self.where)

    @cached_property
    def key(self) -> str:
        return self.world.key if self.world and self.world.key else world_key(self.play)

    @cached_property
    def tables(self) -> dict[str, Table[Entry]]:
        return in_reach(self.play.replaced, self.key)

    @property
    def effects(self) -> tuple[Effect, ...]:
        return tuple(Effect("heard", one.table, to=one.line) for one in self.heard)

    @property
    def working(self) -> str:
        return sentences(*(f"{roll}." for roll in self.play.dice.rolls))

    def summary_of(self, told: str) -> str:
        """Return the words or, if they are too many for a summary, as many of their sentences as fit."""
        if len(told.split()) <= MOST_WORDS:
            return told
        self.play.remark(f"The result has over {MOST_WORDS} words, so its summary is only its beginning.")
        cut = brief(told, MOST_WORDS)
        return whole[0] if (whole := re.match(r".{100,}[.!?][”’\"')]*(?= [A-Z“\"])", cut)) else cut

    def named(self, typed: str) -> Table[Entry]:
        return table_named(typed, self.tables)

    def in_place_of(self, stock: Table[Entry]) -> Table[Entry]:
        """Return one of Xboat's tables, or the referee's own of the same title."""
        return self.named(stock.title)

    def unheard(self, table: Table[Entry]) -> list[Entry]:
        """Return the rows that suit the world, less any rumours that the character has heard.

        In a scene, those that nobody there has heard go first.
        """
        rows = [row for row in table if holds(row.only_where, self.world)] or list(table)
        if not table.is_rumours:
            return rows

        def without(heard: list[Heard]) -> list[Entry]:
            known = rows_heard((row.result for row in rows), table.reworded, heard)
            return [row for row in rows if row.result not in known]

        own = [*self.play.sheet.heard, *self.heard]
        theirs = [one for other in self.play.company() for one in other.sheet.heard]
        return without(own + theirs) or without(own)

    def draw(self, table: Table[Entry], *, mod: int = 0, depth: int = 0) -> str:
        """Roll on a table, and return the row's words with their slots filled in."""
        self.draws += 1
        if self.draws > MOST_DRAWS:
            raise Refusal(f"The tables name one another too often: one roll may draw {MOST_DRAWS} rows.")
        row = self._roll(self.play.table(table), self._open_rows(table, depth), mod)
        words, secret = self._filled(row.result, table, depth), self._filled(row.secret, table, depth)
        if max(len(words), len(secret)) > LONGEST_RESULT:
            raise Refusal(f"A result of “{table.title}” came to more than {LONGEST_RESULT} characters.")
        if table.is_rumours and not self._rumours_named(row):
            self.heard.append(Heard(table.title, words, secret, row.result))
            self.secrets.append(f"The rumour is {secret or 'not marked true or false'}".rstrip(".") + ".")
        elif secret:
            self.secrets.append(as_sentence(secret))
        return words

    def _rumours_named(self, row: Entry) -> Table[Entry] | None:
        """Return the other table of rumours whose name is the whole of this row, if there is one."""
        whole = (one for one in slots_in(row.result) if one.end - one.start == len(row.result) and one.table)
        table = next((find_table(one.table, self.tables) for one in whole), None)
        return table if table and table.is_rumours else None

    def _open_rows(self, table: Table[Entry], depth: int) -> list[Entry]:
        rows = self.unheard(table)
        if table.is_rumours:
            rows = [row for row in rows if not (other := self._rumours_named(row)) or self.unheard(other)]
        if not rows:
            raise Refusal(f"{self.play.name} has heard all that “{table.title}” has to tell here.")
        if depth == DEEPEST:
            rows = [row for row in rows if not any(it.table for it in slots_in(f"{row.result} {row.secret}"))]
        if not rows or depth > DEEPEST:
            raise Refusal(
                f"“{table.title}” is in a loop of tables, or in a chain of more than {DEEPEST}. "
                "Give it a row that names no other table."
            )
        if not self.world and any(row.only_where for row in table):
            self.play.remark("No world’s profile is known here, so nothing was shaped by one.")
        return rows

    def _roll(self, table: Table[Entry], rows: list[Entry], mod: int) -> Entry:
        """Throw the table's dice or, if rows are left out, one die that keeps the others' odds."""
        assert table.dice
        if len(rows) == 1:
            return rows[0]
        if len(rows) == len(table.rows):
            dice = Notation((*table.dice.terms, Term(times=mod))) if mod else table.dice
            total = self._throw(dice, table.title)
            return next((row for row in reversed(rows) if row.totals[0] <= total), rows[0])
        if mod:
            self.play.remark("Some rows were left out of this roll, so the modifier did not count.")
        ends = list(accumulate(weight(row, table.dice) for row in rows))
        total = self._throw(one_die(ends[-1]), table.title) if ends[-1] > 1 else ends[-1]
        return next(row for row, end in zip(rows, ends, strict=True) if total <= end)

    def _throw(self, dice: Notation, purpose: str) -> int:
        return self.play.dice.throw(dice, purpose=purpose, secret=True).total

    def _filled(self, text: str, table: Table[Entry], depth: int) -> str:
        filled, done = "", 0
        for slot in slots_in(text):
            words = self._fill(slot, table, depth)
            is_within = slot.end < len(text) and not text[slot.end :].lstrip()[:1].isupper()
            filled += text[done : slot.start] + (words.removesuffix(".") if is_within else words)
            done = slot.end
        return filled + text[done:]

    def _fill(self, slot: Slot, table: Table[Entry], depth: int) -> str:
        if slot.dice:
            return sentences(format_number(self._throw(slot.dice, "In the row")), slot.words)
        if not slot.table:
            return self._this_world() if loose_key(slot.words) == THIS_WORLD else self._nearby_world()
        try:
            other = self.named(slot.table)
        except Refusal as refusal:
            raise Refusal(f"A row of “{table.title}” names another table. {refusal}") from None
        return self.draw(other, depth=depth + 1)

    def _this_world(self) -> str:
        typed = split_spots(self.play.place)[-1] if self.key else ""
        return (self.world and self.world.name) or typed or "this world"

    def _nearby_world(self) -> str:
        near = self.play.atlas.within(self.world, NEARBY_PARSECS) if self.world and self.world.sector else []
        names = [world.name for world in near if world.name and world.zone != "red"]
        if len(names) > 1:
            return names[self._throw(one_die(len(names)), "A nearby world") - 1]
        return names[0] if names else "the next world"

"""Made-up chronicles of connected characters. Like a referee, their author looks at each verdict."""

import random

from timelines.chronicle.events import read_events
from timelines.chronicle.judging import EventResult, judge_events
from timelines.chronicle.memory import Chronicle
from timelines.chronicle.spreadsheet import Row, write_rows

WORLDS = ("Regina", "Efate", "Roup", "Jenghe", "Yori")
# How often the author sets out to write each kind. A meeting brings the spans that lead to it.
SHARES = {"pass": 40, "meet": 25, "ask": 8, "send": 7, "read": 10, "amend": 10}


class _Author:
    def __init__(self) -> None:
        self.chance, self.chronicle = random.Random(1107), Chronicle()
        self.rows: list[Row] = []
        self.spans: dict[str, list[str]] = {}
        self.letters: list[str] = []

    def write(self, event: str, who: str = "", **cells: str) -> EventResult:
        self.rows.append({"event": event, "who": who, **cells})
        return judge_events(read_events(write_rows(self.rows[-1:])), self.chronicle, with_causes=False)[0]

    def some_time(self) -> str:
        return f"{self.chance.randint(1, 30)} days"

    def start(self, who: str) -> None:
        self.spans[who] = []
        self.write("start", who, place=self.chance.choice(WORLDS))

    def play(self, who: str, time: str = "", place: str = "") -> None:
        self.spans[who].append(ref := f"t{len(self.rows)}")
        self.write("pass", who, time=time or self.some_time(), place=place, ref=ref)

    def meet(self, who: str, other: str) -> None:
        """Write a meeting. Whoever is behind first plays the wait, and ends it where the other is."""
        verdict = self.chronicle.judge(self.chronicle.present(who), self.chronicle.present(other))
        if verdict.shortfall and self.chronicle.characters[verdict.shortfall.behind].name == other:
            who, other = other, who
        wait = f"{verdict.shortfall.seconds if verdict.shortfall else 0}s"
        self.play(who, wait, self.chronicle.present(other).place)
        self.write("meet", who, **{"with": other})

    def amend(self, ref: str) -> None:
        self.write("amend", time=self.some_time(), ref=ref)


def a_club(characters: int, events: int) -> bytes:
    """Return a chronicle in which characters keep joining, and anyone may meet or write to anyone."""
    author = _Author()
    chance = author.chance
    author.start("C0")
    while len(author.rows) < events:
        cast = list(author.spans)
        if len(cast) < min(characters, 2 + 1.1 * characters * len(author.rows) / events):
            author.start(new := f"C{len(cast)}")
            author.meet(new, chance.choice(cast))
            continue
        (who, other), [kind] = chance.sample(cast, 2), chance.choices(list(SHARES), list(SHARES.values()))
        if kind == "meet":
            author.meet(who, other)
        elif kind == "ask":
            author.write("ask", who, **{"with": other})
        elif kind == "send":
            author.letters.append(ref := f"L{len(author.rows)}")
            author.write("send", who, time=author.some_time(), ref=ref)
        elif kind == "read" and author.letters:
            author.write("read", who, ref=chance.choice(author.letters[-20:]))
        elif kind == "amend" and author.spans[who]:
            author.amend(chance.choice(author.spans[who][-3:]))
        else:
            author.play(who, place=chance.choice(["", chance.choice(WORLDS)]))
    return write_rows(author.rows[:events])


def a_chain(characters: int, events: int) -> bytes:
    """Return the worst case: each meets only the next, so each amendment moves everyone on one side."""
    author = _Author()
    cast = [f"C{number}" for number in range(characters)]
    for number, who in enumerate(cast):
        author.start(who)
        if number:
            author.meet(who, cast[number - 1])
        while len(author.rows) < (number + 1) * (events // characters - 1):
            author.play(who)
    for who in author.chance.sample(cast, characters):
        author.amend(author.spans[who][-1])
    return write_rows(author.rows)

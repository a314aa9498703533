"""Dice that record each roll. The caller supplies the faces, so nothing here is random."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from traveller.errors import Refusal
from traveller.notation import Notation, Term

MOST_GIVEN = 5000


@dataclass(frozen=True)
class Roll:
    notation: str
    faces: tuple[int, ...]
    total: int
    purpose: str
    secret: bool = False
    dropped: tuple[int, ...] = ()
    """The positions in `faces` of the dice that do not count."""

    @property
    def natural(self) -> int:
        """The sum of the faces, with no modifier."""
        return sum(self.faces)

    @property
    def working(self) -> str:
        """The roll written out, such as `2D+1 (3, 4) = 8`."""
        faces = (f"{face} dropped" if at in self.dropped else str(face) for at, face in enumerate(self.faces))
        return f"{self.notation} ({', '.join(faces)}) = {self.total}" if self.faces else str(self.total)

    def __str__(self) -> str:
        return f"{self.purpose}: {self.working}" if self.purpose else self.working


class Dice:
    """Rolls dice, and keeps each roll in `rolls`. `face` takes a number of sides and returns a face."""

    def __init__(self, face: Callable[[int], int]) -> None:
        self._face = face
        self.rolls: list[Roll] = []

    def roll(self, count: int, *, plus: int = 0, times: int = 1, purpose: str, secret: bool = False) -> Roll:
        """Roll six-sided dice, multiply by `times` and add `plus`. A roll of no dice is not recorded."""
        if count <= 0:
            return Roll(str(plus), (), plus, purpose, secret)
        terms = (Term(count, times=times), Term(times=plus)) if plus else (Term(count, times=times),)
        return self.throw(Notation(terms), purpose=purpose, secret=secret)

    def d66(self, *, purpose: str, secret: bool = False) -> Roll:
        return self.throw(Notation((Term(2, tens=True),)), purpose=purpose, secret=secret)

    def throw(self, notation: Notation, *, purpose: str, secret: bool = False) -> Roll:
        faces, dropped, total = list[int](), list[int](), 0
        for term in notation.terms:
            thrown = self._faces(term, purpose)
            ranked = sorted(range(term.count), key=thrown.__getitem__, reverse=term.keep > 0)
            kept = abs(term.keep) or term.count
            dropped += sorted(len(faces) + at for at in ranked[kept:])
            value = thrown[0] * 10 + thrown[1] if term.tens else sum(thrown[at] for at in ranked[:kept])
            total += (value if term.count else 1) * term.times
            faces += thrown
        self.rolls.append(Roll(str(notation), tuple(faces), total, purpose, secret, tuple(dropped)))
        return self.rolls[-1]

    def _faces(self, term: Term, purpose: str) -> list[int]:
        return [self._face(term.sides) for _ in range(term.count)]


class GivenDice(Dice):
    """Dice with faces that are given in advance, as rolled on a real table or in a worked example."""

    def __init__(self, faces: Sequence[int]) -> None:
        self.unused = list(faces)
        super().__init__(lambda sides: self.unused.pop(0))

    def _faces(self, term: Term, purpose: str) -> list[int]:
        what = f"“{purpose}”" if purpose else "the roll"
        if (short := term.count - len(self.unused)) > 0:
            raise Refusal(f"Too few dice were given: {what} needs {short} more.")
        for face in self.unused[: term.count]:
            if not 1 <= face <= term.sides:
                raise Refusal(f"A die of {term.sides} sides has no face {face}, which was given for {what}.")
        return super()._faces(term, purpose)


def parse_faces(typed: str) -> list[int]:
    """Read `3,4` or `3 4`."""
    faces = re.findall(r"[^\s,;+]+", typed)
    if len(faces) > MOST_GIVEN:
        raise Refusal(f"At most {MOST_GIVEN:,} faces may be given.")
    if wrong := next((face for face in faces if not re.fullmatch(r"\d{1,4}", face)), None):
        raise Refusal(f"“{wrong[:20]}” is not the face of a die. Give the faces like 3,4.")
    return [int(face) for face in faces]

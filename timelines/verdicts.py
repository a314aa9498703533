"""Decides whether two characters may meet, both in live play and in an imported chronicle."""

from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from characters.models import Character
from timelines.solver import Bound, Network, Shortfall
from traveller.places import same_world


class Presence(NamedTuple):
    """A character at one moment of their own timeline."""

    clock: int
    at: int
    world: str
    together: UUID | None = None
    state: str = Character.State.ACTIVE


@dataclass(frozen=True)
class Verdict:
    """Whether two characters may meet. If not, they are `apart`, one must wait, or one is out of play."""

    apart: bool
    shortfall: Shortfall | None
    out_of_play: bool = False
    """One of them is paused, retired or dead, so no wait would help."""

    @property
    def ok(self) -> bool:
        return not self.reasons

    @property
    def reasons(self) -> list[str]:
        objections = {"place": self.apart, "time": self.shortfall, "state": self.out_of_play}
        return [name for name, holds in objections.items() if holds]


def in_one_place(one: Presence, other: Presence) -> bool:
    """Check whether two characters are in one place. Between worlds, they must be travelling together."""
    aboard = one.together is not None and one.together == other.together and one.world == other.world
    return aboard or same_world(one.world, other.world)


def judge_meeting(network: Network, one: Presence, other: Presence) -> Verdict:
    apart = not in_one_place(one, other)
    if not one.state == other.state == Character.State.ACTIVE:
        return Verdict(apart, None, out_of_play=True)
    return Verdict(apart, network.shortfall(Bound.meeting(one.clock, one.at, other.clock, other.at)))

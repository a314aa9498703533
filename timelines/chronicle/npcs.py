"""The lives of tracked NPCs in memory: each one's appearances, in their own order."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from campaign.models import Campaign
from timelines.actions.npcs import journey
from timelines.chronicle.events import Event
from timelines.models import Appearance, Npc, Span, Tie
from timelines.models.events import ONE_JUMP
from traveller.errors import Refusal
from traveller.figures import counted
from traveller.names import name_key
from traveller.space.atlas import Atlas


class NewAppearance(NamedTuple):
    """An appearance that is yet to be judged, and its ties to the one before and the one after."""

    appearance: Appearance
    arrival: Tie | None
    departure: Tie | None

    @property
    def detour(self) -> Tie | None:
        """Both journeys as one tie. Each alone may fit where the two together do not."""
        if not (self.arrival and self.departure):
            return None
        gap = self.arrival.gap + self.departure.gap
        return Tie(kind=Tie.Kind.NPC, source=self.arrival.source, target=self.departure.target, gap=gap)


class Npcs:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self.lives: dict[str, list[Appearance]] = {}
        self.moved: dict[int, Appearance] = {}
        """Stored appearances whose position has changed, by id."""

    def appearances(self) -> Iterator[Appearance]:
        return (appearance for life in self.lives.values() for appearance in life)

    def sighting(self, event: Event, now: Span, atlas: Atlas) -> NewAppearance:
        key = name_key(event.other)
        life = self.lives.get(key, [])
        npc = life[0].npc if life else Npc(campaign_id=self._campaign.pk, name=event.other, name_key=key)
        index = len(life) if event.position is None else event.position - 1
        if index > len(life):
            so_far = counted(len(life), "appearance")
            raise Refusal(f"{npc} has {so_far} so far, so the position can be {len(life) + 1} at most.")
        appearance = Appearance(
            npc=npc,
            span=now,
            position=life[index - 1].position + 1 if index else 0,
            travel=ONE_JUMP if event.transit is None else event.transit,
            jump=self._campaign.travel_jump if event.transit is None else None,
        )

        def tie(source: Span, target: Span, took: int | None) -> Tie:
            reckoned = journey(appearance, source, target, atlas)
            reckoned.gap = reckoned.gap if took is None else took
            return reckoned

        arrival = tie(life[index - 1].span, now, event.took) if index else None
        departure = tie(now, life[index].span, event.onward) if index < len(life) else None
        return NewAppearance(appearance, arrival, departure)

    def add(self, appearance: Appearance) -> None:
        """Insert an appearance at its position. Any appearance from there on moves one later."""
        life = self.lives.setdefault(appearance.npc.name_key, [])
        index = bisect_left(life, appearance.position, key=lambda known: known.position)
        for later in life[index:]:
            later.position += 1
            if later.pk:
                self.moved[later.pk] = later
        life.insert(index, appearance)

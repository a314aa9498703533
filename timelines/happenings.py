"""Says whether an event on a world has happened for a character. For the referee alone.

An event is a piece of `News`. It binds nobody until it is told.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from timelines.checker import load_network
from timelines.models import Clock, News, Span, Tie
from timelines.solver import CALENDAR, Network
from traveller.durations import format_duration
from traveller.places import same_world


@dataclass(frozen=True)
class Happening:
    """An event, as it stands for one character at the end of a span.

    `least` and `most` are how long after the event that moment can be. Below zero it is before the event,
    and None is no limit.
    """

    news: News
    at: Span
    least: int | None
    most: int | None

    @classmethod
    def of(cls, news: News, at: Span, network: Network) -> "Happening":
        clock, ends = (news.span.character_id, news.span.ends) if news.span else (CALENDAR, 0)
        # Asked from the character's side, so that one search serves all their events.
        low, high = network.lead_range(at.character_id, clock)
        since = at.ends - ends - news.offset
        return cls(news, at, None if high is None else since - high, None if low is None else since - low)

    @property
    def has_happened(self) -> bool:
        return self.least is not None and self.least >= 0

    @property
    def wait(self) -> int:
        """How long the character must still play before it can have happened."""
        return 0 if self.most is None else max(-self.most, 0)

    @property
    def is_exact(self) -> bool:
        return self.least is not None and self.least == self.most

    @property
    def verdict(self) -> str:
        """The verdict in words, such as "still 3 weeks off"."""
        roughly = "" if self.is_exact else "at least "
        if self.wait:
            return f"still {roughly}{format_duration(self.wait)} off"
        if not self.has_happened:
            return "not yet fixed"
        if self.least:
            return f"happened {roughly}{format_duration(self.least)} ago"
        return "happens now" if self.is_exact else "has happened"


def verdicts(happenings: Sequence[Happening]) -> str:
    """Give one event's verdict for several characters, once if it is the same for all."""
    whose: dict[str, list[str]] = {}
    for one in happenings:
        whose.setdefault(one.verdict, []).append(one.at.character.name)
    return "; ".join(f"{verdict} for {' and '.join(names)}" for verdict, names in whose.items())


def untold_news(campaign_id: int, characters: Any) -> QuerySet[News]:
    """Select the news that some of these characters have not been told. Give ids, or a query of them."""
    told = Tie.objects.filter(news=OuterRef(OuterRef("pk")), target_clock=OuterRef("pk"))
    unaware = Clock.objects.filter(~Exists(told), pk__in=characters)
    return News.objects.filter(Exists(unaware), campaign=campaign_id)


def happenings_at(spans: Sequence[Span], most: int) -> list[list[Happening]]:
    """Return the latest untold events on the worlds where these spans end, each for those who are there."""
    campaign_id = spans[0].character.campaign_id
    untold = untold_news(campaign_id, [span.character_id for span in spans])
    there = untold.filter(world__in={span.world for span in spans} - {""})
    if not (found := list(there.select_related("span").order_by("-id")[:most])):
        return []
    network = load_network(campaign_id)
    return [
        [Happening.of(news, span, network) for span in spans if same_world(span.world, news.world)]
        for news in found
    ]

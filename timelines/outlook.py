"""The letters, news and events that a reply could bring, given its time and place. For the referee alone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any
from uuid import uuid4

from django.db.models import Exists, OuterRef, Q

from campaign.maps.atlases import atlas_of
from characters.models import Character
from timelines.actions.letters import reading_of
from timelines.actions.news import telling_of
from timelines.actions.spans import pass_time, span_after
from timelines.checker import load_network, presents
from timelines.forecasts.forecast import rehearse
from timelines.forecasts.meetings import Closing as Closing
from timelines.happenings import Happening, verdicts
from timelines.models import Letter, News, Span, Tie
from timelines.solver import CALENDAR, Network
from traveller.places import Place, same_world
from traveller.space.atlas import Atlas

_READ = Tie.objects.filter(letter=OuterRef("pk"), target_clock=OuterRef("recipient"))
_UNREAD = Letter.objects.filter(~Exists(_READ)).select_related("sent__character").order_by("id")
_NEWS = (
    News.objects.select_related("span")
    .only(
        "campaign",
        "text",
        "place",
        "world",
        "date",
        "delay",
        "transit",
        "jump",
        "span__character",
        "span__ends",
    )
    .annotate(is_held_back=Q(~Exists(Tie.objects.filter(news=OuterRef("pk"))), delay__gt=0))
)


@dataclass(frozen=True)
class PendingItem:
    """An unread letter or untold news. `wait` is how much longer than the reply it needs to arrive."""

    item: Letter | News
    wait: int
    early: int = 0
    """For news with a calendar date: the wait by their own date, for one who is not tied to the calendar."""
    happenings: Sequence[Happening] = ()
    """For an event on the world where the reply ends: how it stands for each who has not been told."""

    @property
    def place(self) -> str:
        """Where it comes from."""
        return self.item.place if isinstance(self.item, News) else self.item.sent.place

    @property
    def verdict(self) -> str:
        return verdicts(self.happenings)

    @property
    def has_happened(self) -> bool:
        return all(one.has_happened for one in self.happenings)

    @property
    def is_due(self) -> bool:
        return not self.wait and not self.early


class Outlook:
    """What could reach the characters of one turn after `seconds` more, at `place`.

    Give their last spans as `now` if those are loaded already.
    """

    def __init__(
        self,
        characters: list[Character],
        seconds: int = 0,
        place: Place | None = None,
        now: Sequence[Span] = (),
    ) -> None:
        self.campaign_id = characters[0].campaign_id
        self._cast, self._course = characters, (seconds, place)
        self.presents = {span.character_id: span for span in now or presents(characters)}
        self.after = {pk: span_after(span, seconds, place) for pk, span in self.presents.items()}
        together = uuid4()
        for span in self.after.values():
            span.together = together

    @cached_property
    def network(self) -> Network:
        return load_network(self.campaign_id)

    @cached_property
    def closings(self) -> list[Closing]:
        """The meetings that the time and the place alone would close off."""
        cast, (seconds, place) = self._cast, self._course
        campaign = cast[0].campaign
        act = partial(pass_time, cast, seconds, ending_at=place, by=campaign.founder)
        return rehearse(campaign, cast, act).closings

    @cached_property
    def letters(self) -> list[PendingItem]:
        """Unread letters to these characters."""
        pending = []
        for letter in _UNREAD.filter(recipient__in=list(self.after)):
            span = self.after[letter.recipient_id or 0]
            letter.recipient = span.character
            if not letter.is_held:
                pending.append(PendingItem(letter, self._wait(reading_of(letter, span))))
        return pending

    @cached_property
    def _all_news(self) -> dict[int, Any]:
        found = _NEWS.filter(campaign=self.campaign_id)
        return {news.pk: news for news in found}

    @cached_property
    def told(self) -> list[Tie]:
        """The tellings of news to these characters, newest first."""
        ties = Tie.objects.filter(
            campaign=self.campaign_id, kind=Tie.Kind.NEWS, target_clock__in=list(self.after)
        )
        told = list(ties.select_related("target").order_by("-id"))
        for tie in told:
            tie.news = self._all_news.get(tie.news_id or 0)
            tie.target.character = self.after[tie.target_clock].character
        return told

    @cached_property
    def untold(self) -> dict[int, list[Span]]:
        """The ids of news, newest first, each with those of these characters who have not been told it."""
        told = {(tie.news_id, tie.target_clock) for tie in self.told}
        return {
            pk: spans
            for pk in sorted(self._all_news, reverse=True)
            if (spans := [span for clock, span in self.after.items() if (pk, clock) not in told])
        }

    def news(self, ids: Collection[int]) -> list[PendingItem]:
        """Return how soon the news with these ids can arrive, newest first. Only `untold` news counts."""
        arrivals = []
        for pk in sorted(self.untold.keys() & ids, reverse=True):
            news = self._all_news[pk]
            ties = [telling_of(news, span, self._atlas) for span in self.untold[pk]]
            wait, early = max(map(self._wait, ties)), max(map(self._early, ties))
            arrivals.append(PendingItem(news, wait, early, self._happenings(pk) if self._is_here(pk) else ()))
        return arrivals

    @cached_property
    def here(self) -> list[int]:
        """The ids of the untold events on the world where the reply ends, newest first."""
        return [pk for pk in self.untold if self._is_here(pk)]

    @cached_property
    def elsewhere(self) -> list[int]:
        """The ids of the other untold news, newest first.

        An event that was set for later becomes news once anyone is told of it, or it has surely happened.
        """
        return [
            pk
            for pk in self.untold
            if not self._is_here(pk)
            and (not self._all_news[pk].is_held_back or all(one.has_happened for one in self._happenings(pk)))
        ]

    def on_the_way(self, stretches: Sequence[tuple[int, Place | None]]) -> list[list[Happening]]:
        """Return the untold events on the worlds that these stretches stop at and leave, as on leaving."""
        found, spans = {}, self.presents
        for seconds, place in stretches[:-1]:
            spans = {clock: span_after(span, seconds, place) for clock, span in spans.items()}
            for pk, unaware in self.untold.items():
                news, stops = self._all_news[pk], [spans[span.character_id] for span in unaware]
                if same_world(news.world, stops[0].world) and not self._is_here(pk):
                    found[pk] = [Happening.of(news, stop, self.network) for stop in stops]
        return list(found.values())

    def _is_here(self, news: int) -> bool:
        return all(same_world(self._all_news[news].world, span.world) for span in self.untold[news])

    def _happenings(self, news: int) -> list[Happening]:
        return [Happening.of(self._all_news[news], span, self.network) for span in self.untold[news]]

    @cached_property
    def _atlas(self) -> Atlas:
        return atlas_of(self._cast[0].campaign)

    def _wait(self, tie: Tie) -> int:
        """Return how much too early this tie is. Asking from the reader's side lets one search serve all."""
        bound = tie.bound
        least, _ = self.network.lead_range(bound.target, bound.source)
        return 0 if least is None else max(bound.lead + least, 0)

    def _early(self, tie: Tie) -> int:
        """Return how far telling news now would push the listener past their own date on the calendar."""
        bound = tie.bound
        source, _ = self.network.lead_range(CALENDAR, bound.source)
        earliest, latest = self.network.lead_range(CALENDAR, bound.target)
        if source is None or (earliest is not None and earliest == latest):
            return 0
        return max(source + bound.lead - max(tie.target.character.start_date, earliest or 0), 0)

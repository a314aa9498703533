"""What a reply would make possible or close off, worked out before it is sent. For the referee alone."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from uuid import uuid4

from django.db.models import Exists, OuterRef, QuerySet

from campaign.listed import Listed, listed
from campaign.maps.atlases import atlas_of
from campaign.prepared import Prepared
from characters.models import Character
from timelines.accounts import describe_verdict
from timelines.actions.letters import reading_of
from timelines.actions.news import telling_of
from timelines.actions.spans import span_after
from timelines.checker import in_play_near, load_network, present, presents_of
from timelines.models import Letter, News, Span, Tie, Wish
from timelines.solver import Network
from timelines.verdicts import Verdict, judge_meeting
from traveller.places import Place, same_world
from traveller.space.atlas import Atlas


@dataclass(frozen=True)
class Closing:
    other: Character
    planned: bool
    afterwards: str

    def __str__(self) -> str:
        which = "the planned meeting" if self.planned else "a possible meeting"
        return f"This closes off {which} with {self.other}. Afterwards: {self.afterwards}"


@dataclass(frozen=True)
class Arrival:
    """A letter or news, and how much longer than the reply it needs to arrive."""

    item: Letter | News
    wait: int


class Outlook:
    """The characters of one turn, as they would stand after `seconds` more, at `place`."""

    def __init__(self, characters: list[Character], seconds: int = 0, place: Place | None = None) -> None:
        self.campaign_id = characters[0].campaign_id
        self.presents = {one.pk: present(one) for one in characters}
        self.after = {one.pk: span_after(self.presents[one.pk], seconds, place) for one in characters}
        together = uuid4()
        for span in self.after.values():
            span.together = together

    @cached_property
    def network(self) -> Network:
        return load_network(self.campaign_id)

    @cached_property
    def closings(self) -> list[Closing]:
        """Meetings that could happen now and could not afterwards, and plans that would be set back."""
        found: dict[int, tuple[bool, Verdict, Span]] = {}
        for clock, after in self.after.items():
            now, venues = self.presents[clock], dict(_venues(clock))
            for other in in_play_near(self.campaign_id, now.world, besides=venues):
                planned = other.clock in venues
                is_here = now.world == other.world or same_world(now.world, other.world)
                if other.clock in self.after or not (planned or is_here):
                    continue
                was = judge_meeting(self.network, now.presence, other)
                if not (was.ok or planned):
                    continue
                will = judge_meeting(self.network, after.presence, other)
                if will.ok or not (was.ok or _sets_back(venues[other.clock], now, after, was, will)):
                    continue
                if planned or other.clock not in found:
                    found[other.clock] = planned, will, after
        spans = presents_of(found)
        closings = [
            Closing(spans[other].character, planned, describe_verdict(will, after, spans[other]))
            for other, (planned, will, after) in found.items()
        ]
        return sorted(closings, key=lambda closing: not closing.planned)

    @cached_property
    def letters(self) -> list[Arrival]:
        """Unread letters to these characters."""
        arrivals = [
            Arrival(letter, self._wait(reading_of(letter, after)))
            for clock, after in self.after.items()
            for letter in _unread(clock)
        ]
        return sorted(arrivals, key=lambda arrival: arrival.item.pk)

    @cached_property
    def untold(self) -> dict[int, list[Span]]:
        """The ids of news, newest first, each with those of these characters who have not been told it."""
        untold = defaultdict(list)
        for clock, after in self.after.items():
            for news in _untold(self.campaign_id, clock):
                untold[news].append(after)
        return dict(sorted(untold.items(), reverse=True))

    def news(self, ids: Collection[int]) -> list[Arrival]:
        """Some of `untold`."""
        found = _news(listed(ids)) if ids else ()
        return [
            Arrival(
                news, max(self._wait(telling_of(news, span, self._atlas)) for span in self.untold[news.pk])
            )
            for news in found
        ]

    @cached_property
    def _atlas(self) -> Atlas:
        return atlas_of(self.campaign_id)

    def _wait(self, tie: Tie) -> int:
        """Asked from the reader's side, so that one search of the network serves every sender."""
        bound = tie.bound
        least, _ = self.network.lead_range(bound.target, bound.source)
        return 0 if least is None else max(bound.lead + least, 0)


@Prepared
def _venues(character: int) -> QuerySet[Wish, tuple[int, str]]:
    """Each member of this character's open plans, and the world at which they are to meet, if any."""
    plans = Wish.objects.filter(character=character, plan__closed_at=None).values("plan")
    return Wish.objects.filter(plan__in=plans).values_list("character", "plan__world")


@Prepared
def _unread(character: int) -> QuerySet[Letter]:
    read = Tie.objects.filter(letter=OuterRef("pk"), target_clock=character)
    return Letter.objects.filter(~Exists(read), recipient=character).select_related(
        "sent__character", "recipient"
    )


@Prepared
def _news(ids: str) -> QuerySet[News]:
    return News.objects.filter(pk__in=Listed(ids)).select_related("span").order_by("-id")


@Prepared
def _untold(campaign: int, character: int) -> QuerySet[News, int]:
    told = Tie.objects.filter(campaign=campaign, kind=Tie.Kind.NEWS, target_clock=character)
    return (
        News.objects.filter(campaign=campaign)
        .exclude(pk__in=told.values("news"))
        .values_list("pk", flat=True)
    )


def _sets_back(venue: str, now: Span, after: Span, was: Verdict, will: Verdict) -> bool:
    """Whether the reply runs past the other's present, or leaves the place where they were to meet."""

    def others_wait(verdict: Verdict) -> int:
        shortfall = verdict.shortfall
        return shortfall.seconds if shortfall and shortfall.ahead == now.character_id else 0

    leaves = now.world != after.world and (now.world == venue if venue else not was.apart)
    return leaves or others_wait(will) > others_wait(was)

"""Holds a campaign's history in memory, so that events can be judged before anything is stored."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from uuid import UUID, uuid4

from campaign.models import Campaign
from characters.models import Character
from timelines.actions.letters import reading_of
from timelines.actions.news import news_at, telling_of
from timelines.actions.spans import first_span, span_after
from timelines.chronicle.npcs import NewAppearance, Npcs
from timelines.chronicle.web import Web
from timelines.models import Amendment, Letter, Meeting, News, Span, Tie
from timelines.solver import CALENDAR, Paradox, Shortfall
from timelines.verdicts import Verdict, judge_meeting
from traveller.errors import Refusal
from traveller.names import name_key
from traveller.places import Place
from traveller.space.atlas import Atlas


class Chronicle:
    """A history in memory. Its methods make the same rows as `timelines.actions`, but leave them unsaved."""

    def __init__(self, campaign: Campaign | None = None, changes: int = 0) -> None:
        self.campaign = campaign or Campaign()
        self.stored_changes = self.changes = changes
        self.web = Web()
        self.atlas = Atlas()
        self.characters: dict[int, Character] = {}
        self.timelines: dict[int, list[Span]] = {}
        self.meetings: list[Meeting] = []
        self.letters: list[Letter] = []
        self.news: list[News] = []
        self.npcs = Npcs(self.campaign)
        self.fixed_calendar = self.campaign.fixed_calendar
        self.amendments: list[Amendment] = []
        # The stored spans whose text has grown, by id.
        self.noted: dict[int, Span] = {}
        self._clocks: dict[str, int] = {}
        self._refs: dict[str, Span | Letter | News] = {}
        self._scenes = defaultdict[UUID, list[Span]](list)
        self._met: set[frozenset[tuple[int, int]]] = set()
        self._last_clock = CALENDAR

    def add_character(self, character: Character) -> None:
        self.characters[character.pk], self.timelines[character.pk] = character, []
        self._clocks[character.name_key] = character.pk
        self._last_clock = max(self._last_clock, character.pk)

    def add_span(self, span: Span) -> None:
        self._add_ref(span.ref, span)
        if span.together:
            self._scenes[span.together].append(span)
        self.timelines[span.character_id].append(span)

    def add_meeting(self, meeting: Meeting) -> None:
        self._met.add(_moment(meeting.first, meeting.second))
        self.meetings.append(meeting)

    def add_letter(self, letter: Letter) -> None:
        self._add_ref(letter.ref, letter)
        self.letters.append(letter)

    def present(self, name: str) -> Span:
        clock = self._clocks.get(name_key(name))
        if clock is None:
            raise Refusal(f"Nobody named “{name}” has started. Check the name, or add a “start” row above.")
        return self.timelines[clock][-1]

    def span(self, ref: str) -> Span:
        span = self._refs.get(name_key(ref))
        if not isinstance(span, Span):
            raise Refusal(f"No earlier “pass” has the ref “{ref}”.")
        return span

    def letter(self, ref: str) -> Letter:
        letter = self._refs.get(name_key(ref))
        if not isinstance(letter, Letter):
            raise Refusal(f"No earlier “send” has the ref “{ref}”.")
        return letter

    def news_item(self, ref: str) -> News:
        news = self._refs.get(name_key(ref))
        if not isinstance(news, News):
            raise Refusal(f"No earlier “news” in this file has the ref “{ref}”.")
        return news

    def scene_of(self, span: Span) -> list[Span]:
        """Return the span with the other spans of its scene, in order of play."""
        return sorted(self._scenes[span.together], key=lambda one: one.order) if span.together else [span]

    def locate(self, place: Place, world: str = "") -> Place:
        """Find a place on the map. `world`, a key from an export, tells two worlds of one name apart."""
        if world and (self.atlas.by_key(world) or len(self.atlas.matches(place.text)) != 1):
            return Place(place.text, world)
        return self.atlas.place(place.text)

    def start(self, name: str, at: Place, date: int | None = None, world: str = "") -> None:
        key, date = name_key(name), self.campaign.start_date if date is None else date
        if key in self._clocks:
            raise Refusal(f"There is already a character named {name}.")
        # The id is a stand-in until the character is stored. It sorts as the real one will.
        character = Character(
            pk=self._last_clock + 1, campaign_id=self.campaign.pk, name=name, name_key=key, start_date=date
        )
        first = first_span(character, self.locate(at, world), self._advance())
        self.add_character(character)
        self.add_span(first)
        if self.fixed_calendar:
            self.tie_to_calendar(first, date)

    def pass_time(self, last: Span, seconds: int, place: Place | None, ref: str, world: str = "") -> None:
        span = span_after(last, seconds, place and self.locate(place, world))
        span.ref, span.order = ref, self._advance()
        self.add_span(span)

    def note(self, span: Span, text: str) -> None:
        """Add to a span's text, unless it says this already."""
        if f"\n{text}\n" not in f"\n{span.text}\n":
            span.text = f"{span.text}\n{text}".strip()
            if span.pk:
                self.noted[span.pk] = span
                self._advance()

    def share(self, last: Span, shared: Span, *, tied: bool) -> Shortfall | None:
        """Play on from `last` in the scene whose span is `shared`, with its length and its move."""
        if shared.pk or not shared.number:
            raise Refusal(f"“share” needs a “pass” of {shared.character} above it, in the same file.")
        if last.character_id in [member.character_id for member in self.scene_of(shared)]:
            raise Refusal(f"{last.character} is in that scene already.")
        span = span_after(last, shared.length, None if shared.stays else Place(shared.place, shared.world))
        tie = Tie(campaign_id=self.campaign.pk, kind=Tie.Kind.SCENE, source=shared, target=span)
        if tied and (shortfall := self.web.shortfall(tie)):
            return shortfall
        if not shared.together:
            shared.together = uuid4()
            self._scenes[shared.together].append(shared)
        span.together, span.order = shared.together, self._advance()
        self.add_span(span)
        if tied:
            self._bind(tie)
        return None

    def judge(self, one: Span, other: Span) -> Verdict:
        if one is other:
            raise Refusal("A meeting takes two different characters.")
        return judge_meeting(self.web.network, self.web.presence(one), self.web.presence(other))

    def meet(self, one: Span, other: Span, waved: Collection[str] = (), because: str = "") -> Verdict:
        """Record a meeting if it may happen. Return the verdict, without the objections in `waved`."""
        found = self.judge(one, other)
        shortfall = None if "time" in waved else found.shortfall
        verdict = Verdict(found.apart and "place" not in waved, shortfall, found.out_of_play)
        if verdict.ok and _moment(one, other) not in self._met:
            campaign_id, kind = self.campaign.pk, Tie.Kind.MEETING
            meeting = Meeting(campaign_id=campaign_id, first=one, second=other, order=self._advance())
            meeting.waved_place, meeting.waved_time = "place" in waved, "time" in waved
            meeting.waved_because = because
            self.add_meeting(meeting)
            if not meeting.waved_time:
                self._bind(Tie(campaign_id=campaign_id, kind=kind, source=one, target=other, meeting=meeting))
        return verdict

    def send(self, sent: Span, transit: int, ref: str) -> None:
        order = self._advance()
        self.add_letter(
            Letter(campaign_id=self.campaign.pk, sent=sent, transit=transit, ref=ref, order=order)
        )

    def read(self, letter: Letter, at: Span) -> Shortfall | None:
        if letter.recipient_id not in (None, at.character_id):
            raise Refusal(f"This letter was passed on to {letter.recipient}, not to {at.character}.")
        return self._try(reading_of(letter, at))

    def record_news(
        self, text: str, at: Place, when: Span | int, transit: int | None, ref: str, delay: int = 0
    ) -> None:
        news = news_at(self.campaign, text, at, when, transit, delay)
        news.order = self._advance()
        self._add_ref(ref, news)
        self.news.append(news)

    def hear(self, news: News, at: Span, took: int | None) -> Shortfall | None:
        tie = telling_of(news, at, self.atlas)
        if took is not None:
            tie.gap = news.offset + took
        return self._try(tie)

    def see(self, sighting: NewAppearance) -> Shortfall | None:
        """Record an NPC's appearance, or return the wait. Raise Paradox if it makes their next one late."""
        arrival, departure = sighting.arrival, sighting.departure
        if arrival and (shortfall := self.web.shortfall(arrival)):
            return shortfall
        for tie in filter(None, [departure, sighting.detour]):
            if late := self.web.shortfall(tie):
                raise Paradox(self.web.chain(late))
        sighting.appearance.order = self._advance()
        self.npcs.add(sighting.appearance)
        for tie in filter(None, [arrival, departure]):
            self._bind(tie)
        return None

    def tie_to_calendar(self, span: Span, date: int) -> Shortfall | None:
        return self._try(self._calendar_tie(span, date))

    def fix_calendar(self) -> None:
        """Tie every start, present and future, to its own date; or raise Paradox."""
        if self.fixed_calendar:
            return
        ties = [self._calendar_tie(start, start.date) for start, *_ in self.timelines.values()]
        self.web.check_all(ties)
        for tie in ties:
            self._bind(tie)
        self.fixed_calendar = True
        self._advance()

    def take_out_of_play(self, now: Span, state: str) -> None:
        if self.timelines[now.character_id][0].pk:
            raise Refusal(f"{now.character} is in the campaign already. Change that on their own page.")
        now.character.state = state

    def amend(self, span: Span, length: int) -> None:
        """Change the length of a span and of the rest of its scene, or raise Paradox."""
        old_length, scene = span.length, self.scene_of(span)
        if length == old_length:
            return
        amendments = [Amendment.of(one, length, one.place) for one in scene]
        timelines = [self.timelines[one.character_id][one.number :] for one in scene]
        if len(timelines) == 1:
            self.web.stretch(timelines[0], length - old_length)
        else:
            self.web.stretch_together(timelines, length - old_length)
        self._advance()
        self.amendments += amendments

    def spans(self) -> Iterable[Span]:
        return (span for timeline in self.timelines.values() for span in timeline)

    def _advance(self) -> int:
        self.changes += 1
        return self.changes

    def _bind(self, tie: Tie) -> None:
        tie.order = self._advance()
        self.web.add(tie)

    def _try(self, tie: Tie) -> Shortfall | None:
        """Add the tie, unless something stops it."""
        shortfall = self.web.shortfall(tie)
        if not shortfall:
            self._bind(tie)
        return shortfall

    def _calendar_tie(self, span: Span, date: int) -> Tie:
        return Tie(campaign_id=self.campaign.pk, kind=Tie.Kind.CALENDAR, target=span, gap=date)

    def _add_ref(self, ref: str, row: Span | Letter | News) -> None:
        if ref and (known := self._refs.setdefault(name_key(ref), row)) is not row:
            where = "in the campaign" if known.pk else "on an earlier line"
            raise Refusal(f"The ref “{ref}” is already used {where}. Choose another.")


def _moment(*spans: Span) -> frozenset[tuple[int, int]]:
    return frozenset((span.character_id, span.number) for span in spans)

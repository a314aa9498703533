"""A campaign's history in memory. What is played here becomes unsaved rows, as the live actions make them."""

from collections.abc import Iterable

from campaign.models import Campaign
from characters.models import Character
from timelines.actions.letters import reading_of
from timelines.actions.spans import span_after
from timelines.chronicle.web import Web
from timelines.models import Amendment, Letter, Meeting, Span, Tie
from timelines.solver import CALENDAR, Shortfall
from timelines.verdicts import Verdict, judge_meeting
from traveller.errors import Refusal
from traveller.names import name_key
from traveller.places import Place
from traveller.space.atlas import Atlas


class Chronicle:
    def __init__(self, campaign: Campaign | None = None, changes: int = 0) -> None:
        self.campaign = campaign or Campaign()
        self.stored_changes = self.changes = changes
        self.web = Web()
        self.atlas = Atlas()
        self.characters: dict[int, Character] = {}
        self.timelines: dict[int, list[Span]] = {}
        self.meetings: list[Meeting] = []
        self.letters: list[Letter] = []
        self.amendments: list[Amendment] = []
        self._clocks: dict[str, int] = {}
        self._refs: dict[str, Span | Letter] = {}
        self._met: set[frozenset[tuple[int, int]]] = set()
        self._last_clock = CALENDAR

    def add_character(self, character: Character) -> None:
        self.characters[character.pk], self.timelines[character.pk] = character, []
        self._clocks[character.name_key] = character.pk
        self._last_clock = max(self._last_clock, character.pk)

    def add_span(self, span: Span) -> None:
        self._add_ref(span)
        self.timelines[span.character_id].append(span)

    def add_meeting(self, meeting: Meeting) -> None:
        self._met.add(_moment(meeting.first, meeting.second))
        self.meetings.append(meeting)

    def add_letter(self, letter: Letter) -> None:
        self._add_ref(letter)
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

    def start(self, name: str, at: Place) -> None:
        key, date = name_key(name), self.campaign.start_date
        if key in self._clocks:
            raise Refusal(f"There is already a character named {name}.")
        # The id is a stand-in until the character is stored. It sorts as the real one will.
        character = Character(
            pk=self._last_clock + 1, campaign_id=self.campaign.pk, name=name, name_key=key, start_date=date
        )
        at = self.atlas.place(at.text)
        first = Span(character=character, number=0, starts=0, ends=0, place=at.text, world=at.world)
        first.order = self._advance()
        self.add_character(character)
        self.add_span(first)
        if self.campaign.fixed_calendar:
            self._bind(Tie(campaign_id=self.campaign.pk, kind=Tie.Kind.CALENDAR, target=first, gap=date))

    def pass_time(self, last: Span, seconds: int, place: Place | None, ref: str) -> None:
        span = span_after(last, seconds, place and self.atlas.place(place.text))
        span.ref, span.order = ref, self._advance()
        self.add_span(span)

    def judge(self, one: Span, other: Span) -> Verdict:
        if one is other:
            raise Refusal("A meeting takes two different characters.")
        return judge_meeting(self.web.network, self.web.presence(one), self.web.presence(other))

    def meet(self, one: Span, other: Span) -> Verdict:
        verdict = self.judge(one, other)
        if verdict.ok and _moment(one, other) not in self._met:
            campaign_id, kind = self.campaign.pk, Tie.Kind.MEETING
            meeting = Meeting(campaign_id=campaign_id, first=one, second=other, order=self._advance())
            self.add_meeting(meeting)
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
        tie = reading_of(letter, at)
        shortfall = self.web.shortfall(tie)
        if not shortfall:
            self._bind(tie)
        return shortfall

    def amend(self, span: Span, length: int) -> None:
        """Or raise Paradox. Only an imported span has a ref, so this one is never part of a scene."""
        old_length = span.length
        if length == old_length:
            return
        self.web.stretch(self.timelines[span.character_id][span.number :], length - old_length)
        self._advance()
        self.amendments.append(
            Amendment(
                span=span,
                character=span.character,
                number=span.number,
                old_length=old_length,
                old_place=span.place,
                new_length=length,
                new_place=span.place,
            )
        )

    def spans(self) -> Iterable[Span]:
        return (span for timeline in self.timelines.values() for span in timeline)

    def _advance(self) -> int:
        self.changes += 1
        return self.changes

    def _bind(self, tie: Tie) -> None:
        tie.order = self._advance()
        self.web.add(tie)

    def _add_ref(self, row: Span | Letter) -> None:
        if row.ref and (known := self._refs.setdefault(name_key(row.ref), row)) is not row:
            where = "in the campaign" if known.pk else "on an earlier line"
            raise Refusal(f"The ref “{row.ref}” is already used {where}. Choose another.")


def _moment(*spans: Span) -> frozenset[tuple[int, int]]:
    return frozenset((span.character_id, span.number) for span in spans)

"""Plays events into a chronicle, and says how each one came out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from timelines.accounts import describe_tie, describe_verdict, describe_wait, whereabouts
from timelines.chronicle.events import STATES, Event
from timelines.chronicle.memory import Chronicle
from timelines.chronicle.spreadsheet import BadLine
from timelines.solver import CALENDAR, Bound, Paradox, Shortfall
from traveller.errors import Refusal

LONGEST_CHAIN = 20
_PARADOXES = {
    "amend": "That would be a paradox: these could not all be true.",
    "calendar": "That date is too early for what has been played.",
    "fix calendar": "The characters’ own dates cannot all be the calendar’s, after what has been played.",
}


@dataclass(frozen=True, slots=True)
class EventResult:
    """How one event came out. If it was refused: the reasons, who must wait, and the ties that cause it."""

    event: Event
    reasons: Sequence[str] = ()
    wait: dict[str, int] = field(default_factory=dict)
    verdict: str = ""
    causes: Sequence[str] = ()

    @property
    def ok(self) -> bool:
        return not self.reasons

    @property
    def refused(self) -> bool:
        """Whether the event was turned down. An `ask` attempts nothing, so its no is not a refusal."""
        return not self.ok and self.event.kind != "ask"


def judge_events(
    events: Iterable[Event], chronicle: Chronicle, *, with_causes: bool = True
) -> list[EventResult]:
    """Play events into a chronicle. A refused one is skipped, and one that makes no sense raises BadLine."""
    judge, outcomes = _Judge(chronicle, with_causes), []
    for event in events:
        try:
            outcomes.append(judge.play(event))
        except Refusal as cause:
            raise BadLine(event.line, cause) from None
    return outcomes


class _Judge:
    """Plays events one at a time, and remembers which line made each tie so that it can name causes."""

    def __init__(self, chronicle: Chronicle, with_causes: bool) -> None:
        self.chronicle, self.with_causes = chronicle, with_causes
        self.lines: dict[int, int] = {}

    def play(self, event: Event) -> EventResult:
        ties = self.chronicle.web.ties
        known = len(ties)
        try:
            outcome = self._play(event)
        except Paradox as paradox:
            return EventResult(event, ["paradox"], {}, _PARADOXES[event.kind], self._describe(paradox.cycle))
        for ref in range(known, len(ties)):
            self.lines[ref] = event.line
        if event.notes and not outcome.refused:
            self._keep_notes(event)
        return outcome

    def _keep_notes(self, event: Event) -> None:
        """Give a row's notes to the span that it amends, or else to the one that its character is now in."""
        if event.kind == "amend":
            self.chronicle.note(self.chronicle.span(event.ref), event.notes)
        elif event.who:
            self.chronicle.note(self.chronicle.present(event.who), event.notes)

    def _play(self, event: Event) -> EventResult:
        chronicle = self.chronicle
        match event.kind:
            case "meet" | "ask":
                return self._meet(event)
            case "read":
                return self._read(event)
            case "share":
                return self._share(event)
            case "hear":
                return self._hear(event)
            case "see":
                return self._see(event)
            case "calendar":
                return self._tie_to_calendar(event)
            case "amend":
                chronicle.amend(chronicle.span(event.ref), event.seconds)
            case "start":
                assert event.place
                chronicle.start(event.who, event.place, event.date, event.world)
            case "pass":
                now = chronicle.present(event.who)
                chronicle.pass_time(now, event.seconds, event.place, event.ref, event.world)
            case "send":
                chronicle.send(chronicle.present(event.who), event.seconds, event.ref)
            case "news":
                assert event.place
                at = chronicle.locate(event.place, event.world)
                when = chronicle.present(event.who) if event.date is None else event.date
                chronicle.record_news(event.text, at, when, event.transit, event.ref, event.after)
            case "fix calendar":
                chronicle.fix_calendar()
            case _:
                chronicle.take_out_of_play(chronicle.present(event.who), STATES[event.kind])
        return EventResult(event)

    def _meet(self, event: Event) -> EventResult:
        one, other = self.chronicle.present(event.who), self.chronicle.present(event.other)
        if event.kind == "meet":
            verdict = self.chronicle.meet(one, other, event.waved, event.text)
        else:
            verdict = self.chronicle.judge(one, other)
        if verdict.ok and event.kind == "meet":
            return EventResult(event)
        return self._outcome(event, verdict.reasons, describe_verdict(verdict, one, other), verdict.shortfall)

    def _read(self, event: Event) -> EventResult:
        letter, now = self.chronicle.letter(event.ref), self.chronicle.present(event.who)
        shortfall = self.chronicle.read(letter, now)
        problem = f"{letter.sent.character}’s letter cannot have arrived yet."
        return self._timed(event, shortfall, problem)

    def _share(self, event: Event) -> EventResult:
        last, shared = self.chronicle.present(event.who), self.chronicle.present(event.other)
        shortfall = self.chronicle.share(last, shared, tied=not event.waved)
        return self._timed(event, shortfall, "They do not begin that scene at the same moment.")

    def _hear(self, event: Event) -> EventResult:
        news, now = self.chronicle.news_item(event.ref), self.chronicle.present(event.who)
        shortfall = self.chronicle.hear(news, now, event.took)
        return self._timed(event, shortfall, f"The news from {news.place} cannot have arrived yet.")

    def _see(self, event: Event) -> EventResult:
        now = self.chronicle.present(event.who)
        sighting = self.chronicle.npcs.sighting(event, now, self.chronicle.atlas)
        try:
            shortfall = self.chronicle.see(sighting)
        except Paradox as paradox:
            assert sighting.departure
            awaited = sighting.departure.target
            verdict = f"{event.other} would be too late for {awaited.character} {whereabouts(awaited)}."
            return EventResult(event, ["paradox"], {}, verdict, self._describe(paradox.cycle))
        return self._timed(event, shortfall, f"{event.other} cannot have got there yet.")

    def _tie_to_calendar(self, event: Event) -> EventResult:
        now = self.chronicle.present(event.who)
        shortfall = self.chronicle.tie_to_calendar(now, now.date if event.date is None else event.date)
        if shortfall and shortfall.behind == CALENDAR:
            raise Paradox(self.chronicle.web.chain(shortfall))
        return self._timed(event, shortfall, "That date cannot have come yet.")

    def _timed(self, event: Event, shortfall: Shortfall | None, problem: str) -> EventResult:
        """Return the result of an event whose only possible fault is to come too soon."""
        if not shortfall:
            return EventResult(event)
        behind = self.chronicle.timelines[shortfall.behind][-1]
        verdict = f"{problem} {describe_wait(shortfall, behind, behind)}"
        return self._outcome(event, ["time"], verdict, shortfall)

    def _outcome(
        self, event: Event, reasons: list[str], verdict: str, shortfall: Shortfall | None
    ) -> EventResult:
        if not shortfall:
            return EventResult(event, reasons, {}, verdict)
        wait = {self.chronicle.characters[shortfall.behind].name: shortfall.seconds}
        chain = self.chronicle.web.chain(shortfall) if self.with_causes else []
        return EventResult(event, reasons, wait, verdict, self._describe(chain))

    def _describe(self, chain: list[Bound]) -> list[str]:
        if len(chain) <= LONGEST_CHAIN:
            return [self._cause(bound.ref) for bound in chain]
        half = LONGEST_CHAIN // 2
        between = f"… and {len(chain) - LONGEST_CHAIN} more …"
        return [*self._describe(chain[:half]), between, *self._describe(chain[-half:])]

    def _cause(self, ref: int) -> str:
        where = f"line {self.lines[ref]}" if ref in self.lines else "in the campaign"
        return f"{where}: {describe_tie(self.chronicle.web.ties[ref])}"

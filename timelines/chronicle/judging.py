"""Plays events into a chronicle, and says how each one came out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from timelines.accounts import describe_tie, describe_verdict, describe_wait
from timelines.chronicle.events import Event
from timelines.chronicle.memory import Chronicle
from timelines.chronicle.spreadsheet import BadLine
from timelines.solver import Bound, Paradox, Shortfall
from traveller.errors import Refusal

LONGEST_CHAIN = 20


@dataclass(frozen=True, slots=True)
class Outcome:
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
        """The answer to an `ask` may be no, but nothing was attempted."""
        return not self.ok and self.event.kind != "ask"


def judge_events(events: Iterable[Event], chronicle: Chronicle, *, with_causes: bool = True) -> list[Outcome]:
    """A refused event changes nothing, and the rest go on. One that makes no sense raises BadLine."""
    judge, outcomes = _Judge(chronicle, with_causes), []
    for event in events:
        try:
            outcomes.append(judge.play(event))
        except Refusal as cause:
            raise BadLine(event.line, cause) from None
    return outcomes


class _Judge:
    def __init__(self, chronicle: Chronicle, with_causes: bool) -> None:
        self.chronicle, self.with_causes = chronicle, with_causes
        self.lines: dict[int, int] = {}

    def play(self, event: Event) -> Outcome:
        chronicle = self.chronicle
        # An event adds one tie at most. If it adds none, the next event claims the same ref.
        self.lines[len(chronicle.web.ties)] = event.line
        match event.kind:
            case "meet" | "ask":
                return self._meet(event)
            case "read":
                return self._read(event)
            case "amend":
                return self._amend(event)
            case "start":
                assert event.place
                chronicle.start(event.who, event.place)
            case "pass":
                chronicle.pass_time(chronicle.present(event.who), event.seconds, event.place, event.ref)
            case "send":
                chronicle.send(chronicle.present(event.who), event.seconds, event.ref)
        return Outcome(event)

    def _meet(self, event: Event) -> Outcome:
        one, other = self.chronicle.present(event.who), self.chronicle.present(event.other)
        verdict = (
            self.chronicle.meet(one, other) if event.kind == "meet" else self.chronicle.judge(one, other)
        )
        if verdict.ok and event.kind == "meet":
            return Outcome(event)
        return self._outcome(event, verdict.reasons, describe_verdict(verdict, one, other), verdict.shortfall)

    def _read(self, event: Event) -> Outcome:
        letter, now = self.chronicle.letter(event.ref), self.chronicle.present(event.who)
        shortfall = self.chronicle.read(letter, now)
        if not shortfall:
            return Outcome(event)
        wait = describe_wait(shortfall, now, letter.sent)
        verdict = f"{letter.sent.character}’s letter cannot have arrived yet. {wait}"
        return self._outcome(event, ["time"], verdict, shortfall)

    def _amend(self, event: Event) -> Outcome:
        try:
            self.chronicle.amend(self.chronicle.span(event.ref), event.seconds)
        except Paradox as paradox:
            verdict = "That would be a paradox: these could not all be true."
            return Outcome(event, ["paradox"], {}, verdict, self._describe(paradox.cycle))
        return Outcome(event)

    def _outcome(
        self, event: Event, reasons: list[str], verdict: str, shortfall: Shortfall | None
    ) -> Outcome:
        if not shortfall:
            return Outcome(event, reasons, {}, verdict)
        wait = {self.chronicle.characters[shortfall.behind].name: shortfall.seconds}
        chain = self.chronicle.web.chain(shortfall) if self.with_causes else []
        return Outcome(event, reasons, wait, verdict, self._describe(chain))

    def _describe(self, chain: list[Bound]) -> list[str]:
        if len(chain) <= LONGEST_CHAIN:
            return [self._cause(bound.ref) for bound in chain]
        half = LONGEST_CHAIN // 2
        between = f"… and {len(chain) - LONGEST_CHAIN} more …"
        return [*self._describe(chain[:half]), between, *self._describe(chain[-half:])]

    def _cause(self, ref: int) -> str:
        where = f"line {self.lines[ref]}" if ref in self.lines else "in the campaign"
        return f"{where}: {describe_tie(self.chronicle.web.ties[ref])}"

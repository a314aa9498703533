"""Two characters' verdict, with the chain behind it. For the referee alone."""

from collections import defaultdict
from dataclasses import dataclass

from characters.models import Character
from timelines.accounts import describe_tie, describe_verdict
from timelines.chains import chain_behind
from timelines.chart.joins import Join
from timelines.checker import presents
from timelines.models import Span
from timelines.solver import Bound, Network
from timelines.verdicts import judge_meeting


@dataclass(frozen=True)
class Pairing:
    behind: Span
    ahead: Span
    ok: bool
    words: str
    wait: int
    chain: list[Join]

    @classmethod
    def judge(cls, one: Character, other: Character, network: Network) -> "Pairing":
        first, second = presents([one, other])
        verdict = judge_meeting(network, first.presence, second.presence)
        words, shortfall = describe_verdict(verdict, first, second), verdict.shortfall
        if not shortfall:
            return cls(first, second, verdict.ok, words, 0, [])
        behind, ahead = (first, second) if shortfall.behind == one.pk else (second, first)
        ties = chain_behind(one.campaign_id, shortfall)
        chain = [Join(tie.kind, tie.source, tie.target, describe_tie(tie)) for tie in ties]
        return cls(behind, ahead, False, words, shortfall.seconds, chain)

    @property
    def pin(self) -> Bound:
        """Slides their groups as close as they can come, so that the gap in the picture is the wait."""
        behind, ahead = self.behind, self.ahead
        return Bound.meeting(behind.character_id, behind.ends + self.wait, ahead.character_id, ahead.ends)

    @property
    def legs(self) -> dict[int, tuple[int, int]]:
        """The personal times between which the chain runs along each lane, from behind to ahead."""
        times = defaultdict(list)
        for span in (self.behind, *(end for join in self.chain for end in (join.source, join.target))):
            if span:
                times[span.character_id].append(span.ends)
        last = [*times.pop(self.ahead.character_id, []), self.ahead.ends]
        return {
            pk: (min(found), max(found)) for pk, found in (*times.items(), (self.ahead.character_id, last))
        }

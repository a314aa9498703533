"""Who may meet whom."""

from dataclasses import dataclass, field
from itertools import combinations

from django.http import HttpResponse
from django.shortcuts import render

from campaign.models import Campaign
from desk.typed import number
from desk.views.guards import Request, referee_view
from mailturns.actions import meetings
from mailturns.models import Part
from timelines import checker
from timelines.accounts import describe_verdict
from timelines.models import Span, Tie
from timelines.solver import explain
from timelines.verdicts import Verdict, judge_meeting

ALL_PAIRS_UP_TO = 12
CHAINS_A_PAGE = 10


@dataclass
class Pair:
    first: Span
    second: Span
    verdict: Verdict
    together: bool = False
    chain: list[Tie] = field(default_factory=list)

    @property
    def words(self) -> str:
        return describe_verdict(self.verdict, self.first, self.second)

    @property
    def misses_narrowly(self) -> bool:
        return meetings.misses_narrowly(self.verdict)


@referee_view
def who_may_meet(request: Request, campaign: Campaign) -> HttpResponse:
    """Every pair in a small campaign, and one character's pairs in a large one."""
    spans = [span for span in checker.all_presents(campaign.pk) if span.character.is_active]
    network = checker.load_network(campaign.pk)
    wanted = number(request.GET.get("who", ""))
    who = next((span for span in spans if span.character_id == wanted), None)
    if who is None and len(spans) > ALL_PAIRS_UP_TO:
        who = spans[0]
    turns = dict(Part.objects.filter(turn__campaign=campaign, is_open=True).values_list("character", "turn"))
    pairs = [
        Pair(
            first,
            second,
            judge_meeting(network, first.presence, second.presence),
            together=turns.get(first.character_id, 0) == turns.get(second.character_id),
        )
        for first, second in (
            [(who, span) for span in spans if span != who] if who else combinations(spans, 2)
        )
    ]
    waiting = [pair for pair in pairs if pair.verdict.reasons == ["time"]]
    add_chains(campaign, waiting[:CHAINS_A_PAGE])
    context = {
        "spans": spans,
        "who": who,
        "can_show_all": len(spans) <= ALL_PAIRS_UP_TO,
        "allowed": [pair for pair in pairs if pair.verdict.ok],
        "waiting": waiting,
        "apart": [pair for pair in pairs if pair.verdict.apart],
    }
    return render(request, "desk/meetings.html", context)


def add_chains(campaign: Campaign, pairs: list[Pair]) -> None:
    welds = checker.load_welds(campaign.pk) if pairs else []
    chains = [explain(pair.verdict.shortfall, welds) if pair.verdict.shortfall else [] for pair in pairs]
    ties = iter(checker.load_ties([bound for chain in chains for bound in chain]))
    for pair, chain in zip(pairs, chains, strict=True):
        pair.chain = [next(ties) for _ in chain]

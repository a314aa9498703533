"""The Meetings page, which shows who may meet whom."""

from dataclasses import dataclass, field
from itertools import combinations

from django.http import HttpResponse
from django.shortcuts import render

from campaign.models import Campaign
from desk.paging import page_of
from desk.typed import number
from desk.views.guards import Request, referee_view
from mailturns.actions import meetings
from mailturns.models import Part
from timelines import checker
from timelines.accounts import describe_verdict
from timelines.chains import chains_behind
from timelines.models import Clock, Span, Tie
from timelines.verdicts import Verdict, in_one_place, judge_meeting

ALL_PAIRS_UP_TO = 12
PAIRS_A_PAGE = {"allowed": 20, "waiting": 5, "apart": 20}


@dataclass
class Pair:
    """Two characters' latest spans, and whether they may meet. `together` means that they share a scene."""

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
    """List every pair in a small campaign, and one character's pairs in a large one."""
    cast, network = dict(checker.names_in_play(campaign.pk)), checker.load_network(campaign.pk)
    who: int | None = number(request.GET.get("who", ""))
    if who not in cast:
        who = next(iter(cast)) if len(cast) > ALL_PAIRS_UP_TO else None
    world = Clock.objects.values_list("present__world", flat=True).get(pk=who) if who else ""
    near = {one.clock: one for one in checker.in_play_near(campaign.pk, world)}
    lists: dict[str, list[tuple[int, int]]] = {name: [] for name in PAIRS_A_PAGE}
    for one, other in [(who, other) for other in cast if other != who] if who else combinations(cast, 2):
        if other in near and one in near and in_one_place(near[one], near[other]):
            is_allowed = judge_meeting(network, near[one], near[other]).ok
            lists["allowed" if is_allowed else "waiting"].append((one, other))
        else:
            lists["apart"].append((one, other))
    pages = {name: page_of(request, lists[name], size, name) for name, size in PAIRS_A_PAGE.items()}
    shown = {one for page in pages.values() for two in page for one in two}
    spans = checker.presents_of(shown)
    open_parts = Part.objects.filter(character__in=shown, is_open=True).order_by()
    turns = dict(open_parts.values_list("character", "turn"))
    pairs = {
        name: [
            Pair(
                spans[one],
                spans[other],
                judge_meeting(network, spans[one].presence, spans[other].presence),
                together=turns.get(one, 0) == turns.get(other),
            )
            for one, other in page
        ]
        for name, page in pages.items()
    }
    add_chains(campaign, pairs["waiting"])
    context = {
        "choices": list(cast.items()),
        "who": who,
        "can_show_all": len(cast) <= ALL_PAIRS_UP_TO,
        "pages": pages,
        **pairs,
    }
    return render(request, "desk/meetings/meetings.html", context)


def add_chains(campaign: Campaign, pairs: list[Pair]) -> None:
    """For each pair in which one must wait, set `chain` to the ties that cause the wait."""
    waits = [(pair, pair.verdict.shortfall) for pair in pairs if pair.verdict.shortfall]
    chains = chains_behind(campaign.pk, [shortfall for _, shortfall in waits])
    for (pair, _), chain in zip(waits, chains, strict=True):
        pair.chain = chain

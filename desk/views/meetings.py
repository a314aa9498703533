"""The Meetings page, which shows who may meet whom."""

from dataclasses import dataclass, field
from itertools import combinations

from django.http import HttpResponse
from django.shortcuts import render

from campaign.models import Campaign
from characters.models import Character
from desk.paging import page_of
from desk.typed import number
from desk.views.guards import Request, referee_view
from mailturns.actions import meetings
from mailturns.models import Part
from timelines import checker
from timelines.accounts import describe_verdict
from timelines.chains import chains_behind
from timelines.models import Clock, Span, Tie
from timelines.verdicts import Presence, Verdict, in_one_place, judge_meeting
from traveller.places import bare_key

ALL_PAIRS_UP_TO = 12
PAIRS_A_PAGE = {"allowed": 20, "waiting": 5, "apart": 20}

_IN_PLAY = (
    Clock.objects.filter(character__state=Character.State.ACTIVE)
    .order_by("character__name_key")
    .values_list("character__name", "pk", "present__ends", "present__world", "present__together")
)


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
    rows = _IN_PLAY.filter(character__campaign=campaign)
    cast, network = {pk: name for name, pk, *_ in rows}, checker.load_network(campaign.pk)
    who: int | None = number(request.GET.get("who", ""))
    if who not in cast:
        who = next(iter(cast)) if len(cast) > ALL_PAIRS_UP_TO else None
    # Only those whose world's name begins like this one's can be in one place with them.
    here = next((bare_key(world) for _, pk, _, world, _ in rows if pk == who), "")
    near = {pk: Presence(pk, at, world, trip) for _, pk, at, world, trip in rows if world.startswith(here)}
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
    turns = _open_turns({one for two in pages["allowed"] for one in two})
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


def _open_turns(characters: set[int]) -> dict[int, int]:
    """Return each character's open turn, by id. Those who have the same one share a scene."""
    if not characters:
        return {}
    parts = Part.objects.filter(character__in=characters, is_open=True).order_by()
    return dict(parts.values_list("character", "turn"))


def add_chains(campaign: Campaign, pairs: list[Pair]) -> None:
    """For each pair in which one must wait, set `chain` to the ties that cause the wait."""
    waits = [(pair, pair.verdict.shortfall) for pair in pairs if pair.verdict.shortfall]
    chains = chains_behind(campaign.pk, [shortfall for _, shortfall in waits])
    for (pair, _), chain in zip(waits, chains, strict=True):
        pair.chain = chain

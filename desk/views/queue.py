"""The referee's queue. Every open turn is counted, but only those on the page are loaded."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from typing import Any

from django.db.models import F
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.html import format_html_join

from campaign.models import Campaign
from characters.models import Character
from desk.paging import page_of
from desk.views.guards import Request, referee_view
from desk.views.offers import offers
from desk.waiting import Waiting, waiting_by_character
from mailturns.actions.turns import begin_first_turns
from mailturns.actions.unsent import stuck
from mailturns.models import Draft, Part, Submission, Turn
from mailturns.queue import Decisions, decisions, turns_by_move, without_a_turn
from timelines.rendezvous import OpenPlans
from traveller.calendar import format_date

TURNS_A_PAGE = {"mine": 15, "snoozed": 10, "theirs": 10, "idle": 10}
MATTERS_A_PAGE = 10
PLANS_A_PAGE = 3

_PARTS = Part.objects.select_related("turn", "character__seat").annotate(
    place=F("character__clock__present__place"), ends=F("character__clock__present__ends")
)


@dataclass
class Row:
    """One open turn, as the queue lists it."""

    # Each with the `place` and `ends` of its character's last span.
    parts: list[Any] = field(default_factory=list)
    # In order of arrival, each with only its `pk`, `part` and `text`.
    submissions: list[Any] = field(default_factory=list)
    drafts: list[Draft] = field(default_factory=list)
    waiting: list[Waiting] = field(default_factory=list)

    @property
    def turn(self) -> Turn:
        return self.parts[0].turn

    @cached_property
    def characters(self) -> list[Character]:
        return [part.character for part in self.parts]

    @cached_property
    def unusual(self) -> list[Character]:
        """Those who need a tag: out of play, with no player, away, or whose mail bounces."""
        return [one for one in self.characters if _needs_a_tag(one)]

    @property
    def first(self) -> int:
        """The id of the first character, which the address of the turn's page needs."""
        return self.parts[0].character_id

    @property
    def names(self) -> str:
        return " & ".join(character.name for character in self.characters)

    @property
    def whereabouts(self) -> Iterator[tuple[str, str]]:
        """Yield each character's date, with the words before it. A place that they share is named once."""
        place = None
        for part in self.parts:
            comma = "" if place is None else ", "
            words = comma if part.place == place else f"{comma}{part.place} · "
            yield words, format_date(part.character.start_date + part.ends)
            place = part.place

    @property
    def where(self) -> str:
        return format_html_join("", '{}<span class="date">{}</span>', self.whereabouts)

    @property
    def opening(self) -> Any:
        return self.submissions[0]

    @property
    def stopped_because(self) -> str:
        """Why the newest draft that was held back did not leave."""
        return next((draft.warning for draft in reversed(self.drafts) if draft.warning), "")

    @property
    def silent(self) -> list[Character]:
        """Members of a scene who have not written."""
        written = {one.part for one in self.submissions}
        return [part.character for part in self.parts if written and part.pk not in written]


def _needs_a_tag(character: Character) -> bool:
    seat = getattr(character, "seat", None)
    is_absent = seat is not None and bool(seat.bounce or seat.left_at or seat.away_since)
    return is_absent or not character.is_active or not character.player_id


def _rows(turns: list[int]) -> dict[int, Row]:
    rows = defaultdict[int, Row](Row)
    for part in _PARTS.filter(turn__in=turns):
        rows[part.turn_id].parts.append(part)
    standing = Submission.objects.filter(part__turn__in=list(rows), withdrawn_at=None)
    for one in standing.values_list("pk", "part", "part__turn", "text", named=True):
        rows[one.part__turn].submissions.append(one)
    for draft in Draft.objects.filter(turn__in=list(rows)).defer("prose"):
        rows[draft.turn_id].drafts.append(draft)
    return dict(rows)


def _place_matters(found: Decisions, mine: list[int], rows: dict[int, Row]) -> list[tuple[str, object]]:
    """Give each turn that awaits the referee what else its players have sent. Return the rest, by kind."""
    waiting = waiting_by_character(found)
    parts = Part.objects.filter(character__in=list(waiting), is_open=True)
    for character, turn in parts.values_list("character", "turn"):
        if turn in mine:
            theirs = waiting.pop(character)
            if turn in rows:
                rows[turn].waiting += theirs
    return [
        *(("waiting", theirs) for theirs in waiting.values()),
        *(("application", one) for one in found.applications),
    ]


def _is_new(campaign: Campaign, rows: Iterable[Row]) -> bool:
    """Return whether no turn has been answered yet. The rows usually show that one has."""
    is_under_way = any(part.number > 1 for row in rows for part in row.parts)
    return not is_under_way and not campaign.turns.filter(is_open=False).exists()


def _unwelcomed(rows: Iterable[Row]) -> list[Character]:
    """Return those on this page whose players have not been told that the game has moved."""
    played = (one for row in rows for one in row.characters if one.player_id and one.is_active)
    return [one for one in played if hasattr(one, "seat") and one.seat.awaits_welcome]


def _with_unsent_replies(campaign: Campaign) -> set[int]:
    return set(stuck(campaign.outgoing.filter(kind="reply")).values_list("character", flat=True))


@referee_view
def page(request: Request, campaign: Campaign) -> HttpResponse:
    if without_a_turn(campaign).exists():
        begin_first_turns(campaign)
    turns = turns_by_move(campaign)
    pages = {move: page_of(request, turns[move], size, move) for move, size in TURNS_A_PAGE.items()}
    longest = turns["mine"][:1]
    rows = _rows([*turns["leaving"], *longest, *(turn for shown in pages.values() for turn in shown)])
    waiting = decisions(campaign, held=0)  # the page takes that count from its header
    open_plans = OpenPlans(campaign.pk)
    plans = page_of(request, open_plans.due_first(), PLANS_A_PAGE, "plans")
    context = {
        # A turn is gone if its character has joined a scene meanwhile.
        **{move: [rows[turn] for turn in shown if turn in rows] for move, shown in pages.items()},
        "pages": pages,
        "longest": next((rows[turn] for turn in longest if turn in rows), None),
        "leaving": [draft for row in rows.values() for draft in row.drafts if draft.send_at],
        "matters": page_of(request, _place_matters(waiting, turns["mine"], rows), MATTERS_A_PAGE, "matters"),
        "plans": plans,
        "standings": open_plans.standings(list(plans)),
        "offers": offers([campaign]),
        "unwelcomed": _unwelcomed(rows.values()),
        "has_characters": bool(rows) or campaign.characters.exists(),
        "is_new": _is_new(campaign, rows.values()),
        # The template calls this only if some mail has not left.
        "unsent_replies": cache(partial(_with_unsent_replies, campaign)),
    }
    return render(request, "desk/queue/queue.html", context)

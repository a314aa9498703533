"""Reads a campaign's network from the database and judges with it. Nothing here writes."""

from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any

from django.db.models import BigIntegerField, F, QuerySet, Value
from django.db.models.functions import Coalesce

from campaign.prepared import Prepared
from characters.models import Character
from timelines.models import Clock, Span, Tie
from timelines.solver import Anchor, Bound, Network, Shortfall, explain
from timelines.verdicts import Presence, Verdict, judge_meeting


@Prepared
def _present(character: int) -> QuerySet[Span]:
    now = Clock.objects.filter(pk=character).values("present")[:1]
    return Span.objects.filter(pk=now).select_related("character")


def present(character: Character) -> Span:
    """The character's last span as it stands now."""
    return _present(character.pk)[0]


def presents(characters: Iterable[Character]) -> list[Span]:
    ids = [character.pk for character in characters]
    clocks = Clock.objects.select_related("present__character").in_bulk(ids)
    return [clocks[pk].present for pk in ids]


def all_presents(campaign_id: int) -> list[Span]:
    clocks = Clock.objects.filter(character__campaign=campaign_id).select_related("present__character")
    return [clock.present for clock in clocks.order_by("character__name_key")]


def _bound_rows(campaign_id: int, kinds: Sequence[str], *more: str) -> QuerySet[Tie, Any]:
    whole = BigIntegerField()
    return Tie.objects.filter(campaign=campaign_id, kind__in=kinds).values_list(
        "source_clock",
        "target_clock",
        Coalesce("source__ends", 0, output_field=whole) + F("gap") - F("target__ends"),
        *more,
    )


def load_bounds(campaign_id: int, kinds: Sequence[str] = (*Tie.EXACT, *Tie.ONE_WAY)) -> list[Bound]:
    """Ties as bounds, oldest first. Each bound's ref is its tie's id."""
    rows = _bound_rows(campaign_id, kinds, "kind", "id").order_by("id")
    exact = {kind.value for kind in Tie.EXACT}
    return [Bound(source, target, lead, kind in exact, pk) for source, target, lead, kind, pk in rows]


def load_welds(campaign_id: int) -> list[Bound]:
    """Who is tied exactly to whom. Their leads are left at zero, since `explain` does not read them."""
    ties = Tie.objects.filter(campaign=campaign_id, kind__in=Tie.EXACT)
    rows = sorted(ties.values_list("id", "source_clock", "target_clock"))
    return [Bound(source, target, 0, True, pk) for pk, source, target in rows]


def load_anchors(campaign_id: int) -> dict[int, Anchor]:
    rows = Clock.objects.filter(character__campaign=campaign_id).values_list("pk", "group", "offset")
    return {clock: Anchor(group, offset) for clock, group, offset in rows}


def load_network(campaign_id: int) -> Network:
    # One statement, as readers hold no lock: anchors from before an amendment can contradict ties from after.
    no_tie = 0
    clocks = Clock.objects.filter(character__campaign=campaign_id)
    rows = _bound_rows(campaign_id, Tie.ONE_WAY, "id").union(
        clocks.values_list("pk", "group", "offset", Value(no_tie)), all=True
    )
    anchors, links = {}, []
    for clock, other, seconds, tie in sorted(rows, key=itemgetter(3)):
        if tie == no_tie:
            anchors[clock] = Anchor(other, seconds)
        else:
            links.append(Bound(clock, other, seconds, False, tie))
    return Network(anchors, links)


def judge(one: Character, other: Character) -> Verdict:
    """May these two meet at their presents?"""
    rows = Clock.objects.filter(pk__in=[one.pk, other.pk]).values_list(
        "pk", "group", "offset", "present__ends", "present__world", "present__together"
    )
    anchors = {clock: Anchor(group, offset) for clock, group, offset, *_ in rows}
    now = {clock: Presence(clock, at, world, together) for clock, _, _, at, world, together in rows}
    welded = anchors[one.pk].group == anchors[other.pk].group
    network = Network(anchors) if welded else load_network(one.campaign_id)
    return judge_meeting(network, now[one.pk], now[other.pk])


def load_ties(bounds: Sequence[Bound]) -> list[Tie]:
    """The ties behind these bounds, in their order, with all that is needed to describe them."""
    related = ("source__character", "target__character", "news", "appearance__npc")
    ties = Tie.objects.select_related(*related).in_bulk([bound.ref for bound in bounds])
    return [ties[bound.ref] for bound in bounds]


def chain_behind(campaign_id: int, shortfall: Shortfall) -> list[Tie]:
    """The meetings, letters and other ties that cause a wait, from the one behind to the one ahead."""
    return load_ties(explain(shortfall, load_welds(campaign_id)))

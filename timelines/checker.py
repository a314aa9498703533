"""Reads characters' presents and the campaign's network from the database. Nothing here writes."""

from bisect import bisect
from collections.abc import Collection, Iterable, Sequence
from operator import itemgetter

from django.db import connection
from django.db.models import BigIntegerField, F
from django.db.models.functions import Coalesce

from characters.models import Character
from timelines.models import Clock, Span, Tie
from timelines.solver import Anchor, Bound, Network
from timelines.verdicts import Presence, Verdict, judge_meeting

# The fields of a `Clock` that make its `Presence`, after its id.
PRESENCE = ("present__ends", "present__world", "present__together", "character__state")


def present(character: Character) -> Span:
    """Return the character's present, which is their last span, fresh from the database."""
    return presents_of([character.pk])[character.pk]


def presents(characters: Iterable[Character]) -> list[Span]:
    ids = [character.pk for character in characters]
    spans = presents_of(ids)
    return [spans[pk] for pk in ids]


def presents_of(ids: Collection[int]) -> dict[int, Span]:
    if not ids:
        return {}
    clocks = Clock.objects.filter(pk__in=ids).select_related("present__character")
    return {clock.pk: clock.present for clock in clocks}


def all_presents(campaign_id: int) -> list[Span]:
    clocks = Clock.objects.filter(character__campaign=campaign_id).select_related("present__character")
    return [clock.present for clock in clocks.order_by("character__name_key")]


def load_bounds(campaign_id: int, kinds: Sequence[str] = (*Tie.EXACT, *Tie.ONE_WAY)) -> list[Bound]:
    """Return the campaign's ties as the solver's bounds, oldest first. A bound's ref is its tie's id."""
    gain = Coalesce("source__ends", 0, output_field=BigIntegerField()) + F("gap") - F("target__ends")
    ties = Tie.objects.filter(campaign=campaign_id, kind__in=kinds).order_by("id")
    rows = ties.values_list("source_clock", "target_clock", gain, "kind", "id")
    exact = {kind.value for kind in Tie.EXACT}
    return [Bound(source, target, lead, kind in exact, pk) for source, target, lead, kind, pk in rows]


def load_anchors(campaign_id: int) -> dict[int, Anchor]:
    rows = Clock.objects.filter(character__campaign=campaign_id).values_list("pk", "group", "offset")
    return {clock: Anchor(group, offset) for clock, group, offset in rows}


# One statement, as readers hold no lock: offsets from before an amendment can contradict ties from after.
# A clock's row has 0 for a tie's id. Most pages wait for this, so it bypasses the ORM.
_NETWORK = """
    SELECT clock.character_id, clock."group", clock."offset", 0
    FROM characters_character who JOIN timelines_clock clock ON clock.character_id = who.id
    WHERE who.campaign_id = %s
    UNION ALL
    SELECT source_clock, target_clock, lead, id FROM timelines_tie
    WHERE campaign_id = %s AND is_implied = FALSE AND kind IN ({kinds})
""".format(kinds=", ".join(f"'{kind}'" for kind in Tie.ONE_WAY))


def load_network(campaign_id: int) -> Network:
    with connection.cursor() as cursor:
        cursor.execute(_NETWORK, [campaign_id, campaign_id])
        rows = sorted(cursor.fetchall(), key=itemgetter(3))
    clocks = bisect(rows, 0, key=itemgetter(3))
    anchors = {clock: Anchor(group, offset) for clock, group, offset, _ in rows[:clocks]}
    return Network(anchors, [Bound(one, other, lead, False, tie) for one, other, lead, tie in rows[clocks:]])


def judge(one: Character, other: Character) -> Verdict:
    """Return the verdict on whether these two may meet at their presents."""
    rows = Clock.objects.filter(pk__in=[one.pk, other.pk]).values_list("pk", "group", "offset", *PRESENCE)
    anchors = {clock: Anchor(group, offset) for clock, group, offset, *_ in rows}
    now = {clock: Presence(clock, *presence) for clock, _, _, *presence in rows}
    welded = anchors[one.pk].group == anchors[other.pk].group
    network = Network(anchors) if welded else load_network(one.campaign_id)
    return judge_meeting(network, now[one.pk], now[other.pk])

"""The written past and future of a world: what linked characters did there, before and after one moment."""

from dataclasses import dataclass

from django.db import connection

from timelines.models import Span
from timelines.solver import Network

NEAREST = 5

# `cut` is the moment on each character's own clock. A span began on a world if the one before it ended there.
# So each character's nearest span is one of two that the index finds at once, and only the characters with
# the very nearest are read further. The ORM cannot join to a list of values.
_STAY = "SELECT number FROM timelines_span WHERE world = %(world)s AND character_id = who"
_LAST = f"({_STAY} AND ends <= cut ORDER BY ends DESC, number DESC LIMIT 1)"
_NEXT = f"({_STAY} AND ends > cut ORDER BY ends, number LIMIT 1)"
_BEFORE = {"side": "<=", "candidates": f"{_LAST}, {_LAST} + 1", "order": "DESC"}
_LATER = {"side": ">", "candidates": f"{_LAST} + 1, {_NEXT}", "order": "ASC"}
_NEAREST_SPANS = """
    WITH cuts (who, cut) AS (VALUES {cuts}),
    nearest AS (
        SELECT who, cut, (
            SELECT MIN(ABS(ends - cut)) FROM timelines_span
            WHERE character_id = who AND number IN ({candidates}) AND ends {side} cut
        ) AS apart
        FROM cuts ORDER BY apart NULLS LAST, who LIMIT %(most)s
    )
    SELECT DISTINCT span.id, ABS(span.ends - cut) AS seconds, span.number, who
    FROM nearest CROSS JOIN timelines_span stay CROSS JOIN timelines_span span
    WHERE stay.world = %(world)s AND stay.character_id = who AND span.character_id = who
        AND span.number BETWEEN stay.number AND stay.number + 1 AND span.ends {side} cut
    ORDER BY seconds, who, span.number {order} LIMIT %(most)s
"""


@dataclass(frozen=True)
class Written:
    span: Span
    seconds: int
    """From this moment to the end of that span, either way."""
    exact: bool
    """False if only letters link the two, so that `seconds` is the least it can be."""


def written_at(network: Network, moment: Span, *, but: list[int]) -> tuple[list[Written], list[Written]]:
    """The nearest spans of others that began or ended on this world: surely before, and surely after."""
    if not moment.world:
        return [], []
    ranges = {
        clock: network.lead_range(moment.character_id, clock) for clock in network.anchors if clock not in but
    }
    latest = {clock: moment.ends - most for clock, (_, most) in ranges.items() if most is not None}
    earliest = {clock: moment.ends - least for clock, (least, _) in ranges.items() if least is not None}
    found = _nearest(moment.world, latest, _BEFORE), _nearest(moment.world, earliest, _LATER)
    ids = [pk for side in found for pk, _ in side]
    spans = Span.objects.select_related("character").in_bulk(ids) if ids else {}
    before, later = (
        [
            Written(spans[pk], seconds, len(set(ranges[spans[pk].character_id])) == 1)
            for pk, seconds in side
            # A reply may have been withdrawn meanwhile.
            if pk in spans
        ]
        for side in found
    )
    return before, later


def _nearest(world: str, cuts: dict[int, int], side: dict[str, str]) -> list[tuple[int, int]]:
    """Spans' ids, and how far each ends from its character's cut."""
    if not cuts:
        return []
    values = ",".join([f"({clock:d},{cut:d})" for clock, cut in cuts.items()])
    with connection.cursor() as cursor:
        cursor.execute(_NEAREST_SPANS.format(cuts=values, **side), {"world": world, "most": NEAREST})
        return [row[:2] for row in cursor.fetchall()]

"""Finds what other characters have played on a world, just before and just after one moment."""

from dataclasses import dataclass

from django.db import connection
from django.db.models import QuerySet

from timelines.models import Span
from timelines.solver import Network

NEAREST = 5

# On each character's own clock, this moment is no earlier than `low` and no later than `high`.
# A "stay" is a span that ended on this world, and its "sequel" is the next span, which began there. Each
# character's nearest span is one of those, which the index finds at once. Only the characters with the very
# nearest are read further. This is raw SQL because the ORM cannot join to a list of values.
_NO_LOW, _NO_HIGH = -(2**62), 2**62
_STAYS = "FROM timelines_span stay WHERE world = %(world)s AND character_id = who"
# PostgreSQL names a subquery's column after what it selects, so a bare `ends` would sort by the sequel's.
_LAST_FIRST = "ORDER BY stay.ends DESC, stay.number DESC LIMIT 1"
# Given one number and not a range, SQLite takes an index that lacks `ends`.
_SEQUEL = """SELECT ends FROM timelines_span
    WHERE character_id = who AND number > stay.number AND number <= stay.number + 1"""
_SIDE = """
    SELECT * FROM (
        SELECT DISTINCT {side} AS side, span.id, ABS(span.ends - {cut}) AS seconds, who, {order} AS place
        FROM (SELECT who, {cut} FROM nearest ORDER BY {apart} NULLS LAST, who LIMIT %(most)s) few
            CROSS JOIN timelines_span stay CROSS JOIN timelines_span span
        WHERE stay.world = %(world)s AND stay.character_id = who AND span.character_id = who
            AND span.number BETWEEN stay.number AND stay.number + 1 AND span.ends {stands} {cut}
        ORDER BY seconds, who, place LIMIT %(most)s
    ) found
"""
_NEAREST_SPANS = f"""
    WITH cuts (grouped, low, high) AS (VALUES {{cuts}}),
    clocks AS (
        SELECT one.id AS who, low - "offset" AS low, high - "offset" AS high
        FROM cuts CROSS JOIN timelines_clock clock CROSS JOIN characters_character one
        WHERE campaign_id = %(campaign)s AND character_id = one.id AND grouped = clock."group"
            AND one.id NOT IN ({{but}})
            AND EXISTS (SELECT 1 FROM timelines_span WHERE world = %(world)s AND character_id = one.id)
    ),
    nearest AS (
        SELECT who, low, high,
            low - (SELECT COALESCE(({_SEQUEL} AND ends <= low), ends) {_STAYS} AND ends <= low {_LAST_FIRST})
                AS since,
            COALESCE(
                (SELECT ({_SEQUEL} AND ends > high) {_STAYS} AND ends <= high {_LAST_FIRST}),
                (SELECT MIN(ends) {_STAYS} AND ends > high)
            ) - high AS until
        FROM clocks
    )
    {_SIDE.format(side=0, cut="low", apart="since", stands="<=", order="-span.number")}
    UNION ALL
    {_SIDE.format(side=1, cut="high", apart="until", stands=">", order="span.number")}
    ORDER BY seconds, who, place
"""


@dataclass(frozen=True)
class Written:
    """Another character's span on the same world, and how far in time it is from the moment asked about."""

    span: Span
    seconds: int
    """From this moment to the end of that span, either way."""
    exact: bool
    """False if only letters link the two, so that `seconds` is the least it can be."""


def written_at(
    network: Network, moment: Span, *, but: list[int], loaded_by: QuerySet[Span] | None = None
) -> tuple[list[Written], list[Written]]:
    """Return others' nearest spans that began or ended on this world: surely before, and surely after.

    Give a queryset as `loaded_by` to have the spans annotated.
    """
    if not moment.world:
        return [], []
    least, most = network.group_ranges(moment.character_id)
    cuts = [
        f"({group:d},{moment.ends - most[group] if group in most else _NO_LOW:d},"
        f"{moment.ends - least[group] if group in least else _NO_HIGH:d})"
        for group in least | most
    ]
    given: dict[str, int | str] = {
        "campaign": moment.character.campaign_id,
        "world": moment.world,
        "most": NEAREST,
    }
    left_out = ",".join(f"{pk:d}" for pk in [moment.character_id, *but])
    with connection.cursor() as cursor:
        cursor.execute(_NEAREST_SPANS.format(cuts=",".join(cuts), but=left_out), given)
        found = cursor.fetchall()
    rows = Span.objects.all() if loaded_by is None else loaded_by
    spans = rows.select_related("character").in_bulk([row[1] for row in found])
    sides: tuple[list[Written], list[Written]] = [], []
    for side, pk, seconds, who, _ in found:
        # A reply may have been withdrawn meanwhile.
        if pk in spans:
            group = network.anchor(who).group
            sides[side].append(Written(spans[pk], seconds, least.get(group) == most.get(group)))
    return sides

"""The referee's tables that the reply page shows: those of the worlds where the characters are or will be."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from campaign.maps.atlases import resolve_place
from characters.models import Character
from characters.tables import added_table
from desk.ruleforms import as_query
from mailturns.writing import Writing
from traveller.errors import Refusal
from traveller.places import same_world
from traveller.rules.prepared.stock import full_name
from traveller.rumours import rows_heard
from traveller.sheets import Sheet
from traveller.space.worlds import World

MOST_ROWS_SHOWN = 20


def local_tables(sheets: Mapping[Character, Sheet], worlds: list[World], writing: Writing) -> list[Any]:
    """Return each table with the query that rolls it, and its first rows with who has heard each."""
    campaign = next(iter(sheets)).campaign
    if not (placed := [own for own in campaign.own_tables.all() if own.world]):
        return []
    keys = {*(one.clock.present.world for one in sheets), *(world.key for world in worlds)}
    with suppress(Refusal):
        keys.add(resolve_place(campaign, writing.place).world)
    shown = []
    for table in (added_table(own) for own in placed if any(same_world(own.world, key) for key in keys)):
        results = [row.result for row in table] if table.is_rumours else []
        heard = {one: rows_heard(results, table.reworded, sheet.heard) for one, sheet in sheets.items()}
        rows = [(row, [one for one in heard if row.result in heard[one]]) for row in table][:MOST_ROWS_SHOWN]
        shown.append((table, as_query("table", {"table": full_name(table)}), rows))
    return shown

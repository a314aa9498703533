"""The reply form's fields as a `Writing`. Nothing is rejected here: a slip is saved, and refused on Send."""

from collections.abc import Iterable

from django.http import QueryDict

from desk.replying.outlook import put_off
from desk.typed import ids, number, typed
from mailturns.writing import Seen, Writing


def _by_character(data: QueryDict, prefix: str) -> dict[int, str]:
    texts = {number(name.removeprefix(prefix)): typed(data, name) for name in data if name.startswith(prefix)}
    return {character: text for character, text in texts.items() if text}


def read_writing(data: QueryDict, uploads: Iterable[int] = ()) -> Writing:
    return Writing(
        prose=typed(data, "prose"),
        time=typed(data, "time"),
        place=typed(data, "place"),
        way=typed(data, "way"),
        asides=_by_character(data, "aside-"),
        changes=_by_character(data, "changes-"),
        charged=ids(data, "charge"),
        put_off=put_off(data),
        letters=ids(data, "letter"),
        news=ids(data, "news"),
        files=ids(data, "file") | frozenset(uploads),
        sightings=frozenset(
            Seen(
                npc,
                number(typed(data, f"before-{npc}")) or None,
                typed(data, f"travel-{npc}"),
                typed(data, f"state-{npc}"),
            )
            for npc in ids(data, "npc")
        ),
    )

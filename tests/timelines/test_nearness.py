"""`in_play_near` narrows the cast in SQL, and must miss nobody whom `in_one_place` would accept."""

import pytest

from old_names.pages import in_play_near
from timelines.checker import present
from timelines.models import Span

WORLDS = {
    "Ana": "aramis",
    "Bo": "aramis (spinward marches 3110)",
    "Cy": "aramis (spinward marches 2540)",
    "Di": "",
    "Ed": "100%_sure",
    "Flo": "100 for sure",
    "Gus": "back\\slash",
    "Hal": "éfaté",
}


@pytest.mark.parametrize(
    ("who", "near"),
    [
        ("Ana", ["Ana", "Bo", "Cy"]),
        ("Bo", ["Ana", "Bo", "Cy"]),
        ("Di", list(WORLDS)),
        ("Ed", ["Ed"]),
        ("Gus", ["Gus"]),
        ("Hal", ["Hal"]),
    ],
)
def test_who_is_near(stage, who, near):
    cast = {one.name: one for one in stage.start(*WORLDS)}
    for name, world in WORLDS.items():
        Span.objects.filter(character=cast[name]).update(world=world)
    found = in_play_near(stage.campaign.pk, present(cast[who]).world)
    assert [one.clock for one in found] == [cast[name].pk for name in near]

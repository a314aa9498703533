"""A change to the map, or a chronicle, asks before it spoils a rendezvous that is due."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.desk.buttons.pressing import answer, is_asking, press
from tests.desk.buttons.scenes import sector, sector_file
from tests.sectors import TAB
from tests.table import words
from timelines.actions.letters import pass_on_letter
from timelines.actions.maps import tie_place
from timelines.actions.plans import plan_meeting
from timelines.checker import judge
from timelines.outlook import Outlook
from traveller.calendar import WEEK
from traveller.places import parse_place

WARNING = "rules out the planned meeting of Cy and Di"
ONE_TWIN = TAB.replace("0105\tC5?4500-8\tTwin", "#")


def plan(table, cy, di, **options):
    table.pair = cy.character, di.character
    plan_meeting(*table.pair, by=table.referee.person, **options)


def seat_on_the_map(table, name, world):
    player = table.seat(name)
    table.referee.sends(player, time="1 year", place=world)
    return player


def at_either_twin(table):
    """Cy came to Twin before the map had two, and so is wherever Di's Twin is."""
    cy, ladder = table.seat("Cy", at="Twin"), sector(table)
    plan(table, cy, seat_on_the_map(table, "Di", "Twin 0105"))
    return ladder


def with_one_twin_removed(table):
    """The map's next change gives Cy's place to the Twin that is left."""
    ladder = at_either_twin(table)
    table.referee.posts("map-world", ladder.pk, "0105", do="remove")
    return ladder


def tying(table):
    at_either_twin(table)
    return table.referee.opens("map-sectors"), "tie", {"key": "twin", "world": "Twin 0109"}


def untying(table):
    cy, ladder = table.seat("Cy", at="Haven"), sector(table)
    tie_place(table.campaign, "haven", "Dry Gulch", by=table.referee.person)
    plan(table, cy, seat_on_the_map(table, "Di", "Dry Gulch"))
    return table.referee.opens("map-world", ladder.pk, "0103"), "forget", {}


def editing(table):
    return table.referee.opens("map-world", with_one_twin_removed(table).pk, "0101"), "save", {}


def importing(table):
    with_one_twin_removed(table)
    return table.referee.opens("map-sectors"), "upload", {"name": "Ladder", "file": sector_file(ONE_TWIN)}


def generating(table):
    with_one_twin_removed(table)
    return table.referee.opens("map-sectors"), "generate", {"sector_name": "Reach", "position": "1,0"}


def continuing_with_a_chronicle(table):
    plan(table, table.seat("Cy"), table.seat("Di"))
    file = SimpleUploadedFile("more.csv", b"event,who,time,place\npass,Cy,1 week,Yori\n")
    return table.referee.posts("chronicle", file=file), "Import", {}


@pytest.mark.parametrize(
    "scene", [tying, untying, editing, importing, generating, continuing_with_a_chronicle]
)
def test_it_asks_before_it_parts_two_whose_rendezvous_is_due(table, scene):
    page, button, typed = scene(table)
    asking = press(table.referee, page, button, **typed)
    assert is_asking(asking) and WARNING in words(asking) and judge(*table.pair).ok
    for is_yes in (False, True):
        files = {"file": sector_file(ONE_TWIN)} if "file" in typed else {}
        answer(table.referee, asking, yes=is_yes, **files)
        assert judge(*table.pair).ok is not is_yes


@pytest.mark.parametrize("venue", [None, "Haven"])
def test_tying_the_place_at_which_both_wait_is_no_setback(table, venue):
    cy, di = table.seat("Cy", at="Haven"), table.seat("Di", at="Haven")
    table.meet(cy, di)
    table.referee.sends(cy, time="1 week")
    plan(table, cy, di, at=venue and parse_place(venue))
    sector(table)
    page = press(table.referee, table.referee.opens("map-sectors"), "tie", key="haven", world="Dry Gulch")
    assert "That place is now Dry Gulch" in words(page)


def test_moving_or_removing_worlds_alters_no_rendezvous_and_no_letter(table):
    ladder, referee = sector(table), table.referee
    table.meet(table.ana, table.bo, wave_because="By radio")
    plan(table, table.ana, table.seat("Cy"))
    table.ana.writes("/letter Bo\nCome.")
    pass_on_letter(table.campaign.letters.get(), table.bo.character, 3 * WEEK, by=referee.person)
    for page, fields in [
        (
            ["map-sectors"],
            {"do": "upload", "name": "Ladder", "file": sector_file(TAB.replace("0107", "0137"))},
        ),
        (
            ["map-sector", ladder.pk],
            {"do": "change", "name": "Ladder", "position": "5,5", "scheme": ladder.scheme},
        ),
        (["map-world", ladder.pk, "0101"], {"do": "remove"}),
        (["map-sector", ladder.pk], {"do": "remove"}),
    ]:
        stamps = set(table.campaign.sectors.values_list("stamp"))
        referee.posts(*page, **fields)
        assert set(table.campaign.sectors.values_list("stamp")) != stamps
        assert judge(*table.pair).ok and Outlook([table.bo.character]).letters[0].wait == 3 * WEEK

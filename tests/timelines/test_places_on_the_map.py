"""Ana starts at Regina and Bo at Efate, both as free text. The map comes later."""

from dataclasses import replace

import pytest
from django.core.exceptions import PermissionDenied
from django.db import transaction

from campaign.maps.atlases import atlas_of, resolve_place
from campaign.maps.sectors import remove_sector
from campaign.models import OtherName
from tests.sectors import TAB, chart
from timelines.actions.maps import edit_world, forget_name, generate_subsector, tie_place
from timelines.actions.spans import pass_time
from timelines.checker import judge
from timelines.chronicle.events import read_events
from timelines.chronicle.exporting import export_chronicle
from timelines.chronicle.judging import judge_events
from timelines.chronicle.loading import load_chronicle
from timelines.chronicle.memory import Chronicle
from traveller.errors import Refusal

NEIGHBOUR = "Hex\tName\tUWP\n0101\tRegina\tB111111-1\n"


def goes(table, player, place):
    pass_time([player.character], 0, ending_at=resolve_place(table.campaign, place), by=table.referee.person)


def together(table):
    return not judge(table.ana.character, table.bo.character).apart


def rename(table, typed, name):
    world = atlas_of(table.campaign).find(typed)
    edit_world(
        table.campaign.sectors.get(name=world.sector), replace(world, name=name), by=table.referee.person
    )


def test_a_place_played_before_the_import_is_the_world_of_that_name_or_hex(table):
    goes(table, table.bo, "Ladder 0101")
    assert not together(table)
    chart(table)
    assert together(table) and atlas_of(table.campaign).by_key(table.bo.span.world).name == "Regina"


def test_namesakes_are_different_places(table):
    chart(table)
    with pytest.raises(Refusal, match="Which one"):
        goes(table, table.ana, "Twin")
    goes(table, table.ana, "Twin (Ladder 0105), the bar")
    goes(table, table.bo, "Twin (Ladder 0109)")
    assert not together(table)
    goes(table, table.bo, "Ladder 0105")
    assert together(table)


def test_a_shared_name_played_before_the_import_matches_either_until_it_is_tied(table):
    goes(table, table.ana, "Twin")
    assert "“Twin” has been played" in chart(table).warnings[0]
    goes(table, table.bo, "Twin 0109")
    assert together(table)
    table.meet(table.ana, table.bo)
    with pytest.raises(Refusal, match="break a meeting"):
        tie_place(table.campaign, "twin", "Twin 0105", by=table.referee.person)
    tie_place(table.campaign, "twin", "Twin 0109", by=table.referee.person)
    assert table.ana.span.world == table.bo.span.world
    assert atlas_of(table.campaign).locate("Twin").hex == "0109"


def test_a_namesake_in_a_later_sector_takes_nobody_with_it(table):
    chart(table)
    chart(table, NEIGHBOUR, None, name="Next", position=(0, 2))
    goes(table, table.bo, "Next 0101")
    assert not together(table)
    goes(table, table.bo, "Regina (Ladder 0101)")
    assert together(table) and atlas_of(table.campaign).locate("Regina").sector == "Ladder"


def test_renaming_by_hand_or_by_import_keeps_a_worlds_history(table):
    chart(table)
    rename(table, "Regina", "Rex")
    goes(table, table.bo, "Rex")
    assert together(table)
    report = chart(table, TAB.replace("Regina", "Regnum").replace("A788899-C", "B788899-C"))
    assert report.stored == (0, 1, 0)
    for name in ("Regnum", "Rex", "Regina"):
        goes(table, table.bo, name)
        assert together(table)
    assert atlas_of(table.campaign).find("Regina").port == "B"


def test_a_former_name_given_to_another_world_asks_which(table):
    chart(table)
    rename(table, "Regina", "Rex")
    rename(table, "Efate", "Regina")
    atlas = atlas_of(table.campaign)
    assert not together(table) and atlas.locate(table.ana.span.place).name == "Rex"
    with pytest.raises(Refusal, match="Which one"):
        atlas.find("Regina")
    assert atlas.find(atlas.by_key("efate").label).hex == "0107"


def test_a_place_can_be_tied_and_untied(table):
    chart(table)
    goes(table, table.bo, "Haven, the caves")
    tie_place(table.campaign, "haven", "Regina", by=table.referee.person)
    assert together(table) and resolve_place(table.campaign, "Haven").world == "regina"
    forget_name(OtherName.objects.get(), by=table.referee.person)
    assert (table.ana.span.world, table.bo.span.world) == ("regina", "haven")


def test_a_chronicle_of_tied_places_stands_without_the_map_and_reads_by_it(table):
    chart(table)
    goes(table, table.bo, "Haven")
    tie_place(table.campaign, "haven", "Regina", by=table.referee.person)
    table.meet(table.ana, table.bo)
    events = read_events(export_chronicle(load_chronicle(table.campaign)))
    assert events[-1].kind == "meet" and all(outcome.ok for outcome in judge_events(events, Chronicle()))
    with pytest.raises(Refusal, match=r"Line 2: .*Which one"):
        judge_events(read_events(b"event,who,place\nstart,Cy,Twin"), load_chronicle(table.campaign))


def test_removing_a_sector_leaves_its_places_whole(table):
    chart(table)
    goes(table, table.ana, "Ladder 0120")
    remove_sector(table.campaign.sectors.get(), by=table.referee.person)
    assert not atlas_of(table.campaign)
    chart(table, name="Renamed")
    assert table.ana.span.place == "Ladder 0120" and atlas_of(table.campaign).by_key(table.bo.span.world)


def test_the_atlas_costs_one_query_and_never_outlives_a_change(table, django_assert_num_queries):
    chart(table)
    atlas = atlas_of(table.campaign)
    with django_assert_num_queries(1):
        assert atlas_of(table.campaign) is atlas
    with transaction.atomic():
        rename(table, "Efate", "Undone")
        transaction.set_rollback(True)
    rename(table, "Efate", "Done")
    assert atlas_of(table.campaign).by_key("efate").name == "Done"


def test_sectors_neither_overlap_nor_mix_their_codes(table):
    chart(table)
    by = table.referee.person
    with pytest.raises(Refusal, match="needs a position"):
        chart(table, NEIGHBOUR, None, name="Next")
    with pytest.raises(Refusal, match="Ladder lies at -1,2"):
        chart(table, name="Next")
    with pytest.raises(Refusal, match="standard codes"):
        generate_subsector(table.campaign, "Ladder", "P", by=by)
    generate_subsector(table.campaign, "Reach", position=(0, 0), by=by)
    with pytest.raises(Refusal, match="has worlds already"):
        generate_subsector(table.campaign, "reach", by=by)
    with pytest.raises(PermissionDenied):
        generate_subsector(table.campaign, "Reach", "B", by=table.ana.person)

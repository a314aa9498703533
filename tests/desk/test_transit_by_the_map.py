"""Regina, where Ana is, lies six parsecs from Bo's Efate: two jumps for the mail, and three for people."""

import pytest

from campaign.maps.atlases import resolve_place
from mailturns.actions.downtime import draft_downtime
from tests.sectors import chart
from tests.table import soup, words
from timelines.actions.letters import write_letter
from timelines.actions.news import telling_of
from timelines.actions.npcs import record_appearance, track_npc
from timelines.actions.spans import pass_time
from timelines.journeys import too_far
from timelines.models import Tie
from traveller.calendar import DAY, WEEK


@pytest.fixture(autouse=True)
def charted(table):
    chart(table)


def plays(table, player, seconds, place=None):
    at = place and resolve_place(table.campaign, place)
    pass_time([player.character], seconds, ending_at=at, by=table.referee.person)


def test_a_letter_takes_the_maps_time_unless_the_referee_says(table):
    cy = table.seat("Cy", at="Haven")
    letter = write_letter(table.ana.character, "Bo", "Come.", by=table.ana.person)
    assert "Bo: 2 weeks from Regina to Efate at jump-4" in words(table.referee.opens("letter", letter.pk))
    assert "Cy is not on the map" in words(
        table.referee.posts("letter", letter.pk, do="pass", recipient=cy.pk)
    )
    for typed, seconds in (("", 2 * WEEK), ("0", 0)):
        table.referee.posts("letter", letter.pk, do="pass", recipient=table.bo.pk, transit=typed)
        assert table.campaign.letters.get().transit == seconds


@pytest.mark.parametrize(("typed", "gaps"), [("", [0, 2 * WEEK, WEEK]), ("3 days", [0, 3 * DAY, 3 * DAY])])
def test_news_reaches_each_world_in_its_own_time(table, typed, gaps):
    listeners = table.ana, table.bo, table.seat("Cy", at="Haven")
    table.referee.posts("news", do="record", text="War.", character=table.ana.pk, transit=typed)
    assert [telling_of(table.campaign.news.get(), one.span).gap for one in listeners] == gaps


@pytest.mark.parametrize(("travel", "gap"), [(None, 3 * WEEK), (DAY, DAY)])
def test_an_npc_travels_by_the_map(table, travel, gap):
    by = table.referee.person
    npc = track_npc(table.campaign, "Hale", by=by)
    for player in (table.ana, table.bo):
        record_appearance(npc, player.character, travel=travel, by=by)
    assert Tie.objects.get(kind=Tie.Kind.NPC).gap == gap


def test_the_one_who_is_behind_travels_further_to_the_rendezvous(table):
    plays(table, table.bo, 0, "Regina")
    table.meet(table.ana, table.bo)
    plays(table, table.ana, WEEK)
    plays(table, table.bo, 2 * WEEK, "Efate")
    page = soup(table.referee.opens("pair", table.ana.pk, table.bo.pk))
    venue = page.select_one("#plan-at")["value"]
    assert venue == "Twin (Ladder 0105)" and "Ana makes 2 jumps" in page.text and "Bo makes 1" in page.text
    table.referee.posts("pair", table.ana.pk, table.bo.pk, do="plan", at=venue)
    draft = draft_downtime(table.campaign.plans.get(), table.ana.character, by=table.referee.person)
    assert (draft.time, draft.place) == ("2 weeks", venue)


def test_a_move_that_outruns_its_time_draws_a_warning(table):
    def warning(*stretches, **options):
        course = [(seconds, at and resolve_place(table.campaign, at)) for seconds, at in stretches]
        return too_far(table.ana.character, course, **options)

    assert warning((WEEK, "Efate")) == (
        "Ana moves 6 parsecs in only 1 week. The map gives 3 weeks from Regina to Efate at jump-2."
    )
    assert warning((9 * WEEK, None), (0, "Efate")), "time spent in port is no travel"
    assert not warning((3 * WEEK, "Efate")) and not warning((160 * 3600, "Efate"), jump=6)
    assert not warning((0, "Haven")) and not warning((0, "Regina, the bar"))
    plays(table, table.ana, 2 * WEEK, "in transit")
    assert warning((0, "Efate")) and not warning((WEEK, None), (0, "Efate"))

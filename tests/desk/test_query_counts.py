"""The pages that `benchmarks/pages.py` times make no more queries in a larger campaign."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks import large_campaign
from benchmarks.histories import Size
from benchmarks.visits import PAGES, Visitor, fetch
from campaign.maps.atlases import atlas_of
from characters.actions import add_note
from mailturns.actions.scenes import join_scene
from tests.desk.test_forecasts import letter, news, npc
from tests.sectors import NEIGHBOURS, chart
from tests.table import soup, words
from traveller.calendar import DEFAULT_START

SIZES = {
    "small": Size(characters=11, spans=110, meetings=16, letters=8, groups=1),
    "large": Size(characters=44, spans=660, meetings=90, letters=40, groups=3),
}
QUERIES = {
    "Queue": 18,
    "Reply page": 25,
    "Reply page with a draft": 24,
    "A draft’s forecast": 86,
    "Who may meet": 11,
    "Chart": 13,
    "Search, a very common word": 8,
    "Search in what one was told": 10,
    "A player’s search": 10,
    "Story": 17,
}


def count_queries(visitor, page):
    with visitor.visiting(page, 0) as request, CaptureQueriesContext(connection) as queries:
        fetch(*request)
    return len(queries)


def test_each_page_makes_a_fixed_number_of_queries(db, monkeypatch):
    # An empty list may save a query. With everyone on one world, every part of each page has something in it.
    monkeypatch.setattr(large_campaign, "AT_THE_HUB", 1)
    for slug, size in SIZES.items():
        campaign = large_campaign.build(size, slug)
        # The map is read once, by whichever page first needs it.
        atlas_of(campaign)
        visitor = Visitor(campaign)
        assert {name: count_queries(visitor, PAGES[name]) for name in QUERIES} == QUERIES, slug


def test_the_fullest_reply_page_makes_thirty_queries_for_a_scene_of_any_size(
    table, settings, django_assert_num_queries
):
    referee, ana, ed = table.referee, table.ana, table.seat("Ed")
    chart(table, NEIGHBOURS, None, name="Reach")
    table.meet(ana, ed)
    referee.sends(ed, "Ed stays behind.", time="5 weeks")
    referee.sends(ana, "Ana looks about.", news=news(table, DEFAULT_START, at="Regina"))
    referee.changes(ana, "credits +500", "ship Wren = 100 tons, flat, expenses 1000")
    ana.writes("I jump [[2D]].\n/jump Efate\n/meet Bo\n/ooc Why?\n/end\n/letter Ed\nCome.")
    letter(table, table.bo, ana)
    news(table, DEFAULT_START)
    npc(table, ana)
    add_note([ana.character], "She is being followed.", by=referee.person)
    settings.XBOAT_SEND_DELAY = 60
    referee.sends(table.bo)
    for name in ("Cy", "Di"):
        newcomer = table.seat(name)
        referee.changes(newcomer, f"ship {name}’s Luck = 100 tons, flat, expenses 1000")
        newcomer.writes("I follow [[1D]].")
        table.meet(newcomer, ana)
        join_scene(newcomer.character, ana.character, by=referee.person)
        referee.sends(ana, time="4 weeks", do="save", upload=SimpleUploadedFile("deck.txt", b"x"))
        with django_assert_num_queries(30):
            page = words(referee.opens("reply", ana.pk))
        for shown in (
            *(
                "Your reply to Bo",
                "asked by Ana",
                "Rolled by Xboat",
                "Ana looks about.",
                "She is being followed.",
            ),
            *("The Duke", "News already told", "News not yet told", "Deliver Bo’s letter", "deck.txt"),
            *("Ana asks to meet", "Ana’s player asks", "Ana writes a letter"),
            *("Ed stays behind.", "Charge Ana’s upkeep", f"{name}’s sheet"),
        ):
            assert shown in page


def test_a_rule_makes_as_many_queries_after_others_as_the_first_did(table, django_assert_num_queries):
    referee, ana = table.referee, table.ana
    referee.changes(ana, "system = fast", "trait dex = 2")
    referee.sends(ana, "The door is locked.", do="save")
    for _ in range(3):
        form = referee.reply_form(ana) | {"do": "line", "line": "/task pick the lock trait=Dexterity"}
        del form["form-key"]  # as the page's script does
        with django_assert_num_queries(45):
            answer = referee.browser.post(referee.url("run-rule", ana.pk), form)
        assert soup(answer).select_one("#latest")
    assert len(soup(answer).select("#results details")) == 3

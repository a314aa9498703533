"""What does not fit on a page can still be reached, and is counted."""

import re
from urllib.parse import urljoin

import pytest
from django.test import Client

from benchmarks.histories import Size
from benchmarks.large_campaign import build
from campaign.models import Note
from desk.models import SearchEntry
from desk.replying import notes, time_and_place
from desk.search.finding import matching
from desk.views import meetings, npcs, queue
from mailturns.models import Turn
from tests.table import soup
from timelines.actions.news import record_news
from timelines.actions.npcs import record_appearance, track_npc
from timelines.actions.plans import plan_meeting
from timelines.models import Appearance
from traveller.places import parse_place


@pytest.fixture
def club(db):
    return build(Size(characters=14, spans=70, meetings=14, letters=4, groups=2))


def pages_of(campaign, address, name):
    browser = Client()
    browser.force_login(campaign.founder)
    while address:
        page = soup(browser.get(address))
        yield page
        following = page.select_one(f'#{name} + nav a:-soup-contains("Next")')
        address = following and urljoin(address, following["href"])


def test_every_open_turn_is_on_some_page_of_the_queue(club, monkeypatch):
    monkeypatch.setattr(queue, "TURNS_A_PAGE", {"mine": 2, "snoozed": 2, "theirs": 4, "idle": 2})
    turns = Turn.objects.filter(is_open=True)
    mine = [turn.characters[0] for turn in turns.exclude(waiting_since=None).order_by("waiting_since")]
    pages = list(pages_of(club, "/c/large/", "mine"))
    assert [link.text for page in pages for link in page.select("#mine a.whole")] == [
        one.name for one in mine
    ]
    assert [page.select_one("#mine + nav span").text for page in pages] == [
        "1 to 2 of 5",
        "3 to 4 of 5",
        "5 to 5 of 5",
    ]
    assert {page.find(id="longest")["href"] for page in pages} == {f"/c/large/characters/{mine[0].pk}/reply/"}
    theirs = [
        link.text for page in pages_of(club, "/c/large/", "theirs") for link in page.select("#theirs a")
    ]
    assert theirs == [turn.names for turn in turns.filter(waiting_since=None).order_by("opened_at")]


def test_a_plan_that_is_due_comes_before_older_ones(table, monkeypatch):
    monkeypatch.setattr(queue, "PLANS_A_PAGE", 1)
    cy, di = table.seat("Cy", at="Efate"), table.seat("Di", at="Regina")
    for other in (cy, di):
        plan_meeting(table.ana.character, other.character, by=table.referee.person)
    pages = pages_of(table.campaign, "/c/marches/", "plans")
    assert [page.select_one("#plans a").text for page in pages] == ["Ana and Di", "Ana and Cy"]


def test_every_pair_of_one_character_is_listed_once(club, monkeypatch):
    monkeypatch.setattr(meetings, "PAIRS_A_PAGE", {"allowed": 2, "waiting": 2, "apart": 4})
    *others, who = club.characters.order_by("name_key")
    listed = [
        link.text
        for name in meetings.PAIRS_A_PAGE
        for page in pages_of(club, f"/c/large/meetings/?who={who.pk}", name)
        for link in page.select(f"#{name} a.whole")
    ]
    assert sorted(listed) == sorted(f"{who} and {other}" for other in others)


def test_every_open_thread_is_on_some_page_with_its_links(table, monkeypatch):
    monkeypatch.setattr("desk.views.notes.A_PAGE", 2)
    for text in ("Debt", "Feud", "Heir"):
        note = Note.objects.create(
            campaign=table.campaign, author=table.referee.person, text=text, is_thread=True
        )
        note.characters.add((table.bo if text == "Debt" else table.ana).character)
    pages = pages_of(table.campaign, table.referee.url("notes"), "threads")
    assert [[(card.div.text, card.a.text) for card in page.select("#threads .card")] for page in pages] == [
        [("Heir", "Ana"), ("Feud", "Ana")],
        [("Debt", "Bo")],
    ]


def test_every_npc_is_on_some_page_with_their_appearances(table, monkeypatch):
    monkeypatch.setattr(npcs, "A_PAGE", 2)
    zoe, *_ = (track_npc(table.campaign, name, by=table.referee.person) for name in ("Zoe", "Abel", "Max"))
    record_appearance(zoe, table.bo.character, by=table.referee.person)
    pages = pages_of(table.campaign, table.referee.url("npcs"), "npcs")
    assert [[link.text for link in page.select("#npcs a")] for page in pages] == [
        ["Abel", "Max"],
        ["Zoe", "Bo"],
    ]
    assert soup(table.referee.opens("npc", zoe.pk)).select_one(".chain a").text == "Bo"


def test_a_notes_form_has_a_box_for_every_npc(table):
    zoe, abel = (track_npc(table.campaign, name, by=table.referee.person) for name in ("Zoe", "<b>Abel"))
    boxes = soup(table.referee.opens("notes", npc=zoe.pk)).select("input[type=checkbox][name=npcs]")
    assert [(box.parent.text.strip(), int(box["value"]), box.has_attr("checked")) for box in boxes] == [
        ("<b>Abel", abel.pk, False),
        ("Zoe", zoe.pk, True),
    ]


def test_older_news_is_listed_on_request_and_stays_while_it_is_ticked(table, monkeypatch):
    monkeypatch.setattr(time_and_place, "LATEST_NEWS", 1)
    ana, referee = table.ana, table.referee
    old, new = (
        record_news(table.campaign, text, at=parse_place("Regina"), when=ana.character, by=referee.person)
        for text in ("The duke is ill.", "The duke is dead.")
    )

    def offered(**query):
        page = soup(referee.opens("reply", ana.pk, **query))
        assert "secret until told (2)" in page.text
        return [int(box["value"]) for box in page.select("[name=news]")]

    assert offered() == [new.pk]
    assert offered(**{"all-news": "on"}) == [new.pk, old.pk]
    referee.sends(ana, do="save", news=old.pk)
    assert offered() == [new.pk, old.pk]


def test_older_news_that_has_arrived_is_shown_when_the_latest_has_not(table, monkeypatch):
    monkeypatch.setattr(time_and_place, "LATEST_NEWS", 1)
    ana, by = table.ana, table.referee.person
    here, far = (
        record_news(table.campaign, "War.", at=parse_place("Efate"), when=ana.character, transit=took, by=by)
        for took in (0, 60)
    )
    boxes = soup(table.referee.opens("reply", ana.pk)).select("details[open] [name=news]")
    assert [(int(box["value"]), box.has_attr("disabled")) for box in boxes] == [
        (far.pk, True),
        (here.pk, False),
    ]


def test_an_npc_with_no_card_is_chosen_by_name(table, monkeypatch):
    monkeypatch.setattr(notes, "NPC_CARDS", 1)
    ana, referee = table.ana, table.referee
    far, near = (track_npc(table.campaign, name, by=referee.person) for name in ("Abel", "Zoe"))
    near.characters.add(ana.character)
    page = soup(referee.opens("reply", ana.pk))
    assert [box["value"] for box in page.select("input[name=npc]")] == [str(near.pk)]
    assert [one.text for one in page.select("select[name=npc] option")] == ["Nobody", "Abel"]
    referee.sends(ana, do="save", npc=far.pk)
    assert soup(referee.opens("reply", ana.pk)).select_one("input[name=npc][checked]")["value"] == str(far.pk)
    referee.sends(ana, npc=far.pk)
    assert Appearance.objects.get().npc == far


def test_search_results_come_newest_first_with_none_left_out(club):
    texts = SearchEntry.objects.order_by("-id").values_list("pk", "text")
    expected = [pk for pk, text in texts if re.search(r"(?i)\bships?\b", text)]
    pages = [matching(club.pk, ["ship"], None, skip=skip, most=10) for skip in range(0, len(texts), 10)]
    assert len(expected) > 20
    assert [pk for page in pages for pk in page] == expected
    assert matching(club.pk, ["ship"], [pk for pk, _ in texts[::2]], skip=0, most=999) == [
        pk for pk, _ in texts[::2] if pk in expected
    ]


def test_the_reply_page_shows_the_newest_threads_and_says_if_there_are_more(table):
    def open_thread(number):
        table.campaign.notes.create(author=table.referee.person, text=f"Thread {number}.", is_thread=True)

    def shown():
        text = soup(table.referee.opens("reply", table.ana.pk)).text
        return [int(number) for number in re.findall(r"Thread (\d+)\.", text)], "Older threads" in text

    most = notes.MOST_THREADS
    for number in range(most):
        open_thread(number)
    assert shown() == (list(reversed(range(most))), False)
    open_thread(most)
    assert shown() == (list(range(most, 0, -1)), True)

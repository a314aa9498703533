import random
import re

import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from playwright.sync_api import expect

from benchmarks.histories import Size, invent, store
from campaign.actions import create_campaign
from campaign.people import person_at
from tests.timelines.stage import Stage
from timelines.actions.calendar import tie_to_calendar
from timelines.actions.news import record_news, tell_news
from timelines.actions.npcs import record_appearance, track_npc
from timelines.actions.plans import plan_meeting
from timelines.chart import stretches
from traveller.calendar import DAY, HOUR, parse_date
from traveller.places import parse_place

CHART = "/c/marches/chart/"


@pytest.fixture
def stage(db):
    return Stage()


def browser_of(person):
    browser = Client()
    browser.force_login(person)
    return browser


def look(person, address):
    response = browser_of(person).get(address)
    assert response.status_code == 200
    return BeautifulSoup(response.content, "html.parser").main


def texts(page, selector):
    return [found.get_text() for found in page.select(selector)]


def across(shape, attribute="x"):
    return float(shape[attribute].removesuffix("%"))


def hand_to_player(character):
    character.player = person_at("player@example.org")
    character.save()
    return character.player


def test_the_house_rules_refusal_is_lit_measured_and_told(stage):
    ana, bo, cy, _ = stage.start("Ana", "Bo", "Cy", "Di")
    stage.meet(ana, bo)
    stage.play(ana, "6 months")
    stage.meet(ana, cy)
    stage.play(bo, "2 months")
    page = look(stage.referee, f"{CHART}?pair={cy.pk}-{bo.pk}")
    assert "Bo must first play 4 months more." in page.select_one("#verdict").text
    assert texts(page, ".chain li") == [f"{cause}." for cause in stage.causes(bo, cy)]
    assert texts(page, ".chart .lit .number") == ["1", "2"]
    assert texts(page, ".length.l") == ["2 months", "6 months"]
    assert texts(page, ".missing.l") == ["must play 4 months more"]
    played, wait = page.select_one(".leg"), page.select_one(".wait")
    assert across(wait) == pytest.approx(across(played) + across(played, "width"), abs=0.02)
    assert across(wait, "width") == pytest.approx(2 * across(played, "width"), abs=0.02)
    assert texts(page, ".dim .name") == ["Di"]


def test_the_chart_opens_on_the_present_with_a_wait_and_the_rest_is_a_click_away(stage):
    ana, bo, _ = stage.start("Ana", "Bo", "Newcomer")
    stage.play(ana, "3 years")
    stage.meet(ana, bo)
    stage.play(ana, "2 weeks")
    page = look(stage.referee, CHART)
    view = page.select_one("#view")
    assert int(view["data-to"]) - int(view["data-from"]) < 60 * DAY
    assert len(page.select(".chart .present")) == 3
    assert "Bo must play 2 weeks more to meet Ana." in page.select_one("#wait").text
    assert across(page.select_one(".chart .wait"), "width") > 25
    assert look(stage.referee, CHART + page.select_one("#wait a")["href"]).select(".chain li")
    whole = look(stage.referee, CHART + page.select_one("#whole")["href"])
    assert int(whole.select_one("#view")["data-from"]) < 0
    assert whole.select_one("#now")["href"] == f"?from={view['data-from']}&to={view['data-to']}"


def test_the_wait_drawn_is_of_a_planned_meeting_or_else_on_one_world_or_as_chosen(stage):
    ana, bo, cy = stage.start("Ana", "Bo", "Cy")
    stage.meet(ana, bo)
    stage.meet(ana, cy)
    stage.play(bo, "1 week")
    stage.play(cy, "3 weeks", at="Efate")

    def drawn(query=""):
        return look(stage.referee, CHART + query).select_one(".chart .wait").text

    assert drawn() == "Ana must play 1 week more to meet Bo."
    plan_meeting(bo, cy, at=parse_place("Efate"), by=stage.referee)
    assert drawn() == "Bo must play 2 weeks more to meet Cy."
    assert drawn(f"?who={ana.pk}&and=") == "Ana must play 1 week more to meet Bo."
    assert drawn(f"?who={cy.pk}&and={ana.pk}") == "Ana must play 3 weeks more to meet Cy."


def test_those_who_have_met_nobody_are_lined_up_at_their_presents(stage):
    ana, bo = stage.start("Ana", "Bo")
    stage.play(ana, "5 years")
    stage.play(bo, "1 week")
    page = look(stage.referee, CHART)
    assert len({across(mark) for mark in page.select(".chart .present")}) == 1
    assert "2d" in texts(page, ".axis.l text") and "Time ago" in page.text and not page.select(".wait")


def test_a_pair_who_may_meet_have_no_wait(stage):
    ana, bo = stage.start("Ana", "Bo")
    page = look(stage.referee, f"{CHART}?pair={ana.pk}-{bo.pk}")
    assert "may meet now" in page.select_one("#verdict.success").text
    assert not page.select(".wait, .chain")


def test_a_chain_may_run_through_the_calendar(stage):
    ana, bo = stage.start("Ana", "Bo")
    tie_to_calendar(ana, parse_date("001-1107"), by=stage.referee)
    tie_to_calendar(bo, parse_date("003-1107"), by=stage.referee)
    page = look(stage.referee, f"{CHART}?pair={ana.pk}-{bo.pk}")
    assert len(page.select(".chart .calendar.lit")) == 2
    assert texts(page, ".missing.l") == ["must play 2 days more"]
    assert {"001-1107", "002-1107"} <= set(texts(page, ".axis.l text"))


def test_spans_link_to_their_turns_and_a_move_of_no_length_is_marked(stage):
    (ana,) = stage.start("Ana")
    jump, landing = stage.play(ana, "1 week", at="in transit"), stage.play(ana, "0", at="Efate")
    stay = stage.play(ana, "1 week")
    page = look(stage.referee, CHART)
    bar, pin = (page.select_one(f'a[href="/c/marches/spans/{span.pk}/"] > *') for span in (jump, landing))
    assert bar["class"] == ["bar", "transit"]
    assert pin["class"] == ["move", page.select_one(f'a[href$="/{stay.pk}/"] > .bar')["class"][1]]
    assert texts(page, ".place.l") == ["in transit", "Efate"]
    assert len(page.select(".chart .present")) == 1


def test_each_kind_of_tie_is_drawn_and_tabled(stage):
    ana, bo, cy = stage.start("Ana", "Bo", "Cy")
    stage.meet(ana, bo)
    stage.play([ana, bo], "1 day")
    stage.read(stage.post(ana, cy, "1 week"), cy)
    news = record_news(stage.campaign, "War.", at=parse_place("Jewell"), when=bo, by=stage.referee)
    tell_news(news, cy, by=stage.referee)
    hale = track_npc(stage.campaign, "Hale", by=stage.referee)
    for witness in (ana, cy):
        record_appearance(hale, witness, by=stage.referee)
    stage.play(ana, "2 days")
    stage.meet(ana, bo, wave_because="A dream")
    page = look(stage.referee, CHART)
    lines = {" ".join(join["class"][1:]): join.line for join in page.select(".chart .join")}
    leans = {kind: across(line, "x2") - across(line, "x1") for kind, line in lines.items()}
    assert leans["meeting"] == leans["scene"] == 0
    assert min(leans["letter"], leans["news"], leans["npc"]) > 0 > leans["meeting waved"]
    assert page.select(".band") and page.select("#slides")
    table = look(stage.referee, CHART + page.select_one("#other-form")["href"])
    assert set(texts(page, ".chart .join > title")) <= set(texts(table, "td"))
    assert ["3d", "Ana", "004-1107", "2 days, at Regina"] in [texts(row, "td") for row in table.select("tr")]


def test_links_alone_zoom_to_the_present_and_pan(stage):
    (ana,) = stage.start("Ana")
    stage.play(ana, "10 years")
    stage.play(ana, "20 min", at="Efate")
    page = look(stage.referee, f"{CHART}?who={ana.pk}")
    assert texts(page, ".place.l") == ["Regina"]
    page = look(stage.referee, CHART + page.select_one("#hour")["href"])
    assert texts(page, ".place.l") == ["Regina", "Efate"]
    assert "10y 15min" in texts(page, ".axis.l text")
    later = look(stage.referee, CHART + page.select_one("#later")["href"])
    assert (
        int(later.select_one("#view")["data-from"]) - int(page.select_one("#view")["data-from"]) == HOUR / 2
    )
    assert later.select(".centred")


def test_spans_past_the_limit_are_merged_and_lead_closer(stage, monkeypatch):
    monkeypatch.setattr(stretches, "MOST_SPANS", 2)
    (ana,) = stage.start("Ana")
    for time in ("1 year", "1 hour", "1 hour", "1 year"):
        stage.play(ana, time)
    page = look(stage.referee, f"{CHART}?who={ana.pk}")
    (merged,) = page.select("a:has(.merged)")
    assert page.select("#omitted-spans")
    assert float(re.search(r"to=(\d+)", merged["href"])[1]) == pytest.approx(365 * DAY + 2 * HOUR, abs=HOUR)


@pytest.mark.parametrize("query", ["", "&as=table"])
def test_names_and_places_stay_text(stage, query):
    ana, bo = stage.start('<i x="">Ana', "Bo", at='"><i>Yori & co')
    stage.meet(ana, bo)
    stage.play(ana, "1 day")
    stage.meet(ana, bo, wave_because="<i>why")
    for address in (f"{CHART}?pair={ana.pk}-{bo.pk}{query}", f"/story/{ana.pk}/timeline/?{query}"):
        page = look(stage.referee, address)
        assert '<i x="">Ana' in page.text and '"><i>Yori & co' in page.text
        assert not page.select("i, [style], style, script")


def test_odd_addresses_are_refused_or_ignored(stage):
    assert "nothing to chart" in look(stage.referee, CHART).text
    (ana,), (stranger,) = stage.start("Ana"), Stage("deneb").start("Bo")
    browser = browser_of(stage.referee)
    for query in ("who=x", f"who={stranger.pk}", "pair=1", f"pair={ana.pk}-{ana.pk}", f"who={'9' * 30}"):
        assert browser.get(f"{CHART}?{query}").status_code == 404, query
    for query in ("who=", "from=x&to=1", "from=5&to=5", "from=0&to=1", f"from=-{'9' * 30}&to={'9' * 30}"):
        assert browser.get(f"{CHART}?{query}").status_code == 200, query


@pytest.mark.parametrize(("query", "count"), [("", 12), ("pair={}-{}", 16)])
def test_queries_do_not_grow_with_the_campaign(db, query, count):
    for characters in (5, 60):
        size = Size(characters, characters * 30, characters * 4, characters, groups=1)
        campaign = create_campaign(f"size-{characters}", referee="referee@example.org", by=None)
        cast = store(invent(size, random.Random(1)), campaign).cast
        browser = browser_of(cast[0].campaign.founder)
        with CaptureQueriesContext(connection) as queries:
            response = browser.get(f"/c/size-{characters}/chart/?{query.format(cast[0].pk, cast[1].pk)}")
        assert len(queries) <= count
        assert (b'id="capped"' in response.content) == (characters == 60)


def test_a_player_reaches_their_own_lane_only(stage):
    ana, bo = stage.start("Ana", "Bo")
    player = browser_of(hand_to_player(ana))
    addresses = [f"/story/{ana.pk}/timeline/", f"/story/{bo.pk}/timeline/", CHART]
    assert [player.get(address).status_code for address in addresses] == [200, 404, 404]
    assert b"can change nothing" in browser_of(stage.referee).get(addresses[0]).content


@pytest.mark.parametrize("form", ["", "&as=table"])
def test_nothing_that_others_do_changes_a_players_page(stage, form):
    (other,), (ana,) = stage.start("MARKER name", at="MARKER world"), stage.start("Ana")
    stage.play(ana, "2 weeks", at="Efate")
    player = hand_to_player(ana)
    address = f"/story/{ana.pk}/timeline/?who={other.pk}&pair={ana.pk}-{other.pk}{form}"
    before = look(player, address)

    stage.play(other, "7 years")
    stage.read(stage.post(other, ana, "0"), ana)
    stage.meet(ana, other, wave_because="MARKER reason")
    tie_to_calendar(other, parse_date("200-3333"), by=stage.referee)
    news = record_news(stage.campaign, "MARKER", at=parse_place("MARKER"), when=DAY, by=stage.referee)
    tell_news(news, ana, by=stage.referee)
    record_appearance(track_npc(stage.campaign, "MARKER npc", by=stage.referee), ana, by=stage.referee)

    assert look(player, address) == before
    assert "Efate" in before.text and "015-1107" in before.text
    assert not re.search("MARKER|3333|/c/", browser_of(player).get(address).content.decode())


def test_keys_drag_and_wheel_move_the_view_on_a_phones_width(site, page):
    page.set_viewport_size({"width": 360, "height": 900})
    page.goto(site.serve("--demo"))
    page.click("main button")
    page.goto(f"{site.url}/c/demo/chart/?from=0&to=9000000")
    view = page.locator("#view")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.locator(".axis:visible").first).to_have_class("axis sized s")

    assert page.locator("header").bounding_box()["height"] < 50
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("link", name="Settings")).to_be_visible()
    search = page.get_by_label("Search the campaign")
    search.press_sequentially("jump-2 +1")
    expect(search).to_have_value("jump-2 +1")
    page.keyboard.press("Escape")  # The first clears the box, and the second closes the menu.
    page.keyboard.press("Escape")

    page.keyboard.press("ArrowLeft")
    expect(view).to_have_attribute("data-from", "-4500000")

    bar = page.locator(".chart .bar").first
    bar.hover()
    box = bar.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + 5, box["y"] + 10)
    page.mouse.up()
    expect(view).to_have_attribute("data-from", re.compile(r"^-2\d{6}$"))

    start = view.get_attribute("data-from")
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    expect(view).not_to_have_attribute("data-from", start)
    page.keyboard.up("Control")
    assert int(view.get_attribute("data-to")) - int(view.get_attribute("data-from")) < 9000000

    bar.click()
    expect(page).to_have_url(re.compile("/spans/"))


@pytest.mark.parametrize(
    ("wait", "shown"),
    [("22 hours 57 minutes 30 seconds", "23 hours"), ("2 days 3 hours 1 second", "2 days 4 hours")],
)
def test_the_bar_rounds_a_wait_upwards_and_the_page_has_it_exactly(stage, wait, shown):
    ana, bo = stage.start("Ana", "Bo")
    for one in (ana, bo):
        tie_to_calendar(one, parse_date("001-1107"), by=stage.referee)
    stage.play(ana, wait)
    page = look(stage.referee, f"{CHART}?pair={ana.pk}-{bo.pk}")
    assert texts(page, ".missing.l") == [f"must play {shown} more"]
    assert wait in page.select_one("#verdict").text

"""Where and when can they meet? Regina, where Ana is, lies three jumps from Bo's Efate at jump-2."""

import random
from contextlib import suppress
from itertools import combinations

import pytest

from campaign.maps.atlases import resolve_place
from mailturns.actions.downtime import draft_rendezvous
from mailturns.actions.meetings import meet
from mailturns.actions.replies import forecast_reply, send_draft
from mailturns.actions.sheets import edit_sheet
from mailturns.models import Draft
from mailturns.rules.parties import gather, scenes_of
from mailturns.writing import Writing
from tests.backups.test_archive import exported, imported
from tests.letters import text_of
from tests.sectors import chart
from tests.table import soup, words
from timelines.actions.letters import pass_on_letter, read_letter, write_letter
from timelines.actions.npcs import record_appearance, track_npc
from timelines.actions.spans import pass_time, start_character
from timelines.checker import judge
from timelines.models import Plan
from timelines.rendezvous import OpenPlans
from traveller.calendar import DAY, WEEK
from traveller.effects import parse_effects
from traveller.errors import Refusal
from traveller.space.parties import Terms

TWIN = "Twin (Ladder 0105)"
SEEDS = 8


@pytest.fixture(autouse=True)
def charted(table):
    chart(table)


def plays(table, characters, seconds, place=None):
    at = place and resolve_place(table.campaign, place)
    pass_time(characters, seconds, ending_at=at, by=table.referee.person)


def bo_goes_ahead(table):
    """They meet, and then Bo plays four weeks and ends at Efate, while Ana stays."""
    plays(table, [table.bo.character], 0, "Regina")
    table.meet(table.ana, table.bo)
    plays(table, [table.bo.character], 4 * WEEK, "Efate, a secret den")


def sends_as_drafted(table, player):
    form = table.referee.reply_form(player)
    assert not form.get("warned"), "Xboat warns of its own draft"
    table.referee.submits(player, form)
    return form["time"][0]


@pytest.mark.parametrize("first", [0, 1])
def test_a_rendezvous_on_a_third_world_counts_the_journey_of_the_one_who_is_ahead(table, first):
    bo_goes_ahead(table)
    two = table.ana, table.bo
    table.referee.posts("pair", table.ana.pk, table.bo.pk, do="plan", at=TWIN)
    plan = Plan.objects.get(closed_at=None)
    (standing,) = OpenPlans(table.campaign.pk).standings([plan.pk])
    assert [standing.remainder(one.character) for one in two] == [5 * WEEK, WEEK]
    for one in (two[first], two[1 - first]):
        table.referee.posts("plan", plan.pk, downtime=one.pk)
        assert sends_as_drafted(table, one) == ("1 month 1 week" if one is table.ana else "1 week")
    assert judge(table.ana.character, table.bo.character).ok


def test_one_click_drafts_for_three_and_no_player_hears_of_the_others(table):
    bo_goes_ahead(table)
    referee, three = table.referee, (table.ana, table.bo, table.seat("Cy", at="Haven, a cellar"))
    referee.changes(table.ana, "ship Tern = 100 tons, jump 4", "credits +MCr1")
    page = referee.opens("planner", who=[one.pk for one in three])
    assert [it["value"] for it in soup(page).select("[name=venue]")][:2] == ["Efate", TWIN]
    assert "Ana makes 2 jumps in the Tern at jump-4: Regina → " in words(page)
    assert "Journey: 2 weeks. Wait: 2 weeks. Meets on 029-1107." in words(page)
    address = f"{referee.url('planner')}?{page.request['QUERY_STRING']}"
    for venue in ("Regina", TWIN, TWIN):
        page = referee.browser.post(address, {"venue": venue}, follow=True)
    assert "Downtime is drafted for Ana, Bo and Cy." in words(page) and "Open Cy’s draft" in words(page)
    assert [draft.place for draft in Draft.objects.all()] == [TWIN] * 3
    late = forecast_reply(table.bo.character, Writing(time="8 days", place=TWIN), by=referee.person)
    assert [closing.other.name for closing in late.closings if closing.planned] == ["Ana"]
    assert [sends_as_drafted(table, one) for one in three] == ["1 month 1 week", "1 week", "1 week"]
    for one, others in zip(three, ("Bo Cy den Haven", "Ana Cy Tern Haven", "Ana Bo Tern Efate"), strict=True):
        assert not set(others.split()) & set(one.last.replace(",", " ").replace(".", " ").split())
    assert "They may meet now, where they are." in words(referee.browser.get(address))


def test_a_journey_under_way_is_finished_first_and_passage_leaves_the_ship(table):
    ana, bo = table.ana.character, table.bo.character
    table.referee.changes(table.bo, "ship Slug = 100 tons, jump 1")
    plays(table, [ana], 2 * DAY, "in transit to Dry Gulch")
    page = words(table.referee.opens("planner", who=[ana.pk, bo.pk]))
    assert "Ana reaches Dry Gulch, then makes 2 jumps by passage" in page and "2 weeks 5 days" in page
    page = words(table.referee.opens("planner", who=[ana.pk, bo.pk], needs_fuel="on", avoid_red="on"))
    assert "Efate" in page
    at = resolve_place(table.campaign, TWIN)
    drafts = draft_rendezvous([ana, bo], at, Terms(by_passage=True), by=table.referee.person)
    assert [sends_as_drafted(table, one) for one in (table.ana, table.bo)] == ["1 week 5 days", "1 week"]
    assert len(drafts) == 2 and table.bo.sheet.ships and not table.bo.sheet.ship


def test_a_plan_keeps_its_terms_for_the_queue_and_an_archive_and_names_the_deadlines_it_passes(table):
    bo_goes_ahead(table)
    referee, ana, bo = table.referee, table.ana, table.bo
    referee.changes(ana, "ship Slug = 100 tons, jump 6")
    referee.changes(ana, "due Orchid = 3 weeks into play", "due Later = 5 weeks into play")
    page = referee.opens("planner", who=[ana.pk, bo.pk], by_passage="on", at=TWIN)
    assert "This passes “Orchid”, on 022-1107." in words(page) and "Later" not in words(page)
    referee.browser.post(f"{referee.url('planner')}?{page.request['QUERY_STRING']}", {"venue": TWIN})
    drafts, plan = set(Draft.objects.all()), Plan.objects.get(closed_at=None)
    referee.posts("plan", plan.pk, downtime=ana.pk)
    assert "2 jumps by passage" in words(referee.posts("plan", plan.pk, everyone="1"))
    assert "2 jumps by passage" in words(referee.opens("pair", ana.pk, bo.pk))
    assert set(Draft.objects.all()) == drafts

    copy = imported(exported(table.campaign), referee.person).plans.get(closed_at=None)
    assert copy.terms == Terms(by_passage=True)
    assert [wish.meets_at for wish in copy.wishes.all()] == [5 * WEEK, 5 * WEEK]


@pytest.mark.parametrize(
    ("query", "cause"),
    [({"who": 1}, "Choose from 2"), ({"at": "in transit"}, "needs a world"), ({"at": "Twin"}, "Which one?")],
)
def test_the_page_says_what_it_cannot_use(table, query, cause):
    who = [table.ana.pk, table.bo.pk][: query.get("who", 2)]
    assert cause in words(table.referee.opens("planner", **{**query, "who": who}))


def test_the_editor_and_a_mail_ask_too_and_the_player_reads_none_of_it(table):
    bo_goes_ahead(table)
    table.seat("Cy")
    referee = table.referee
    found = referee.browser.post(referee.url("slash", table.ana.pk), {"line": "/rendezvous Bo, C"}).json()
    assert found["entries"][0]["line"] == "/rendezvous Bo, Cy"
    line = "/rendezvous Bo avoid-red=yes fuel=yes world=Efate"
    form = {**referee.reply_form(table.ana), "do": "line", "line": line, "roll-key": "1" * 32}
    link = soup(referee.posts("run-rule", table.ana.pk, **form)).select_one("#latest details[open] a")
    assert link["href"].endswith(f"who={table.bo.pk}&needs_fuel=on&avoid_red=on&at=Efate")
    table.ana.writes("I look for him.\n/rendezvous Bo")
    referee.answers("/rendezvous bo")
    assert "Ana and Bo can meet soonest at Efate, within a month." in referee.last
    assert f"{referee.url('planner')}?who={table.ana.pk}&who={table.bo.pk}" in referee.last
    referee.answers("/rendezvous Bob and Zed")
    assert "is not the name of one of this campaign’s characters" in referee.last
    referee.answers("You ask around.\n/rendezvous Bo and Cy\n/time 1 hour")
    assert "You ask around." in table.ana.last and "Ana, Bo and Cy can meet" in referee.last
    assert not [mail for mail in table.ana.inbox if "Efate" in text_of(mail)]


def random_history(table, chance, seed):
    """Return a cast whose clocks are tied, loosely bound or free, and who are anywhere, some with ships."""
    by, places = table.referee.person, ["Regina", "Regina", "Efate", TWIN, "Haven"]
    regina, npc = resolve_place(table.campaign, "Regina"), track_npc(table.campaign, f"N{seed}", by=by)
    cast = [start_character(table.campaign, f"{name}{seed}", at=regina, by=by) for name in "ABCD"]
    for one in cast:
        one.player = by
        one.save()
    for one in chance.sample(cast, 2):
        edit_sheet(one, parse_effects(f"ship S = 100 tons, jump {chance.randint(1, 4)}"), by=by)
    for _ in range(7):
        (one, other), kind = chance.sample(cast, 2), chance.randrange(5)
        with suppress(Refusal):
            if kind < 2:
                meet(one, other, together=chance.random() < 0.25, by=by)
            elif kind == 2:
                letter = write_letter(one, other.name, "Come.", by=by)
                pass_on_letter(letter, other, chance.randrange(WEEK), by=by)
                read_letter(letter, other, by=by)
            elif kind == 3:
                record_appearance(npc, one, by=by)
            else:
                plays(table, scenes_of([one])[one], chance.randrange(3 * WEEK))
    for scene in dict.fromkeys(map(tuple, scenes_of(cast).values())):
        plays(table, scene, 3 * WEEK + chance.randrange(3 * WEEK), chance.choice(places))
        if chance.random() < 0.3:
            plays(table, scene, chance.randrange(WEEK), chance.choice(["in transit", "in transit to Efate"]))
    return cast


def test_once_the_drafts_are_sent_as_drafted_they_may_all_meet(table):
    by, waits = table.referee.person, 0
    for seed in range(SEEDS):
        chance = random.Random(seed)
        who = chance.sample(random_history(table, chance, seed), chance.randint(2, 4))
        terms = Terms(*(chance.random() < 0.3 for _ in range(3)))
        party, _ = gather(table.campaign, who, terms)
        try:
            proposal = chance.choice(party.proposals())
        except Refusal:
            proposal = party.meeting_at(resolve_place(table.campaign, "Haven"))
        waits += any(way.wait for way in proposal.itineraries)
        drafts = draft_rendezvous(who, proposal.place, terms, by=by)
        for draft in chance.sample(drafts, len(drafts)):
            forecast = forecast_reply(draft.turn.characters[0], Writing.of(draft), by=by)
            assert not [it for it in forecast.closings if it.planned] and not forecast.cautions, seed
            send_draft(draft, by=by)
        for one, other in combinations(who, 2):
            assert judge(one, other).ok, seed
            meet(one, other, by=by)
    assert waits >= SEEDS // 3

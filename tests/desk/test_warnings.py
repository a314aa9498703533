"""Each harm that a rehearsal warns of, at the desk and by mail."""

import pytest
from playwright.sync_api import expect

from tests.desk.test_forecasts import due as due
from tests.desk.test_forecasts import letter, news
from tests.sectors import NEIGHBOURS, chart
from tests.table import form_fields, soup, words
from timelines.actions.plans import plan_meeting
from timelines.models import Meeting, Tie
from timelines.outlook import Outlook
from traveller.calendar import DEFAULT_START, WEEK, YEAR
from traveller.places import parse_place

SHIP = "ship Tern = 200 tons, jump 1, 1G, hold 80, tank 40"


def outlook(table, player, **draft):
    return words(table.referee.opens("outlook", player.pk, **draft))


def changing(player, *lines):
    return {f"changes-{player.pk}": "\n".join(lines)}


def test_send_stops_once_for_each_warning_whose_words_were_not_shown(due):
    referee, ana = due.referee, due.ana
    page = referee.submits(ana, referee.reply_form(ana), prose="Post.", letter=letter(due, due.bo, ana))
    assert "rules out the planned meeting with Cy. Afterwards: Cy must first play 2 weeks more" in words(page)
    page = referee.submits(ana, referee.reply_form(ana), news=news(due, due.bo.character, transit=3 * WEEK))
    assert "Not sent yet" in words(page) and "3 weeks more" in words(page) and not ana.mails("reply")
    referee.submits(ana, referee.reply_form(ana))
    assert len(ana.mails("reply")) == 1 and "Cy must first play 3 weeks more" in words(referee.opens("queue"))


def test_without_a_script_the_warnings_of_a_saved_draft_come_at_send(due):
    def form_on(page):
        return form_fields(soup(page).select_one("#reply"))

    referee, ana = due.referee, due.ana
    referee.sends(ana, place="Yori", do="save")
    opened = referee.opens("reply", ana.pk)
    assert "rules out" not in words(opened) and not soup(opened).select("#outlook[data-rehearsed]")
    stopped = referee.submits(ana, form_on(opened))
    assert "rules out the planned meeting with Cy" in words(stopped) and not ana.mails("reply")
    referee.submits(ana, form_on(stopped))
    assert ana.now[1] == "Yori"


def test_a_form_that_names_a_warning_by_its_character_still_sends(due):
    form = due.referee.reply_form(due.ana) | {"prose": "Away.", "place": "Yori"}
    due.referee.submits(due.ana, form, warned=due.cy.pk)
    assert due.ana.now[1] == "Yori"


def test_the_released_outlook_still_lists_closings(due):
    (closing,) = Outlook([due.ana.character], WEEK, parse_place("Yori")).closings
    assert (closing.other, closing.planned, due.ana.span.number) == (due.cy.character, True, 0)


def test_a_letter_can_set_back_the_plan_of_two_others(due):
    di = due.seat("Di", at="Yori")
    due.meet(due.ana, di, wave_because="By radio")
    said = outlook(due, di, letter=letter(due, due.bo, di))
    assert "the planned meeting of Ana and Cy. Afterwards: Cy must first play 2 weeks more" in said


def test_the_remainder_is_not_spent_on_the_wrong_world_unwarned(table):
    referee, ana, cy = table.referee, table.ana, table.seat("Cy")
    table.meet(ana, cy)
    referee.sends(ana, time="4 weeks", place="Yori")
    plan_meeting(ana.character, cy.character, at=parse_place("Yori"), by=referee.person)
    said = outlook(table, cy, time="4 weeks")
    assert "Cy is at Regina, 1 week from Yori. When they get there, Ana must first play 1 week more" in said
    assert "rules out" not in outlook(table, cy, time="3 weeks")
    assert "rules out" not in outlook(table, cy, way="3 weeks", time="6 days", place="in transit to Yori")
    said = outlook(table, cy, time="4 weeks", place="Yori")
    assert "rules out" not in said and "A planned meeting is now possible" in said
    cy.writes("I wait.")
    referee.answers("You wait.\n/time 4 weeks")
    assert "was not sent" in referee.last and "1 week from Yori" in referee.last


def test_news_with_a_date_waits_for_the_listeners_own_and_says_what_sooner_would_bind(due):
    referee, cy, war = due.referee, due.cy, news(due, DEFAULT_START + 3 * YEAR, at="Regina")
    said = outlook(due, cy)
    assert "needs 3 years more by their own date" in said and "could have heard" not in said
    assert "not yet fixed for Cy It may come" in outlook(due, cy, time="3 years")
    page = referee.opens("outlook", cy.pk, time="3 years", news=war)
    assert "ties Cy and Bo to the calendar" in words(page) and not soup(page).select(".notice")
    said = words(referee.sends(cy, news=war))
    assert "ties Cy and Bo to the calendar. Cy’s own 001-1107 is then the calendar’s 001-1110 at the" in said
    assert not Tie.objects.filter(news=war).exists()
    referee.submits(cy, referee.reply_form(cy))
    assert "frees Cy and Bo from the calendar" in words(referee.posts("span", cy.span.pk, do="withdraw"))


def test_news_from_someone_on_the_calendar_has_a_date_too(table):
    table.referee.posts("character", table.bo.pk, do="tie", date="001-1109")
    news(table, table.bo.character, at="Regina")
    assert "needs 2 years more by their own date" in outlook(table, table.ana)


def test_the_cash_forecast_counts_upkeep_while_it_is_ticked(table):
    ana = table.ana
    table.referee.changes(ana, "credits +300,000", "ship Wren = 100 tons, flat, expenses 207500")
    wages = {"time": "4 weeks", **changing(ana, "credits +700")}
    assert "will have Cr93,200" in outlook(table, ana, **wages)
    assert "will have Cr300,700" in outlook(table, ana, **wages, due=ana.pk)


def test_a_ship_that_refuels_or_trades_in_transit_is_pointed_out(table):
    ana = table.ana
    table.referee.changes(ana, SHIP, "credits +900", "fuel +10")
    dealing = changing(ana, "fuel +20", "cargo Wool +1", "credits -100")
    assert "in transit throughout" not in outlook(table, ana, place="in transit", **dealing)
    table.referee.sends(ana, time="1 day", place="in transit")
    assert "The Tern takes on fuel and trades, though Ana is in transit" in outlook(table, ana, **dealing)
    assert "in transit throughout" not in outlook(table, ana, place="Efate", **dealing)
    assert "in transit throughout" not in outlook(table, ana, **changing(ana, "cargo Salvage +1"))
    table.referee.sends(ana, **changing(ana, "fuel -10"))
    assert "in transit throughout" not in words(table.referee.posts("span", ana.span.pk, do="withdraw"))


def test_a_trip_is_too_quick_whether_a_reply_or_an_amendment_makes_it_so(table):
    referee, ana = table.referee, table.ana
    chart(table, NEIGHBOURS, None, name="Reach")
    referee.changes(ana, SHIP)
    referee.sends(ana, time="1 week", place="in transit")
    voyage = ana.span
    assert "Ana moves 37 parsecs in only 1 week" in outlook(table, ana, place="Faraway")
    referee.sends(ana, place="Efate")
    said = words(referee.posts("span", voyage.pk, do="amend", length="1 day", place="in transit"))
    assert "Ana moves 1 parsec in only 1 day" in said


def test_a_draft_that_would_be_refused_says_so_as_it_is_typed(due):
    due.meet(due.ana, due.cy)
    said = outlook(due, due.ana, letter=letter(due, due.bo, due.ana))
    assert "It cannot be sent like this. Bo’s letter cannot have reached Ana yet" in said


def test_a_mailed_reply_is_sent_and_its_confirmation_tells_the_rest(table):
    table.seat("Cy")
    table.ana.writes("I pay and go.")
    table.referee.answers("Done.\n/at Yori\n/change credits -40")
    told = " ".join(table.referee.last.split())
    assert "leaves Ana Cr40 in debt" in told and "rules out a possible meeting with Cy" in told
    assert table.ana.now[1] == "Yori"


def test_a_correction_is_shown_again_if_it_has_gained_a_warning(table):
    referee, ana = table.referee, table.ana
    referee.sends(ana, time="1 week")
    typed = {"do": "amend", "length": "1 week", "place": "Yori"}
    yes = soup(referee.posts("span", ana.span.pk, **typed)).select_one("#ask-first .primary")["value"]
    table.seat("Cy")
    page = referee.posts("span", ana.span.pk, **typed, ask=yes)
    assert "rules out a possible meeting with Cy" in words(page) and ana.now[1] == "Regina"


@pytest.mark.parametrize("do", ["meet", "offer"])
def test_a_meeting_that_sets_back_a_plan_asks_first(due, do):
    di = due.seat("Di")
    due.meet(due.cy, di)
    due.referee.sends(di, time="2 weeks")
    page = due.referee.posts("pair", due.ana.pk, di.pk, do=do, ask="")
    assert "Cy must first play 2 weeks more" in words(page) and Meeting.objects.count() == 2
    yes = soup(page).select_one("#ask-first .primary")["value"]
    assert not soup(due.referee.posts("pair", due.ana.pk, di.pk, do=do, ask=yes)).select("#ask-first")
    assert di.inbox[-1]["X-Xboat-Mail"] == {"meet": "met", "offer": "offer"}[do]
    if do == "offer":
        due.ana.writes("/accept")
        di.writes("/accept")
        assert "Cy must first play 2 weeks more" in " ".join(due.referee.last.split())


def test_the_calendar_and_a_sheets_page_warn_too(due):
    referee, ana = due.referee, due.ana
    assert "leaves Ana Cr5 in debt" in words(
        referee.posts("sheet", ana.pk, do="change", changes="credits -5", seen=0, ask="")
    )
    referee.sends(ana, time="2 weeks")
    assert "Cy must first play 2 weeks more" in words(referee.posts("fix-calendar", ask=""))
    referee.posts("character", due.cy.pk, do="tie")
    assert "Cy must first play 2 weeks more" in words(referee.posts("character", ana.pk, do="tie", ask=""))
    assert not ana.sheet.credits and Tie.objects.filter(kind="calendar").count() == 1


def test_a_warning_comes_and_goes_with_its_tick_and_send_then_goes_through(due, desk):
    ana = due.ana
    due.referee.changes(ana, "credits +500", "ship Wren = 100 tons, flat, expenses 1000")
    letter(due, due.bo, ana)
    news(due, DEFAULT_START + 3 * YEAR)
    page = desk.open(due.referee.url("reply", ana.pk))
    deliver, warning = page.get_by_label("Deliver Bo’s letter"), page.get_by_text("must first play 2 weeks")
    page.get_by_label("The story").fill("The post comes.")
    page.get_by_text("Read it", exact=True).click()
    deliver.check()
    expect(warning).to_be_visible()
    expect(deliver).to_be_focused()
    expect(page.get_by_text("Come.", exact=True)).to_be_visible()
    deliver.uncheck()
    expect(warning).to_be_hidden()
    page.get_by_label("Time that passed").fill("4 weeks")
    expect(page.get_by_text("leaves Ana Cr500 in debt")).to_be_visible()
    page.get_by_text("News not yet told").click()
    page.get_by_label("Charge Ana’s upkeep").uncheck()
    expect(page.get_by_text("in debt")).to_be_hidden()
    page.get_by_label("Tell, from Efate").check()
    expect(page.get_by_text("This ties Ana to the calendar")).to_be_visible()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    page.reload()
    expect(page.get_by_text("This ties Ana to the calendar")).to_be_visible()
    page.get_by_role("button", name="Send", exact=True).click()
    expect(page.get_by_text("Ana is now at Regina")).to_be_visible()
    assert ana.sheet.credits == 500 and "War." in ana.last

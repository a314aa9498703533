"""Events on worlds: set, judged and told from the editor, by mail and on their page."""

import pytest

from mailturns.actions.corrections import amend, withdraw
from mailturns.rules.events import EventLine, read_event
from tests.copies import played_once
from tests.letters import whole
from tests.sectors import chart
from tests.table import soup, words
from tests.timelines.stage import Stage
from timelines import checker
from timelines.chronicle.events import read_events
from timelines.chronicle.exporting import export_chronicle
from timelines.chronicle.importing import import_events
from timelines.chronicle.loading import load_chronicle
from timelines.models import News
from traveller.calendar import DAY, WEEK, parse_date
from traveller.errors import Refusal
from traveller.places import parse_place

COUP = "The generals seize the palace."


@pytest.mark.parametrize(
    ("typed", "event"),
    [
        ("10 weeks: A day of riots", EventLine("A day of riots", "", delay=10 * WEEK)),
        (
            "in ten  weeks on Regina, the port:At 9: fire",
            EventLine("At 9: fire", "Regina, the port", delay=10 * WEEK),
        ),
        ("2 days + 1 week at Efate: Fire", EventLine("Fire", "Efate", delay=WEEK, so_far=2 * DAY)),
        ("on 040-1106 at 12:30 at Efate: Fire", EventLine("Fire", "Efate", parse_date("040-1106 12:30"))),
        ("3 weeks A second coup", EventLine("A second coup", "", delay=3 * WEEK)),
        ("The coup in 10 weeks", EventLine("The coup", "", delay=10 * WEEK)),
        ("now: Fire", EventLine("Fire", "")),
    ],
)
def test_a_line_is_read_and_written_back(typed, event):
    assert read_event(typed) == event == read_event(str(event))


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("10 weeks at Efate Fire", "a colon"),
        ("Fire at Efate in 10 weeks", "a colon"),
        ("1 week:", "what happens"),
        ("10: Fire", "unit"),
        ("400-1106: Fire", "no such day"),
    ],
)
def test_an_unclear_line_is_refused(typed, why):
    with pytest.raises(Refusal, match=why):
        read_event(typed)


@pytest.fixture
@played_once
def plotted(table):
    """Ana met Bo, spent 2 days on Regina and left. The coup comes 10 weeks after that. Bo is on Efate."""
    table.referee.sends(table.bo, place="Regina")
    table.meet(table.ana, table.bo)
    table.referee.sends(table.bo, time="1 week", place="Efate")
    table.ana.writes("I pack.")
    table.referee.answers(f"You pack.\n\n/time 2 days\n\n/event 10 weeks: {COUP}")
    assert f"Set in secret at Regina, on 073-1107 for Ana: {COUP}" in table.referee.last
    table.referee.sends(table.ana, time="1 week", place="Yori")
    return table


def outlook(table, player, **draft):
    return words(table.referee.opens("outlook", player.pk, **draft))


def test_the_draft_says_how_it_stands_for_whoever_it_takes_there(plotted):
    ana, bo, cy = plotted.ana, plotted.bo, plotted.seat("Cy", at="Yori")
    assert COUP not in outlook(plotted, bo, time="1 week")
    assert f"{COUP} still 2 days off for Bo" in outlook(plotted, bo, time="9 weeks", place="Regina")
    assert f"{COUP} happened 5 days ago for Bo" in outlook(plotted, bo, time="10 weeks", place="Regina")
    assert f"{COUP} not yet fixed for Cy" in outlook(plotted, cy, place="Regina")
    passing = outlook(plotted, bo, way="9 weeks: Regina", time="1 week", place="Yori")
    assert f"On the way, at Regina: {COUP} still 2 days off for Bo" in passing
    # It is news elsewhere only once it is told, or has surely happened.
    assert COUP not in outlook(plotted, cy) + outlook(plotted, ana, time="8 weeks")
    assert f"Tell, from Regina: {COUP} could have heard" in outlook(plotted, ana, time="10 weeks")
    early = plotted.referee.sends(bo, time="9 weeks", place="Regina", news=News.objects.get().pk)
    assert "has not happened for Bo yet. It needs 2 days more" in words(early)


def test_it_is_secret_until_told_by_mail_and_then_binds_and_travels(plotted):
    referee, ana, cy, di = plotted.referee, plotted.ana, plotted.seat("Cy"), plotted.seat("Di", at="Yori")
    cy.writes("I look about.")
    assert f"- Not yet fixed for Cy. {COUP}" in referee.last
    for answer, why in (
        (f"Shouts. {COUP}", "repeats a line of your notes"),
        ("Hm.\n\n/tell fire", "No event"),
    ):
        referee.answers(answer)
        assert why in referee.last
    assert "generals" not in "".join(whole(mail) for one in (ana, cy, di) for mail in one.inbox)
    referee.answers(f"Shouts. {COUP}\n\n/tell generals seize")
    assert f"News from Regina:\n\n{COUP}" in cy.last
    assert checker.judge(ana.character, cy.character).shortfall.seconds == 9 * WEEK
    assert f"Tell, from Regina: {COUP}" in outlook(plotted, di)

    withdraw(ana.span, by=referee.person)
    with pytest.raises(Refusal, match="Cy heard the news from Regina of 073-1107 for Ana"):
        withdraw(ana.span, by=referee.person)
    withdraw(cy.span, by=referee.person)
    withdraw(ana.span, by=referee.person)
    assert not News.objects.exists()
    assert ana.turn.drafts.last().events == f"2 days + 2 months 2 weeks at Regina: {COUP}"


def test_a_mail_that_tells_a_dated_event_before_their_own_date_is_kept_as_a_draft(table):
    table.ana.writes("I wait.")
    table.referee.answers("Quiet.\n\n/event 011-1107: The fleet is in.")
    table.ana.writes("I wait more.")
    assert "Not yet fixed for Ana, and set for 011-1107 by the calendar. The fleet" in table.referee.last
    table.referee.answers("Ships.\n\n/tell the fleet")
    assert "was not sent" in table.referee.last and "This ties Ana to the calendar" in table.referee.last
    table.referee.answers("Ships.\n\n/time 10 days\n\n/tell the fleet")
    assert "The fleet is in." in table.ana.last


def test_a_world_that_the_map_lacks_is_pointed_out(table):
    chart(table)
    line, typo = "/event 1 week at Reginna: Fire", "“Reginna” is not on the map. Did you mean Regina?"
    assert typo in table.referee.posts("slash", table.ana.pk, line=line).json()["entries"][0]["detail"]
    table.ana.writes("I wait.")
    table.referee.answers(f"Quiet.\n\n{line}\n\n/event 1 week at Efate: Flood")
    assert typo in table.referee.last and table.referee.last.count("not on the map") == 1


def test_amendments_and_the_chronicle_keep_its_delay_and_its_world(plotted):
    by, ana = plotted.referee.person, plotted.ana
    amend(ana.span, length=2 * WEEK, by=by)
    amend(News.objects.get().span, length=3 * DAY, place=parse_place("Rhylanor"), by=by)
    # This one is counted from before its reply.
    plotted.referee.sends(ana, time="1 week", place="Efate", events="1 day at Yori: Fire.")
    exported, copy = export_chronicle(load_chronicle(plotted.campaign)), Stage("copy")
    assert import_events(copy.campaign, read_events(exported), by=copy.referee).stored
    for campaign in (plotted.campaign, copy.campaign):
        assert {(news.place, news.own_date) for news in campaign.news.all()} == {
            ("Regina", parse_date("074-1107")),
            ("Yori", parse_date("019-1107")),
        }


def test_each_character_has_it_coming_by_their_own_clock(plotted):
    cy, di = plotted.seat("Cy"), plotted.seat("Di", at="Yori")
    ana, bo, cy, di = (
        words(plotted.referee.opens("coming", who=one.pk)) for one in (plotted.ana, plotted.bo, cy, di)
    )
    assert f"{COUP} Still 2 months 1 week off 073-1107 An event at Regina" in ana
    assert f"{COUP} Still 2 months 1 week 2 days off 073-1107" in bo
    assert f"{COUP} Not yet fixed An event" in cy and COUP not in di


def test_the_editor_and_the_page_set_and_tell(plotted):
    referee, bo = plotted.referee, plotted.bo

    def slash(line, **draft):
        return referee.posts("slash", bo.pk, line=line, **draft).json()

    (entry,) = slash("/event 3 weeks: Fire", time="2 days")["entries"]
    assert (
        entry["action"]["text"] == "2 days + 3 weeks at Efate: Fire" and "031-1107 for Bo" in entry["detail"]
    )
    assert "between worlds" in slash("/event 3 weeks: Fire", place="in transit")["refusal"]
    assert "still 2 days off for Bo" in slash("/tell gen", time="9 weeks", place="Regina")["refusal"]
    (entry,) = slash("/tell gen", time="10 weeks", place="Regina")["entries"]
    assert entry["action"]["id"] == News.objects.get().pk

    page = referee.posts("news", do="record", text="A flood.", character=bo.pk, delay="3 weeks")
    assert "Efate · 029-1107 for Bo" in words(page)
    assert soup(referee.opens("reply", bo.pk)).select_one("[name=news][disabled] + span .tag").text == (
        "still 3 weeks off for Bo"
    )

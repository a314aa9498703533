"""The reply page has the last turns, all else that the player has sent, and the world."""

from mailturns.actions.scenes import join_scene
from mailturns.models import Question
from tests.desk.buttons.pressing import press
from tests.past import bring_in
from tests.sectors import NEIGHBOURS, chart
from tests.table import soup, words
from traveller.calendar import WEEK
from traveller.space.codes import describe_bans

ONE_MAIL = "I knock.\n/meet Cy\n/ooc Is it raining?\n/end\n/letter Bo\nCome quickly."


def story(page):
    return [text.get_text().strip() for text in soup(page).select(".earlier .story, .submission .story")]


def items(table):
    return soup(table.referee.opens("queue")).select("#mine > li, #matters > li")


def test_older_turns_follow_on_to_the_first_that_was_brought_in(table):
    ana, referee = table.ana, table.referee
    bring_in(table, ana.character, "p1 r2")
    for number in range(8):
        ana.writes(f"Move {number}.")
        referee.sends(ana, f"Answer {number}.")
    ana.writes("Never mind.")
    ana.writes("/withdraw")
    referee.sends(ana, "Answer 8.")
    page = referee.opens("reply", ana.pk)
    read = story(page)
    assert read == ["Move 6.", "Answer 6.", "Move 7.", "Answer 7.", "Answer 8."]
    while older := soup(page).select_one(".older a.button"):
        page = referee.browser.get(older["href"])
        read = story(page) + read
    past = ana.character.parts.get(is_past=True)
    assert read[:2] == [past.submissions.get().text, past.turn.reply.prose]
    assert read[2:-1] == [f"{who} {number}." for number in range(8) for who in ("Move", "Answer")]


def test_a_scenes_turn_is_there_once_with_all_who_spoke_and_their_asides(table):
    ana, cy = table.ana, table.seat("Cy")
    table.meet(ana, cy)
    join_scene(ana.character, cy.character, by=table.referee.person)
    ana.writes("I bow.")
    cy.writes("I stare.")
    table.referee.sends(ana, "Nobody moves.", **{f"aside-{cy.pk}": "She is armed."})
    [turn] = soup(table.referee.opens("reply", cy.pk)).select(".earlier")
    assert [one["data-speaker"] for one in turn.select(".said")] == ["Ana", "Cy"]
    assert turn.text.count("Nobody moves.") == 1 and "For Cy aloneShe is armed." in turn.text


def test_one_mail_is_one_item_which_outlasts_the_reply_until_all_of_it_is_dealt_with(table):
    ana, referee = table.ana, table.referee
    table.seat("Cy")
    ana.writes(ONE_MAIL)
    for is_answered in (False, True):
        [item] = items(table)
        assert [link["href"] for link in item.select("a")] == [referee.url("reply", ana.pk)]
        assert all(it in item.text for it in ("Is it raining?", "meet “Cy”", "letter to “Bo”"))
        assert ("I knock." in item.text) != is_answered
        referee.sends(ana)

    page = press(referee, referee.opens("reply", ana.pk), "answer", text="It pours.")
    assert "It pours." in ana.last and "It pours." in soup(page).select_one(".matter .story p").text
    page = press(referee, press(referee, page, "agree"), "pass")
    assert page.request["PATH_INFO"] == referee.url("reply", ana.pk) and not soup(page).select(".matter form")
    letter = table.campaign.letters.get()
    assert (letter.recipient, letter.transit, letter.text) == (table.bo.character, WEEK, "Come quickly.")
    assert not items(table)


def test_a_question_alone_leads_to_the_page_and_dismissing_it_sends_nothing(table):
    table.ana.writes("/ooc Is it raining?")
    [item] = items(table)
    mails = len(table.ana.inbox)
    page = table.referee.browser.get(item.a["href"])
    refused = press(table.referee, page, "dismiss", text="Half an ans")
    assert "Half an ans" in refused.text and not Question.objects.get().settled_at
    press(table.referee, page, "dismiss", text="")
    assert Question.objects.get().settled_at and len(table.ana.inbox) == mails and not items(table)


def test_a_wish_that_has_come_true_is_not_offered(table):
    cy = table.seat("Cy")
    table.ana.writes("/meet Cy")
    table.meet(table.ana, cy)
    assert not soup(table.referee.opens("reply", table.ana.pk)).select(".matter")


def test_the_world_is_the_one_where_they_are_or_are_bound(table):
    ana, referee = table.ana, table.referee
    chart(table, NEIGHBOURS, None, name="Reach")

    def world():
        return soup(referee.opens("reply", ana.pk)).select_one("#at-hand details:has(.world)")

    assert world().summary.text.startswith("Regina") and "Usually banned" in world().text
    assert "What Efate is like" in words(referee.opens("outlook", ana.pk, place="Efate, the docks"))
    assert "is like" not in words(referee.opens("outlook", ana.pk, place="Regina, the docks"))
    referee.sends(ana, time="1 day", place="in jump to Efate")
    assert world().summary.text.startswith("Efate")


def test_each_law_level_bans_what_the_lower_ones_do():
    assert [describe_bans(law) for law in (None, 0, 2, 12)] == [
        "unknown",
        "nothing",
        "energy weapons; concealed pistols, explosives and poison gas",
        "any weapon outside the home",
    ]

"""Deadlines from the editor, by mail and on their page."""

from django.urls import reverse

from mailturns.actions.corrections import amend, withdraw
from mailturns.models import Draft
from tests.desk.buttons.pressing import is_asking, press
from tests.letters import text_of, whole
from tests.table import soup, words
from traveller.calendar import DAY, WEEK

PASSES = "This passes Ana’s deadline “Deliver the orchid”, on 024-1107."


def days(player):
    return {one.name: one.at / DAY for one in player.sheet.deadlines}


def test_by_mail_a_deadline_stops_an_answer_until_the_notice_is_answered(table):
    referee, ana = table.referee, table.ana
    ana.writes("I take the job.")
    referee.answers(
        "She nods.\n\n/time 2 days\n\n/due 3 weeks Deliver the orchid\n\n/due 010-1107 Pay Hale shared=yes"
    )
    assert days(ana) == {"Pay Hale": 9, "Deliver the orchid": 23}
    assert "Due:   Pay Hale: 1 week left (010-1107)" in ana.last
    ana.writes("I go.\n/sheet")
    assert "Pay Hale: 1 week left" in ana.last
    copy = text_of(referee.mails("copy")[-1])
    assert "- Deliver the orchid: 3 weeks left (024-1107)" in copy and "Pay Hale: 1 week left" in copy
    pages = [words(ana.browser.get(reverse(name, args=[ana.pk]))) for name in ("story", "own-sheet")]
    assert all("Pay Hale: 1 week left" in page for page in pages)

    referee.answers("Off you go.\n\nDeliver the orchid: 3 weeks left (024-1107)")
    assert "It repeats a line" in referee.last
    answer = "A month goes by.\n\n/settle hale\n\n/time 4 weeks"
    referee.answers(answer)
    assert "was not sent" in referee.last and PASSES in referee.last and "“/time 3 weeks”" in referee.last
    assert ana.now[0] == "003-1107"
    referee.replies_to(referee.inbox[-1], answer)
    assert ana.now[0] == "031-1107" and days(ana) == {"Deliver the orchid": 23}

    ana.writes("Am I late?")
    assert "overdue by 1 week" in referee.last
    referee.answers("She relents.\n\n/put-off orchid by 2 weeks\n\n/time 1 day")
    assert days(ana) == {"Deliver the orchid": 37}
    assert not [mail for mail in ana.inbox if "orchid" in whole(mail).lower()]


def test_a_second_try_by_mail_sets_only_what_it_says_and_from_where_it_says_it(table):
    referee, ana = table.referee, table.ana
    ana.writes("I take the job.")
    referee.answers("She nods.\n\n/due 1 week Orchid\n\n/due 4 weeks Ambush shared=yes\n\n/time 2 weeks")
    assert "was not sent" in referee.last
    second_try = "She nods.\n\n/due 4 weeks Ambush\n\n/time 2 weeks\n\n/due 1 week Orchid"
    referee.replies_to(referee.inbox[-1], second_try)
    assert days(ana) == {"Orchid": 21, "Ambush": 28}
    assert "Ambush" not in ana.last
    assert "Orchid: 1 week left (022-1107)" in referee.last


def test_the_page_warns_and_stops_there_and_a_recurring_one_is_undone_with_its_reply(table):
    referee, ana = table.referee, table.ana
    referee.changes(ana, "credits +1000", "gear Dose +2")
    referee.works_out(ana, "due", what="23 days Deliver the orchid")
    referee.works_out(ana, "due", what="every week Rent", changes="credits -100 rent", routine="yes")
    form = referee.reply_form(ana)
    page = referee.submits(ana, form, prose="Time flies.", time="10 weeks")
    assert "Not sent yet" in words(page) and PASSES in words(page)
    assert "Rent falls due 10 times in this reply" in words(page)
    page = press(referee, page, "stop")
    assert Draft.objects.get().time == "3 weeks 2 days" and "Deliver the orchid: due now" in words(page)
    press(referee, page, "send")
    assert ana.sheet.credits == 700 and "Paid Cr300 (rent, 3 times)" in ana.last
    assert days(ana) == {"Deliver the orchid": 23, "Rent": 28}

    withdraw(ana.span, by=referee.person)
    assert ana.sheet.credits == 1000 and not days(ana)
    referee.submits(ana, referee.reply_form(ana))
    assert ana.sheet.credits == 700


def test_an_amendment_moves_only_what_was_counted_from_a_later_point(table):
    referee, ana = table.referee, table.ana
    referee.sends(ana, time="1 week")
    first = ana.span
    referee.works_out(ana, "due", what="3 weeks Counted")
    referee.works_out(ana, "due", what="Dated by 020-1107")
    referee.submits(ana, referee.reply_form(ana), prose="On.", time="1 day")
    asked = referee.posts("span", first.pk, do="amend", length="3 weeks", place="Regina", ask="")
    assert "deadline “Dated”, on 020-1107" in words(asked) and "Counted" not in words(asked)
    amend(first, length=3 * WEEK, by=referee.person)
    amend(ana.span, length=2 * DAY, by=referee.person)
    assert days(ana) == {"Dated": 19, "Counted": 42}


def test_neither_a_wait_nor_a_scene_nor_a_reply_on_its_way_slips_past_one(table, settings):
    referee, ana, cy, di = table.referee, table.ana, table.seat("Cy"), table.seat("Di")
    table.meet(ana, cy, together=True)
    table.meet(ana, di)
    referee.sends(di, time="6 hours")
    referee.posts("coming", do="set", character=cy.pk, what="The bomb", when="1 hour")
    asked = referee.posts("pair", ana.pk, di.pk, do="meet", wait="on", ask="")
    assert is_asking(asked) and "Cy’s deadline “The bomb”" in words(asked)
    page = referee.submits(ana, referee.reply_form(ana), prose="They wait.", time="1 day")
    assert "Not sent yet" in words(page) and "Cy’s deadline “The bomb”" in words(page)

    cy.writes("Tick, tock.")
    referee.answers("Still waiting.\n\n/put-off bomb by 2 days\n\n/time 1 day")
    assert "“/put-off Ana: bomb by 2 days”" in referee.last
    lines = ["Still waiting.", "/put-off Cy: bomb by 2 days", "/time 1 day", "/due Cy: 1 day Flee shared=yes"]
    referee.answers("\n\n".join(lines))
    assert days(cy) == {"Flee": 2, "The bomb": 49 / 24} and "Flee" in cy.last and "Flee" not in ana.last

    settings.XBOAT_SEND_DELAY = 60
    referee.sends(di, time="1 week")
    page = referee.posts("coming", do="set", character=di.pk, what="Too late", when="1 day")
    assert "A reply is on its way" in words(page) and not days(di)


def test_one_page_shows_what_is_coming_and_changes_it(table):
    referee, ana = table.referee, table.ana
    referee.changes(ana, "ship Tern = 100 tons, flat, expenses 1000")
    referee.posts("coming", do="set", character=ana.pk, what="Rent", when="1 week", every="1 week")
    page = referee.posts("coming", do="set", character=table.bo.pk, what="Fine", when="soon")
    assert "“soon” is not a length of time" in words(page)
    assert [row.text for row in soup(page).select(".rows strong")] == ["Rent", "The Tern’s upkeep"]
    page = press(referee, press(referee, referee.opens("coming"), "put-off", by="2 days"), "settle")
    assert days(ana) == {"Rent": 16} and "16 days left" in words(page)

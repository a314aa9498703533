"""What the walk of every button does not show: obstacles, who is told, and what happens meanwhile."""

from django.utils import timezone

from characters.sheets import sheet_of
from mailturns import tasks
from mailturns.actions.meetings import offer_meeting
from mailturns.models import Draft, Question
from mailturns.queue import awaiting_referee, decisions
from tests.desk.buttons import scenes
from tests.desk.buttons.pressing import answer, is_asking, press, shown
from tests.letters import text_of
from tests.table import Correspondent, soup, words
from timelines.actions.letters import pass_on_letter
from timelines.actions.npcs import record_appearance
from timelines.actions.plans import open_plans
from timelines.checker import judge
from timelines.models import Clock, Meeting
from traveller.calendar import format_date


def story(player):
    return words(player.browser.get(f"/story/{player.pk}/"))


def test_yes_agrees_only_to_what_was_shown(table):
    referee = table.referee
    asking = press(referee, referee.opens("character", table.ana.pk), "delete")
    table.ana.writes("Here is my first turn.")
    again = answer(referee, asking, yes=True)
    assert is_asking(again) and "Things have changed" in words(again) and "1 submission" in words(again)
    assert "Ana is deleted" in words(answer(referee, again, yes=True))


def test_no_keeps_what_was_typed(table):
    referee = table.referee
    asking = press(referee, referee.opens("announce"), "announce", text='No "game"\nin <May>.')
    assert shown(answer(referee, asking, yes=False), "announce")["text"] == 'No "game"\nin <May>.'


def test_a_renamed_character_keeps_their_mail_and_no_two_share_a_name(table):
    referee, ana = table.referee, table.ana
    assert "already has a character named" in words(
        referee.posts("character", ana.pk, do="rename", name="BO")
    )
    assert "Ana is now named ANA." in words(referee.posts("character", ana.pk, do="rename", name="ANA"))
    page = referee.posts("character", ana.pk, do="rename", name="<b>Anna</b>")
    assert "named <b>Anna</b>." in words(page) and not soup(page).select("#undo b")
    ana.writes("Still me.")
    assert ana.submissions == ["Still me."] and "Anna" in ana.inbox[-1]["Subject"]


def test_what_stands_in_the_way_of_deleting_a_character_is_named(table):
    referee, ana, by = table.referee, table.ana, table.referee.person
    referee.sends(ana, time="1 day")
    table.meet(ana, table.seat("Cy"), together=True)
    record_appearance(hale := scenes.npc(table), ana.character, by=by)
    table.bo.writes("/letter Ana\nCome.")
    pass_on_letter(table.campaign.letters.get(), ana.character, 0, by=by)
    refused = words(press(referee, referee.opens("character", ana.pk), "delete"))
    for obstacle in ("Ana and Cy met", "Ana saw Hale", "letter from Bo", "answered 1 turn", "scene with Cy"):
        assert obstacle in refused
    assert "Ana saw them at Regina" in words(referee.posts("npc", hale.pk, do="delete"))
    assert "retired but not deleted" in words(referee.posts("character", ana.pk, do="delete"))


def test_a_deleted_character_takes_their_things_along_and_their_player_is_told(table):
    referee, ana, bo = table.referee, table.ana, table.bo
    referee.posts("fix-calendar")
    referee.changes(ana, "system = fast", "credits +5")
    ana.writes("I roll [[2D]].\n/fall 3\n/meet Bo\n/ooc Why?\n/end\n/letter Bo\nDear Bo")
    referee.sends(ana, time="1 day")
    referee.posts("span", ana.span.pk, do="withdraw", confirmed=1)
    offer_meeting(ana.character, bo.character, by=referee.person)
    assert "Ana is deleted" in words(referee.posts("character", ana.pk, do="delete"))
    assert "by mistake" in ana.last and "no meeting" in bo.last
    assert not decisions(table.campaign) and not table.campaign.incoming.exists()
    assert "Ana" not in words(referee.opens("queue"))
    assert ana.replies_to(ana.welcome, "Hello?").state == "held"
    assert table.seat("Ana").now == ("001-1107", "Regina")


def test_a_turn_entered_for_the_wrong_character_is_moved_to_the_right_one(table):
    referee, ana, bo = table.referee, table.ana, table.bo
    slip = scenes.entered(table, ana).pk
    page = referee.posts("turn", ana.pk, do="remove", submission=slip)
    assert "Removed by a referee" in words(page) and "Withdrawn by the player" not in words(page)
    assert "cutlass" not in story(ana) and not awaiting_referee(table.campaign)
    assert "I draw" not in words(ana.browser.get(f"/story/{ana.pk}/search/", {"q": "cutlass"}))
    referee.posts("turn", ana.pk, do="move", submission=slip, to=bo.pk)
    assert "cutlass" in story(bo) and "cutlass" not in story(ana)
    assert list(awaiting_referee(table.campaign)) == [bo.turn]
    assert "I draw" in words(bo.browser.get(f"/story/{bo.pk}/search/", {"q": "cutlass"}))
    referee.sends(bo)
    assert "has been answered" in words(referee.posts("turn", bo.pk, do="remove", submission=slip))


def test_a_referee_cannot_bring_back_what_the_player_withdrew(table):
    table.ana.writes("A rash word.")
    withdrawn = table.ana.turn.submissions().get().pk
    table.ana.writes("/withdraw")
    page = table.referee.posts("turn", table.ana.pk, do="restore", submission=withdrawn)
    assert "Only what a referee has removed" in words(page)


def test_a_player_is_told_when_their_mail_is_removed(table):
    table.ana.writes("I wait.")
    table.referee.posts("turn", table.ana.pk, do="remove", submission=table.ana.turn.submissions().get().pk)
    assert "will get no answer" in " ".join(table.ana.last.split())


def undo(table, one, other):
    meeting = Meeting.objects.latest("id").pk
    return words(table.referee.posts("pair", one.pk, other.pk, undo=meeting))


def test_an_undone_meeting_frees_the_clocks_and_reopens_its_plan(table):
    ana, cy = table.ana, table.seat("Cy")
    offer_meeting(ana.character, cy.character, together=True, by=table.referee.person)
    ana.writes("/accept")
    cy.writes("/accept")
    assert ana.turn == cy.turn
    assert "have not met after all" in undo(table, ana, cy)
    assert "never having happened" in " ".join(text_of(cy.mails("undone")[-1]).split())
    assert ana.turn != cy.turn and open_plans(table.campaign.pk).get().agreed
    assert not awaiting_referee(table.campaign)
    assert len({clock.group for clock in Clock.objects.all()}) == 3
    table.referee.sends(ana, time="1 year")
    assert judge(ana.character, cy.character).ok


def test_each_player_gets_one_mail_about_an_undone_meeting_with_the_date_that_holds(table):
    ana, cy = table.ana, table.seat("Cy")
    table.meet(ana, cy)
    table.referee.sends(ana, time="2 hours")
    table.meet(ana, cy, wait=True, together=True)
    had = len(ana.inbox), len(cy.inbox)
    table.referee.posts("pair", ana.pk, cy.pk, undo=Meeting.objects.latest("order").pk)
    assert (len(ana.inbox), len(cy.inbox)) == (had[0] + 1, had[1] + 1)
    assert "So is the wait of 2 hours before it. Cy goes on alone." in " ".join(cy.last.split())
    assert "02:00" not in cy.last and "02:00" in ana.last and "wait" not in ana.last


def test_what_depends_on_a_meeting_is_named(table, settings):
    ana, cy, di = table.ana, table.seat("Cy"), table.seat("Di")
    table.meet(ana, di, together=True)
    table.meet(ana, cy, together=True)
    assert "Di shares their scene" in undo(table, ana, cy)
    table.referee.posts("part", di.pk)
    settings.XBOAT_SEND_DELAY = 30
    table.referee.sends(ana, time="1 hour")
    assert "a reply to Ana & Cy is on its way" in undo(table, ana, cy)
    Draft.objects.update(send_at=timezone.now())
    tasks.sweep()
    start = table.referee.opens("span", cy.character.spans.get(number=0).pk)
    assert "Ana has played on since; Cy has played on since" in words(press(table.referee, start, "undo"))
    assert Meeting.objects.count() == 2


def test_a_question_closed_with_no_answer_is_reopened_later_and_answered(table):
    table.ana.writes("/ooc Is it raining?")
    referee, question = table.referee, Question.objects.get().pk
    referee.posts("question", question, do="answer", text="")
    link = soup(referee.opens("questions", who=table.ana.pk)).find("a", string="open")
    page = press(referee, referee.browser.get(link["href"]), "reopen")
    press(referee, page, "answer", text="It pours.")
    assert "It pours." in table.ana.last
    assert "has been answered" in words(referee.posts("question", question, do="reopen"))


def hand_over(table, address):
    table.referee.posts("settings", do="referee", address=address, hand_over="on")
    return Correspondent(address)


def answers_hand_over(table, who, do):
    return words(who.browser.post("/", {"do": do, "campaign": table.campaign.pk}, follow=True))


def test_a_hand_over_changes_nothing_until_it_is_accepted_and_cancels_no_reply(table, settings):
    settings.XBOAT_SEND_DELAY = 30
    table.referee.sends(table.ana, "The liner is late.")
    typo = hand_over(table, "hier@example.org")
    assert "take over" in typo.last and typo.browser.get("/c/marches/").status_code == 404
    press(table.referee, table.referee.opens("settings"), "call-off")
    assert "has been called off" in answers_hand_over(table, typo, "accept")
    heir = hand_over(table, "heir@example.org")
    assert "has been called off" in answers_hand_over(table, table.outsider, "accept")
    assert "You now referee" in answers_hand_over(table, heir, "accept")
    assert list(table.campaign.referees.all()) == [heir.person] and "has taken over" in table.referee.last
    assert "Open the site" not in table.referee.last
    Draft.objects.exclude(send_at=None).update(send_at=timezone.now())
    tasks.sweep()
    assert "The liner is late." in table.ana.last


def test_a_declined_hand_over_leaves_the_referee_in_place(table):
    answers_hand_over(table, heir := hand_over(table, "heir@example.org"), "decline")
    assert "declines" in table.referee.last and "heir@" not in words(table.referee.opens("settings"))
    assert "Open the site" in table.referee.last
    assert "answered already" in answers_hand_over(table, heir, "accept")


def test_approve_gives_the_one_character_that_was_made_and_takes_a_first_date(table):
    applied = scenes.application(table, "/generate career=Scouts")
    page = table.referee.opens("application", applied.pk)
    press(table.referee, page, "approve", name="Cy", at="Yori", start_date="200-1110")
    character = table.campaign.characters.get(name="Cy")
    assert sheet_of(character).traits and format_date(character.start_date) == "200-1110"


def test_approve_asks_before_leaving_several_characters_unused(table):
    page = table.referee.opens("application", scenes.application(table, "/generate 2").pk)
    asking = press(table.referee, page, "approve", name="Cy", at="Yori")
    assert is_asking(asking) and "has 2 characters to play" in words(asking)

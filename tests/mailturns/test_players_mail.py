"""A player's inbox: one mail for one event, mostly story, and no notice that looks like a reply."""

import re
from collections import Counter
from datetime import timedelta
from uuid import uuid4

import pytest
from django.core.management import call_command
from django.urls import reverse
from django.utils import timezone

from campaign.models import Campaign
from mailturns import tasks
from mailturns.actions import corrections, meetings, mistakes, players
from mailturns.actions.messages import announce, write_to_player
from mailturns.actions.scenes import join_scene, part_from_scene
from mailturns.actions.seats import answer_question
from mailturns.models import MeetRequest, Question, Seat, Submission, Turn
from tests.copies import played_once
from tests.desk.buttons.pressing import press, shown
from tests.letters import html_of, text_of
from tests.table import soup, words
from timelines.models import Meeting, Plan
from traveller.calendar import DAY


@pytest.fixture
@played_once
def port(table):
    """Ana, Cy and Di are at Regina, and Di has played an hour since she met Ana. Bo is elsewhere."""
    table.cy, table.di = table.seat("Cy"), table.seat("Di")
    table.meet(table.ana, table.di)
    table.referee.sends(table.di, "You wander.", "1 hour")
    return table


def few_receipts(table):
    table.referee.posts("settings", do="players", receipts="few")


def offer(table, one, other):
    meetings.offer_meeting(one.character, other.character, together=True, by=table.referee.person)


# Each sets the stage, yields, and then is one event. It yields the players who must hear of it.
def accepting(table, by):
    offer(table, table.ana, table.cy)
    table.ana.writes("/accept")
    yield "Ana Cy"
    table.cy.writes("I wave.\n/accept\n/roll 2D")


def declining(table, by):
    offer(table, table.ana, table.cy)
    yield "Ana Cy"
    table.cy.writes("/decline")


def offering(table, by):
    yield "Ana Cy"
    offer(table, table.ana, table.cy)


def waiting_in_company_to_meet_a_third(table, by):
    table.meet(table.ana, table.cy, together=True)
    yield "Ana Cy Di"
    table.meet(table.ana, table.di, together=True, wait=True)


def joining_after_the_meeting(table, by):
    table.meet(table.ana, table.cy)
    yield "Ana Cy"
    join_scene(table.ana.character, table.cy.character, by=by)


def parting(table, by):
    table.meet(table.ana, table.cy, together=True)
    yield "Ana Cy"
    table.ana.writes("/part\nI slip away.\n/story")


def being_parted(table, by):
    table.meet(table.ana, table.cy, together=True)
    yield "Ana Cy"
    part_from_scene(table.ana.character, by=by)


def _in_a_scene_with_an_offer(table):
    table.meet(table.ana, table.cy, together=True)
    offer(table, table.ana, table.bo)
    offer(table, table.ana, table.di)


def dying(table, by):
    _in_a_scene_with_an_offer(table)
    yield "Ana Bo Cy Di"
    players.set_state(table.ana.character, "dead", by=by)


def leaving(table, by):
    _in_a_scene_with_an_offer(table)
    yield "Ana Bo Cy Di"
    table.ana.writes("/leave")


def undoing_a_meeting(table, by):
    table.meet(table.ana, table.di, together=True, wait=True)
    yield "Ana Di"
    mistakes.undo_meeting(Meeting.objects.latest("id"), by=by)


def amending(table, by):
    yield "Di"
    corrections.amend(table.di.span, length=DAY, message="Sorry.", by=by)


def withdrawing(table, by):
    yield "Di"
    corrections.withdraw(table.di.span, by=by)


def removing_a_mail(table, by):
    table.ana.writes("Oops.")
    yield "Ana"
    mistakes.remove_submission(Submission.objects.get(), by=by)


def dropping_a_plan(table, by):
    offer(table, table.ana, table.bo)
    yield "Ana Bo"
    meetings.drop_plan(Plan.objects.get(), by=by)


def replying_to_a_scene(table, by):
    table.meet(table.ana, table.cy, together=True)
    yield "Ana Cy"
    table.referee.sends(table.ana)


def asking_for_the_last_reply(table, by):
    yield "Di"
    table.di.writes("/resend")


def welcoming_again(table, by):
    yield "Di"
    players.seat_player(table.di.character, table.di.address, word="Hello again.", by=by)


def announcing(table, by):
    yield "Ana Bo Cy Di"
    announce(table.campaign, "Hear ye.", key=uuid4(), by=by)


EVENTS = [
    *(accepting, declining, offering, waiting_in_company_to_meet_a_third, joining_after_the_meeting),
    *(parting, being_parted, dying, leaving, undoing_a_meeting, amending, withdrawing, removing_a_mail),
    *(dropping_a_plan, replying_to_a_scene, asking_for_the_last_reply, welcoming_again, announcing),
]


@pytest.mark.parametrize("event", EVENTS)
def test_one_event_is_one_mail_to_each_player_and_only_the_story_looks_like_it(port, event):
    cast = {"Ana": port.ana, "Bo": port.bo, "Cy": port.cy, "Di": port.di}
    steps = event(port, port.referee.person)
    told, before = next(steps).split(), {name: len(player.inbox) for name, player in cast.items()}
    next(steps, None)
    new = {name: player.inbox[before[name] :] for name, player in cast.items()}
    assert {name: len(mails) for name, mails in new.items() if mails} == dict.fromkeys(told, 1)
    for name in told:
        [mail] = new[name]
        is_story = mail["X-Xboat-Mail"] in ("reply", "welcome")
        assert mail["From"].addresses[0].display_name.startswith("Marches") == is_story
        assert mail["Subject"].removeprefix("Re: ") == cast[name].welcome["Subject"]
        assert not mail["Reply-To"] or cast[name].welcome["Message-ID"] in mail["References"]


def test_a_merged_mail_says_it_all_is_recorded_once_and_can_be_answered(port):
    list(accepting(port, None))
    mail = port.cy.inbox[-1]
    for text in (text_of(mail), html_of(mail)):
        assert re.search(
            r"(?s)Notice:.*with the referee.*2D.*Cy meets Ana, and they now share a scene\.", text
        )
    [told] = port.cy.character.told.exclude(kind__in=["welcome", "offer"])
    assert told.text.startswith("Cy meets Ana, and") and told.text.count("scene") == 1
    assert "2D" not in told.text
    port.cy.replies_to(mail, "And I bow.", to=mail["From"], headers={"In-Reply-To": None, "References": None})
    assert port.cy.submissions[1:] == ["And I bow."]


def test_news_of_a_scene_names_who_is_in_it_and_who_has_left(port):
    port.meet(port.ana, port.cy, together=True)
    port.meet(port.ana, port.di, together=True, wait=True)
    assert "Di meets Ana, and they now share a scene with Cy." in port.di.last
    assert "Cy now shares a scene with Ana, Di." in port.cy.last
    port.di.writes("/part")
    assert "Di has left the scene. Cy now shares a scene with Ana.\n" in port.cy.last
    port.ana.writes("/part")
    assert "Ana has left the scene. Cy now goes on alone." in port.cy.last and "has left" not in port.ana.last


def test_with_few_receipts_a_meetings_mail_counts_no_words(port):
    few_receipts(port)
    port.cy.writes("I land.")
    list(accepting(port, None))
    assert "Cy meets Ana" in port.cy.last and "2D" in port.cy.last and "words" not in port.cy.last


def kinds_of(player):
    return [mail["X-Xboat-Mail"] for mail in player.inbox]


def test_with_few_receipts_word_of_a_scene_goes_in_the_reply_that_is_awaited(port):
    ana, cy, referee = port.ana, port.cy, port.referee
    few_receipts(port)
    ana.writes("I sit.")
    cy.writes("I land.")
    before = kinds_of(ana), kinds_of(cy)
    page = referee.posts("pair", ana.pk, cy.pk, do="meet", together="on")
    assert "Your next reply tells Ana, Cy of it." in words(page)
    referee.sends(ana, "You collide.")
    for text in (cy.last, html_of(cy.inbox[-1])):
        assert re.search(r"(?s)You collide\..*Cy meets Ana, and they now share a scene.*/part", text)
    ana.writes("I stay.")
    cy.writes("I run.\n/part")
    referee.sends(ana)
    referee.sends(cy)
    assert "Cy has left the scene" in ana.last and "Cy now goes on alone" in cy.last
    assert "meets" not in ana.last + cy.last
    assert (kinds_of(ana), kinds_of(cy)) == tuple([*kinds, "reply", "reply"] for kinds in before)


def test_whoever_has_yet_to_write_or_wants_every_receipt_is_told_of_a_scene_at_once(port):
    few_receipts(port)
    port.cy.writes("/receipts on")
    port.meet(port.ana, port.cy, together=True)
    assert "Cy meets Ana" in port.cy.last and "Cy" not in port.ana.last
    port.cy.writes("I run.\n/part")
    assert re.search(r"(?s)Ana meets Cy.*Cy has left the scene", port.ana.last)
    port.referee.sends(port.ana)
    assert "Cy" not in port.ana.last


def test_a_meeting_that_is_undone_is_not_told_in_the_reply(port):
    few_receipts(port)
    mistakes.undo_meeting(port.meet(port.ana, port.cy, together=True), by=port.referee.person)
    assert kinds_of(port.cy)[-1] == "undone"
    port.referee.sends(port.cy)
    assert "Ana" not in port.cy.last


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("I sit.\n/meet Bo\n/ooc Is it raining?", ["copy"]),
        ("/meet Bo\n/ooc Is it raining?", ["notice", "notice"]),
        (f"I sit.\n/meet Bo\n/ooc {'Well. ' * 200}\n\nIs it raining?", ["notice", "copy"]),
    ],
    ids=["with a turn", "alone", "too long for the copy"],
)
def test_the_referee_gets_no_notice_of_what_the_copy_shows(table, text, kinds):
    before = len(table.referee.inbox)
    table.ana.writes(text)
    mails = table.referee.inbox[before:]
    assert [mail["X-Xboat-Mail"] for mail in mails] == kinds
    assert all(told in "".join(map(text_of, mails)) for told in ("asks to meet “Bo”", "Is it raining?"))


def test_an_answer_to_table_talk_is_a_turn_only_at_another_characters_address(table):
    write_to_player(table.ana.character, "How was Spain?", key=uuid4(), by=table.referee.person)
    talk, twin = table.ana.inbox[-1], table.seat("Twin", address=table.ana.address)
    table.ana.replies_to(talk, "I draw my sword.", to=twin.welcome["Reply-To"])
    table.ana.replies_to(talk, "I run.")
    assert (twin.submissions, Question.objects.get().text) == (["I draw my sword."], "I run.")
    assert "Make it a turn" in table.referee.last
    assert "Make it a turn" in words(table.referee.opens("question", Question.objects.get().pk))


def test_a_command_that_is_refused_does_not_cost_an_earlier_notice(port):
    port.meet(port.ana, port.cy, together=True)
    port.ana.writes("/part\n/part")
    assert "goes on alone" in port.ana.last and "/part did nothing" in port.ana.last


def test_few_receipts_means_the_first_and_those_with_something_to_tell(table):
    few_receipts(table)

    def gets_one(text):
        before = len(table.ana.inbox)
        table.ana.writes(text)
        return len(table.ana.inbox) > before

    assert gets_one("I land.") and "/receipts on" in table.ana.last
    assert not any(map(gets_one, ["I walk.", "/ooc Is it raining?", "I ask.\n/meet Bo"]))
    assert all(map(gets_one, ["I jump.\n/roll 2D", "/status", "/meet", "/sttaus", ""]))
    assert gets_one("/receipts on") and gets_one("I walk.")
    assert gets_one("/receipts off") and not gets_one("I walk.")


def test_saving_other_preferences_leaves_the_campaigns_receipts_in_force(table):
    few_receipts(table)
    url = f"/story/{table.ana.pk}/preferences/"
    press(table.ana, table.ana.browser.get(url), "wishes", standing_orders="Duck.")
    seat = Seat.objects.get(pk=table.ana.pk)
    assert (seat.standing_orders, seat.wants_receipts, seat.has_chosen_receipts) == ("Duck.", True, False)
    press(table.ana, table.ana.browser.get(url), "wishes", wants_receipts="on")
    assert Seat.objects.get(pk=table.ana.pk).gets_every_receipt(Campaign.objects.get())


def test_the_pages_preselect_few_receipts_and_scripts_keep_one_for_each_turn(table):
    for name in ("new-campaign", "bring-in-game"):
        press(table.referee, table.referee.browser.get(reverse(name)), "create", name=name)
    table.referee.browser.post(reverse("new-campaign"), {"do": "create", "name": "Old", "start": "001-1107"})
    call_command("campaign", "new", "typed", "--referee", table.referee.address)
    assert dict(Campaign.objects.values_list("slug", "receipts")) == {
        **dict.fromkeys(("new-campaign", "bring-in-game"), "few"),
        **dict.fromkeys(("marches", "old", "typed"), "each"),
    }


def test_in_a_month_of_play_two_thirds_of_the_mail_is_the_referees_replies(table):
    """A turn every other day. Only replies count as story: not the welcome, an answer or a meeting."""
    few_receipts(table)
    referee, ana, cy = table.referee, table.ana, table.seat("Cy")
    extras = {3: "\n/roll 2D", 5: "\n/ooc Is the port safe?", 11: " I leap [[2D+1]]."}
    for turn in range(15):
        if turn == 7:
            long_ago = timezone.now() - timedelta(days=8)
            Turn.objects.filter(pk=cy.turn.pk).update(opened_at=long_ago)
            Seat.objects.filter(pk=cy.pk).update(heard_at=long_ago)
            tasks.chores()
        if turn == 9:
            ana.writes("/meet Cy")
            referee.posts("request", MeetRequest.objects.get().pk, do="agree")
            cy.writes("/accept")
        ana.writes("I go on." + extras.get(turn, ""))
        cy.writes("I follow." + ("\n/roll 2D" if turn == 4 else ""))
        if turn == 5:
            answer_question(Question.objects.get(), "Mostly.", by=referee.person)
        for player in (ana, cy) if turn < 9 else (ana,):
            referee.sends(player)
    kinds = [Counter(mail["X-Xboat-Mail"] for mail in player.inbox) for player in (ana, cy)]
    assert kinds == [
        {"reply": 15, "welcome": 1, "receipt": 3, "answer": 1},
        {"reply": 15, "welcome": 1, "receipt": 2, "nudge": 1, "offer": 1},
    ]
    assert all(3 * count["reply"] >= 2 * count.total() for count in kinds)


def test_the_referee_writes_the_welcome_and_a_word_for_one_player(table):
    table.referee.posts("settings", do="players", welcome="The *Marches* await.", receipts="each")
    table.referee.posts(
        "characters", do="add", name="Cy", player=table.outsider.address, at="Yori", word="Hi, Sam."
    )
    [mail] = table.outsider.inbox
    assert text_of(mail).startswith("The *Marches* await.\n\nHi, Sam.\n\nTo take a turn, press Reply")
    assert "<em>Marches</em>" in html_of(mail)
    cy = table.campaign.characters.get(name="Cy")
    assert "The Marches await. Hi, Sam." in words(table.outsider.browser.get(f"/story/{cy.pk}/"))


def status_block(player):
    return player.last.split("========================\n")[1].splitlines()


def test_the_status_block_shows_what_matters_now(table):
    referee, ana = table.referee, table.ana
    sheet = [
        "trait Life Points = 20",
        "credits +900",
        "ship Tern = 100 tons, tank 40, no accounts",
        "fuel = full",
    ]
    referee.changes(ana, *sheet)
    referee.sends(ana)
    referee.sends(ana, time="1 week 1 day 8 hours 9 minutes 49 seconds")
    assert status_block(ana) == ["Ana", "Date:  009-1107 08:09 (8 days later)", "Place: Regina"]
    referee.changes(ana, "life -3", "credits -1000")
    referee.sends(ana, **{f"changes-{ana.pk}": "freight +5\nfreight -5"})
    pressing = ["Health: 17 of 20 life points, lightly hurt", "Cash:  -Cr100"]
    assert status_block(ana)[3:] == [*pressing, "Lost 3 life points. Paid Cr1,000."]
    referee.sends(ana, **{f"changes-{ana.pk}": "damage Hull +1"})
    referee.sends(ana)
    assert status_block(ana)[3:5] == pressing and status_block(ana)[5].endswith("damaged")


def test_maintenance_that_is_due_is_mentioned_only_after_a_jump(table):
    referee, ana = table.referee, table.ana
    referee.changes(ana, "ship Tern = 100 tons, tank 40, no accounts", "fuel = 20")
    referee.sends(ana)
    referee.sends(ana, **{f"changes-{ana.pk}": "jumps +2"})
    assert "2 jumps since maintenance" in ana.last
    referee.sends(ana)
    assert "Tern" not in ana.last


def test_from_a_wish_to_meet_to_a_shared_reply_takes_three_actions(table):
    referee, ana, cy = table.referee, table.ana, table.seat("Cy")
    ana.writes("/meet Cy")
    queue = press(referee, referee.opens("queue"), "agree")  # one
    assert "offered to Cy’s player" in words(queue) and "Ana" not in cy.last and ana.turn != cy.turn
    cy.writes("/accept")
    [link] = [one for one in soup(referee.opens("queue")).select("#mine a.whole") if "Cy" in one.text]
    page = referee.browser.get(link["href"])  # two
    press(referee, page, "send", prose="You meet in the bar.")  # three
    assert ana.last.startswith("You meet in the bar.") and cy.last.startswith("You meet in the bar.")


def test_one_click_asks_first_if_the_meeting_would_rule_out_another(port):
    port.ana.writes("/meet Cy")
    assert "rules out a possible meeting with Di" in words(
        press(port.referee, port.referee.opens("queue"), "agree")
    )
    assert not Plan.objects.exists()


@pytest.mark.parametrize("name", ["Bo", "Zed"])
def test_one_click_offers_nothing_if_they_cannot_meet_or_the_name_is_nobodys(port, name):
    port.ana.writes(f"/meet {name}")
    before = len(port.ana.inbox)
    assert "Turn it down" in words(press(port.referee, port.referee.opens("queue"), "agree"))
    assert not Plan.objects.exists() and len(port.ana.inbox) == before


@pytest.mark.parametrize(
    ("sent", "together"), [({"together": "yes"}, True), ({"together": "no"}, False), ({}, False)]
)
def test_those_who_meet_stay_together_unless_the_referee_or_an_old_script_says_otherwise(
    port, sent, together
):
    port.ana.writes("/meet Cy")
    asked = MeetRequest.objects.get().pk
    assert shown(port.referee.opens("request", asked), "offer")["together"] == "yes"
    assert shown(port.referee.opens("pair", port.ana.pk, port.cy.pk), "meet")["together"] == ["on"]
    port.referee.posts("request", asked, do="offer", other=port.cy.pk, **sent)
    port.cy.writes("/accept")
    assert (port.ana.turn == port.cy.turn) == together

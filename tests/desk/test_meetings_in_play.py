"""Meetings, scenes and rendezvous, through mail and pages."""

import pytest

from mailturns.models import MeetRequest
from tests.letters import text_of, whole
from tests.table import soup, words
from timelines.checker import judge
from timelines.models import Meeting, Plan, Span, Tie


@pytest.fixture
def pair(table):
    """Ana and Cy, both at Regina and strangers."""
    table.cy = table.seat("Cy")
    table.on_pair = lambda **fields: table.referee.posts("pair", table.ana.pk, table.cy.pk, **fields)
    return table


@pytest.fixture
def scene(pair):
    pair.on_pair(do="meet", together="on")
    return pair


def without_code(text):
    return text.rpartition("\nxb-")[0]


def test_the_page_gives_the_house_rules_wait_and_its_chain(table):
    ana, bo, cy = table.ana, table.bo, table.seat("Cy")
    table.meet(ana, cy)
    table.referee.sends(ana, time="6 months", place="Efate")
    table.meet(ana, bo)
    table.referee.sends(cy, time="2 months", place="efate, the docks")
    page = soup(table.referee.opens("meetings"))
    assert [link.text for link in page.select("#allowed a")] == ["Ana and Bo"]
    refused = page.select("#waiting > li")[1]
    assert "Cy must first play 4 months more." in refused.text
    assert [item.text.partition(" (")[0] for item in refused.select(".chain li")] == [
        "Ana and Cy met at Regina",
        "Ana and Bo met at Efate",
    ]


def test_one_characters_pairs_match_a_world_that_has_a_namesake(pair):
    worlds = {pair.ana: "aramis (marches 3110)", pair.bo: "aramis", pair.cy: "aramis (marches 2540)"}
    for player, world in worlds.items():
        Span.objects.filter(character=player.pk).update(world=world)

    def may_meet(player):
        return [
            link.text for link in soup(pair.referee.opens("meetings", who=player.pk)).select("#allowed a")
        ]

    assert may_meet(pair.ana) == ["Ana and Bo"]
    assert may_meet(pair.bo) == ["Bo and Ana", "Bo and Cy"]


def test_a_meeting_needs_both_wishes_and_the_offer_names_no_stranger(pair):
    pair.on_pair(do="offer")
    assert "a meeting with another traveller" in pair.ana.last and "Cy" not in pair.ana.last
    pair.ana.writes("/accept")
    assert not Meeting.objects.exists() and pair.ana.turn.waiting_since is None
    pair.cy.writes("Gladly.\n/ACCEPT")
    assert Meeting.objects.count() == 1 and pair.cy.submissions == ["Gladly."]
    assert "Ana meets Cy" in pair.ana.last and pair.ana.turn.waiting_since


def test_the_verdict_is_checked_again_and_solo_play_goes_on(pair):
    pair.on_pair(do="offer")
    pair.ana.writes("/accept")
    pair.referee.sends(pair.ana, time="1 week", place="Yori")
    pair.cy.writes("/accept")
    assert not Meeting.objects.exists() and "Yori" not in "".join(map(whole, pair.cy.inbox))
    assert "they cannot meet yet" in pair.referee.last


def test_a_refusal_reads_the_same_whether_or_not_the_other_exists(pair):
    def ask(name, then):
        seen = len(pair.ana.inbox)
        pair.ana.writes(f"/meet {name}")
        assert f"Ana asks to meet “{name}”" in words(pair.referee.opens("queue"))
        then(MeetRequest.objects.latest("id").pk)
        return [without_code(text_of(mail)).replace(name, "NAME") for mail in pair.ana.inbox[seen:]]

    def refuse(request):
        pair.referee.posts("request", request, do="refuse")

    def decline(request):
        pair.referee.posts("request", request, do="offer", other=pair.cy.pk)
        pair.cy.writes("/decline")

    nobody = ask("Zed", refuse)
    assert len(nobody) == 2 and nobody == ask("Bo", refuse) == ask("Cy", decline)


def test_with_two_offers_a_player_answers_the_one_they_reply_to(pair):
    dee = pair.seat("Dee")
    pair.on_pair(do="offer", to_one="a pilot")
    pair.referee.posts("pair", pair.ana.pk, dee.pk, do="offer", to_one="a doctor")
    pair.ana.replies_to(pair.ana.welcome, "/accept")
    assert "More than one meeting is on offer" in pair.ana.last
    pair.ana.replies_to(pair.ana.mails("offer")[0], "/accept")
    pair.ana.writes("/decline A Doctor")
    assert list(pair.ana.character.wishes.values_list("known_as", "answer")) == [
        ("a pilot", "yes"),
        ("a doctor", "no"),
    ]


def test_a_scene_is_one_item_and_one_reply_with_private_asides(scene):
    ana, cy = scene.ana, scene.cy
    ana.writes("I order a drink.")
    assert "no word yet from Cy" in words(scene.referee.opens("queue"))
    cy.writes("I pick her pocket.")
    assert [link.text for link in soup(scene.referee.opens("queue")).select("#mine a")] == ["Ana & Cy"]
    scene.referee.sends(
        ana, "You both board.", "1 day", "in transit to Yori", **{f"aside-{cy.pk}": "Her purse!"}
    )
    assert ana.now == cy.now == ("002-1107", "in transit to Yori") and judge(ana.character, cy.character).ok
    assert "You both board." in ana.last and "With:  Cy" in ana.last and "Her purse!" in cy.last
    everything = "".join(map(whole, ana.inbox)) + words(ana.browser.get(f"/story/{ana.pk}/"))
    assert not any(secret in everything for secret in ("purse", "pocket", cy.address))
    assert cy.turn == ana.turn and cy.turn.waiting_since is None


def test_an_answer_by_mail_moves_the_scene_but_not_if_it_repeats_one_players_words(scene):
    secret = "I quietly slip the poison into her glass while she is looking away."
    scene.cy.writes(secret)
    scene.referee.answers(f"Cheers.\n\n{secret}")
    assert scene.ana.mails("reply") == []
    scene.referee.answers("Cheers.\n/time 1 hour")
    assert scene.ana.now == scene.cy.now == ("001-1107 01:00", "Regina")


def test_anyone_can_part_and_takes_their_words_along(scene):
    scene.ana.writes("I stay.")
    scene.cy.writes("I slip out.\n/part")
    assert (scene.ana.turn.names, scene.cy.turn.names) == ("Ana", "Cy")
    assert "goes on alone" in scene.ana.last and "slip out" not in text_of(scene.referee.mails("copy")[0])
    assert "I stay." not in text_of(scene.referee.mails("copy")[-1])
    scene.referee.sends(scene.ana, time="1 day")
    assert (scene.cy.submissions, scene.cy.now[0]) == (["I slip out."], "001-1107")


def test_the_referee_goes_on_without_a_silent_player(scene):
    scene.ana.writes("I am off.")
    scene.referee.posts("part", scene.cy.pk)
    assert scene.ana.turn.waiting_since and not scene.cy.turn.waiting_since


def test_joining_holds_back_a_reply_that_was_written_for_one(pair, settings):
    settings.XBOAT_SEND_DELAY = 600
    pair.referee.sends(pair.cy, "For Cy's eyes.")
    pair.on_pair(do="meet", together="on")
    draft = pair.ana.turn.drafts.get()
    assert (draft.prose, draft.send_at) == ("For Cy's eyes.", None)
    assert pair.referee.reply_form(pair.ana)["prose"] == ""
    assert "Written for Cy alone" in words(pair.referee.opens("reply", pair.ana.pk))


def test_the_referee_gets_a_copy_that_works_after_the_company_changes(scene):
    scene.ana.writes("I stay.")
    scene.cy.writes("/part")
    scene.referee.answers("Alone at last.")
    assert (len(scene.ana.mails("reply")), scene.cy.mails("reply")) == (1, [])


def test_a_fresh_meeting_still_awaits_the_referee_after_a_withdrawal(scene):
    scene.ana.writes("I draw.")
    scene.ana.writes("/withdraw")
    assert scene.ana.turn.waiting_since


def test_nothing_that_a_player_can_ask_shows_whose_name_was_found(pair):
    def answers():
        pair.ana.writes("/status\n/accept")
        return without_code(pair.ana.last)

    pair.ana.writes("/meet Cy\n/meet Zed")
    before = answers()
    pair.referee.posts("request", MeetRequest.objects.get(name="Cy").pk, do="offer", other=pair.cy.pk)
    assert "Cy is wished for" in before and answers() == before


def test_a_drafted_journey_takes_a_jump_at_least(table):
    table.referee.posts("pair", table.ana.pk, table.bo.pk, do="plan", at="Efate")
    table.referee.posts("plan", Plan.objects.get().pk, downtime=table.ana.pk)
    assert table.referee.reply_form(table.ana)["time"] == ["1 week"]


def test_one_click_waits_out_a_narrow_miss_but_not_a_long_one(pair):
    pair.meet(pair.ana, pair.cy)
    pair.referee.sends(pair.ana, time="12 min")
    assert "wait 12 minutes and meet" in words(pair.referee.opens("pair", pair.ana.pk, pair.cy.pk))
    for _ in range(2):
        pair.on_pair(do="meet", wait="1")
    assert (pair.cy.now[0], Meeting.objects.count(), len(pair.cy.mails("met"))) == ("001-1107 00:12", 2, 2)
    assert "After a wait of 12 minutes" in pair.cy.last
    pair.referee.sends(pair.ana, time="2 days")
    assert "too long to skip" in words(pair.on_pair(do="meet", wait="1"))


def test_a_rendezvous_is_tracked_drafted_and_falls_due(pair):
    referee, cy = pair.referee, pair.cy
    pair.meet(pair.ana, cy)
    referee.sends(pair.ana, time="4 months", place="Yori")
    pair.on_pair(do="plan", at="Yori")
    referee.sends(cy, time="1 month")
    assert "Cy must first play 3 months more" in words(referee.opens("queue"))
    referee.posts("plan", Plan.objects.get().pk, downtime=cy.pk)
    form = referee.reply_form(cy)
    assert (form["time"], form["place"]) == (["3 months"], ["Yori"])
    page = words(referee.submits(cy, form))
    assert "A planned meeting is due" in page and "Due Ana and Cy may meet now" in page
    pair.on_pair(do="meet")
    assert Plan.objects.get().meeting == Meeting.objects.latest("id")


def test_the_referee_is_told_first_which_meetings_a_reply_closes_off(pair):
    referee, ana = pair.referee, pair.ana
    assert "rules out" not in words(referee.opens("outlook", ana.pk, time="1 year")), "their clocks float"
    page = words(referee.submits(ana, referee.reply_form(ana), prose="Away.", place="Yori"))
    assert "rules out a possible meeting with Cy" in page and ana.mails("reply") == []
    referee.submits(ana, referee.reply_form(ana))
    assert ana.now[1] == "Yori"


def test_an_answer_by_mail_that_overshoots_a_rendezvous_is_not_sent(pair):
    pair.meet(pair.ana, pair.cy)
    pair.referee.sends(pair.cy, time="2 weeks")
    pair.on_pair(do="plan", at="Regina")
    pair.ana.writes("I wait.")
    pair.referee.answers("Long.\n/time 3 weeks")
    assert "rules out the planned meeting with Cy" in pair.referee.last and "1 week more" in pair.referee.last
    pair.referee.answers("Just right.\n/time 2 weeks")
    assert "A planned meeting is due" in pair.referee.last


def test_a_waved_meeting_is_marked_and_neither_it_nor_its_scene_ties(pair):
    pair.meet(pair.ana, pair.cy)
    pair.referee.sends(pair.ana, time="1 year")
    assert "This field is required" in words(pair.on_pair(do="wave"))
    pair.on_pair(do="wave", because="A dream sequence", together="on")
    pair.referee.sends(pair.ana, time="1 day")
    assert (pair.cy.now[0], Tie.objects.count()) == ("002-1107", 1)
    assert "allowed despite the difference in time: A dream sequence" in words(
        pair.referee.opens("character", pair.cy.pk)
    )
    assert "dream" not in "".join(map(whole, pair.cy.inbox))

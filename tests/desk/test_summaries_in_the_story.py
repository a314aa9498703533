"""A rule's summary goes into the story, and its working into small print for a player who asks."""

from dataclasses import replace

import pytest

from characters.rolling import work_out_again
from mailturns.models import Draft
from mailturns.rules.plays import play_for
from mailturns.writing import Writing
from tests.letters import html_of, text_of
from tests.table import soup, words
from traveller.catalogue import procedures
from traveller.errors import Refusal
from traveller.procedures import Outcome

SUMMARY = "Ana tries to pick the lock, and succeeds."
WORKING = "pick the lock: 2D (4, 5) = 9 against 8+"
AGAIN = "Put it in the draft again"


def picks_a_lock(table, **form):
    form.setdefault("prose", "The hatch is shut.")
    table.referee.works_out(table.ana, "task", "4, 5", form=form, purpose="pick the lock")
    return table.ana.character.workings.last()


def presses(table, working, *buttons):
    key = table.referee.reply_form(table.ana)["key"]
    return table.referee.posts("put-back", working.pk, key=key, **dict.fromkeys(buttons, ""))


def saves(table, **fields):
    return table.referee.submits(table.ana, table.referee.reply_form(table.ana), do="save", **fields)


def sends(table, **fields):
    table.referee.submits(table.ana, table.referee.reply_form(table.ana), **fields)
    return text_of(table.ana.mails("reply")[-1])


def prose(table):
    return table.referee.reply_form(table.ana)["prose"]


def story(player):
    return words(player.browser.get(f"/story/{player.pk}/"))


def test_the_player_gets_a_letter_and_may_ask_for_the_dice(table):
    ana = table.ana
    picks_a_lock(table)
    letter = sends(table)
    assert SUMMARY in letter and "2D" not in letter + story(ana)

    ana.writes("/dice on\n/resend")
    again = ana.mails("reply")[-1]
    assert f"{SUMMARY}\n\nBehind the story:\n\n{WORKING}: success. (Real dice.)" in text_of(again)
    assert WORKING in html_of(again).partition("Behind the story")[2] and WORKING in story(ana)

    ana.browser.post(f"/story/{ana.pk}/preferences/", {"do": "wishes"})
    assert WORKING not in story(ana) and SUMMARY in story(ana)


def test_a_reworded_summary_is_still_the_result(table):
    table.ana.writes("/dice on")
    working = picks_a_lock(table)
    assert AGAIN not in words(saves(table, prose="The hatch is shut. Tumblers fall."))
    presses(table, working)
    assert prose(table) == "The hatch is shut. Tumblers fall."
    assert WORKING in sends(table)


@pytest.mark.parametrize("how", ["deleted", "taken out", "reworded and taken out", "secret", "discarded"])
def test_the_small_print_lacks_what_the_story_does(table, how):
    table.ana.writes("/dice on")
    working = picks_a_lock(table, **({"secret": "on"} if how == "secret" else {}))
    if how == "deleted":
        assert AGAIN in words(saves(table, prose="The hatch is shut.\n"))
    if how.startswith("reworded"):
        saves(table, prose="It opens.")
    if how.endswith("taken out"):
        assert AGAIN in words(presses(table, working, "take-out"))
    if how == "discarded":
        table.referee.posts("draft", Draft.objects.get().key, do="discard")
        saves(table, prose="Nothing stirs.")
    letter = sends(table)
    assert "lock" not in letter + story(table.ana) and "Behind" not in letter


def test_taking_a_result_out_and_putting_it_back_doubles_nothing(table):
    ana, referee = table.ana, table.referee
    referee.works_out(
        ana, "exposure", form={"prose": "Fire!", f"changes-{ana.pk}": "credits +5"}, severity="2"
    )
    was, working = referee.reply_form(ana), ana.character.workings.get()
    presses(table, working, "take-out")
    assert (prose(table), referee.reply_form(ana)[f"changes-{ana.pk}"]) == ("Fire!", "credits +5")
    presses(table, working)
    assert all(referee.reply_form(ana)[name] == was[name] for name in ("prose", "time", f"changes-{ana.pk}"))


def test_a_stale_tab_has_only_the_results_that_it_was_shown(table):
    saves(table, prose="The hatch is shut.")
    before = table.referee.reply_form(table.ana)
    working = picks_a_lock(table)
    after = table.referee.reply_form(table.ana)
    saves(table, prose="Elsewhere.")
    table.referee.submits(table.ana, before, do="save", prose="It stays shut.")
    table.referee.submits(table.ana, after, do="save", prose="Tumblers fall.")
    assert [draft.prose for draft in working.drafts.all()] == ["Elsewhere.", "Tumblers fall."]


def test_the_whole_account_takes_the_summarys_place_and_is_not_repeated_below(table):
    table.ana.writes("/dice on")
    working = picks_a_lock(table)
    for _ in range(2):
        presses(table, working, "in-full")
    letter = sends(table)
    assert letter.count(WORKING) == 1 and SUMMARY not in letter


def test_in_a_scene_the_small_print_keeps_anothers_result_private(table):
    ana, cy = table.ana, table.seat("Cy")
    table.meet(ana, cy, together=True)
    ana.writes("/dice on"), cy.writes("/dice on")
    picks_a_lock(table)
    table.referee.works_out(ana, "task", "3, 3", form={"to-all": "on"}, purpose="lift the crate")
    anas, cys = sends(table), text_of(cy.mails("reply")[-1])
    assert WORKING in anas and "lift the crate: 2D" in anas
    assert "the lock" not in cys + story(cy) and "lift the crate: 2D" in cys


def test_a_rule_with_no_summary_puts_in_its_account(table, monkeypatch):
    def roll(play, *, dice: str):
        return Outcome(f"An old rule gives {play.dice.roll(1, purpose='luck')}.")

    monkeypatch.setitem(procedures(), "roll", replace(procedures()["roll"], function=roll))
    table.ana.writes("/dice on")
    table.referee.works_out(table.ana, "roll", "4", dice="1D")
    assert AGAIN in words(saves(table, prose="Gone."))
    presses(table, table.ana.character.workings.get())
    assert sends(table).count("An old rule gives luck: 1D (4) = 4.") == 1


def test_a_lookup_changes_no_draft_until_it_is_inserted(table):
    page = table.referee.works_out(table.ana, "world", form={"prose": "You land."}, world="Emape B564500-B")
    assert "Starport:" in soup(page).select_one(".account").text and prose(table) == "You land."
    working = table.ana.character.workings.get()
    presses(table, working)
    assert prose(table).startswith("You land.\n\nEmape is a world about 8,000 km across")
    presses(table, working, "in-full")
    assert prose(table).startswith("You land.\n\n**Emape** (B564500-B)\n\n- Starport:")


def test_a_mail_of_lookups_is_answered_and_the_turn_can_still_be(table):
    ana, referee = table.ana, table.referee
    ana.writes("/dice on\nI ask about the Vargr.")
    referee.answers("/library Vargr\n/library Zzyzx")
    assert "Vargr." in referee.last and "no entry on “Zzyzx”" in referee.last
    assert not ana.mails("reply") and not Draft.objects.exists()

    referee.answers("After [[1D days]] it answers.\n/library Vargr\n/task read it\n/time 1 day")
    letter, _, small_print = text_of(ana.mails("reply")[-1]).partition("Behind the story:")
    assert f"After {ana.character.workings.get(rule='roll').rolls.get().total} days it answers." in letter
    assert "**Vargr.**" in letter and "Ana tries to read it" in letter and "2D" not in letter
    assert "days: 1D (" in small_print and "read it: 2D (" in small_print and "Vargr" not in small_print


def test_a_result_of_the_first_release_fits_though_its_roll_was_worded_differently(table):
    working = picks_a_lock(table)
    play = play_for(table.ana.character, Writing())
    working.arguments["purpose"] = "open the lock"
    with pytest.raises(Refusal, match="rolled already"):
        work_out_again(working, play)
    working.summary = ""
    assert [roll.faces for roll in work_out_again(working, play).rolls] == [(4, 5)]

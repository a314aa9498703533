"""Letters, news, tracked NPCs, the written future and the calendar, through mail and pages."""

import pytest

from tests.copies import played_once
from tests.letters import reply_address, whole
from tests.table import soup, words
from timelines.models import Appearance, Letter, News, Npc


@pytest.fixture
@played_once
def linked(table):
    """Ana and Bo have met at Efate, so their clocks are tied."""
    table.referee.sends(table.ana, place="Efate")
    table.meet(table.ana, table.bo)
    return table


def is_offered(table, player, name, **draft):
    box = soup(table.referee.opens("outlook", player.pk, **draft)).select_one(f"input[name={name}]")
    return box is not None and not box.has_attr("disabled")


def test_a_letter_is_offered_only_once_it_can_have_arrived(linked):
    referee, ana, bo = linked.referee, linked.ana, linked.bo
    referee.sends(ana, time="1 week", place="Yori")
    ana.writes(f"I post it.\n/letter bo\nCome *quickly*.\n{reply_address(ana.welcome)}\n/end\nThen I sleep.")
    assert ana.submissions == ["I post it.\nThen I sleep."] and "Your letter to bo" in ana.last
    letter = Letter.objects.get()
    assert "Ana writes a letter to “bo”" in words(referee.opens("queue")) and not is_offered(
        linked, bo, "letter"
    )

    referee.sends(ana, time="1 year")
    referee.posts("letter", letter.pk, do="pass", recipient=bo.pk, transit="2 weeks")
    assert not is_offered(linked, bo, "letter", time="20 days 23 hours")
    assert "It needs 1 day more" in words(referee.sends(bo, time="20 days", letter=letter.pk))
    assert is_offered(linked, bo, "letter", time="3 weeks")
    referee.sends(bo, time="3 weeks", letter=letter.pk)
    assert "A letter from Ana:\n\nCome *quickly*." in bo.last and not is_offered(linked, bo, "letter")
    assert not any(
        secret in whole(bo.inbox[-1]) for secret in ("Yori", "008-1107", reply_address(ana.welcome))
    )


def test_a_letter_can_make_a_first_meeting_impossible(table):
    table.ana.writes("/letter Bo\nHello")
    letter = Letter.objects.get()
    table.referee.posts("letter", letter.pk, do="pass", recipient=table.bo.pk, transit="2 weeks")
    table.referee.sends(table.bo, time="1 week", place="Regina", letter=letter.pk)
    page = words(table.referee.opens("pair", table.ana.pk, table.bo.pk))
    assert "Ana must first play 2 weeks more" in page and "Bo read Ana’s letter" in page


def test_news_is_heard_at_once_on_its_world_and_later_elsewhere(linked):
    referee, bo = linked.referee, linked.bo
    referee.sends(linked.ana, time="1 week")
    referee.posts("news", do="record", text="The duke is dead.", character=linked.ana.pk, transit="2 weeks")
    assert not is_offered(linked, bo, "news", time="6 days") and is_offered(linked, bo, "news", time="1 week")
    assert not is_offered(linked, bo, "news", time="20 days", place="Yori")
    referee.sends(bo, time="3 weeks", place="Yori", news=News.objects.get().pk)
    assert "News from Efate:\n\nThe duke is dead." in bo.last
    assert "News already told (1)" in words(referee.opens("reply", bo.pk))
    assert "has been told" in words(referee.posts("news", delete=News.objects.get().pk))


def test_news_on_a_date_waits_for_a_character_who_is_tied_to_the_calendar(table):
    referee, ana = table.referee, table.ana
    assert "not both" in words(referee.posts("news", do="record", text="War.", transit="1w"))
    referee.posts("news", do="record", text="War.", date="100-1107", at="Regina", transit="1w")
    assert is_offered(table, ana, "news")
    referee.posts("character", ana.pk, do="tie")
    assert not is_offered(table, ana, "news", time="98 days") and is_offered(
        table, ana, "news", time="99 days"
    )


def test_a_fixed_calendar_makes_dates_decide(table):
    table.referee.sends(table.ana, time="1 week", place="Efate")
    table.referee.posts("fix-calendar")
    assert "Bo must first play 1 week more" in words(table.referee.opens("meetings"))


def test_nobody_meets_an_npc_in_a_state_that_has_not_come_about(linked):
    referee, ana, bo = linked.referee, linked.ana, linked.bo
    referee.posts("npcs", do="track", name="The Duke")
    duke = Npc.objects.get().pk
    referee.sends(ana, time="1 year", npc=duke, **{f"state-{duke}": "Dead"})
    assert "Bo cannot yet see The Duke" in words(referee.sends(bo, time="1 week", npc=duke))
    referee.sends(bo, time="1 week", npc=duke, **{f"before-{duke}": Appearance.objects.get().pk})
    assert [seen.span.character.name for seen in Appearance.objects.all()] == ["Bo", "Ana"]
    assert "Dead" not in "".join(map(whole, ana.inbox + bo.inbox))


def test_the_reply_page_shows_what_linked_characters_did_and_will_do_here(linked):
    referee, ana, bo = linked.referee, linked.ana, linked.bo
    referee.sends(linked.seat("Cy", at="Yori"), "An unlinked stranger's deed.", "1 week")
    referee.sends(ana, "She plants a tree.", "1 week", "Yori")
    referee.sends(ana, "She fells it and flees.", "3 weeks", "Uakye")
    referee.sends(ana, "Far away.", "1 week")
    page = words(referee.opens("outlook", bo.pk, time="2 weeks", place="Yori"))
    later, _, before = page.partition("What others did here before")
    assert "2 weeks later She fells it" in later and "1 week earlier She plants a tree" in before
    assert "stranger" not in page and "Far away" not in page


def test_a_letter_ends_at_a_quote_and_the_referee_can_trim_it(table):
    table.referee.sends(table.ana, "You bury the gold under the third crane, and nobody sees you do it.")
    quote = "> You bury the gold under the third crane, and nobody sees you do it."
    table.ana.writes(
        f"/letter Bo\nAll is well.\nAna, ana@example.org\n\n{quote}\nI stamp it flat.", quoting=False
    )
    letter = Letter.objects.get()
    assert "gold" not in letter.text and "I stamp it flat." in table.ana.submissions[0]
    table.referee.posts(
        "letter", letter.pk, do="pass", recipient=table.bo.pk, transit="0", text="All is well."
    )
    table.referee.sends(table.bo, letter=letter.pk)
    assert "All is well.\n\n====" in table.bo.last

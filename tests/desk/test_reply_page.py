import pytest
from django.utils import timezone

from mailturns import tasks
from mailturns.actions import replies
from mailturns.addresses import codes_in
from mailturns.models import Draft, Reply
from tests.letters import html_of, text_of
from tests.table import soup, words
from timelines.actions.npcs import track_npc


def test_the_queue_puts_the_longest_wait_first_and_the_page_shows_the_turn(table):
    table.referee.sends(table.ana, "The *opening* scene.")
    table.bo.writes("Bo moves.")
    table.ana.writes("Ana <script>moves</script>.")
    assert [link.text for link in soup(table.referee.opens("queue")).select("#mine a")] == ["Bo", "Ana"]
    page = table.referee.opens("reply", table.ana.pk)
    assert "Ana <script>moves</script>." in words(page)
    assert soup(page).select_one(".story em").text == "opening"
    assert "script-src 'self'" in page["Content-Security-Policy"]


def test_a_reply_has_the_story_and_then_the_characters_own_date_and_place(table):
    table.ana.writes("I sail.")
    page = table.referee.sends(table.ana, "You arrive.", "1 week 2 hours", "Yori")
    assert "Ana is now at Yori on 008-1107 02:00" in words(page)
    assert soup(page).select("#mine") == []
    for part in (text_of(table.ana.inbox[-1]), html_of(table.ana.inbox[-1])):
        assert part.index("You arrive.") < part.index("008-1107 02:00") < part.index("Yori")
    assert table.bo.now == ("001-1107", "Efate")


@pytest.mark.parametrize("delay", [0, 600])
def test_a_double_click_sends_once(table, settings, delay):
    settings.XBOAT_SEND_DELAY = delay
    form = table.referee.reply_form(table.ana)
    for _ in range(2):
        table.referee.submits(table.ana, form, prose="Once.", time="1 day")
    Draft.objects.update(send_at=timezone.now())
    tasks.sweep()
    assert (len(table.ana.mails("reply")), table.ana.now[0], Draft.objects.count()) == (1, "002-1107", 0)


def test_until_the_delay_ends_nothing_has_happened_and_it_can_be_taken_back(table, settings):
    settings.XBOAT_SEND_DELAY = 600
    table.referee.sends(table.ana, "Too hasty.", "1 year")
    tasks.sweep()
    draft = Draft.objects.get()
    table.referee.posts("draft", draft.key, do="take-back")
    tasks.publish_draft(draft.pk)
    assert (table.ana.mails("reply"), table.ana.now[0]) == ([], "001-1107")
    assert table.referee.reply_form(table.ana)["prose"] == "Too hasty."


@pytest.mark.parametrize(("time", "why"), [("3", "needs a unit"), ("soon", "not a length of time")])
def test_a_bad_time_is_refused_and_nothing_typed_is_lost(table, time, why):
    assert why in words(table.referee.sends(table.ana, "\nA long scene.", time, "Yori"))
    form = table.referee.reply_form(table.ana)
    assert (form["prose"], form["time"], form["place"]) == ("A long scene.", [time], ["Yori"])
    assert table.ana.mails("reply") == []


def test_reply_span_and_mail_commit_together(table, monkeypatch):
    monkeypatch.setattr(replies.to_players, "reply", lambda part: 1 / 0)
    table.expects_errors = True
    with pytest.raises(ZeroDivisionError):
        table.referee.sends(table.ana, "Kept.", "1 day")
    assert (Reply.objects.count(), table.ana.now[0], Draft.objects.get().prose) == (0, "001-1107", "Kept.")


def test_a_submission_that_arrives_during_writing_is_pointed_out_first(table):
    form = table.referee.reply_form(table.ana)
    table.ana.writes("No, wait!")
    page = words(table.referee.submits(table.ana, form, prose="You fall."))
    assert "Not sent yet" in page and "No, wait!" in page and table.ana.mails("reply") == []
    table.referee.submits(table.ana, table.referee.reply_form(table.ana))
    assert text_of(table.ana.mails("reply")[0]).startswith("You fall.")


def test_two_tabs_never_overwrite_each_other(table):
    referee, ana = table.referee, table.ana
    referee.submits(ana, referee.reply_form(ana), prose="Start.", do="save")
    form = referee.reply_form(ana)
    referee.submits(ana, form, prose="First tab.", do="save")
    assert "Both versions are kept" in words(referee.submits(ana, form, prose="Second tab."))
    assert ([draft.prose for draft in Draft.objects.all()], ana.mails("reply")) == (
        ["First tab.", "Second tab."],
        [],
    )


def test_a_second_tab_cannot_answer_the_same_turn_again(table):
    one, other = table.referee.reply_form(table.ana), table.referee.reply_form(table.ana)
    table.referee.submits(table.ana, one, prose="First tab.")
    table.referee.submits(table.ana, other, prose="Second tab.")
    assert (len(table.ana.mails("reply")), Draft.objects.get().prose) == (1, "Second tab.")


def test_the_preview_is_the_mail_and_changes_nothing(table):
    table.referee.sends(table.ana, "A **scene**.", "3 days", "Yori", do="preview")
    shown = table.referee.opens("preview", Draft.objects.get().key, table.ana.pk).content.decode()
    assert (table.ana.mails("reply"), table.ana.now[0]) == ([], "001-1107")
    table.referee.submits(table.ana, table.referee.reply_form(table.ana))
    sent = html_of(table.ana.inbox[-1])
    assert sent.strip() == shown.strip().replace(*codes_in(shown), *codes_in(sent))


def test_a_second_tab_with_the_same_prose_and_another_time_is_kept(table):
    form = table.referee.reply_form(table.ana)
    table.referee.submits(table.ana, form, prose="Same.")
    table.referee.submits(table.ana, form, prose="Same.", time="1 day")
    assert (len(table.ana.mails("reply")), Draft.objects.get().time) == (1, "1 day")


def test_a_reply_on_its_way_is_not_said_to_be_discarded(table, settings):
    settings.XBOAT_SEND_DELAY = 600
    table.referee.sends(table.ana)
    assert "it was not discarded" in words(
        table.referee.posts("draft", Draft.objects.get().key, do="discard")
    )


@pytest.mark.parametrize("place", ["the same", "Same.", "here"])
def test_the_same_place_is_no_move(table, place):
    table.referee.sends(table.ana, place=place)
    assert (table.ana.now[1], len(table.ana.mails("reply"))) == ("Regina", 1)


def test_an_npcs_appearances_say_who_saw_them_where_and_when(table):
    hale = track_npc(table.campaign, "Hale", by=table.referee.person)
    for place in ("Efate", "in transit"):
        table.referee.sends(table.ana, time="1 week", place=place, npc=hale.pk, **{f"travel-{hale.pk}": "0"})
    page = words(table.referee.opens("reply", table.ana.pk))
    assert "Seen by Ana at Efate" in page and "Seen by Ana in transit" in page
    assert "008-1107" in words(table.referee.opens("npc", hale.pk))

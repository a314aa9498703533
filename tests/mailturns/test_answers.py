"""The referee's answer by mail. In any doubt, nothing is sent."""

import pytest

from mailturns import tasks
from mailturns.models import Draft
from mailturns.outbox.queueing import AUTOMATIC_PER_HOUR
from tests.copies import played_once
from tests.letters import reply_address, reply_to, text_of, whole
from tests.table import deliver, words


@pytest.fixture
@played_once
def waiting(table):
    table.ana.writes("I open the hatch and step through into the dark.")
    return table


def assert_kept_as_draft(table, why):
    assert (table.ana.mails("reply"), table.ana.now) == ([], ("001-1107", "Regina"))
    assert why in table.referee.last
    assert why in table.ana.turn.drafts.last().warning


def test_the_copy_says_where_a_reply_goes_and_holds_no_plain_note(table):
    table.referee.posts("notes", do="note", text="She is a spy.", characters=table.ana.pk)
    table.ana.writes("First.")
    table.ana.writes("Second.")
    copy = table.referee.inbox[-1]
    assert text_of(copy).startswith("A reply to this mail goes to the player of Ana.")
    assert "First." in text_of(copy) and "Second." in text_of(copy) and "spy" not in whole(copy)


def test_prose_is_relayed_with_the_span_and_the_note_stays_private(waiting):
    copy = waiting.referee.inbox[-1]
    waiting.referee.answers(
        "/TIME 2 weeks\nSpace/time bends.\n  /at Efate, downport\n/note A trap.\n/time 1y"
    )
    (reply,) = waiting.ana.mails("reply")
    assert text_of(reply).startswith("Space/time bends.\n\n=====")
    assert waiting.ana.now == ("015-1107", "Efate, downport")
    for secret in ("trap", "hatch", reply_address(copy), copy["Message-ID"]):
        assert secret not in whole(reply)
    assert waiting.ana.character.notes.get().text == "A trap.\n/time 1y"
    assert "Ana is now at Efate, downport on 015-1107" in waiting.referee.last
    assert "gave no time" not in waiting.referee.last


def test_the_confirmation_points_out_a_missing_time_and_relays_nothing(waiting):
    waiting.referee.answers("It is dark.")
    confirmation = waiting.referee.inbox[-1]
    assert "gave no time" in text_of(confirmation)
    waiting.ana.writes("I light a lamp.")
    assert waiting.referee.replies_to(confirmation, "Memo: it is a grue.").state == "held"
    assert len(waiting.ana.mails("reply")) == 1


def test_a_note_alone_leaves_the_turn_open_and_the_token_good(waiting):
    waiting.referee.answers("/note Think about this.")
    assert "Your note on Ana is saved" in waiting.referee.last and not waiting.ana.turn.drafts.exists()
    waiting.referee.answers("It is dark.")
    assert len(waiting.ana.mails("reply")) == 1


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Dark.\n/tiem 2 weeks", "Did you mean /time?"),
        ("Dark.\n/nte A trap.", "Did you mean /note?"),
        ("Dark. /nte A trap.", "Did you mean /note?"),
        ("Dark.\n/secret A trap.", "“/secret A trap.” could not be read"),
        ("Dark.\n/time 6m", "min for minutes"),
        ("Dark.\n/time", "No length of time"),
        ("Dark.\n/time2 weeks", "looks like a directive"),
        ("Dark.\n/at", "A place is needed"),
        ("Dark.\n/time 1 day\n/time 2 days", "given twice"),
        ("Dark. /note A trap.", "not at the start of a line"),
        ("Dark./note A trap.", "not at the start of a line"),
        ("Dark. /time 1 day", "not at the start of a line"),
        ("Dark.\n/at Efate /note A trap.", "not at the start of a line"),
        ("Dark.\n\\note A trap.", "not at the start of a line"),
        ("Dark.\n*/note* A trap.", "not at the start of a line"),
        ("Dark.\n?note A trap.", "looks like a directive"),
        ("Dark.\nnote/ A trap.", "looks like a directive"),
        ("Dark.\n/ nte A trap.", "looks like a directive"),
        ("One.\n/note A trap.\n/end\nTwo.", "/end does not end a /note"),
        ("Dark.\n-- \nThe referee\n/Time 2 weeks", "below its signature"),
        ("/time 1 day", "no story"),
        ("> I open the hatch\nIt sticks.\n> and kill the guard\nYou cannot.", "not in the player’s turn"),
    ],
)
def test_a_doubtful_answer_becomes_a_draft(waiting, text, why):
    waiting.referee.answers(text)
    assert_kept_as_draft(waiting, why)


def test_a_directive_must_start_a_line_in_both_parts(waiting):
    waiting.referee.answers("Dark.\n/note A trap.", html="<div>Dark. /note A trap.</div>")
    assert_kept_as_draft(waiting, "not at the start of a line")


def test_an_answer_that_holds_a_reply_address_is_not_sent_by_mail_or_from_the_page(waiting):
    address = reply_address(waiting.referee.inbox[-1])
    waiting.referee.answers(f"Write to {address.upper()}")
    assert_kept_as_draft(waiting, "reply addresses")
    page = waiting.referee.submits(waiting.ana, waiting.referee.reply_form(waiting.ana))
    assert "which no player may see" in words(page) and waiting.ana.mails("reply") == []


def test_an_answer_with_an_unmarked_scrap_of_the_copy_is_not_sent(waiting):
    waiting.referee.answers("Dark.\n\nA reply to this mail goes to the player of Ana.", quoting=False)
    assert_kept_as_draft(waiting, "quoted history")


def test_a_suspected_robot_is_not_relayed(waiting):
    waiting.referee.answers("Back on Monday.", headers={"Precedence": "bulk"})
    assert_kept_as_draft(waiting, "not sent")


def test_an_answer_that_crossed_a_submission_waits_and_the_newer_copy_works(waiting):
    first = waiting.referee.inbox[-1]
    waiting.ana.writes("No, wait!")
    waiting.referee.replies_to(first, "You fall.")
    assert_kept_as_draft(waiting, "crossed with a new submission")
    waiting.referee.answers("You stop just in time.")
    assert [text_of(reply)[:8] for reply in waiting.ana.mails("reply")] == ["You stop"]
    assert Draft.objects.get().prose == "You fall."


def test_a_mended_answer_takes_the_place_of_its_first_try(waiting):
    waiting.referee.answers("You fall a long way.\n/time 2")
    waiting.referee.answers("You fall a long way.\n/time 2 min")
    assert (len(waiting.ana.mails("reply")), Draft.objects.count()) == (1, 0)


def test_that_an_answer_was_not_sent_is_said_even_past_the_cap(waiting):
    waiting.bo.writes("".join(f"/meet Someone {number}\n" for number in range(AUTOMATIC_PER_HOUR)))
    waiting.referee.answers("Dark.\n/time 2")
    assert_kept_as_draft(waiting, "needs a unit")


def test_a_clients_own_line_breaks_do_not_reach_the_player(waiting):
    story = "The corridor runs on for a long way, and the lamps fail one by one as you pass them."
    waiting.referee.answers(story.replace(" as ", "\nas "), html=f"<div>{story}</div>")
    assert waiting.ana.last.startswith(story)


def test_an_answer_to_a_notice_cannot_be_given_to_a_player(table):
    table.ana.writes("/ooc Is he a spy?")
    mail = table.referee.replies_to(table.referee.inbox[-1], "No.\n/note Yes.")
    table.referee.browser.post(f"/mail/{mail.pk}/", {"do": "give", "to": table.ana.pk})
    assert table.ana.submissions == []


def test_a_token_answers_once(waiting):
    answer = reply_to(waiting.referee.inbox[-1], "Dark.\n/time 1 day")
    assert [deliver(answer).state, deliver(answer).state] == ["filed", "duplicate"]
    waiting.referee.answers("Second thoughts.\n/time 1 day")
    assert (len(waiting.ana.mails("reply")), waiting.ana.now[0]) == (1, "002-1107")
    assert "answered already" in waiting.referee.last
    assert waiting.ana.turn.drafts.get().prose == "Second thoughts."


def test_an_answer_by_mail_never_overwrites_a_draft_on_the_page(waiting):
    referee = waiting.referee
    referee.submits(waiting.ana, referee.reply_form(waiting.ana), prose="Half written.", do="save")
    referee.answers("From the train.")
    assert len(waiting.ana.mails("reply")) == 1
    assert waiting.ana.turn.drafts.get().prose == "Half written."


def test_a_referees_token_from_another_address_is_held_and_cannot_become_a_turn(waiting):
    mail = waiting.referee.answers("You win.\n/note Not really.", sender=waiting.ana.address)
    waiting.referee.browser.post(f"/mail/{mail.pk}/", {"do": "give", "to": waiting.ana.pk})
    mail.refresh_from_db()
    assert (mail.state, waiting.ana.mails("reply"), len(waiting.ana.submissions)) == ("held", [], 1)


def test_a_submission_during_the_send_delay_holds_the_answer_back(waiting, settings):
    settings.XBOAT_SEND_DELAY = 600
    waiting.referee.answers("You fall.\n/time 1 day")
    waiting.ana.writes("No, wait!")
    Draft.objects.update(send_at=waiting.campaign.created_at)
    tasks.sweep()
    assert_kept_as_draft(waiting, "The turn has changed")

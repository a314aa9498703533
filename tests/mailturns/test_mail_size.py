"""No mail grows with the length of a turn, or past what a relay takes."""

from datetime import timedelta

from django.utils import timezone

from mailturns.actions.turns import add_submission, copy_afresh, enter_submission, open_part
from mailturns.attachments import MOST_OUTGOING_BYTES, keep_file
from mailturns.intake.accepting import accept
from mailturns.intake.filing import file_lane
from mailturns.jobs import triggers
from mailturns.models import OutgoingMail, Submission
from mailturns.outbox import to_referees
from mailturns.outbox.size import LONGEST_SHOWN
from mailturns.outbox.to_referees import FILES_LEFT_OUT, LEFT_OUT, MOST_RECALLED, REMINDER
from mailturns.queue import awaiting_referee, decisions
from mailturns.text_limit import MOST_CHARACTERS
from tests.letters import html_of, reply_to, text_of


def chapter(number):
    return f"Chapter {number} begins.\n" + "We walk on and on.\n" * 500 + f"Chapter {number} ends."


def submit(player, text, files=(), enclose=None):
    return add_submission(Submission(part=open_part(player.character), text=text), files, enclose)


def test_a_short_turn_is_copied_whole(table):
    table.ana.writes("I land.")
    table.ana.writes("I hire a guide.")
    copy = text_of(table.referee.mails("copy")[-1])
    assert "Ana writes:\n\nI land.\n\nAna adds:\n\nI hire a guide." in copy and LEFT_OUT not in copy


def test_a_long_turns_copy_has_the_new_mail_whole_and_says_what_it_leaves_out(table):
    for number in range(5):
        table.ana.writes(chapter(number))
    copies = table.referee.mails("copy")
    assert all(chapter(number) in text_of(copy) for number, copy in enumerate(copies))
    assert len(text_of(copies[-1])) < len(chapter(4)) + REMINDER + 1000
    for part in (text_of(copies[-1]), html_of(copies[-1])):
        assert LEFT_OUT in part and "Chapter 3 begins" in part and "The rest is on the site" in part
        assert "Chapter 2" not in part
    table.referee.answers("You arrive.")
    assert text_of(table.ana.mails("reply")[-1]).startswith("You arrive.\n")


def test_only_the_last_of_many_short_submissions_are_recalled(table):
    for number in range(MOST_RECALLED + 2):
        submit(table.ana, f"Step {number}.")
    whole, cut = map(text_of, table.referee.mails("copy")[-2:])
    assert "Step 0." in whole and LEFT_OUT not in whole
    assert "Step 0." not in cut and "Step 1." in cut and LEFT_OUT in cut


def test_every_new_roll_is_vouched_for_beside_the_last_of_the_others(table):
    for _ in range(3):
        table.ana.writes("I shoot.\n" + "/roll 2D\n" * 15)
    copy = text_of(table.referee.mails("copy")[-1])
    assert copy.count("Rolled by Xboat") == 15 + MOST_RECALLED and LEFT_OUT in copy


def test_a_waiting_copy_is_not_replaced_by_one_that_lacks_its_words(table):
    yesterday = timezone.now() - timedelta(days=1)
    with triggers.paused():
        for number in range(3):
            file_lane(
                accept(reply_to(table.ana.welcome, chapter(number)).as_bytes(), received_at=yesterday).pk
            )
    waiting = OutgoingMail.objects.filter(kind="copy", state="queued").order_by("id")
    assert [chapter(number) in copy.text for number, copy in enumerate(waiting)] == [True] * 3


def test_files_that_would_not_fit_beside_a_long_text_stay_at_the_desk(table):
    file = keep_file(table.campaign, "deck.png", "image/png", bytes(MOST_OUTGOING_BYTES))
    with triggers.paused():
        submit(table.ana, "Look.", files=[file])
        submit(table.bo, "漢" * MOST_CHARACTERS, files=[file])
    short, long = OutgoingMail.objects.filter(kind="copy").order_by("id")
    assert short.files.get() == file and FILES_LEFT_OUT not in short.text
    assert not long.files.exists() and FILES_LEFT_OUT in long.text and FILES_LEFT_OUT in long.html


def test_a_text_from_before_the_limit_is_shortened_in_a_copy_and_a_notice(table):
    text = "word " * 200_000
    Submission.objects.filter(pk=submit(table.ana, "Short.").pk).update(text=text)
    copy_afresh(table.ana.turn)
    to_referees.notice(table.campaign, "Long", ["First.", text, text])
    for mail in map(text_of, table.referee.inbox[-2:]):
        assert LONGEST_SHOWN < len(mail) < LONGEST_SHOWN + 1000 and "The rest is on the site" in mail


def test_a_digest_lists_only_so_much(table):
    def digest():
        campaign = table.campaign
        to_referees.digest(campaign.refereeships.get(), awaiting_referee(campaign), decisions(campaign))
        return table.referee.last

    for number in range(MOST_RECALLED):
        enter_submission(table.ana.character, f"Step {number}.", by=table.referee.person)
    assert "More is waiting" not in digest()
    enter_submission(table.ana.character, "Step on.", by=table.referee.person)
    assert digest().count("Step") == MOST_RECALLED and "More is waiting" in table.referee.last
    for _ in range(to_referees.MOST_IN_DIGEST + 1):
        table.bo.character.questions.create(text="Why?")
    assert digest().count("Why?") == to_referees.MOST_IN_DIGEST

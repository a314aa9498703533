"""Every page and mail, for a character in each state. Only one who is in play is asked for anything."""

import re
from uuid import uuid4

import pytest
from django.core import mail as django_mail
from django.core.management import call_command
from django.urls import reverse

from characters.models import Character
from mailturns.actions.meetings import drop_plan, offer_meeting
from mailturns.actions.players import seat_player, set_state
from mailturns.models import Submission
from mailturns.reminders import send_digests
from tests.table import soup, words

# Each is said somewhere of a character in play, and may be said of no other.
ONLY_IN_PLAY = (
    r"Ana and Bo may meet now",
    r"Offer the meeting",
    r"Ana asks to meet “Zed” Offer the meeting",
    r"Your move Ana",
    r"1 turn waiting",
    r"Ana, waiting",
    r"Your turn What do you say and do",
    r"Turn \d+ is yours to take",
    r"A meeting with Zed is wished for",
    r"Your wish to meet Yan is with the referee",
    r"Reply to this mail to write for Ana",
    r"To take a turn",
    r"Ana’s story goes on as usual",
    r"with your turn still to come",
)


def all_that_is_said(table, every_url, state, capsys):
    ana, bo, referee = table.ana, table.bo, table.referee
    referee.sends(bo, place="Regina")
    ana.writes("/meet Zed")
    plan = offer_meeting(ana.character, bo.character, by=referee.person)
    django_mail.outbox.clear()
    set_state(ana.character, state, by=referee.person)
    drop_plan(plan, by=referee.person)
    seat_player(ana.character, ana.address, by=referee.person)
    ana.replies_to(ana.welcome, "/status\n/resend\n/recap\n/meet Yan")
    ana.replies_to(ana.welcome, "I go on.")
    referee.posts("turn", ana.pk, do="hold", text="Soon.", key=uuid4())
    table.campaign.refereeships.update(hears="digest", digest_hour=0)
    send_digests()
    call_command("queue", "marches")
    # Older mail rightly says what was so then, whether it is quoted under a turn or shown whole.
    Submission.objects.update(cut="")
    in_campaign, elsewhere = every_url
    pages = [referee.browser.get(referee.url(name, *arguments)) for name, arguments in in_campaign.items()]
    pages.append(referee.browser.get(referee.url("chart"), {"pair": f"{ana.pk}-{bo.pk}"}))
    pages.append(referee.browser.get(reverse("home")))
    pages += [
        ana.browser.get(reverse(name, args=[ana.pk])) for name in elsewhere if elsewhere[name] == [ana.pk]
    ]
    shown = [page for page in pages if "text/html" in page["Content-Type"] and page.content]
    texts = [words(page) for page in shown if not re.search("/practice|/mail/", page.request["PATH_INFO"])]
    return [*texts, *(mail.body for mail in django_mail.outbox), capsys.readouterr().out]


@pytest.mark.parametrize("state", Character.State.values)
def test_only_a_character_in_play_is_asked_for_a_turn_or_a_meeting(table, every_url, settings, capsys, state):
    settings.EMAIL_URL = "smtp://127.0.0.1:9"  # never dialled: the test backend keeps the mail
    said = "\n".join(all_that_is_said(table, every_url, state, capsys))
    found = [phrase for phrase in ONLY_IN_PLAY if re.search(phrase, said)]
    if state == Character.State.ACTIVE:
        assert found == list(ONLY_IN_PLAY)
    else:
        assert found == []
        assert f"Ana is {state}, and meets nobody." in said
        assert table.ana.character.why_no_turns in words(
            table.ana.browser.get(reverse("story", args=[table.ana.pk]))
        )


def test_what_a_paused_player_wrote_is_shown_and_awaits_the_referee_on_their_return(table):
    ana, by = table.ana, table.referee.person
    ana.writes("I knock.\n/meet Bo")
    set_state(ana.character, Character.State.PAUSED, by=by)
    queue = soup(table.referee.opens("queue"))
    assert "1 unanswered" in queue.select_one("#idle").text and not queue.select("#mine, #matters")
    set_state(ana.character, Character.State.ACTIVE, by=by)
    queue = soup(table.referee.opens("queue"))
    assert "I knock." in queue.select_one("#mine").text and "meet “Bo”" in queue.select_one("#mine").text

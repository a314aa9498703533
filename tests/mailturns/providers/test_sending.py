"""Mail going out through a provider's API, and the provider's word on what became of it."""

import pytest
from django.db import connection

from mailturns.models import OutgoingMail, Seat
from mailturns.outbox.failures import Cause
from tests.letters import html_of, reply_address, reply_to, text_of
from tests.mailturns.providers.mocks import KEY, Mailgun, Postmark, files_of
from tests.table import deliver, words

MAP = ("Карта 1.png", "image/png", bytes(range(256)))
INACTIVE = "Found inactive addresses: ana@example.org. Inactive recipients are ones that have bounced."


def newest_reply():
    return OutgoingMail.objects.filter(kind="reply").latest("id")


def bounce_of(player):
    return Seat.objects.get(character=player.character).bounce


def test_headers_reply_to_and_attachments_pass(table, provider):
    turn = reply_to(table.ana.welcome, "Here is my map — voilà.")
    turn.add_attachment(MAP[2], "image", "png", filename=MAP[0])
    deliver(turn)
    (receipt,) = provider.mails(table.ana.address, "receipt")
    assert receipt["From"] == "Receipt - Marches <game@xboat.localhost>"
    assert reply_address(receipt) == reply_address(table.ana.welcome)
    assert receipt["In-Reply-To"] == turn["Message-ID"]
    assert receipt["References"].split() == [table.ana.welcome["Message-ID"], turn["Message-ID"]]
    assert (receipt["Auto-Submitted"], receipt["Subject"]) == ("auto-replied", "Re: [Marches] Ana")
    assert receipt.asked_id == OutgoingMail.objects.get(kind="receipt", state="sent").message_id
    assert not receipt.tracked
    (copy,) = provider.mails(table.referee.address, "copy")
    assert "voilà" in text_of(copy) and "voilà" in html_of(copy)
    assert files_of(copy) == [MAP]


def test_a_campaigns_name_stays_text(table, provider):
    table.campaign.name = 'Zoë "Z", <x@evil.example>'
    table.campaign.save()
    table.referee.sends(table.ana)
    (sender,) = provider.received[0]["From"].addresses
    assert (sender.display_name, sender.addr_spec) == (table.campaign.name, "game@xboat.localhost")


def test_a_reply_finds_its_mail_by_the_providers_message_id_alone(table, provider):
    table.referee.sends(table.ana)
    (reply,) = provider.received
    assert "xb-" not in reply["Message-ID"]
    table.ana.replies_to(
        reply, "Onward.", to="game@xboat.localhost", quoting=False, headers={"References": None}
    )
    assert table.ana.submissions == ["Onward."]


def test_email_url_wins_over_the_provider(table, provider, settings):
    settings.EMAIL_URL = "smtp://127.0.0.1:9"  # never dialled: the test backend keeps the mail
    table.referee.sends(table.ana, "By SMTP.")
    assert provider.received == [] and "By SMTP." in table.ana.last


@pytest.mark.parametrize(
    ("mock", "status", "code", "said", "cause"),
    [
        (Postmark, 401, 10, f"{KEY} is not a valid Server token.", Cause.SET_UP),
        (Postmark, 422, 400, "The 'From' address is not a Sender Signature.", Cause.SET_UP),
        (Postmark, 422, 405, "Your account has run out of credits.", Cause.SET_UP),
        (Postmark, 422, 406, INACTIVE, Cause.NEVER),
        (Postmark, 422, 406, "That recipient is suppressed.", Cause.NEVER),
        (Postmark, 422, 300, "Invalid 'To' address: 'ana@example.org'.", Cause.NEVER),
        (Postmark, 422, 411, "Forbidden attachment type.", Cause.NEVER),
        (Postmark, 413, 0, "Over 10 MB.", Cause.NEVER),
        (Postmark, 429, 0, "Rate limit exceeded.", Cause.LATER),
        (Mailgun, 401, None, "Forbidden", Cause.SET_UP),
        (Mailgun, 404, 0, "Domain not found: xboat.localhost", Cause.SET_UP),
        (Mailgun, 200, None, "Mailgun Magnificent API", Cause.SET_UP),
        (Mailgun, 400, 0, "from parameter is missing", Cause.SET_UP),
        (Mailgun, 400, 0, "to parameter is not a valid address.", Cause.NEVER),
        (Mailgun, 502, None, "Bad gateway", Cause.LATER),
    ],
    indirect=["mock"],
)
def test_a_refusal_is_classified_and_shown_in_the_providers_words(
    table, provider, caplog, status, code, said, cause
):
    body = {"ErrorCode": code, "Message": said} if provider.name == "postmark" else {"message": said}
    provider.trouble = lambda: (status, said if code is None else body)
    table.referee.sends(table.ana)
    assert f"was not sent ({cause.name.lower()})" in caplog.text
    assert newest_reply().state == ("failed" if cause == Cause.NEVER else "queued")
    page = words(table.referee.opens("held"))
    assert said.replace(KEY, "…") in page and KEY not in page + caplog.text


def test_a_provider_that_is_down_costs_no_retries(table, provider, caplog):
    provider.stop()
    table.referee.sends(table.ana)
    assert "(unreachable)" in caplog.text
    assert (newest_reply().state, newest_reply().deferrals) == ("queued", 0)


@pytest.mark.parametrize("metadata", [True, False])
def test_a_bounce_shows_until_a_later_mail_is_delivered(table, provider, metadata):
    def tell(mail, what, said=""):
        assert (
            provider.posts("tracking", provider.event(mail, what, said, metadata=metadata)).status_code == 200
        )

    for _ in range(3):
        table.referee.sends(table.ana)
    earlier, bounced, later = provider.received
    tell(bounced, "deferred", "451 Greylisted")
    assert not bounce_of(table.ana) and not OutgoingMail.objects.filter(state="failed").exists()
    tell(bounced, "bounced", "550 No such user")
    tell(bounced, "bounced")
    tell(earlier, "delivered")
    assert bounce_of(table.ana) == "550 No such user"
    assert "550 No such user" in words(table.referee.opens("held"))
    tell(later, "delivered")
    assert not bounce_of(table.ana)


@pytest.mark.parametrize(
    ("what", "answer", "state"),
    [("bounced", None, "failed"), ("bounced", (0, ""), "failed"), ("delivered", (0, ""), "sent")],
)
def test_an_event_may_come_before_the_apis_answer_or_in_place_of_it(table, provider, what, answer, state):
    def tell_first():
        provider.posts("tracking", provider.event(provider.received[0], what, "Quick."))
        connection.close()
        return answer

    provider.trouble = tell_first
    table.referee.sends(table.ana)
    assert (newest_reply().state, newest_reply().due_at) == (state, None)


def test_an_event_without_the_secret_or_about_other_mail_changes_nothing(table, provider):
    table.referee.sends(table.ana)
    (mail,) = provider.received
    assert provider.posts("tracking", provider.event(mail, "bounced"), "").status_code == 401
    for mail.its_id in ("another", ""):
        assert provider.posts("tracking", provider.event(mail, "bounced", metadata=False)).status_code == 200
    assert not OutgoingMail.objects.filter(state="failed").exists()

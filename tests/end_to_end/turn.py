"""One turn by real SMTP both ways, which every way of running Xboat must be able to play."""

from tests.letters import html_of, reply_address, reply_to, text_of, whole

ANA, REFEREE = "ana@example.org", "referee@example.org"
SKETCH = b"\x89PNG not much of a picture"


def play_a_turn(site, mail_server):
    welcome = mail_server.wait_for(ANA, "welcome")
    submission = reply_to(welcome, "I book passage to Efate — séparément.")
    submission.add_attachment(SKETCH, maintype="image", subtype="png", filename="sketch.png")
    site.mail(submission)
    site.mail(submission)

    assert "turn 1 is with the referee" in text_of(mail_server.wait_for(ANA, "receipt"))
    (waiting,) = site.json("queue", "marches")
    assert (waiting["character"], waiting["submissions"]) == (
        "Ana",
        ["I book passage to Efate — séparément."],
    )

    copy = mail_server.wait_for(REFEREE, "copy")
    assert [file.get_content() for file in copy.iter_attachments()] == [SKETCH]
    site.mail(reply_to(copy, "The liner is *late*.\n/time 2 weeks\n/at Efate\n/note She is followed."))
    reply = mail_server.wait_for(ANA, "reply")
    assert text_of(reply).startswith("The liner is *late*.\n")
    assert "<em>late</em>" in html_of(reply)
    assert "015-1107" in text_of(reply) and "Efate" in text_of(reply)
    assert reply["In-Reply-To"] == submission["Message-ID"]
    assert "followed" not in whole(reply) and reply_address(copy) not in whole(reply)
    assert "Ana is now at Efate on 015-1107" in text_of(mail_server.wait_for(REFEREE, "notice"))
    assert site.json("queue", "marches") == []
    assert len(mail_server.mails(ANA, "receipt")) == 1

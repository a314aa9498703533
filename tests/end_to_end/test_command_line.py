import pytest

from tests.letters import reply_to


def test_a_piped_mail_is_filed_with_no_server_running(site, mail_server):
    site.env["EMAIL_URL"] = mail_server.url
    site.begin("Ana")
    raw = reply_to(mail_server.wait_for("ana@example.org", "welcome"), "I run.\x1b[2J").as_bytes()
    piped = b"From ana@example.org Mon Jan  5 10:02:00 2026\n" + raw.replace(b"\r\n", b"\n")
    assert site.run("mail", "deliver", stdin=piped).stdout == ""
    assert site.json("mail", "deliver", stdin=raw)[0]["state"] == "duplicate"
    listing = site.run("queue", "marches").stdout
    assert "I run." in listing and "\x1b" not in listing

    (site.folder / "turn.eml").write_bytes(raw)
    (read,) = site.json("mail", "read", "missing.eml", "turn.eml", status=2)
    assert (read["file"], read["kind"], read["text"][:6]) == ("turn.eml", "reply", "I run.")


def test_unusable_input_exits_2_and_names_the_cause(site):
    site.begin("Ana")
    add = ["character", "new", "marches"]
    for arguments, cause in [
        (["queue", "nowhere"], "There are: marches"),
        (["campaign", "new", "marches", "--referee", "a@example.org"], "is taken"),
        (["campaign", "new", "two words", "--referee", "a@example.org"], "short name"),
        ([*add, "ANA", "--player", "b@example.org", "--at", "Yori"], "already has a character"),
        ([*add, "Bo", "--player", "bo at example.org", "--at", "Yori"], "not a mail address"),
        ([*add, "Bo", "--player", "b@example.org", "--at", " "], "A place is needed"),
        (["mail", "deliver"], "empty"),
    ]:
        done = site.run(*arguments, status=2)
        assert cause in done.stderr and done.stdout == ""


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("XBOAT_SEND_DELAY", "soon"),
        ("XBOAT_ADDRESS", "a+b@example.org"),
        ("EMAIL_URL", "mail.example.org"),
    ],
)
def test_a_bad_setting_is_named_and_piped_mail_is_left_with_its_server(site, name, value):
    site.env[name] = value
    assert name in site.run("queue", "marches", status=2).stderr
    site.run("mail", "deliver", stdin=b"Subject: x\n\nHello", status=75)

"""Real processes on a SQLite file that is really damaged."""

import os
import re
import shlex
import shutil
import smtplib
import sqlite3
import subprocess
from contextlib import closing

import pytest
import requests

from campaign.damage import SMALL_BYTES
from tests.letters import reply_to
from tests.servers import wait_for
from tests.site import MailServer, Site

ANA, PAGE = "ana@example.org", 4096
OVERWRITTEN = "part of its file is overwritten or cut off"


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A home with a turn waiting and one backup, and the welcome that its player can answer."""
    site, post = Site(tmp_path_factory.mktemp("played")), MailServer()
    post.start()
    site.env["EMAIL_URL"] = post.url
    site.begin("Ana")
    welcome = post.wait_for(ANA, "welcome")
    site.run("mail", "deliver", stdin=reply_to(welcome, "I book passage.").as_bytes())
    post.controller.stop()
    (site.folder / "home/backups").mkdir()
    site.run("backup", "home/backups/daily-2020-01-01.zip")
    return site.folder / "home", welcome


@pytest.fixture
def home(played, site, mail_server):
    home = shutil.copytree(played[0], site.folder / "Ana's home")
    site.env |= {"XBOAT_HOME": str(home), "EMAIL_URL": mail_server.url}
    return home


def query(file, statement, *values):
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        return database.execute(statement, values).fetchall()


def overwrite_page(file, number):
    with file.open("r+b") as opened:
        opened.seek((number - 1) * PAGE)
        opened.write(b"\xa5" * PAGE)


def overwrite(table):
    def damage(file):
        query(file, "PRAGMA wal_checkpoint(TRUNCATE)")
        overwrite_page(file, query(file, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)[0][0])

    return damage


def halve(file):
    os.truncate(file, file.stat().st_size // 2)


def leave_no_tables(file):
    """As any program does that opens a missing database."""
    file.unlink()
    query(file, "PRAGMA journal_mode=WAL")


def enlarge(file):
    """Return a page in the middle of the added table."""
    query(file, "CREATE TABLE ballast AS SELECT zeroblob(?)", SMALL_BYTES)
    return file.stat().st_size // PAGE - 100


def hide_damage(home, table):
    """Overwrite the table's indexes in a large file, where a quick check does not look."""
    enlarge(file := home / "xboat.sqlite3")
    for (index,) in query(
        file, "SELECT name FROM sqlite_master WHERE type = 'index' AND tbl_name = ?", table
    ):
        overwrite(index)(file)


def command_in(words):
    return shlex.split(re.search(r"`xboat (restore [^`]+)`", words)[1])


def waiting_turns(site):
    return [turn["submissions"] for turn in site.json("queue", "marches")]


def health(site):
    response = requests.get(f"{site.url}/healthz")
    assert str(site.folder) not in response.text
    return response.status_code, response.json().get("problems", {})


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (overwrite("mailturns_turn"), OVERWRITTEN),
        (halve, OVERWRITTEN),
        (lambda file: file.write_bytes(b""), "its file is empty"),
        (lambda file: file.unlink(), "its file is missing"),
        (leave_no_tables, "its file is empty"),
        (overwrite("desk_searchentry"), OVERWRITTEN),
        (lambda file: overwrite_page(file, 1), OVERWRITTEN),
    ],
    ids=["page", "halved", "emptied", "missing", "no tables", "table in no backup", "header"],
)
def test_serve_names_the_damage_and_a_command_that_mends_it(site, home, damage, cause):
    damage(file := home / "xboat.sqlite3")
    left = [file.read_bytes()] if file.exists() else []
    said = site.run("serve", "--port", "0", "--smtp-port", "0", status=2).stderr
    assert f"The database is damaged: {cause}." in said
    site.run(*command_in(said))
    assert waiting_turns(site) == [["I book passage."]]
    assert [kept.read_bytes() for kept in home.glob("backups/before-restore-*/xboat.sqlite3")] == left


def test_every_command_names_it_and_the_pipe_keeps_its_mail(site, home, played):
    halve(home / "xboat.sqlite3")
    mend = ["restore", str(home / "backups/daily-2020-01-01.zip"), "--overwrite"]
    for command in ("queue marches", "signin", "backup now.zip", "mail send", "migrate", "showmigrations"):
        assert command_in(site.run(*command.split(), status=2).stderr) == mend
    piped = site.run("mail", "deliver", stdin=reply_to(played[1], "More.").as_bytes(), status=75)
    assert command_in(piped.stderr) == mend
    finding = site.json("doctor", status=1)[-1]
    assert (finding["check"], command_in(finding["fix"])) == ("database", mend)
    assert "add --overwrite" in site.run(*mend[:2], status=2).stderr


def test_a_referee_can_start_afresh_or_put_back_a_sound_file(site, home, played):
    (home / "xboat.sqlite3").write_bytes(b"")
    shutil.rmtree(home / "backups")
    said = site.run("migrate", status=2).stderr
    assert "no good backup" in said and f"To start over instead, rename {home}." in said
    shutil.copy(played[0] / "xboat.sqlite3", home)
    assert waiting_turns(site) == [["I book passage."]]

    halve(home / "xboat.sqlite3")
    site.run("signin", status=2)
    home.rename(site.folder / "old")
    site.begin()
    assert waiting_turns(site) == []


def test_a_restore_that_fails_leaves_no_empty_site_behind(site, home):
    (home / "xboat.sqlite3").unlink()
    (home / "secret-key").rename(site.folder / "key")
    (home / "secret-key").mkdir()
    site.env["XBOAT_SECRET_KEY"] = "k" * 50
    assert "as it was" in site.run("restore", "daily-2020-01-01.zip", status=2).stderr
    assert "its file is missing" in site.run("queue", "marches", status=2).stderr


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE desk_words_data SET block = x'a5a5a5a5a5a5' WHERE id > 10",
        "UPDATE campaign_campaign SET name = CAST(x'a5a5' AS TEXT)",
    ],
    ids=["search index", "text"],
)
def test_a_restore_replaces_sound_pages_that_hold_nonsense(site, home, statement):
    query(home / "xboat.sqlite3", statement)
    site.run("restore", "daily-2020-01-01.zip", "--overwrite")
    assert waiting_turns(site) == [["I book passage."]]


def test_a_page_that_meets_damage_names_it(site, home):
    hide_damage(home, "django_session")
    site.env["XBOAT_SWEEP_SECONDS"] = "3600"
    site.serve()
    page = requests.get(f"{site.url}/c/marches/", cookies={"xboat_session": "a" * 32})
    assert page.status_code == 503 and "xboat restore daily-2020-01-01.zip --overwrite" in page.text


def test_the_pipe_keeps_a_mail_whose_filing_meets_damage(site, home, played):
    hide_damage(home, "mailturns_submission")
    deliver, mail = [site.programs / "xboat", "mail", "deliver"], reply_to(played[1], "More.").as_bytes()
    piped = subprocess.run(deliver, env=site.env, input=mail, capture_output=True)
    assert piped.returncode == 75 and command_in(piped.stderr.decode())


def test_damage_that_filing_meets_closes_the_site(site, home, played, mail_server):
    hide_damage(home, "mailturns_submission")
    site.env["XBOAT_SWEEP_SECONDS"] = "3600"
    site.serve()
    assert health(site) == (200, {})
    site.mail(reply_to(played[1], "A high one."))
    wait_for(lambda: health(site)[0] == 503, "the damage to be met")

    with pytest.raises(smtplib.SMTPDataError) as answer:
        site.mail(reply_to(played[1], "And a drink."))
    assert answer.value.smtp_code == 451
    mend = ["restore", "daily-2020-01-01.zip", "--overwrite"]
    assert command_in(health(site)[1]["database"]) == mend
    page = requests.post(f"{site.url}/c/marches/", {"prose": "My long reply."})
    assert page.status_code == 503 and str(site.folder) not in page.text
    assert OVERWRITTEN in page.text and " ".join(mend) in page.text and "My long reply." in page.text

    status, log = site.interrupt()
    assert status == 2 and OVERWRITTEN in log
    site.run(*mend)
    site.serve()
    assert health(site) == (200, {})
    site.mail(reply_to(played[1], "And a drink."))
    mail_server.wait_for(ANA, "receipt")


@pytest.mark.parametrize("damage", [overwrite("campaign_note"), os.unlink], ids=["page", "missing"])
def test_healthz_finds_damage_that_is_done_while_serving(site, home, damage):
    site.env["XBOAT_SWEEP_SECONDS"] = "3600"
    site.serve()
    assert health(site) == (200, {})
    damage(home / "xboat.sqlite3")
    status, problems = health(site)
    assert status == 503 and "xboat restore daily-2020-01-01.zip" in problems["database"]


@pytest.mark.parametrize("finder", ["doctor", "backup", "serve"])
def test_damage_deep_in_a_large_file_is_found_and_never_backed_up(site, home, finder):
    overwrite_page(file := home / "xboat.sqlite3", enlarge(file))
    assert waiting_turns(site), "a quick check does not read all of it"
    if finder == "serve":
        site.env["XBOAT_SWEEP_SECONDS"] = "1"
        site.serve()
        wait_for(lambda: site.has_said(site.server, "No mail is taken or sent.*xboat restore"), "the log")
    elif finder == "backup":
        site.run("backup", home / "backups/now.zip", status=2)
    else:
        site.run("doctor", status=1)
    assert OVERWRITTEN in site.run("queue", "marches", status=2).stderr
    assert [backup.name for backup in home.glob("backups/*")] == ["daily-2020-01-01.zip"]


def test_a_failed_daily_backup_shows_until_one_is_made(site, home):
    shutil.rmtree(home / "backups")
    (home / "backups").touch()
    site.env["XBOAT_SWEEP_SECONDS"] = "1"
    site.serve()
    wait_for(lambda: health(site) == (503, {"backup": "The daily backup failed."}), "the failure")
    (wrong,) = [finding for finding in site.json("doctor", "--wait", "0", status=1) if not finding["ok"]]
    assert wrong["check"] == "backup" and "File exists" in wrong["fix"]
    (home / "backups").unlink()
    wait_for(lambda: health(site) == (200, {}), "the next try")
    assert list(home.glob("backups/daily-*.zip"))

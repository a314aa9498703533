"""Real processes, on real SQLite files and PostgreSQL."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest
from django.utils import timezone

from backups.backup import back_up
from campaign.progress import Progress
from mailturns.models import Draft, OutgoingMail
from tests.backups.bundles import Zip, first_schema
from tests.letters import reply_to
from tests.servers import wait_for


def move(site, name, database=""):
    site.env |= {"XBOAT_HOME": str(site.folder / name), "DATABASE_URL": database}
    return site.folder / name


def contents(site, name="now.zip"):
    site.run("backup", name)
    return Zip((site.folder / name).read_bytes())


@pytest.fixture
def backup(played, site):
    """Of a site with a mail unsent and a reply about to be."""
    OutgoingMail.objects.filter(to=played.ana.address, kind="welcome").update(
        state="queued", due_at=timezone.now()
    )
    Draft.objects.update(send_at=timezone.now())
    back_up(site.folder / "site.zip", Progress())
    return Zip((site.folder / "site.zip").read_bytes())


def test_a_site_moves_to_postgresql_and_back_and_old_addresses_work(
    played, backup, site, postgres_url, mail_server
):
    home = move(site, "scaled", postgres_url)
    site.env["EMAIL_URL"] = mail_server.url
    (done,) = site.json("restore", "site.zip")
    assert (done["held_mail"], done["unscheduled"], done["safety_copy"]) == (1, 1, None)
    assert (home / "secret-key").read_bytes() == backup.members["home/secret-key"]
    moved = contents(site, "moved.zip")
    settled = {"mailturns.outgoingmail", "mailturns.draft", "mailturns.seat"}
    assert {label for label, rows in backup.tables.items() if moved.tables[label] != rows} == settled
    assert moved.members == backup.members and b"a map" in moved.members.values()

    site.run("mail", "deliver", stdin=reply_to(played.ana.welcome, "After the move.").as_bytes())
    site.run("mail", "send")
    assert ["After the move."] in [turn["submissions"] for turn in site.json("queue", "marches")]
    assert {mail["X-Xboat-Mail"] for mail in mail_server.received} == {"receipt", "copy"}

    site.run("archive", "export", "marches", "marches.zip")
    assert "is taken" in site.run("archive", "import", "marches.zip", status=2).stderr
    assert site.json("archive", "import", "marches.zip", "--slug", "copy")[0]["held_mail"] == 3
    assert site.json("queue", "copy")[-1]["submissions"] == ["After the move."]
    assert site.json("restore", "site.zip", "--overwrite")[0]["campaigns"] == 1

    move(site, "embedded")
    site.run("restore", "moved.zip")
    assert contents(site).tables["mailturns.original"] == backup.tables["mailturns.original"]


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_backup_is_consistent_while_mail_pours_in(played, backup, site, request, database):
    home = move(site, "home", request.getfixturevalue("postgres_url") if database == "postgresql" else "")
    site.skip_first_start()
    site.run("restore", "site.zip")
    (home / "mail.json").write_text(json.dumps({"address": "game@example.org"}))
    site.serve()
    enough = Event()

    def pour():
        while not enough.wait(0.01):
            site.mail(reply_to(played.bo.welcome, "More."))

    with ThreadPoolExecutor() as threads:
        pouring = threads.submit(pour)
        try:
            taken = contents(site)
        finally:
            enough.set()
        pouring.result()
    mails = [row["id"] for row in taken.tables["mailturns.incomingmail"]]
    assert len(mails) > len(backup.tables["mailturns.incomingmail"])
    assert mails == [row["mail_id"] for row in taken.tables["mailturns.original"]]
    assert "Stop it" in site.run("restore", "now.zip", "--overwrite", status=2).stderr
    if database == "sqlite":
        wait_for(lambda: list(home.glob("backups/daily-*.zip")), "the daily backup")

    elsewhere = move(site, "elsewhere")
    site.skip_first_start()
    site.run("restore", "now.zip")
    assert (elsewhere / "mail.json").read_text() == (home / "mail.json").read_text()


def test_a_restore_checks_first_asks_first_and_keeps_a_safety_copy(backup, site):
    site.skip_first_start()
    site.run("campaign", "new", "mine", "--referee", "me@example.org")
    before = contents(site)
    assert "--overwrite" in site.run("restore", "site.zip", status=2).stderr
    (site.folder / "spoiled.zip").write_bytes(backup.pack(spoiled="home/secret-key"))
    backup.tables["characters.character"].pop()
    (site.folder / "torn.zip").write_bytes(backup.pack())
    for name, cause in [
        ("spoiled.zip", "checksum"),
        ("torn.zip", "as it was"),
        ("none.zip", "cannot be read"),
    ]:
        assert cause in site.run("restore", name, "--overwrite", status=2).stderr
    after = contents(site)
    assert (after.tables, after.members) == (before.tables, before.members)

    (done,) = site.json("restore", "site.zip", "--overwrite")
    assert Zip(Path(done["safety_copy"]).read_bytes()).tables == before.tables
    assert "There are: marches." in site.run("queue", "mine", status=2).stderr


def test_a_restore_replaces_a_ruined_database(backup, site):
    (site.folder / "home").mkdir()
    (site.folder / "home/xboat.sqlite3").write_text("not a database " * 99)
    assert "damaged" in site.run("restore", "site.zip", status=2).stderr
    (done,) = site.json("restore", "site.zip", "--overwrite")
    assert done["campaigns"] == 1 and Path(done["safety_copy"], "xboat.sqlite3").read_text().startswith(
        "not a"
    )


def test_an_older_database_is_backed_up_before_it_is_migrated_and_that_backup_restores(site):
    older = first_schema()
    site.run("migrate", *next(node for node in older if node[0] == "mailturns"))
    script = """
from backups.schema import applied_schema, tables_at
(table,) = [one for one in tables_at(applied_schema()) if one.__name__ == "Campaign"]
table.objects.create(slug="old", name="Old")
"""
    site.run("shell", "-c", script)
    assert "before migrating" in site.run("queue", "old").stderr
    (made,) = site.folder.glob("home/backups/before-migration-*.zip")
    assert Zip(made.read_bytes()).manifest["migrations"] == sorted(map(".".join, older))
    move(site, "elsewhere")
    assert site.json("restore", made)[0]["campaigns"] == 1


def test_an_older_releases_game_restores(backup, site):
    backup.age(first_schema())
    (site.folder / "older.zip").write_bytes(backup.pack())
    site.skip_first_start()
    site.run("restore", "older.zip")
    assert ["I wait."] in [turn["submissions"] for turn in site.json("queue", "marches")]


def test_a_backup_spoils_no_other_file(site):
    site.skip_first_start()
    for target, cause in [
        ("home/xboat.sqlite3", "left alone"),
        ("home", "folder"),
        ("no/x.zip", "not written"),
    ]:
        assert cause in site.run("backup", target, status=2).stderr


def test_a_campaign_is_downloaded_and_uploaded_in_a_browser(site, page):
    page.goto(site.serve("--demo"))
    if "/signin/" in page.url:
        page.locator("main button").click()
    page.goto(f"{site.url}/c/demo/data/")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the archive").click()
    page.locator("#progress").wait_for(state="hidden")
    page.get_by_role("link", name="Import an archive").click()
    page.get_by_label("Archive", exact=True).set_input_files(download.value.path())
    page.get_by_label("Short name").fill("again")
    page.get_by_role("button", name="Import the campaign").click()
    page.wait_for_url("**/c/again/")
    assert "Bram Tessel" in page.inner_text("main")

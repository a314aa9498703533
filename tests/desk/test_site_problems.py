"""A full disk and a failed backup show at the desk and in /healthz, and clear when mended."""

from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.test import Client

from backups import rotation
from campaign.models import Person
from mailturns.doctor.checks import check_database, check_home
from tests.table import words


@pytest.fixture(autouse=True)
def home(settings, tmp_path, monkeypatch):
    settings.XBOAT_HOME = tmp_path
    monkeypatch.setattr(rotation, "_failed_at", None)
    return tmp_path


@pytest.fixture
def free_mb(monkeypatch):
    """The space on each folder's disk. Any other has plenty."""
    free = {}
    monkeypatch.setattr(
        "shutil.disk_usage", lambda path: SimpleNamespace(free=free.get(str(path), 999) << 20)
    )
    return free


def desk(table, *, operator, path="/c/marches/"):
    Person.objects.filter(pk=table.referee.person.pk).update(is_operator=operator)
    return words(table.referee.browser.get(path))


def health():
    response = Client().get("/healthz")
    return response.status_code, response.json().get("problems")


@pytest.mark.parametrize(
    ("free", "status", "summary"),
    [
        (0, 503, "The disk is full, so mail and changes may not be stored."),
        (99, 200, "The disk is nearly full."),
    ],
)
@pytest.mark.parametrize("disk", ["home", "attachments"])
def test_a_full_disk(table, home, settings, free_mb, disk, free, status, summary):
    folder = str(home) if disk == "home" else settings.STORAGES["default"]["OPTIONS"]["location"]
    free_mb[folder], table.expects_errors = free, status == 503
    assert health() == (status, {"disk": summary})
    assert f"{summary} Free some space on the disk of {folder}" in desk(table, operator=True)
    assert f"{summary} Tell whoever runs this site." in desk(table, operator=False)
    assert summary not in words(table.ana.browser.get("/", follow=True))
    assert [finding.detail for finding in check_home() if not finding.ok] == [summary]

    free_mb[folder] = 100
    assert health() == (200, None) and "The disk" not in desk(table, operator=True)


def test_a_page_or_command_that_fails_on_a_full_disk_blames_the_disk(table, home, free_mb):
    def fail(*_):
        raise OperationalError("disk I/O error")

    free_mb[str(home)], table.expects_errors = 0, True
    table.referee.browser.raise_request_exception = False
    with connection.execute_wrapper(fail):
        page = table.referee.browser.post("/c/marches/", {"prose": "My long reply."})
        with pytest.raises(CommandError, match="The disk is full"):
            call_command("queue", "marches")
        assert [finding.fix.startswith("Free some space") for finding in check_database()] == [True]
    assert "The disk is full" in words(page) and "My long reply." in words(page)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite has daily backups")
def test_a_failed_backup(table, home, free_mb, monkeypatch):
    (home / "backups").touch()
    table.expects_errors = True
    rotation.back_up_daily()
    assert health() == (503, {"backup": "The daily backup failed."})
    assert "File exists" in desk(table, operator=True, path="/c/marches/data/")
    as_referee = desk(table, operator=False)
    assert "The daily backup failed." in as_referee and str(home) not in as_referee

    (home / "backups").unlink()
    monkeypatch.setattr(rotation, "_failed_at", None)
    assert rotation.back_up_daily()
    assert health() == (200, None) and "backup failed" not in desk(table, operator=True)

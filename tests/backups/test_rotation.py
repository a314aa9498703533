from datetime import timedelta

import pytest
from django.utils import timezone

from backups import rotation
from backups.rotation import newest_good_backup
from campaign.progress import ConsoleProgress
from tests.backups.bundles import Zip


@pytest.fixture
def folder(settings, tmp_path, monkeypatch):
    settings.XBOAT_HOME = tmp_path
    monkeypatch.setattr(rotation, "_failed_at", None)
    return rotation.backups_folder()


def test_a_week_of_daily_backups_is_kept_and_a_renamed_one_is_left_alone(table, folder, monkeypatch):
    (folder / "daily-before-the-war.zip").touch()
    start, made = timezone.now(), []
    for day in range(9):
        monkeypatch.setattr(timezone, "now", lambda day=day: start + timedelta(days=day))
        made.append(rotation.back_up_daily())
        assert rotation.back_up_daily() is None
    assert sorted(folder.iterdir()) == [*made[2:], folder / "daily-before-the-war.zip"]
    assert len(Zip(made[-1].read_bytes()).tables["characters.character"]) == 2


def spoil(backup):
    backup.write_bytes(Zip(backup.read_bytes()).pack(spoiled="tables/campaign.campaign.jsonl"))


def empty(backup):
    emptied = Zip(backup.read_bytes())
    emptied.tables = {label: [] for label in emptied.tables}
    backup.write_bytes(emptied.pack())


def cut_short(backup):
    backup.write_bytes(backup.read_bytes()[:999])


@pytest.mark.parametrize("ruin", [spoil, empty, cut_short])
def test_bad_backups_neither_push_out_a_good_one_nor_are_offered(table, folder, monkeypatch, ruin):
    monkeypatch.setattr(rotation, "DAILY_KEPT", 2)
    start, made = timezone.now(), []
    for day in range(5):
        monkeypatch.setattr(timezone, "now", lambda day=day: start + timedelta(days=day))
        made.append(rotation.back_up_daily())
        assert newest_good_backup() == made[-1]
        if day:
            ruin(made[-1])
    assert sorted(folder.iterdir()) == [made[0], *made[-2:]]
    assert newest_good_backup() == made[0]


def test_the_newest_backup_goes_by_when_it_was_made_and_a_safety_copy_comes_last(table, folder):
    daily = rotation.back_up_daily()
    copy = Zip(daily.read_bytes())
    for name, year in [("mine.zip", 2000), ("before-restore-1.zip", 2999)]:
        copy.manifest["made_at"] = f"{year}-01-01T00:00:00+00:00"
        (folder / name).write_bytes(copy.pack())
    for name in (daily.name, "mine.zip", "before-restore-1.zip"):
        assert newest_good_backup() == folder / name
        (folder / name).unlink()
    assert newest_good_backup() is None


def test_an_empty_site_pushes_out_no_backup(transactional_db, folder):
    assert rotation.back_up_daily() is None and not list(folder.iterdir())


def test_a_failure_is_logged_once_and_not_raised(table, folder, caplog):
    folder.rmdir()
    folder.touch()
    table.expects_errors = True
    assert rotation.back_up_daily() is None and rotation.back_up_daily() is None
    assert caplog.text.count("The daily backup failed") == 1


def test_a_lost_attachment_does_not_cost_the_backup(played, folder, caplog):
    file = played.campaign.attachments.get().file
    file.storage.delete(file.name)
    assert rotation.back_up_daily().exists() and file.name in caplog.text


def test_slow_work_shows_its_progress_and_quick_work_is_silent(monkeypatch, capsys):
    clock = iter([0, 0, 0.5, 1.5, 1.6])
    monkeypatch.setattr("campaign.progress.monotonic", lambda: next(clock))
    progress = ConsoleProgress()
    progress.begin("Copying", 4)
    for _ in range(3):
        progress.advance()
    assert capsys.readouterr() == ("", "Copying: 50%\n")

"""Writes this release's data set to tests/releases/VERSION. Run `python -m tests.releases.make`."""

import json
import logging
import os
import shutil
import tempfile
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

import django
from django.core.management import call_command
from django.test.utils import setup_test_environment

from tests.dovecot import Account, dovecot
from tests.releases.dumps import dump
from tests.site import ROOT, SETTINGS


def begin(home):
    for name in [name for name in os.environ if name.startswith(SETTINGS)]:
        del os.environ[name]
    os.environ.update(
        DJANGO_SETTINGS_MODULE="xboat.settings",
        XBOAT_HOME=str(home),
        XBOAT_SEND_DELAY="0",
        EMAIL_URL="smtp://127.0.0.1:9",  # never dialled: the test backend keeps the mail
    )
    home.mkdir()
    (home / "secret-key").write_text("not-a-secret")
    (home / "mail.json").write_text(json.dumps({"XBOAT_ADDRESS": "game@example.org"}))
    django.setup()
    setup_test_environment()
    logging.disable(logging.INFO)
    call_command("migrate", verbosity=0)


def write(home, folder):
    from backups.schema import tables_of
    from tests.releases.facts import facts_of, migration_digests, reply_addresses
    from tests.releases.game import IN_FLIGHT, play
    from tests.releases.names import public_names

    with contextmanager(dovecot.__wrapped__)() as server:
        campaign = play(Account(server))
    if empty := [table._meta.label for table in tables_of() if not table._base_manager.exists()]:
        raise SystemExit(f"Make tests/releases/game.py leave a row in: {', '.join(empty)}.")
    shutil.copytree(home / "attachments", folder / "home/attachments")
    for name in ("secret-key", "mail.json"):
        shutil.copy(home / name, folder / "home")
    database = dump(home / "xboat.sqlite3")
    if any(str(path).encode() in database for path in (home, ROOT)):
        raise SystemExit("The database holds a path of this machine.")
    (folder / "database.sql").write_bytes(database)
    call_command("backup", folder / "backup.zip")
    call_command("archive", "export", campaign.slug, str(folder / "archive.zip"))
    expected = {
        "facts": facts_of(campaign),
        "reply_addresses": reply_addresses(campaign),
        "in_flight": IN_FLIGHT,
        "migrations": migration_digests(),
    }
    modules = (f"{json.dumps(module)}: {json.dumps(names)}" for module, names in public_names().items())
    (folder / "names.json").write_text("{\n" + ",\n".join(modules) + "\n}\n")
    (folder / "expected.json").write_bytes(
        json.dumps(expected, indent=1, ensure_ascii=False).encode() + b"\n"
    )


def main():
    target = Path(__file__).parent / version("xboat")
    if target.exists():
        raise SystemExit(
            f"{target} is recorded already. Raise the version or, if it is unreleased, delete it."
        )
    with tempfile.TemporaryDirectory() as scratch:
        home, made = Path(scratch, "home"), Path(scratch, "made")
        begin(home)
        write(home, made)
        shutil.copytree(made, target)
    print(f"Wrote {target}.")


if __name__ == "__main__":
    main()

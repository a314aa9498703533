"""Checks of what Xboat runs on: its folder, its storage, its database and its workers."""

import secrets
import shutil
from collections.abc import Iterator
from tempfile import TemporaryFile

from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import Error, connection

from campaign.commandline import migrate
from campaign.damage import check_anew, damage_behind, describe, how_to_mend
from campaign.site_problems import backup_problem, disk_problem, full_disk
from mailturns.doctor.findings import Finding
from mailturns.jobs.triggers import celery_app
from mailturns.setup import saved_setup, without_password
from traveller.errors import Refusal

PING_SECONDS = 5


def check_home() -> Iterator[Finding]:
    home = settings.XBOAT_HOME
    try:
        TemporaryFile(dir=home).close()
        saved_setup()
    except OSError as error:
        yield Finding("home", f"{home} cannot be written: {error.strerror}.", "Check XBOAT_HOME’s owner.")
    except Refusal as refusal:
        yield Finding("home", "The saved mail settings are damaged.", str(refusal))
    else:
        free = shutil.disk_usage(home).free // 2**20
        if disk := disk_problem():
            yield Finding("home", disk.summary, disk.fix)
        else:
            yield Finding("home", f"{home}, with {free:,} MB free.")


def check_storage() -> Iterator[Finding]:
    mark = secrets.token_hex(8)
    try:
        name = default_storage.save(f"doctor-{mark}", ContentFile(mark.encode()))
        try:
            with default_storage.open(name) as file:
                fault = "" if file.read() == mark.encode() else "a file came back changed"
        finally:
            default_storage.delete(name)
    except Exception as error:  # each backend has errors of its own
        fault = " ".join(str(error).split()) or type(error).__name__
    if fault:
        fix = "Check XBOAT_STORAGE and XBOAT_STORAGE_OPTIONS."
        yield Finding("storage", f"Attachments cannot be kept: {fault}", fix)
    else:
        yield Finding("storage", "A file was written, read and deleted.")
    if backup := backup_problem():
        yield Finding(backup.name, backup.summary, backup.fix)


def check_database() -> Iterator[Finding]:
    try:
        migrate()
        check_anew(thorough=True)
    except (Error, OSError) as error:
        if damage := damage_behind(error):
            yield Finding("database", describe(damage.cause), how_to_mend(with_paths=True))
            return
        fix = "Start the server that DATABASE_URL names, or correct it."
        if connection.vendor == "sqlite":
            disk = full_disk()
            fix = disk.fix if disk else f"Check {connection.settings_dict['NAME']}, or restore a backup."
        yield Finding("database", " ".join(str(error).split()), fix)
    else:
        yield Finding("database", f"{connection.display_name}, up to date.")


def check_workers() -> Iterator[Finding]:
    if not settings.CELERY_BROKER_URL:
        return
    try:
        with celery_app().connection_for_write() as broker:
            broker.ensure_connection(max_retries=0)
            workers = celery_app().control.ping(timeout=PING_SECONDS, limit=1, connection=broker)
    except Exception as error:
        words = without_password(str(error), settings.CELERY_BROKER_URL)
        fix = "Start it, or correct REDIS_URL."
        if "CERTIFICATE_VERIFY_FAILED" in words:
            fix = (
                "In REDIS_URL, use the host name on its certificate. "
                "For a private authority, add ?ssl_ca_certs=/path/to/ca.pem."
            )
        yield Finding("broker", f"Redis cannot be used: {words}", fix)
        return
    yield Finding("broker", "Redis answers.")
    if workers:
        yield Finding("worker", "A Celery worker answers.")
    else:
        fix = "Run `celery -A xboat worker` and `celery -A xboat beat`, with these same settings."
        yield Finding("worker", "No Celery worker answers.", fix)

"""Attachments in a storage that has no paths and never overwrites, as an object store may be."""

from zipfile import ZipFile

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import Storage, default_storage

from backups.backup import back_up
from campaign.progress import Progress
from mailturns.doctor.checks import check_storage
from mailturns.models import Attachment
from tests.letters import reply_to
from tests.table import deliver, words
from xboat import environment


class Bucket(Storage):
    def __init__(self):
        self.objects = {}

    def _save(self, name, content):
        self.objects[name] = content.read()
        return name

    def _open(self, name, mode):
        if name not in self.objects:
            raise FileNotFoundError(name)
        return ContentFile(self.objects[name], name)

    def exists(self, name):
        return name in self.objects

    def size(self, name):
        return len(self.objects[name])

    def delete(self, name):
        self.objects.pop(name, None)


@pytest.fixture
def objects(settings, monkeypatch):
    monkeypatch.setenv("XBOAT_STORAGE", f"{__name__}.Bucket")
    settings.STORAGES = settings.STORAGES | {"default": environment.storage(settings.XBOAT_HOME)}
    return default_storage.objects


def test_a_file_is_kept_mailed_shown_and_backed_up_with_no_local_path(table, objects, tmp_path):
    def send(text):
        submission = reply_to(table.ana.welcome, text)
        submission.add_attachment(b"a sketch", maintype="image", subtype="png", filename="plan.png")
        deliver(submission)

    send("See this.")
    assert [file.get_payload(decode=True) for file in table.referee.inbox[-1].iter_attachments()] == [
        b"a sketch"
    ]
    (name,) = objects
    objects[name] = b"a ske"
    send("Once more.")
    assert objects == {name: b"a sketch"}, "a file that was cut short is stored again under its name"
    page = f"/files/{Attachment.objects.get().pk}/"
    assert table.ana.browser.get(page).getvalue() == b"a sketch"
    back_up(tmp_path / "site.zip", Progress())
    assert ZipFile(tmp_path / "site.zip").read(f"files/{name}") == b"a sketch"

    objects.clear()
    assert "This file is missing" in words(table.ana.browser.get(page))


def test_the_doctor_tries_the_storage_and_leaves_nothing_in_it(objects, settings):
    assert [finding.ok for finding in check_storage()] == [True] and objects == {}
    settings.STORAGES = settings.STORAGES | {"default": {"BACKEND": "tests.Missing"}}
    assert [finding.ok for finding in check_storage()] == [False]

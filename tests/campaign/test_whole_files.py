"""Files that are in use, under an imitation of Windows, which then neither replaces nor removes them."""

import json
import os
from pathlib import Path

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from campaign import whole_files
from campaign.progress import FileProgress
from mailturns.attachments import delete_stored
from mailturns.links import page_url, remember_local_url
from mailturns.setup import forget_setup, save_setup, saved_setup
from traveller.errors import Refusal


@pytest.fixture
def in_use(monkeypatch, settings, tmp_path):
    """Maps a file to the number of tries that it will still refuse."""
    settings.XBOAT_HOME, refusals = tmp_path, {}

    def refusing(real):
        def use(*paths):
            if refusals.get(path := Path(paths[-1])):
                refusals[path] -= 1
                raise PermissionError(13, "Access is denied")
            return real(*paths)

        return use

    for owner, name in (os, "replace"), (os, "unlink"), (os, "remove"), (Path, "read_bytes"):
        monkeypatch.setattr(owner, name, refusing(getattr(owner, name)))
    monkeypatch.setattr(whole_files, "PAUSES", (0, 0, 0))
    return refusals


def test_each_shared_file_is_waited_for(in_use, tmp_path):
    def while_in_use(name, act):
        in_use[tmp_path / name] = 3
        result = act()
        assert in_use[tmp_path / name] == 0
        return result

    while_in_use("mail.json", lambda: save_setup({"XBOAT_ADDRESS": "é@example.org"}))
    assert while_in_use("mail.json", saved_setup) == {"XBOAT_ADDRESS": "é@example.org"}
    while_in_use("mail.json", forget_setup)
    assert saved_setup() == {}
    while_in_use("local-url", lambda: remember_local_url("http://localhost:1"))
    assert while_in_use("local-url", lambda: page_url("signin")).startswith("http://localhost:1/")
    while_in_use("progress", FileProgress(tmp_path / "progress").show)
    assert json.loads((tmp_path / "progress").read_text())["done"] == 0
    stored = default_storage.save("in-use", ContentFile(b"x"))
    while_in_use(default_storage.path(stored), lambda: delete_stored(stored))
    assert not default_storage.exists(stored)


def test_a_file_that_stays_in_use_is_left_as_it_was(in_use, tmp_path):
    save_setup({"XBOAT_ADDRESS": "old@example.org"})
    in_use[tmp_path / "mail.json"] = in_use[tmp_path / "progress"] = 4
    with pytest.raises(Refusal, match=r"mail\.json was not written: Access is denied"):
        save_setup({"XBOAT_ADDRESS": "new@example.org"})
    FileProgress(tmp_path / "progress").show()  # the work goes on without its count
    assert saved_setup() == {"XBOAT_ADDRESS": "old@example.org"}
    assert [file.name for file in tmp_path.iterdir()] == ["mail.json"]

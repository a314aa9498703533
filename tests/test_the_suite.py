"""The suite's own machinery: which tests the quick run leaves out, and set-ups that are copied."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.files.storage import default_storage

from mailturns.attachments import keep_file, read_whole
from tests import copies
from tests.copies import played_once, read_rows, write_rows


def test_no_test_is_marked_slow_by_hand():
    files = Path(__file__).parent.rglob("*.py")
    marked = [file.name for file in files if re.search(r"mark\.slow", file.read_text())]
    assert not marked, "Remove the mark. It follows from a test's fixtures: see tests/conftest.py."


def test_a_quick_test_cannot_start_a_program(request):
    assert not request.node.get_closest_marker("slow")
    with pytest.raises(pytest.fail.Exception, match="run_program"):
        subprocess.run([sys.executable, "--version"])


def test_a_test_that_asks_for_a_program_is_slow(request, run_program):
    assert request.node.get_closest_marker("slow")
    assert run_program([sys.executable, "--version"]).stdout.startswith(b"Python")


def test_a_copy_has_the_rows_files_mail_and_objects_of_its_set_up(table, monkeypatch):
    monkeypatch.setattr(copies, "FRESH_SECONDS", 10**6)
    runs, start = [], read_rows()

    @played_once
    def with_cy(table):
        runs.append(1)
        table.cy = table.seat("Cy")
        return table.cy, keep_file(table.campaign, "map.txt", "text/plain", b"a map")

    first, file = with_cy(table=table)
    played = read_rows()
    first.writes("I spoil it.")
    first.address = "spoilt@example.org"
    default_storage.delete(file.file.name)
    write_rows(start, over=read_rows())

    cy, file = with_cy(table=table)
    assert (len(runs), read_rows(), read_whole(file)) == (1, played, b"a map")
    assert cy is table.cy and [mail["X-Xboat-Mail"] for mail in cy.inbox] == ["welcome"]


@pytest.mark.parametrize("change", ["rows", "address", "age"])
def test_a_set_up_runs_again_when_its_copy_would_not_fit(table, settings, monkeypatch, change):
    runs = []
    set_up = played_once(lambda: runs.append(1))
    set_up()
    if change == "rows":
        table.seat("Cy")
    elif change == "address":
        settings.XBOAT_ADDRESS = "other@example.org"
    else:
        monkeypatch.setattr(copies, "FRESH_SECONDS", 0)
    set_up()
    assert len(runs) == 2

"""A program written against any release still finds its names, and may call them as it did."""

import json
import sys
from pathlib import Path

import pytest
from django.http import QueryDict

from mailturns.actions.turns import open_part
from mailturns.writing import Writing
from old_names.moved import MODULES, NAMES
from tests.releases.names import arguments_of, find, still_takes

RELEASES = sorted(Path(__file__).parent.glob("*/names.json"))


@pytest.mark.parametrize("recorded", RELEASES, ids=lambda path: path.parent.name)
def test_every_released_name_works_from_its_old_path(recorded):
    broken = []
    for module, names in json.loads(recorded.read_bytes()).items():
        for name, old in names.items():
            try:
                new = " ".join(arguments_of(find(module, name)) or ())
            except (ImportError, AttributeError):
                broken.append(f"{module}.{name} is gone")
                continue
            if old and new and not still_takes(old, new):
                broken.append(f"{module}.{name} took ({old}) and takes ({new})")
    assert not broken


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("a b= c= * by d=", True),
        ("a= b= by= *", True),
        ("a b * by", False),
        ("b= a= * by", False),
        ("a b= * by d", False),
        ("a b= *", False),
        ("a * b= by", False),
    ],
)
def test_arguments_may_only_be_added_with_defaults(new, fits):
    assert still_takes("a b= * by", new) == fits


def test_only_released_names_are_kept():
    released = {
        f"{module}:{name}"
        for recorded in RELEASES
        for module, names in json.loads(recorded.read_bytes()).items()
        for name in ("", *names)
    }
    kept = {f"{module}:" for module in MODULES}
    kept |= {f"{module}:{name}" for module, names in NAMES.items() for name in names}
    assert kept <= released


def test_each_way_of_importing_an_old_name_works_in_a_new_process(run_program):
    script = """
import django
django.setup()
import desk.keeping.archive.exporting
from desk.keeping import settling
from desk.keeping.making_way import *
from mailturns.reading import *
from mailturns.reading.mime import *
import backups.archive.exporting, backups.restore
assert Opened is ParsedMail and Part is MimePart
assert desk.keeping.archive.exporting.export_campaign is backups.archive.exporting.export_campaign
assert settling.Held is backups.restore.Held and make_way is backups.restore.keep_safety_copy
assert not hasattr(settling, "never_there") and not hasattr(desk.keeping, "never_there")
"""
    done = run_program([sys.executable, "-c", script], cwd=Path(__file__).parents[2], text=True)
    assert done.returncode == 0, done.stderr


def test_the_reply_pages_context_keeps_its_first_keys_at_its_old_path(table):
    ed = table.seat("Ed")
    table.meet(table.ana, ed)
    table.referee.sends(ed, "Ed stays behind.", time="5 weeks")
    turn_context = find("desk.replying.beside", "turn_context")
    context = turn_context(open_part(table.ana.character).turn, Writing(), QueryDict("due=7"))
    assert [prose for _, prose in context["later"]] == ["Ed stays behind."]
    assert [one.character.name for one in context["afterwards"]] == ["Ana"]
    assert (context["put_off"], context["told"]) == ({7}, [])

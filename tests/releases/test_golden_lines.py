"""Stored lines mean in every release what they meant when they were written.

Each case in `golden_lines.jsonl` has rows of `Change`, the case that they come `after`, and the facts of the
sheet that they `give`: those that differ from that earlier case's. Where a case names a release, that
release's own code worked them out. Add cases for a new kind or form of line, and never change one.
"""

import json
from collections.abc import Mapping
from dataclasses import is_dataclass
from decimal import Decimal
from functools import cache
from pathlib import Path

import pytest

from characters.models import Change
from characters.sheets import replay
from traveller import effects, figures, sheets
from traveller.effects import KINDS
from traveller.ships import limits
from traveller.ships.particulars import COMPUTER, SHIP, parse_phrases, split_list

LINES = Path(__file__).with_name("golden_lines.jsonl").read_text(encoding="utf-8").splitlines()
CASES = {case["case"]: case for case in map(json.loads, LINES)}
COLUMNS = ("kind", "name", "by", "to", "note")


def facts(value, path=""):
    """Flatten a sheet into paths such as `ships.0.fuel`. A mapping stays a list, since its order shows."""
    if is_dataclass(value) or isinstance(value, tuple):
        parts = vars(value).items() if is_dataclass(value) else enumerate(value)
        found = {} if is_dataclass(value) else {path: len(value)}
        for name, part in parts:
            found |= facts(part, f"{path}.{name}".lstrip("."))
        return found
    if isinstance(value, Mapping):
        return {path: [[name, facts(entry)[""]] for name, entry in value.items()]}
    return {path: f"{value.normalize():f}" if isinstance(value, Decimal) else value}


@cache
def story(name):
    """Return a case's rows from the very first, and all the facts that they give."""
    case = CASES[name]
    rows, known = story(case["after"]) if case["after"] else ([], {})
    own = [Change(**dict(zip(COLUMNS, row, strict=True))) for row in case["rows"]]
    return rows + own, known | case["give"]


def differences(*, ignoring=()):
    found = {}
    for name in CASES:
        rows, expected = story(name)
        sheet, skipped = replay(rows)
        actual = facts(sheet) | {"life": sheet.life}
        wrong = {
            path: (fact, actual.get(path)) for path, fact in expected.items() if actual.get(path) != fact
        }
        if skipped or wrong.keys() - set(ignoring):
            found[name] = wrong, skipped
    return found


def test_every_case_gives_its_sheet():
    assert differences() == {}


def test_no_tighter_limit_changes_a_sheet(monkeypatch):
    for field in limits.LIMITS:
        monkeypatch.setitem(limits.LIMITS, field, (0, 0))
    monkeypatch.setattr(effects, "LARGEST", 0)
    monkeypatch.setattr(effects, "LONGEST_LINE", 1)
    assert differences() == {}


@pytest.mark.parametrize("points", [1, 9])
def test_life_that_a_line_set_outlives_the_formula(monkeypatch, points):
    monkeypatch.setattr(sheets, "life_points_for", lambda physical: points * max(physical, 1))
    monkeypatch.setattr(sheets.Sheet, "modifier", lambda sheet, trait: (sheet.score(trait) or 0) // 3)
    assert differences(ignoring=("life", "damage")) == {}
    setting = [name for name, case in CASES.items() if sets_life(*case["rows"][-1])]
    assert len(setting) > 30
    for rows, expected in map(story, setting):
        assert replay(rows).sheet.life == expected["life"], rows[-1]


def sets_life(kind, name, by, to, note):
    return kind == "life" and not by and to.lower() != "full"


def test_a_changed_reading_is_noticed(monkeypatch):
    monkeypatch.setitem(figures._UNITS, "kcr", 1024)
    assert differences()


def test_the_cases_have_every_kind_form_and_phrase():
    rows = [row for case in CASES.values() for row in case["rows"]]
    forms = {(name, False) for name in KINDS} | {(name, True) for name, kind in KINDS.items() if kind.amount}
    assert {(kind, bool(by)) for kind, _, by, *_ in rows} == forms
    for name, phrases in (("ship", SHIP), ("computer", COMPUTER)):
        parts = {part for kind, _, _, to, _ in rows if kind == name for part in split_list(to)}
        given = {field for part in parts for field in parse_phrases(part, phrases, example="")}
        assert given == {field for field, _ in phrases.values()}

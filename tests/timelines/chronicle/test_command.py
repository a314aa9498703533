import os
import sys
from pathlib import Path

import pytest
from django.core.management import call_command

from tests.timelines.chronicle.tales import csv_of

CHECKOUT = Path(__file__).parents[3]
CASES = CHECKOUT / "../shared/cases/chronicles"
TOO_SOON = csv_of("start,Ana,,,Regina", "start,Bo,,,Regina", "meet,Ana,Bo", "pass,Ana,,9 days", "meet,Ana,Bo")


@pytest.fixture
def chronicle(run_program, tmp_path):
    def run(*arguments, given=b""):
        command = [sys.executable, CHECKOUT / "manage.py", "chronicle", *arguments]
        return run_program(command, input=given, env={**os.environ, "XBOAT_HOME": str(tmp_path)})

    return run


@pytest.mark.skipif(not CASES.is_dir(), reason="shared cases are not beside this checkout")
@pytest.mark.parametrize("case", ["amendments", "house-rule", "letter-before-first-meeting"])
def test_the_shared_cases_agree(case, chronicle):
    done = chronicle(CASES / f"{case}.csv", "--json")
    assert done.stdout.decode().splitlines() == (CASES / f"{case}.jsonl").read_text().splitlines()
    assert done.returncode == 1


def test_unusable_input_prints_no_verdict(chronicle):
    done = chronicle("-", given=TOO_SOON + b"pass,Cy,,1 day")
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"Line 7: Nobody named" in done.stderr


@pytest.mark.parametrize(
    ("options", "characters", "remark"),
    [
        ([], 0, "Nothing was stored"),
        (["--skip-refused"], 2, "Stored 4 events"),
        (["--skip-refused", "--dry-run"], 0, "dry run"),
    ],
)
def test_a_refusal_is_explained_and_stops_the_import(stage, tmp_path, capsys, options, characters, remark):
    (tmp_path / "in.csv").write_bytes(TOO_SOON)
    with pytest.raises(SystemExit, match="1"):
        call_command("chronicle", tmp_path / "in.csv", "--into", "marches", *options)
    out, err = capsys.readouterr()
    assert "Bo must first play 1 week 2 days more." in out
    assert "- line 4: Ana and Bo met at Regina" in out
    assert remark in err
    assert stage.campaign.characters.filter(player=None).count() == characters


def test_an_export_names_what_it_leaves_out(stage, tmp_path, capsys):
    stage.start("Ana")
    call_command("chronicle", tmp_path / "out.csv", "--export", "marches")
    assert (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()[1:] == ["start,Ana,,,Regina,"]
    assert "- Who plays each character (1)" in capsys.readouterr().err

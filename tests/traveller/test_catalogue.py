"""What holds for every procedure and every table."""

import json
import random
from collections import Counter
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from mailturns.commands.players import VERBS
from mailturns.commands.referees import DIRECTIVES
from tests.traveller.playing import guess, run, seeded, sheet_of
from traveller.catalogue import declared, procedures, tables
from traveller.errors import Refusal
from traveller.procedures import Procedure
from traveller.tables import Table

CASES = Path(__file__).parents[3] / "shared" / "cases" / "rules.jsonl"


def rule(*arguments):
    printed = StringIO()
    call_command("rule", *arguments, stdout=printed)
    return printed.getvalue()


@pytest.mark.skipif(not CASES.exists(), reason="the shared cases are not beside the checkout")
def test_the_shared_cases_pass_through_the_command():
    for case in map(json.loads, CASES.read_text().splitlines()):
        typed = [f"{key}={value}" for key, value in case["args"].items()]
        got = json.loads(rule(case["rule"], *typed, "--dice", ",".join(map(str, case["dice"])), "--json"))
        assert {key: got[key] for key in case["expect"]} == case["expect"], case
        assert got["unused_dice"] == [], case


def test_the_command_lists_and_explains_the_rules():
    assert [json.loads(line)["rule"] for line in rule("--json").splitlines()] == list(procedures())
    assert "difficulty" in rule("task", "--explain")
    assert "= 10" in rule("task", "skill=Pilot", "--sheet", "skill Pilot = 3", "--dice", "3,4")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["tsak"], "Did you mean task"),
        (["fall"], "needs: metres"),
        (["fall", "metres=high"], "metres: “high” is not a number"),
        (["fall", "metres=1", "metres=2"], "given twice"),
        (["fall", "meters=1"], "Did you mean metres"),
        (["task", "--dice", "3"], "needs 1 more"),
    ],
)
def test_the_command_names_the_cause(arguments, cause):
    with pytest.raises(CommandError, match=cause) as error:
        rule(*arguments)
    assert error.value.returncode == 2


@pytest.mark.parametrize("kind", [Procedure, Table])
def test_no_name_is_used_twice(kind):
    names = Counter(
        thing.name for thing in {id(it): it for it in declared() if isinstance(it, kind)}.values()
    )
    assert [name for name, count in names.items() if count > 1] == []
    assert kind is Table or not names.keys() & {*VERBS, *DIRECTIVES, "end"}


def test_a_line_of_mail_gives_a_rules_arguments():
    typed = procedures()["task"].split("land the ship, skill = Starship Ops  MOD=-1; trait=“Dexterity”")
    assert typed == {"purpose": "land the ship", "skill": "Starship Ops", "mod": "-1", "trait": "Dexterity"}


def test_every_table_reads_back_as_written_or_as_a_spreadsheet_copies_it():
    for table in tables().values():
        rows = [[column.name.upper() for column in table.columns], *table.cells()]
        pasted = "\r\n\r\n".join("\t".join(reversed(row)) + "\t" for row in rows)
        assert table.replaced_by(table.as_text()).rows == table.replaced_by(pasted).rows == table.rows, (
            table.name
        )
        assert table.origin == "printed" or table.note, table.name


def test_each_column_of_a_table_has_a_heading_of_its_own():
    headings = {name: [column.ask.label for column in table.columns] for name, table in tables().items()}
    assert headings["ships"][:5] == ["Name", "Tons", "Jump", "Thrust", "Hold"]
    assert [name for name, labels in headings.items() if len(set(labels)) < len(labels)] == []


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("classic-careers", " | 2+ | 2+ | | | 2 | 1", "Line 1: Its career is blank"),
        ("computer-help", "1 | 0\n2 | 1\n3 | 1\n4 | 2\n5 | 2\n6 | 2\n7 | 3\n8 | 3", "for: 9; self-aware.$"),
        ("ship-rates", "stateroom | 500", "needs a row for: life support"),
        ("bribes", "100 | 1", "needs a row for 0"),
    ],
)
def test_a_table_that_the_rules_could_not_use_is_refused(name, text, cause):
    with pytest.raises(Refusal, match=cause):
        tables()[name].replaced_by(text)


@pytest.mark.parametrize("name", list(procedures()))
def test_any_arguments_within_bounds_give_an_outcome_or_a_refusal(name):
    """`run` checks that the effects read back and apply."""
    generator = random.Random(name)
    rolled = run("classic-character", seeded(3)).effects
    sheets = [sheet_of(), sheet_of(*map(str, rolled), "credits +MCr500", "life -4")]
    for seed in range(12):
        wanted = [it for it in procedures()[name].arguments if it.required or generator.random() < seed / 20]
        typed = {it.name: guess(it, generator) for it in wanted}
        try:
            outcome = run(name, seeded(seed), sheet=sheets[seed % 2], **typed)
        except Refusal as refusal:
            assert "The change “" not in str(refusal), typed
        else:
            assert outcome.referee and outcome.seconds >= 0, typed
            hidden = [roll for roll in outcome.rolls if roll.secret]
            assert not [roll for roll in hidden if str(roll) in outcome.player], typed

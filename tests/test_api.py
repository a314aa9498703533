"""`docs/api.md` lists what the API modules offer, its examples run, and its warnings are true."""

import json
import re
import sys

import pytest

import traveller.api
import xboat.api
from characters.actions import create_character
from characters.sheets import change_sheet
from tests.releases.names import API_PAGE, public_names
from tests.site import ROOT

RUN_EACH = """
import json, sys
for example in json.load(sys.stdin):
    exec(example, {"__name__": "__main__"})
"""


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), flags=re.S | re.M)


@pytest.fixture
def python(site, run_program):
    def run(script, stdin="", **env):
        env = site.env | {"PYTHONUTF8": "1", "PYTHONPATH": str(ROOT), **env}
        command = [sys.executable, "-c", script]
        return run_program(command, input=stdin, env=env, cwd=site.folder, encoding="utf-8")

    return run


@pytest.mark.parametrize("module", [xboat.api, traveller.api])
def test_the_page_and_the_module_list_the_same_names(module):
    listed = {name for name in public_names()[module.__name__] if "." not in name}
    assert listed == set(module.__all__)


def test_a_release_records_the_page_s_names_with_their_arguments():
    recorded = public_names()
    assert set(recorded) == {"xboat.api", "traveller.api"}
    assert recorded["xboat.api"]["edit_sheet"] == "character effects * seen= by"
    assert recorded["traveller.api"]["Play.remark"] == "self sentence *"


def test_the_examples_print_what_the_page_says(site, python):
    del site.env["XBOAT_SEND_DELAY"]
    done = python(RUN_EACH, json.dumps(blocks(API_PAGE, "python")), DJANGO_SETTINGS_MODULE="another.project")
    assert (done.stderr, done.stdout) == ("", "".join(blocks(API_PAGE, "text")))
    assert (site.folder / "site.zip").exists()


def test_a_process_of_another_django_project_is_told_what_to_do(python):
    done = python("from django.conf import settings; settings.configure(); import xboat.api")
    assert "Import xboat.api in a process of its own." in done.stderr


def test_the_rule_in_the_guide_runs():
    names = {}
    exec(blocks(ROOT / "docs/developers/extending.md", "python")[0], names)
    outcome = names["gossip"].run(traveller.api.Play(traveller.api.GivenDice([4])), {"mod": "1"})
    assert outcome.values == {"heard": "a patron"}


def test_parts_of_an_action_break_the_pages_that_the_page_names(table):
    referee = table.referee
    change_sheet(table.ana.character, xboat.api.parse_effects("credits +5"), by=referee.person)
    cy = create_character(table.campaign, "Cy", start_date=None, by=referee.person)
    referee.browser.raise_request_exception = False
    for page in [("sheet", table.ana.pk), ("character", cy.pk), ("reply", cy.pk), ("queue",)]:
        assert referee.browser.get(referee.url(*page)).status_code == 500
    table.expects_errors = True

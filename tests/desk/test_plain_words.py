"""Phrases that meant nothing to a new referee stay off the pages and out of the mail."""

import re

import pytest
from django.urls import reverse

from tests.letters import text_of
from tests.site import ROOT
from tests.table import words
from tests.traveller.playing import run, seeded, sheet_of
from traveller.catalogue import procedures
from traveller.dice import Dice
from traveller.errors import Refusal
from traveller.labels import for_a_mail, refusal_in_labels
from traveller.procedures import Play

DIALECT = re.compile(
    "what was cut|wave it through|waved (through|past)|ties no clocks|clocks? floats?|after all of those"
    r"|observations declared|afresh|market \w+ = rolled|roll of \d+ stands|period \d+"
    r"|lost from the rule texts|claimed [-+]\d|shared time|filed with your turn",
    re.IGNORECASE,
)


def test_no_template_has_them_in_any_of_its_branches():
    templates = [path for path in (ROOT / "templates").rglob("*") if path.is_file()]
    found = {path.name: DIALECT.search(path.read_text(encoding="utf-8")) for path in templates}
    assert len(found) > 100 and {name: match[0] for name, match in found.items() if match} == {}


def test_an_argument_answers_to_its_plainer_word_and_its_own_name():
    rule = procedures()["buy-cargo"]
    assert rule.split("reroll=yes") == rule.split("afresh=yes") == {"afresh": "yes"}


def test_no_page_or_mail_has_them(table, every_url):
    referee, (in_campaign, elsewhere) = table.referee, every_url
    paths = [referee.url(name, *arguments) for name, arguments in in_campaign.items()]
    paths += [reverse(name, args=arguments) for name, arguments in elsewhere.items()]
    pages = {path: referee.browser.get(path) for path in paths}
    said = {path: words(page) for path, page in pages.items() if "html" in page.get("Content-Type", "")}
    said["mail"] = " ".join(map(text_of, referee.inbox + table.ana.inbox))
    found = {where: DIALECT.search(text) for where, text in said.items()}
    assert len(found) > 50 and {where: match[0] for where, match in found.items() if match} == {}


def test_no_rule_is_introduced_by_its_dice():
    leads = {rule.name: rule.summary.split(". ")[0] for rule in procedures().values()}
    assert {name: lead for name, lead in leads.items() if re.search(r"\dD\b|\d\+", lead)} == {}


@pytest.mark.parametrize(
    ("rule", "arguments", "says"),
    [
        ("tas-claim", {}, r"The next benefit is due in \d+ days\."),
        ("ask-locals", {}, "Streetwise is the skill for criminals"),
        ("psionic-hunch", {"strength": 6}, "Psionic strength is 6, and hunches need 9"),
    ],
)
def test_an_account_says_what_its_figures_mean(rule, arguments, says):
    outcome = run(rule, seeded(1), sheet=sheet_of("tas = yes"), play={"clock": 10**7}, **arguments)
    assert re.search(says, outcome.referee)


def test_every_argument_is_read_by_the_word_that_is_taught_and_that_has_no_underscore():
    for rule in procedures().values():
        for it in rule.arguments:
            assert "_" not in it.key
            assert rule.split(f"{it.key}=1") == rule.split(f"{it.name}=1") == {it.name: "1"}


def test_a_refusal_names_a_field_by_its_label():
    fight = procedures()["fight"]

    def refusal(line):
        with pytest.raises(Refusal) as caught:
            fight.run(Play(Dice(lambda sides: 1)), fight.split(line))
        return str(caught.value)

    assert for_a_mail(fight, refusal("thug at-once=9")) == "“Targets at once”: It may be 3 at most."
    _, why = refusal_in_labels(fight, refusal("2 Thugs, club, str 99"))
    assert why.startswith("In “2 Thugs”: “Strength” must be a whole number")

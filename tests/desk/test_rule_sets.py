"""Switching whole groups of rules off."""

from mailturns.models import Draft
from tests.table import words
from traveller.catalogue import procedures
from traveller.rule_sets import OPTIONAL, RULE_SETS

OFF = "rules are switched off in this campaign"


def switch_off(table, *names):
    table.referee.posts("settings", do="rules", used=[name for name in OPTIONAL if name not in names])


def test_a_set_that_is_off_is_not_listed_and_does_not_run_until_it_is_on_again(table):
    ana, referee = table.ana, table.referee
    referee.works_out(ana, "vacuum")
    rolled = ana.rolls
    switch_off(table, "Hazards")
    assert "/vacuum" not in words(referee.opens("rules")) and "/fight" in words(referee.opens("rules"))
    assert f"The Hazards {OFF}" in words(referee.works_out(ana, "vacuum"))
    assert rolled and ana.rolls == rolled
    switch_off(table)
    referee.works_out(ana, "vacuum")
    assert len(ana.rolls) == 2 * len(rolled)


def test_by_mail_both_the_player_and_the_referee_are_told(table):
    switch_off(table, "Travel")
    table.ana.writes("Away!\n\n/jump Efate\n\n/help")
    told = " ".join(table.ana.last.split())
    assert f"The Travel {OFF}" in told and "/library TERM" in told and "/jump WORLD" not in told
    assert not table.ana.character.rule_requests.exists()
    table.referee.answers("You walk.\n\n/walk 5")
    assert f"The Travel {OFF}" in Draft.objects.get().warning


def test_an_exception_names_a_rule_of_its_own_set():
    for group, rule_set in RULE_SETS.items():
        assert {procedures()[name].group for name in rule_set.except_for} <= {group}

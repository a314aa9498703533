"""Buying, selling, paying and giving, as pure rules."""

import pytest

from tests.traveller.playing import run, sheet_of
from traveller.catalogue import procedures
from traveller.dice import GivenDice
from traveller.effects import apply_effects, parse_effects
from traveller.errors import Refusal
from traveller.everyday import recognise
from traveller.others import Other
from traveller.procedures import Play
from traveller.rules.fast import armour
from traveller.rules.fast.combat import weapons
from traveller.rules.gurps import equipment
from traveller.rules.money.prices import OTHER_NAMES, PRICES
from traveller.rules.money.slips import lone_wages, unpaid_gear

SHEET = sheet_of("credits +5000", "gear Cutlass +2", "gear Medkits +1")
SCENE = {"name": "Ana", "company": lambda: [Other("Bo Vance", sheet_of())], "absent": lambda: ["Cy"]}
NATURAL = {"fists", "small natural attack", "claws", "teeth", "dewclaw", "venomous bite"}


def typed(line, **play):
    name, _, words = line.partition(" ")
    return run(name, sheet=SHEET, play=SCENE | play, **procedures()[name].split(words))


@pytest.mark.parametrize(
    ("line", "own", "theirs"),
    [
        ("buy 2 Medkit Cr900", "gear Medkits +2; credits -1,800", ""),
        ("buy 2 daggers for 1,000 cr each", "gear Dagger +2; credits -2,000", ""),
        ("buy Cloth armour", "gear Cloth armour +1; credits -250", ""),
        ("buy an orchid for Cr12.50.", "gear Orchid +1; credits -12.5", ""),
        ("buy rusty sword x2", "gear Rusty sword +2; credits -320", ""),
        ("sell 2 cutlasses", "gear Cutlass -2; credits +120", ""),
        ("sell medkit Cr0", "gear Medkits -1", ""),
        ("pay Bo Cr500 for the ale", "credits -500", "credits +500"),
        ("pay 1,500 to bo vance, rent", "credits -1,500", "credits +1,500"),
        ("pay Cr5", "credits -5", "credits +5"),
        ("pay the clerk Cr5 anyway=yes", "credits -5", ""),
        ("give 2 Cutlass to Bo", "gear Cutlass -2", "gear Cutlass +2"),
        ("give Bo 2 cutlasses", "gear Cutlass -2", "gear Cutlass +2"),
        ("give Bo Vance cutlass", "gear Cutlass -1", "gear Cutlass +1"),
    ],
)
def test_a_line_changes_both_sides(line, own, theirs):
    def lines(effects):
        return "; ".join(str(one).removesuffix(one.note).strip() for one in effects)

    outcome = typed(line)
    assert (lines(outcome.effects), lines(outcome.for_others.get("Bo Vance", ()))) == (own, theirs)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("buy 6 Medkit Cr900", "It costs Cr5,400, and Ana has Cr5,000"),
        ("buy Medkit 900", "Cr before the price"),
        ("buy 2 Medkit for Cr1800", "for all or for each"),
        ("buy Medkit -Cr5", "at least 0"),
        ("buy 1.5 Medkit", "whole number"),
        ("buy Medkitt", "Did you mean Medkit"),
        ("buy orchid", "not on the price list"),
        ("sell 3 Cutlass", "has only 2"),
        ("sell Rifle", "has no “Rifle”"),
        ("pay Bo -500", "at least 0"),
        ("pay Bo Cr9000", "Ana has Cr5,000"),
        ("pay Ana Cr5", "own name"),
        ("pay Cy Cr5 anyway=yes", "^Cy is not with Ana. They must first meet"),
        ("pay Boo Cr5", "no sheet would gain it"),
        ("give Bo Cr5", "/pay"),
        ("wage pilot from Cy", "Cy is not with Ana"),
        ("wage Cr0 from Bo", "draws no wage"),
    ],
)
def test_a_refusal_names_its_cause(line, cause):
    with pytest.raises(Refusal, match=cause):
        typed(line)


def test_the_list_prices_every_weapon_and_armour_that_the_rules_know():
    tables = (weapons.WEAPONS, armour.ARMOUR, equipment.GUNS, equipment.BLADES, equipment.ARMOUR)
    known = {name for table in tables for name in table.names} - NATURAL
    assert [name for name in known if not recognise(name, PRICES.names, OTHER_NAMES)] == []
    for suit in equipment.ARMOUR:
        assert suit.cost in (None, PRICES.named(recognise(suit.armour, PRICES.names, OTHER_NAMES).name).price)


def test_what_is_bought_counts_in_a_fight_as_what_was_asked_for():
    play = Play(GivenDice([]))
    for row in (*weapons.WEAPONS, *armour.ARMOUR):
        if row.name not in NATURAL:
            name = run("buy", item=row.name, anyway="yes").values["item"]
            found = weapons.recognise_weapon(play, name) or armour.recognise_protection(
                play, armour.ARMOUR, name
            )
            assert found.dice == row.dice, name


def test_law_and_tech_level_are_told_and_the_list_can_be_replaced():
    assert not typed("buy Revolver world=A788894-4").warning
    assert "law level 5" in typed("buy Revolver world=A788895-4").warning
    assert "tech level 3" in typed("sell Medkit Cr5 world=A788899-3").warning
    own = {"prices": PRICES.replaced_by("Orchid | 70 | 60 | 0 |")}
    assert typed("buy 2 orchids", replaced=own).values["total"] == 140
    assert "made up" in typed("buy Rope").referee


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ("gear Cloth armour +1 Cr250", "/buy Cloth armour Cr250"),
        ("gear Cloth armour Cr250", "/buy Cloth armour Cr250"),
        ("gear Medkit -2 sold at 400 credits; credits -30 lunch", "/sell 2 Medkit Cr400"),
        ("gear Medkit +2 Cr900; credits -1800", ""),
        ("gear Rope +1 Cr20; gear Tent +1 Cr180; credits -200", ""),
        ("gear Ruby +1 worth Cr5,000; gear Crate +2 from bay 9", ""),
    ],
)
def test_a_price_that_nobody_pays_is_warned_of(lines, advice):
    warnings = list(unpaid_gear(parse_effects(lines.replace("; ", "\n"))))
    assert [advice in warning for warning in warnings] == ([True] if advice else [])


def test_a_wage_has_a_twin_only_for_a_character_and_one_without_it_is_warned_of():
    assert not typed("wage Cr3,000 from Tukera Lines as steward").for_others
    outcome, before = typed("wage pilot from Bo"), {"Ana": SHEET, "Bo Vance": sheet_of()}
    one = before | {"Ana": apply_effects(SHEET, outcome.effects)}
    both = one | {"Bo Vance": apply_effects(sheet_of(), outcome.for_others["Bo Vance"])}
    assert [other for other, _ in lone_wages("Ana", before, one)] == ["Bo Vance"]
    assert not list(lone_wages("Ana", before, both))

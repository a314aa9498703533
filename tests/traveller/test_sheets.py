from decimal import Decimal

import pytest

from tests.traveller.playing import sheet_of
from traveller.effects import KINDS, parse_effect, parse_effects
from traveller.errors import Refusal
from traveller.figures import format_credits, parse_credits
from traveller.readout import describe_sheet


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("Cash: −Cr1,500, a bribe", "credits -1,500 a bribe"),
        ("credits + MCr2.5 salvage", "credits +2,500,000 salvage"),
        ("credits -1 500", "credits -1,500"),
        ("credits -20 3 beers at -1 each", "credits -20 3 beers at -1 each"),
        ("life -7.", "life -7"),
        ("trait dex +1", "trait Dexterity +1"),
        ("skill medicine=2", "skill Medical = 2"),
        ("gear PGMP-12", "gear PGMP-12 +1"),
        ("gear Low Passage -1 used", "gear Low Passage -1 used"),
        ("field Motto = a = b -1", "field Motto = a = b -1"),
    ],
)
def test_a_change_is_read_as_people_type_it(typed, line):
    assert str(parse_effect(typed)) == line and parse_effect(line) == parse_effect(typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("secert Psi = 9", "Did you mean secret"),
        ("skill Pilot 1", "does not say what changes"),
        ("life 7", "does not say what changes"),
        ("life -1.5", "whole number"),
        ("credits +1.500", "thousands or a fraction"),
        ("credits +1,50", "not a number"),
        ("skill +1", "should have a name"),
        ("credits Ana +5", "should have no name"),
        ("gear Rope -1", "has no Rope"),
        ("system = d20", "not a system"),
        ("+5", "not a kind of change"),
    ],
)
def test_a_change_that_is_unclear_is_refused_with_its_line(typed, cause):
    with pytest.raises(Refusal, match=cause) as refusal:
        sheet_of(typed)
    assert typed.split()[0] in str(refusal.value)


def test_each_kinds_example_is_of_that_kind():
    assert [effect.kind for effect in parse_effects("\n".join(k.example for k in KINDS.values()))] == [*KINDS]


def test_money_is_exact():
    assert sheet_of(*["credits +0.10"] * 3).credits == Decimal("0.3")
    assert format_credits(parse_credits("9,999,999,999,998.99")) == "Cr9,999,999,999,998.99"


@pytest.mark.parametrize(
    ("changes", "modifier", "skill"),
    [
        (["system = fast", "trait Dexterity = 2", "skill Starship Ops = 4"], 2, 4),
        (["system = classic", "trait Dexterity = 11", "skill Pilot = 1", "skill Navigation = 3"], 2, 3),
        (["system = gurps", "trait DX = 10", "skill Piloting (Spaceship) = 15"], 1, 2),
        ([], 0, 0),
    ],
)
def test_each_system_keeps_its_scores_and_gives_modifiers(changes, modifier, skill):
    sheet = sheet_of(*changes)
    assert (sheet.modifier("dex"), sheet.skill("starship ops")) == (modifier, skill)


@pytest.mark.parametrize(
    ("lost", "condition", "penalty"),
    [
        (0, "unhurt", 0),
        (9, "lightly hurt", 0),
        (10, "wounded", -1),
        (20, "unconscious", -1),
        (40, "dead", -1),
    ],
)
def test_life_points_give_a_condition(lost, condition, penalty):
    sheet = sheet_of("trait str = 1", "trait dex = 1", "trait end = 2", "life +5", f"life -{lost}")
    assert (sheet.life, sheet.condition, sheet.wound_penalty) == (20 - lost, condition, penalty)


def test_a_free_form_sheet_holds_anything_and_shows_no_secret():
    sheet = sheet_of("field Luck = thin", "field Debt = 1", "field debt =", "secret Psi = 9", "gear Rope +2")
    assert describe_sheet(sheet) == [("Gear", "Rope ×2"), ("Luck", "thin")]

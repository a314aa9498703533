import pytest

from tests.traveller.playing import run, seeded
from traveller.dice import Dice
from traveller.effects import apply_effects
from traveller.errors import Refusal
from traveller.rules.house.careers import CAREERS, RANKS, TRAINING
from traveller.rules.house.mustering import MUSTERING_OUT
from traveller.sheets import Sheet

SEVENS = [3, 4] * 6
LEAVES = [3, 4]
NO_PSION = [1, 2]


def rolled(*dice, **wishes):
    outcome = run("classic-character", [face for faces in dice for face in faces], **wishes)
    return outcome, apply_effects(Sheet(), outcome.effects)


def test_a_navy_officer_from_enlistment_to_mustering_out():
    enlists, survives, commissioned, promoted = [4, 4], [3, 3], [5, 5], [4, 4]
    skills, benefit, cash = [4, 4, 1, 4], [5], [6]
    outcome, sheet = rolled(
        *(SEVENS, enlists, survives, commissioned, promoted, skills, LEAVES, benefit, cash, NO_PSION),
        career="navy",
        terms=1,
        tables="service, personal",
    )
    assert str(outcome.effects[0]) == "system = classic"
    assert (sheet.skills, sheet.traits["Intelligence"]) == ({"Gunnery": 1, "Ship's Boat": 1}, 9)
    assert (sheet.fields["Rank"], sheet.fields["Age"], sheet.credits, sheet.tas) == (
        "Lieutenant",
        "22",
        50_000,
        True,
    )
    assert all(f"**Age {age}.**" in outcome.player for age in range(18, 22))
    assert outcome.values["summary"] == (
        "Navy, Lieutenant, age 22; Str 7 Dex 7 End 7 Int 9 Edu 7 Soc 7; "
        "Gunnery-1, Ship's Boat-1; Cr50,000, TAS"
    )


def test_a_draftee_has_no_commission_in_the_first_term():
    outcome, sheet = rolled(
        SEVENS, [1, 1], [3], [4, 4], [1, 1], LEAVES, [1], NO_PSION, career="Navy", terms=1
    )
    assert sheet.fields["Career"] == "Army"
    assert "Commission" not in outcome.player
    assert sheet.skills == {"ATV": 2, "Rifle": 1}


def test_a_failed_survival_throw_costs_that_year_and_the_year_in_hospital_but_not_the_term():
    wounded, no_medal, recovers, marked, gambling = [1, 1], [2, 3], [2, 2], [2, 3], [1]
    commissioned, passed_over, half_the_skills, for_the_commission = [5, 5], [1, 1], [4], [2]
    outcome, sheet = rolled(
        *(SEVENS, [4, 4], wounded, no_medal, recovers, marked, gambling, commissioned, passed_over),
        *(half_the_skills, for_the_commission, LEAVES, [1], [6], NO_PSION),
        career="Navy",
        terms=1,
        tables="service",
    )
    assert (sheet.wounds, sheet.fields["Decorations"]) == (1, "Purple Heart")
    assert sheet.skills == {"Gambling": 1, "Gunnery": 1, "Vacc Suit": 1}
    assert (sheet.fields["Rank"], sheet.fields["Age"]) == ("Ensign", "22")
    assert "**Age 19.** In hospital." in outcome.player
    assert "**Age 20.** Commission" in outcome.player
    assert "1D+1 (6) = 7, Cr50,000" in outcome.player


@pytest.mark.parametrize(("relapses", "skills"), [(0, [3]), (1, [3]), (2, [])])
def test_a_wounded_scout_learns_in_the_years_that_are_left(relapses, skills):
    hospital = [1, 2] * relapses + [6, 6] * 12 * (relapses == 2) + [3, 3, 1, 1]
    _, sheet = rolled(
        SEVENS, [4, 4], [1, 1], [1, 1], hospital, skills, LEAVES, [1], NO_PSION, career="Scouts", terms=1
    )
    assert (sheet.skills.get("Mechanical", 0), sheet.fields["Age"]) == (len(skills), "22")


@pytest.mark.parametrize(
    ("throw", "won"),
    [
        ([2, 3], []),
        ([3, 3], ["Meritorious"]),
        ([4, 5], ["Medal"]),
        ([5, 6], ["Medal"]),
        ([6, 6], ["Starburst"]),
    ],
)
def test_the_wounded_throw_for_a_decoration_at_plus_two(throw, won):
    outcome, _ = rolled(
        SEVENS, [4, 4], [1, 1], throw, [3, 3, 1, 1], [3], LEAVES, [1], NO_PSION, career="Scouts", terms=1
    )
    assert [name.split()[0] for name in outcome.values["decorations"]] == ["Purple", *won]
    assert f"2D+2 ({throw[0]}, {throw[1]}) = {sum(throw) + 2}" in outcome.player


def test_an_exact_survival_throw_is_a_purple_heart_and_no_more():
    _, sheet = rolled(SEVENS, [4, 4], [2, 3], [1, 1], LEAVES, [1], NO_PSION, career="Other", terms=1)
    assert (sheet.wounds, sheet.fields["Decorations"]) == (0, "Purple Heart")


def test_three_years_in_hospital_make_seven_wounds_and_four_throws_on_the_table():
    relapse, saves, loses_strength = [1, 2], [6, 6] * 3, [1, 1, 6, 6, 6, 6]
    hospital = relapse + relapse + saves * 3 + loses_strength + [3, 3] + [1, 1]
    _, sheet = rolled(SEVENS, [4, 4], [1, 1], [1, 1], hospital, LEAVES, [1], NO_PSION, career="Navy", terms=1)
    assert (sheet.wounds, sheet.traits["Strength"]) == (7, 6)


HEROIC_SCOUT = (SEVENS, [4, 4], [1, 1], [6, 6], [3, 3], [1, 1], [3], LEAVES)


def test_a_natural_twelve_when_wounded_is_the_starburst_and_the_aid_society():
    _, sheet = rolled(*HEROIC_SCOUT, [1], NO_PSION, career="Scouts", terms=1)
    assert "Starburst" in sheet.fields["Decorations"]
    assert (sheet.tas, sheet.credits, sheet.ship) == (True, 20_000, None)


def test_a_scout_may_spend_the_first_roll_on_a_ship_instead():
    computer = [5]
    _, sheet = rolled(*HEROIC_SCOUT, computer, NO_PSION, career="Scouts", terms=1, ship="yes")
    assert (sheet.tas, sheet.credits, sheet.ship.design, sheet.ship.computer.tl) == (False, 0, "Scout", 13)
    assert "Systems Branch" in sheet.fields["Duty"]


def test_the_systems_branch_year_by_year():
    training = [6]
    recon = [2, 1, 1, 5, 5, 4, 4, 3, 3, 6]
    special = [6]
    wounded_on_a_raid = [3, 6, 6, 1, 2, 5, 5]
    hospital = [3, 3, 1, 1]
    outcome, sheet = rolled(
        *(SEVENS, [4, 4], training, recon, special, wounded_on_a_raid, hospital, LEAVES, [1], NO_PSION),
        career="Systems Branch",
        terms=1,
        homeworld_tl=12,
    )
    assert sheet.skills == {"Computer": 1, "Investigation": 1, "Pilot": 1}
    assert list(outcome.values["decorations"]) == [
        "Medal for Conspicuous Gallantry",
        "Purple Heart",
        "Starburst for Extreme Heroism",
    ]
    assert (sheet.fields["Age"], sheet.wounds, sheet.tas) == ("23", 1, True)


def test_a_senior_patroller_gets_a_free_choice():
    outcome = run("classic-character", Dice(lambda sides: 5), career="systems", terms=7, choice="Steward")
    assert outcome.values["skills"]["Survival"] == 11
    assert outcome.values["skills"]["Small Ship Tactics"] == 4
    assert outcome.values["skills"]["Investigation"] == 12
    rolls = (
        run("classic-character", seeded(seed), career="systems", terms=7, choice="Steward")
        for seed in range(20)
    )
    assert any("Steward-1, by choice" in it.player for it in rolls)


def test_another_species_changes_the_dice_and_needs_approval():
    outcome = run(
        "classic-character", Dice(lambda sides: 6), species="Ursa", dice="Str 2D+1; Dex 3D; soc: 1D-9"
    )
    assert "Dexterity: 3D (6, 6, 6) = 18" in outcome.player
    assert "held to 1" in outcome.player
    assert outcome.values["traits"]["Dexterity"] == 18
    assert outcome.values["needs_approval"]


@pytest.mark.parametrize(
    "wishes",
    [
        {"career": "Pirates"},
        {"dice": "Luck 2D"},
        {"dice": "2D+1"},
        {"dice": "Str 2D; str 3D"},
        {"choice": "a = b"},
    ],
)
def test_a_bad_wish_is_refused_before_any_die_falls(wishes):
    dice = seeded(1)
    with pytest.raises(Refusal):
        run("classic-character", dice, **wishes)
    assert not dice.rolls


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize("career", ["", "Merchants", "Systems Branch"])
def test_any_dice_come_to_an_end_with_a_living_character(face, career):
    outcome = run("classic-character", Dice(lambda sides: face), career=career, terms=7, ship="yes")
    assert min(outcome.values["traits"].values()) >= 1
    assert outcome.values["terms"] <= 10


def test_the_history_has_every_year_and_every_open_roll():
    for seed in range(60):
        outcome = run("classic-character", seeded(seed), career="Systems Branch" * (seed % 2), terms=5)
        assert all(f"**Age {age}.**" in outcome.player for age in range(18, outcome.values["age"]))
        assert all((str(roll) in outcome.player) != roll.secret for roll in outcome.rolls)


def test_a_campaign_may_have_a_career_of_its_own():
    replaced = {
        CAREERS.name: CAREERS.replaced_by("Belters | 2+ | 2+, +1 End 2 | 2+ | 2+ | 2 | 1"),
        RANKS.name: RANKS.replaced_by("Belters | Foreman | Vacc Suit |"),
        TRAINING.name: TRAINING.replaced_by("Belters | service | Prospecting"),
        MUSTERING_OUT.name: MUSTERING_OUT.replaced_by("Belters | Pick | 100"),
    }
    outcome = run("classic-character", seeded(3), tables="service", play={"replaced": replaced})
    assert (outcome.values["rank"], outcome.values["skills"]) == (
        "Foreman",
        {"Vacc Suit": 1, "Prospecting": 6},
    )

from fractions import Fraction

import pytest
from icepool import d6, highest

from tests.traveller.playing import run, seeded, sheet_of
from tests.traveller.rules.fast.cast import ANA, average
from traveller.errors import Refusal
from traveller.rules.fast.checks import DIFFICULTIES

PAIR = 2 @ d6


def chance(die):
    return Fraction(die.probability(True))


@pytest.mark.parametrize(
    ("faces", "mod", "difficulty", "expected"),
    [
        ([2, 4], 3, "average", (9, True, None)),
        ([1, 1], 8, "difficult", (10, True, "bad")),
        ([6, 6], 0, "hopeless", (12, False, "good")),
        ([2, 3], 0, "easy", (5, False, None)),
        ([4, 5], 0, "9+", (9, True, None)),
    ],
)
def test_a_critical_is_apart_from_success(faces, mod, difficulty, expected):
    assert tuple(run("task", faces, mod=mod, difficulty=difficulty).values.values()) == expected


def test_the_account_shows_where_each_modifier_came_from():
    sheet = average("skill Medical = 2", "life -8")
    outcome = run(
        "task", [3, 4], sheet=sheet, purpose="Set the bone", trait="edu", skill="Medicine", mod=3,
        pace="hasty", at_once=2, computer="Model/4", time="1 hour",
    )  # fmt: skip
    assert outcome.player == (
        "Set the bone: 2D+2 (3, 4) = 9 against 8+, with Education +1, Medical +2, wounded -1, hasty -3, "
        "2 things at once -2, Model/4 computer +2, other modifiers +3: **success**. It takes 30 minutes."
    )
    assert outcome.seconds == 1800


def test_what_the_sheet_lacks_counts_nothing():
    outcome = run("task", [3, 4], trait="Luck", skill="Juggling")
    assert "Luck (not on the sheet) +0, Juggling (untrained) +0" in outcome.player
    assert "enough for easy tasks" in outcome.player


def test_a_classic_sheet_is_read_as_modifiers():
    sheet = sheet_of("system = classic", "trait Dexterity = 11", "skill Pilot = 3")
    assert run("task", [3, 4], sheet=sheet, trait="Dex", skill="Starship Ops").values["total"] == 12


@pytest.mark.parametrize(
    ("given", "modifier"),
    [
        ({"tool_tl": 10, "job_tl": 8}, 1),
        ({"tool_tl": 8, "job_tl": 11}, -3),
        ({"tool_tl": 8, "job_tl": 8}, 0),
        ({"pace": "cautious"}, 3),
        ({"at_once": 3}, -4),
        *(({"computer": model}, bonus) for model, bonus in [(1, 0), ("2bis", 1), (7, 3), ("self aware", 4)]),
    ],
)
def test_circumstances(given, modifier):
    assert run("task", [3, 4], **given).values["total"] == 7 + modifier


@pytest.mark.parametrize(
    "given", [{"tool_tl": 9}, {"difficulty": "tricky"}, {"difficulty": 5}, {"computer": "abacus"}]
)
def test_a_bad_task_is_refused_before_any_roll(given):
    dice = seeded(1)
    with pytest.raises(Refusal):
        run("task", dice, **given)
    assert not dice.rolls


@pytest.mark.parametrize("mod", [-3, 0, 2, 7])
def test_odds_agree_with_icepool(mod):
    for name, target in DIFFICULTIES:
        assert run("task", seeded(1), mod=mod, difficulty=name).odds == chance(PAIR + mod >= target)
        together = run("cooperate", seeded(1), traits="1,2,0", skills="1,1,1", mod=mod, difficulty=name)
        assert together.odds == chance(highest(PAIR, PAIR, PAIR) + 3 + mod >= target)
    assert run("opposed", seeded(1), mod=mod, against=1).odds == chance(PAIR + mod > PAIR + 1)
    assert run("opposed", seeded(1), mod=mod, tie="both succeed").odds == chance(PAIR + mod >= PAIR)


def test_an_engineer_and_a_science_officer_fix_the_drive():
    assert run("cooperate", [2, 4, 4, 5], traits="1,2", skills="4,1").values["total"] == 15


def test_a_wounded_character_joins_in_and_rolls_first():
    sheet = average("skill Engineering = 4", "life -9")
    outcome = run(
        "cooperate", [5, 5, 2, 2], sheet=sheet, traits=2, skills=1, trait="Int", skill="Engineering"
    )
    assert outcome.values["total"] == 9 + 2 + 4


def test_the_untrained_cannot_cooperate():
    with pytest.raises(Refusal, match="Without it: Ana, helper 2"):
        run("cooperate", play=ANA, traits="1,1", skills="1,0", skill="Trade")


def test_an_opponents_roll_is_hidden_unless_shown():
    hidden = run("opposed", [3, 4, 1, 2], play=ANA, against=17, opponent="Vik")
    assert hidden.player == "An opposed task: 2D (3, 4) = 7. **Vik wins.**"
    assert [roll.secret for roll in hidden.rolls] == [False, True]
    shown = run("opposed", [3, 4, 1, 2], against=4, shown="yes")
    assert "2D+4 (1, 2) = 7. **Stalemate.**" in shown.player


@pytest.mark.parametrize("name", ["staggering", "Staggeringly difficult", "staggeringly-difficult"])
def test_either_of_the_texts_names_for_twelve_will_do(name):
    assert run("task", [5, 6], difficulty=name, mod=1).values["success"]
    assert not run("task", [5, 6], difficulty=name).values["success"]

"""Ten thousand characters of one term, against odds that icepool works out from the rule texts' figures."""

from collections import Counter
from math import sqrt
from random import Random

import pytest
from icepool import d6

from traveller.dice import Dice
from traveller.procedures import Play
from traveller.rules.house.creation import roll_up
from traveller.rules.house.service import Wishes
from traveller.rules.house.survival import PURPLE_HEART, STARBURST

TWO = 2 @ d6
EACH = {"Systems Branch": 2800} | dict.fromkeys(
    ("Navy", "Marines", "Army", "Scouts", "Merchants", "Other"), 1200
)
# A target, and then each modifier with the score that earns it.
ENLIST = {
    "Navy": (8, (1, 8), (2, 9)),
    "Marines": (9, (1, 8), (2, 8)),
    "Army": (5, (1, 6), (2, 5)),
    "Scouts": (7, (1, 6), (2, 8)),
    "Merchants": (7, (1, 7), (2, 6)),
    "Other": (3,),
    "Systems Branch": (7, (1, 6), (2, 8)),
}
SURVIVE = {
    "Navy": (5, "Intelligence", 7),
    "Marines": (6, "Endurance", 8),
    "Army": (5, "Education", 6),
    "Scouts": (7, "Endurance", 9),
    "Merchants": (5, "Intelligence", 7),
    "Other": (5, "Intelligence", 9),
}
# Chance of the assignment in a year, survival and decoration.
ACTIVE = 4 / 6
DUTIES = [
    (ACTIVE * 3 / 36, 7, 6),
    (ACTIVE * 1 / 36, 8, 5),
    (ACTIVE * 17 / 36, 5, 9),
    (ACTIVE * 9 / 36 + 1 / 6, 4, None),
]


def chance(event):
    return float(event.probability(True))


def assert_near(count, trials, expected):
    assert abs(count - trials * expected) <= 3.5 * sqrt(trials * expected * (1 - expected))


@pytest.fixture(scope="module")
def lives():
    lives = []
    for career, count in EACH.items():
        # Each career has its own dice, so that a change to one does not reroll the others.
        faces = iter(Random(career).choices(range(1, 7), k=60 * count))
        for _ in range(count):
            dice = Dice(lambda sides, faces=faces: next(faces))
            life = roll_up(Play(dice), Wishes(career, terms=1), {})
            scores = {roll.purpose: roll.total for roll in dice.rolls[:6]}
            lives.append(
                (
                    career,
                    life.career,
                    life.systems_branch,
                    scores,
                    {when: " ".join(what) for when, what in life.record},
                )
            )
    assert len(lives) == 10_000
    return lives


@pytest.mark.parametrize("career", ENLIST)
def test_enlistment(lives, career):
    target, *bonuses = ENLIST[career]
    throw = sum(((score <= TWO).if_else(bonus, 0) for bonus, score in bonuses), TWO)
    accepted = sum("accepted" in years["Joining"] for tried, *_, years in lives if tried == career)
    assert_near(accepted, EACH[career], chance(throw >= target))


def test_wounds_and_decorations_in_the_six_careers(lives):
    first_years = {}
    for _, career, systems, scores, years in lives:
        if not systems:
            target, trait, score = SURVIVE[career]
            first_years.setdefault(target - 2 * (scores[trait] >= score), []).append(years["Age 18"])
    for needed, years in first_years.items():
        assert_near(sum("serious wound" in year for year in years), len(years), chance(needed > TWO))
        assert_near(sum(PURPLE_HEART in year for year in years), len(years), chance(needed >= TWO))
    wounded = [year for years in first_years.values() for year in years if "serious wound" in year]
    assert_near(sum(STARBURST in year for year in wounded), len(wounded), chance(TWO == 12))
    assert_near(sum("Meritorious" in year for year in wounded), len(wounded), chance(abs(TWO + 2 - 9) <= 1))


def test_relapses_in_hospital(lives):
    stays = [year for *_, years in lives for year in years.values() if year.startswith("In hospital")]
    assert_near(sum("relapse" in year for year in stays), len(stays), chance(TWO < 4))


def test_wounds_and_decorations_in_the_systems_branch(lives):
    served = [year for *_, years in lives for year in years.values() if year.startswith("Assignment")]
    expected = Counter()
    for share, survive, decoration in DUTIES:
        wounded = chance(survive > TWO)
        expected["serious wound"] += share * wounded
        expected[PURPLE_HEART] += share * chance(survive >= TWO)
        if decoration is None:
            expected[STARBURST] += share * wounded * chance(TWO == 12)
            continue
        margin = TWO + (survive > TWO).if_else(2, 0) - decoration
        for medal, margins in {
            "Meritorious": range(3),
            "Gallantry": range(3, 6),
            STARBURST: range(6, 10),
        }.items():
            expected[medal] += share * sum(float(margin.probability(it)) for it in margins)
    for words, rate in expected.items():
        assert_near(sum(words in year for year in served), len(served), rate)

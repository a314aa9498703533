"""What each rule puts into the story."""

import re

import pytest

from tests.traveller.playing import run, sheet_of
from tests.traveller.rules.fast.cast import ANA, average
from tests.traveller.summarising import check_summary, outcomes
from traveller.calendar import DAY, HOUR, YEAR
from traveller.catalogue import procedures
from traveller.dice import Dice
from traveller.procedures import Play
from traveller.rules.fast.combat.roster import read_side
from traveller.rules.fast.combat.telling import named
from traveller.summaries import MOST_WORDS, and_list, roughly, summarise


@pytest.mark.parametrize("name", list(procedures()))
def test_every_rule_has_a_short_summary_with_no_dice_and_no_secret(name):
    pairs = list(outcomes(name, 45))
    assert pairs, "The rule refused every try. Give `summarising.py` a sheet or an argument that it takes."
    for outcome, other in pairs:
        check_summary(outcome, other)
        if procedures()[name].is_lookup:
            assert not (outcome.seconds or outcome.legs or outcome.effects or outcome.then)


@pytest.mark.parametrize(
    ("purpose", "told"),
    [
        ("pick the lock", "Ana tries to pick the lock, and succeeds."),
        ("I jump my bike over the gap!", "Ana tries to jump their bike over the gap, and succeeds."),
        ("The landing 8+", "Ana tries the landing, and succeeds."),
        ("Pilot check", "Ana calls on their Pilot skill, and succeeds."),
        ("Bay 9", "Ana makes the attempt (Bay 9), and succeeds."),
        ("", "Ana makes the attempt, and succeeds."),
    ],
)
def test_a_purpose_is_made_into_a_sentence(purpose, told):
    assert run("task", [4, 4], play=ANA, purpose=purpose).summary == told


CEPHEUS = sheet_of("system = cepheus", "trait Dexterity = 7", "skill Pilot = 3")
ARMED = average("gear Rifle +1")


@pytest.mark.parametrize(
    ("rule", "sheet", "dice", "arguments", "told"),
    [
        (
            "task",
            None,
            [1, 1],
            {"purpose": "hide"},
            "Ana tries to hide, but fails. Something else goes wrong.",
        ),
        ("task", CEPHEUS, [6, 6], {"purpose": "land", "skill": "Pilot"}, "land, and succeeds brilliantly."),
        ("roll", None, [3, 4], {"dice": "2D", "purpose": "the guard's mood"}, "The guard's mood: 7."),
        ("opposed", None, [3, 3, 5, 4], {"opponent": "Hale"}, "but Hale has the upper hand."),
        ("attack", ARMED, [1, 2], {"foes": "Hale"}, "Ana attacks Hale with their rifle, but misses."),
        ("attacked", ARMED, [1, 2, 1, 2], {"foes": "2 Vargr"}, "Both Vargr attack Ana, but miss."),
        ("fall", ARMED, [], {"metres": 8}, "Ana falls 8 metres, and is left wounded."),
        ("fall", ARMED, [], {"metres": 40}, "Ana falls 40 metres, and dies."),
        ("heal", average("life -14"), [1, 1], {"days": 1}, "Ana is on the mend, but still wounded."),
        ("disease", ARMED, [1, 2, 3, 4], {"name": "Rift fever"}, "exposed to Rift fever, and catches it."),
        ("bribe", ARMED, [1, 2], {"bribe": 50}, "but gets nothing for it. It still costs Cr50."),
    ],
)
def test_it_tells_what_was_rolled(rule, sheet, dice, arguments, told):
    assert run(rule, dice, sheet=sheet, play=ANA, **arguments).summary.endswith(told)


def test_a_fights_summary_agrees_with_its_result():
    for outcome, _ in outcomes("fight", 90):
        result, (own_life, *_) = outcome.values["result"], outcome.values["life"].values()
        assert ("wins the fight" in outcome.summary) == (result == "won" and own_life > 0)
        assert ("not over yet" in outcome.summary) == (result == "undecided" and own_life > 0)
        assert bool(re.search("unconscious|dies|dead|disabled|destroyed", outcome.summary)) == (own_life <= 0)


def test_the_wording_of_lists_and_times():
    assert [and_list("abcdef"[:count]) for count in (0, 1, 3, 5)] == [
        "",
        "a",
        "a, b and c",
        "a, b, c and more",
    ]
    assert list(map(roughly, (HOUR + 9, 8 * DAY + HOUR, YEAR))) == ["an hour", "8 days", "a year"]
    assert summarise("one.", "long " * MOST_WORDS, "", "two.") == "One. Two."


@pytest.mark.parametrize(
    ("foes", "told"),
    [("3 thugs", "one thug"), ("3 Heavies", "one of the heavies"), ("3 natives", "one of the natives")],
)
def test_one_of_a_group_is_never_called_by_its_plural(foes, told):
    side = read_side(Play(Dice(lambda sides: 1)), (foes,), is_foe=True)
    assert named(side[:1], side) == told

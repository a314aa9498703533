"""Summaries of jumps, trade and fights in space, in the rare results too, and with the longest names."""

import random
from contextlib import suppress

import pytest

from tests.traveller.playing import run, seeded
from tests.traveller.raiding import MARCHES, Pirate, SplitDice
from tests.traveller.sailing import Captain
from tests.traveller.summarising import NAMES, check_summary
from traveller.effects import apply_effects
from traveller.errors import Refusal

LONG_SHIP = "A b c d e f g h i j k l m n o p q r s t u v w x y z"
HELP = "system defence boat comes within range"


def twice(rule, seed, sheet, /, **arguments):
    """Run a rule under two sets of secret dice, check its summary, and return the first outcome."""
    play = {"name": NAMES[seed % 2], "place": "Quare", "atlas": MARCHES}
    outcome, other = (
        run(rule, SplitDice(seeded(seed), seeded(-seed - secret)), sheet=sheet, play=play, **arguments)
        for secret in (1000, 2000)
    )
    check_summary(outcome, other)
    return outcome


def sheets(design, *changes):
    """Return a sheet with a ship of a short name, and one with a ship of the longest."""
    return [Captain(design, *changes, *name).sheet for name in ([], [f"ship Beowulf = named {LONG_SHIP}"])]


def test_a_routine_jump_is_told_in_one_sentence_and_worked_in_one_line():
    outcome = Captain("Free Trader").jumps("Forge", [5, 5, *[3, 4] * 7], observations=7, missed="none")
    assert outcome.summary == "The Beowulf makes a clean jump to Forge, and reaches port there after a week."
    assert outcome.player.count("sighting") == 1 and "second" not in outcome.player


def test_a_misjump_reads_the_same_whether_or_not_it_dooms_the_ship():
    doomed, spared = (Captain("Free Trader").jumps("Forge", [1, 2, fate, 3]) for fate in (1, 6))
    assert doomed.then and not spared.then
    assert doomed.summary == spared.summary
    assert doomed.summary == "The Beowulf misjumps, and reaches port at Forge only after 10 days."


def test_every_result_of_a_gurps_jump_is_told():
    words = {
        **{"on target": "clean jump", "far out": "farther out", "stranded": "far from anywhere"},
        **{
            "wrong place": "wrong place",
            "delayed": "not catch",
            "aborted": "cut short",
            "misjump": "misjumps",
        },
    }
    loaded, seen = (
        sheets("Free Trader", "system = gurps", "passengers High +2", "freight +5", "fuel = 0"),
        set(),
    )
    for seed in range(150):
        skills = {"pilot": (2, 14, 14)[seed % 3], "navigator": (2, 2, 12)[seed % 3], "observations": 0}
        outcome = twice("jump", seed, loaded[seed % 2], to="Market", anyway="yes", **skills)
        seen.add(result := outcome.values["result"])
        assert [it for it in words if words[it] in outcome.summary] == [result]
        has_arrived = outcome.legs[-1].place == "Market"
        assert ("reaches port" in outcome.summary) == ("delivers" in outcome.summary) == has_arrived
    assert seen == set(words)


def test_every_end_of_a_fight_in_space_is_told():
    words = {
        **{"won": "disables the Foe", "destroyed": "destroys the Foe", "lost": "disabled by the Foe"},
        **{"drawn": "each other", "escaped": "shakes off", "clear": "jump limit", "fled": "gets away"},
        "undecided": "neither",
    }
    ships, seen = sheets("Scout", "weapon Pulse laser +3"), set()
    foes = ("Foe, 100 tons, 2G, 3 Pulse laser", "Foe, 50 tons, 1G, Beam laser", "Foe, 100 tons, 6G")
    for seed in range(150):
        orders = {"orders": "escape", "limit": 3} if seed % 5 == 0 else {}
        outcome = twice("space-combat", seed, ships[seed % 2], foe=foes[seed % 3], **orders)
        seen.add(result := outcome.values["result"])
        assert [it for it in words if words[it] in outcome.summary] == [result]
        if any(it.kind == "damage" and it.by > 0 for it in outcome.effects):
            assert "There is damage" in outcome.summary
    assert seen == set(words)


def raid_steps(seed, sheet):
    """Yield each rule and outcome of a raid, whose referee takes any of the forms that a step leaves."""
    generator = random.Random(seed)
    rule, typed = "lie-in-wait", {"victim": ("departing", "arriving", "skimming")[seed % 3], "alert": "yes"}
    for step in range(8):
        with suppress(Refusal):
            outcome = twice(rule, seed + 100 * step, sheet, **typed)
            yield rule, outcome
            sheet = apply_effects(sheet, outcome.effects)
            forms = [it for it in outcome.then if it.rule not in ("lie-in-wait", "space-combat")]
            if not forms:
                return
            form = generator.choice(forms[:-1] or forms)
            rule, typed = form.rule, {**form.arguments, **({"turns": 3} if form.rule == "raid" else {})}


def test_every_step_of_a_raid_is_told_as_the_player_saw_it():
    words = {
        **{"taken": "surrender", "destroyed": "breaks up", "escaped": "safely away", "lost": "is disabled"},
        **{"interrupted": HELP, "warship": "a warship", "undecided": "not given up"},
    }
    ships, rules, results = sheets("Corsair"), set(), set()
    for seed in range(90):
        for rule, outcome in raid_steps(seed, ships[seed % 2]):
            rules.add(rule)
            assert (HELP in outcome.summary) == (HELP in outcome.player.replace("**", ""))
            assert "Q-ship" not in outcome.summary
            if result := outcome.values.get("result"):
                results.add(result)
                assert [it for it in words if words[it] in outcome.summary] == [result]
    assert rules >= {
        "press-raid",
        "board",
        "plunder",
        "take-hostages",
        "strip-ship",
        "take-prize",
        "make-off",
    }
    for seed in range(30):
        prey = ("Foe, 50 tons, 1G, Q-ship showing 1G", "Foe, 900 tons, 1G, 9 Pulse laser, Q-ship showing 1G")
        outcome = twice("raid", seed, ships[seed % 2], prey=prey[seed % 3 == 0])
        results.add(outcome.values["result"])
        assert words[outcome.values["result"]] in outcome.summary
    assert results == set(words)


LATE = "departing, turn 2, distress call, help after turn 2"


@pytest.mark.parametrize(
    ("rule", "dice", "arguments", "told"),
    [
        ("board", [], {}, "Ana comes alongside the Liner, but has no time to search it."),
        ("plunder", [3, 4], {}, "There is no time to shift any cargo."),
        ("strip-ship", [3], {}, "Ana has no time to strip the Liner."),
    ],
)
def test_help_cuts_a_boarding_short(rule, dice, arguments, told):
    outcome = Pirate().runs(
        rule, dice, prey="Liner, Beam laser, 20 tons of Textiles", chase=LATE, **arguments
    )
    assert outcome.summary == f"{told} A {HELP}, and orders the ship to stand down."


@pytest.mark.parametrize(
    ("rule", "dice", "arguments", "told"),
    [
        ("buy-cargo", [3, 4], {"tons": 500}, "The cash runs to 50 tons only. Ana buys 50 tons, for"),
        ("buy-cargo", [3, 4, 1, 2, 6, 6], {"tons": 1, "illegal": "yes"}, "Customs find the contraband."),
        (
            "sell-cargo",
            [3, 4, 1, 2, 6, 6],
            {"illegal": "yes"},
            "Customs find the contraband. Nothing is sold.",
        ),
        ("merchant-captain", [1, 2], {}, "trade is dead: these four weeks will bring in nothing."),
        ("fence-valuables", [1, 2], {"value": 100, "mod": -20}, "and gets nothing for them."),
        ("fence-cargo", [1, 2], {"goods": "Textiles", "cheaply": "no"}, "and keeps the cargo."),
        ("upkeep", [], {"periods": 2}, "are settled for eight weeks, and show a profit of Cr256,000."),
        ("buy-computer", [], {"model": 1, "trade_in": "MCr3"}, "pays for it, with Cr1,000,000 to spare."),
    ],
)
def test_a_deal_is_told_as_it_went(rule, dice, arguments, told):
    assert told in Captain("Free Trader", "cargo Textiles +5").runs(rule, dice, **arguments).summary

"""Seeded runs of any rule, on varied sheets and with varied arguments, for reading its summaries."""

import random
import re
from contextlib import suppress
from functools import cache

from tests.traveller.playing import guess, run, seeded, sheet_of
from tests.traveller.raiding import MARCHES, Pirate, SplitDice, what_the_player_gets
from tests.traveller.rules.fast.cast import average
from tests.traveller.sailing import Captain
from traveller.catalogue import procedures
from traveller.errors import Refusal
from traveller.places import Place
from traveller.space.parties import Party, Traveller
from traveller.summaries import MOST_WORDS

DICE = re.compile(
    r"\b\d*D\d*\b(?<!\bD)|\bdice\b|\brolls?\b|\brolled\b|\d\+|\(\d+(, \d+)*\)|(?<!\S)[-+]\d|=|\*\*"
)
LONG = "the very long and winding matter of " * 5
NAMES = ("Ana", "Sir Bo de la Cy of the Old Red House on the Far Side of the Long Dark Rift by the Wide Sea")
CROWD = "\n".join(f"Old Man {letter} of the Long Dark Lane, cutlass" for letter in "ABCDEFGHIJKL")
PURPOSES = ("pick the lock", "Pilot", "climbing my rope", "the landing", "bay 9, with a boon", LONG)
# What `guess` cannot make up, by the argument's name or by the rule's and the argument's.
TYPED = {
    "foes": ("2 Thugs, club, stop 7", "Hale, rifle", "Hale\n2 Crewmen, cutlass", "12 Guards, rifle", CROWD),
    "allies": ("Cy, cutlass", "3 Marines, rifle", CROWD.replace("Man", "Hand")),
    **dict.fromkeys(("purpose", "about"), PURPOSES),
    **dict.fromkeys(("to", "world", "from"), ("Market", "Frenzie", "Quare")),
    **dict.fromkeys(("cause", "npc", "opponent"), ("a falling crate", "Hale", LONG)),
    "foe": ("Free Trader", "Patrol frigate"),
    "prey": ("Free Trader, 20 tons of Textiles, 2 high passengers, 1 hostage", "Patrol frigate"),
    "chase": ("departing, turn 2, safe after turn 10, range 1,250 km",),
    "gurps-lookup name": ("", "Cutlass"),
    "sell-prize ship": ("Beowulf",),
    "buy-computer model": (2, 3),
    "buy-computer anyway": ("yes",),
    **dict.fromkeys(("amount", "wounds"), ("2D", "7")),
    "name": ("Rift fever", "Athena", LONG[:55]),
    "psionic-offer cover": ("a cargo broker", LONG),
    "due what": ("3 weeks Deliver the orchid", "Rent every 4 weeks", f"300-1200 {LONG[:90]}"),
    "due when": ("2 days",),
    "due changes": ("credits -5",),
    **dict.fromkeys(("settle deadline", "put-off deadline"), ("Rent",)),
    "put-off by": ("2 weeks",),
    "hire crew": ("Hale, as pilot", "Hale, as medic; Mira Voss, as steward"),
    **dict.fromkeys(("sell item", "give item"), ("Rifle", "Blade")),
    **dict.fromkeys(("whom", "employer", "reason"), ("Hale", LONG[:55])),
    **dict.fromkeys(("pay anyway", "give anyway"), ("yes",)),
    "roll dice": ("2D+1", "D66"),
    "cooperate traits": ("1, 2",),
    "cooperate skills": ("4, 1",),
    "fast-character skills": ("Engineering 4, Trade 2",),
    "wake-ai skills": ("Medical, Predict",),
    "ai-lesson skill": ("Medical",),
    "deprivation time": ("10 minutes", "6 days"),
    "intoxicants doses": (0, 2, 6, 12, 30),
}
# Arguments that a rule needs in order to run, though its form does not insist on them.
NEEDED = {"fast-character skills", "sell-prize ship", "give whom", "give anyway"}


@cache
def sheets():
    classic = [*map(str, run("classic-character", seeded(3)).effects), "credits +MCr500"]
    scores = [f"trait {name} = 8" for name in ("Strength", "Dexterity", "Endurance")]
    trader = Captain("Free Trader", "credits +MCr500", "damage Hull +2", "cargo Textiles +5")
    thinker = Captain("Free Trader", "credits +MCr500")
    thinker.runs("buy-computer", model=7, tl=13)
    teacher = Captain()
    teacher.sheet = thinker.sheet
    teacher.runs("wake-ai", name="Athena", skills="Medical 8, Jump")
    return [
        sheet_of(),
        average(
            "skill Guns = 2",
            "gear Rifle +1",
            "gear Blade +1",
            "life -4",
            "tas = yes",
            "secret Psionic strength = 10",
        ),
        sheet_of(*classic, "life -4", "wounds = 5"),
        sheet_of("system = cepheus", *scores, "skill Pilot = 3", "due Rent = 1 week into play, shared"),
        average("field Body = machine", "life -9"),
        *(one.sheet for one in (trader, thinker, teacher, Pirate("credits +MCr500"))),
    ]


def _arguments(rule, generator, share):
    typed = {}
    for it in rule.arguments:
        key = f"{rule.name} {it.name}"
        known = TYPED.get(key) or (it.type in (str, tuple[str, ...]) and TYPED.get(it.name))
        if it.required or key in NEEDED or generator.random() < (0.6 if known else share):
            typed[it.name] = generator.choice(known) if known else guess(it, generator)
    return typed


def _party(names, terms):
    starts = [Place(world.label, world.key) for world in MARCHES] * len(NAMES)
    return Party(
        [Traveller(name, at, 4) for name, at in zip(NAMES * 3, starts, strict=False)], {}, MARCHES, terms
    )


def tries(name, count):
    """Yield for each try a function that runs the rule on fixed open dice, given a seed for secret ones."""
    generator, rule = random.Random(name), procedures()[name]
    for seed in range(count):
        typed, sheet = _arguments(rule, generator, seed % 4 / 8), sheets()[seed % len(sheets())]
        play = {
            "name": NAMES[seed % 5 == 4],
            "place": generator.choice(["Quare", "Market"]),
            "atlas": MARCHES,
            "party": _party,
        }
        play["clock"] = generator.choice([0, 10**7])
        yield (
            lambda secret, seed=seed, typed=typed, sheet=sheet, play=play: run(
                name, SplitDice(seeded(seed), seeded(-seed - secret)), sheet=sheet, play=play, **typed
            )
        )


def check_summary(outcome, other):
    """Check what holds for every summary. `other` is the same run with other secret dice."""
    summary = outcome.summary
    assert 0 < len(summary.split()) <= MOST_WORDS, summary
    assert re.fullmatch(r"[^a-z\n][^\n]*[.?!…]", summary), summary
    assert not DICE.search(summary), summary
    if what_the_player_gets(outcome) == what_the_player_gets(other):
        assert summary == other.summary, "Only a secret roll differs."


def outcomes(name, count):
    """Yield each try's outcomes under two sets of secret dice, unless the rule refuses it."""
    for attempt in tries(name, count):
        with suppress(Refusal):
            yield attempt(1000), attempt(2000)

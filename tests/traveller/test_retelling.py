import pytest

from traveller.durations import rough_moments
from traveller.effects import KINDS, parse_effect, parse_effects
from traveller.retelling import BOOKKEEPING, changes_in_words, things


def told(lines):
    return changes_in_words(parse_effects(lines.replace("; ", "\n")))


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (
            "credits +15,000 fares; gear Cutlass; credits -2,600 fuel; life -5; life +2",
            "Earned Cr12,400. Gained a cutlass. Lost 3 life points.",
        ),
        ("passengers High +9; freight +62; jumps +1; passengers High -9; freight -62", ""),
        ("credits -5 for the Tern, fuel; credits -9 for the Tern, crew", "Paid Cr14 (for the Tern)."),
        ("cargo Ore = 3 tons", "Now carries 3 tons of ore."),
        ("cost Insurance = 5,000", "Pays Cr5,000 every four weeks for insurance."),
        ("credits -500 a bribe", "Paid Cr500 (a bribe)."),
        (
            "gear Axe; gear Cloth armour; gear Medkit +2; gear Ana's Ring",
            "Gained an axe, cloth armour, two medkits and Ana's Ring.",
        ),
        ("gear rope +1; gear Rope -1", ""),
        ("credits = 1000; credits -250", "Cash is now Cr750."),
        ("life -4; life = full", "Is fully healed."),
        ("fuel = full; fuel -20 refined", "Filled the tanks. Used 20 tons of fuel."),
        ("cargo Textiles +10; passengers Low +1", "Took on 10 tons of textiles and 1 low passenger."),
        ("damage Jump drive +2; damage Hull = 0", "Took 2 hits to the jump drive. Repaired the hull."),
        (
            "skill Pilot +1; skill Medic-0; gear Rope = 0",
            "Gained 1 level of Pilot. Medic is now 0. No longer has a rope.",
        ),
        ("mail = yes; mail = no", "Carries the mail no more."),
        (
            "freight -5; aboard = Wren; freight +5",
            "Unloaded 5 tons of freight. Is now aboard the Wren. Took on 5 tons of freight.",
        ),
        ("ship Wren = type Scout, 100 tons; ship Wren = no accounts", "Now has the ship Wren."),
        ("ship Wren = type Scout; computer = Model/1; fuel = full", "Now has the ship Wren."),
        ("secret Psi = 9; npc Hale = a spy; market Buying = rolled 5; raid = Quare; business = 50%", ""),
        ("field Joined = 3 weeks 2 days 4 hours 9 seconds into play", "Joined: 23 days into play."),
    ],
)
def test_changes_are_netted_and_put_in_words(lines, words):
    assert told(lines) == words


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_change_is_a_sentence_unless_it_is_secret_or_bookkeeping(kind):
    effect = parse_effect(KINDS[kind].example)
    subject = f"{kind} {effect.name}"
    lines = [str(effect), f"{subject} = {effect.to or 2}", *([f"{subject} -2"] if KINDS[kind].amount else [])]
    for line in [*lines, *([] if kind == "system" else [f"{subject} ="])]:
        words = told(line)
        if effect.is_secret or kind in BOOKKEEPING:
            assert words == ""
        else:
            assert words[0].isupper() and words.endswith(".") and not {*"=+{"} & {*words}, line
    if KINDS[kind].amount:
        assert told(f"{subject} +3; {subject} -3") == ""


def test_a_long_list_is_cut_short():
    assert told("; ".join(f"skill Skill{n} = 1" for n in range(20))).endswith("The sheet has 8 more changes.")


def test_only_times_that_xboat_wrote_in_a_field_are_rounded():
    assert rough_moments("Served 2 years 3 months.") == "Served 2 years 3 months."


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Knife", "three knives"),
        ("Torch", "three torches"),
        ("Battery", "three batteries"),
        ("Bottle of wine", "three bottles of wine"),
        ("Cloth armour", "cloth armour ×3"),
        ("PGMP-12", "PGMP-12 ×3"),
    ],
)
def test_several_of_a_thing_are_counted_as_in_prose_if_they_can_be(name, words):
    assert things(name, 3) == words

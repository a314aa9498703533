"""Rules that name an NPC use their sheet."""

import pytest

from tests.traveller.playing import run, seeded, sheet_of
from tests.traveller.rules.fast.cast import average
from traveller.dice import Dice
from traveller.effects import apply_effects, parse_effects
from traveller.errors import Refusal
from traveller.names import could_mean
from traveller.others import Other
from traveller.pasted.npcs import described_changes
from traveller.procedures import Play
from traveller.rules.fast.combat.roster import read_side, write_side
from traveller.rules.ships.crew import best_hand
from traveller.sheets import Sheet


def described(text, *lines):
    return apply_effects(Sheet(), [*described_changes(text), *parse_effects("\n".join(lines))])


CAST = {
    "Jon Hale": described("FA8765, Cutlass-3, Pilot-2, cutlass, cloth armour", "life -4"),
    "Two Fingers in Mesh": described("555555"),
    "Mira": Sheet(),
}


def npc(typed):
    return next((Other(name, CAST[name], is_npc=True) for name in CAST if could_mean(typed, name)), None)


def side(*lines):
    play = Play(Dice(lambda sides: 1), npc=npc)
    return read_side(play, lines, is_foe=True), " ".join(play.remarks)


@pytest.mark.parametrize(
    ("text", "gear"),
    [
        ("Officer, 9A8765, carries a blade and wears mesh armour. Takes bribes.", ["Blade", "Mesh armour"]),
        ("A thug. A97654 Blade-2. Armed with a cutlass, in jack.", ["Cutlass", "Jack"]),
        ("UPP: 9A8765\r\nSkills: Blade-2\r\nGear: Blade, Mesh", ["Blade", "Mesh"]),
        ("9A8765\nHe carries a blade and wears mesh armour", ["Blade", "Mesh armour"]),
        ("A big man with a cutlass and cloth armour", ["Cutlass", "Cloth armour"]),
        ("Deals in rifles, has no pistol, never carries a knife. Seen with his staff.", []),
    ],
)
def test_a_description_gives_what_they_carry(text, gear):
    assert list(described(text).gear) == gear


def test_a_name_gives_the_sheets_figures_and_a_line_overrules_them():
    (hale, fingers, mira), remarks = side("Hale", "Two Fingers in Mesh and Mira")
    assert (hale.name, hale.weapon.name, hale.skill, hale.armour) == ("Hale", "cutlass", 3, 2)
    assert (hale.life, hale.most, hale.strength) == (16, 20, 2)
    assert (fingers.most, fingers.armour, mira.most, mira.strength) == (5, 0, 15, 1)
    assert "taken to be the NPC Jon Hale" in remarks and "Mira has no characteristics" in remarks

    (masked,), _ = side("Masked man, sheet Jon Hale, pistol, armour none, stop 5")
    (again,), _ = side(write_side([masked], origin=0))
    assert (again.npc, again.weapon.name, again.armour, again.stop, again.life) == (
        "Jon Hale",
        "pistol",
        0,
        5,
        16,
    )
    (other,), remarks = side("Jon, club")
    assert not other.npc and "is not taken to be the NPC" in remarks


def test_a_fight_wounds_foes_and_allies_and_tells_none_of_their_figures():
    outcome = run(
        "fight",
        seeded(4),
        sheet=average("gear Laser rifle", "skill Guns = 4"),
        play={"npc": npc},
        foes="Hale",
        allies="Mira",
    )
    lost = {name: -sum(one.by for one in effects) for name, effects in outcome.for_others.items()}
    life = outcome.values["life"]
    assert lost == {"Jon Hale": 16 - life["Hale"], "Mira": 15 - life["Mira"]} and lost["Jon Hale"]
    assert not [word for word in ("Jon", "cloth", "of 20") if word in outcome.player + outcome.summary]


def test_hired_crew_roll_with_their_own_skill():
    sheet = sheet_of("ship Tern = 200 tons, hold 80")
    hired = run("hire", [], sheet=sheet, play={"npc": npc}, crew="Hale; Mira, as steward")
    sheet = apply_effects(sheet, parse_effects("\n".join(map(str, hired.effects))))
    assert sheet.ship.crew == {"Pilot (Jon Hale)": 1, "Steward (Mira)": 1}
    assert best_hand(Play(seeded(1), sheet, npc=npc), "pilot").skill == 2
    with pytest.raises(Refusal, match="in the crew already"):
        run("hire", [], sheet=sheet, play={"npc": npc}, crew="Jon Hale")

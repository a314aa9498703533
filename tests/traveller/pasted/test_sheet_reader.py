import json
import random
import re
from decimal import Decimal
from pathlib import Path

import pytest

from tests.traveller.pasted.layouts import LAYOUTS
from traveller.effects import apply_effects, tidy_effect
from traveller.errors import Refusal
from traveller.pasted.changes import changes_for
from traveller.pasted.people import read_people
from traveller.pasted.reader import MOST_CHARACTERS, read_sheet
from traveller.pasted.systems import propose_system
from traveller.pasted.writing import write_sheet
from traveller.sheets import Sheet

CASES = Path(__file__).parents[3] / "../shared/cases/sheets"
SCOUT = "Scout Rin Okafor 7A8894 Age 30 Cr20,000\nPilot-2, Vacc Suit-1\nRevolver, 2 High Passages\n"


def upp(pasted):
    return Sheet("classic", pasted.traits).upp


def stored(text, sheet=None):
    """The sheet that a text gives, by way of changes as they are stored."""
    sheet = sheet or Sheet()
    return apply_effects(sheet, map(tidy_effect, changes_for(read_sheet(text), "classic", sheet, name="Rin")))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_is_read_and_reads_the_same_once_written_out(layout):
    text, expected, gear = LAYOUTS[layout]
    read = read_sheet(text)
    assert ((read.name, upp(read), read.skills, read.credits), read.gear) == (expected, gear)
    again = read_sheet(write_sheet(read))
    assert (upp(again), again.skills, again.credits, again.gear) == (*expected[1:], gear)
    assert again.history == read.history


@pytest.mark.skipif(not CASES.exists(), reason="The samples are not here.")
def test_the_samples_are_read_rightly():
    for case in map(json.loads, (CASES / "manifest.jsonl").read_text().splitlines()):
        read = read_sheet((CASES / case["file"]).read_text())
        assert [read.traits, read.skills, read.credits] == [case["traits"], case["skills"], case["credits"]]
        assert not read.conflicts


@pytest.mark.parametrize(
    "text",
    [
        "Regina A788899-C",
        "Efate A646930",
        "Decade",
        "a facade",
        "FACADE",
        "Cr125678",
        "125678 Cr",
        "UPP: unknown",
    ],
)
def test_this_is_no_upp(text):
    assert read_sheet(text).traits == {}


@pytest.mark.parametrize("text", ["UPP: 786ABG-9", "786ABG9", "UPP 786 ABG\nPsi: 9", "786ABG  PSI 9 (+1)"])
def test_psionic_strength_is_secret(text):
    sheet = stored(text)
    assert (sheet.upp, sheet.secrets, sheet.fields) == ("786ABG", {"Psionic strength": "9"}, {})


def test_text_that_gives_psionics_or_a_secret_away_is_secret_too():
    sheet = stored("She has UPP 786ABG-9 and is shy.\nPsi: 8\nGM notes: a spy\nYear 2: tested for psionics")
    assert sheet.fields == {} and sheet.secrets["GM notes"] == "a spy"


def test_a_secret_runs_to_the_end_of_its_paragraph_even_in_a_history():
    sheet = stored(
        "Year 1: Drafted.\nSecret: a spy\nfor Zhodane\nYear 2: Wounded.\n\nGM notes\n\nlies\nAge: 22"
    )
    assert sheet.secrets == {"Secret": "a spy, for Zhodane", "GM notes": "lies"}
    assert sheet.fields == {"Age": "22", "Year 1": "Drafted.", "Year 2": "Wounded."}


@pytest.mark.parametrize(
    "heading",
    [
        "## GM notes",
        "REFEREE'S NOTES (do not show):",
        "Notes (GM only)",
        "For the referee:",
        "Private notes:",
    ],
)
def test_all_under_a_secret_heading_is_secret(heading):
    sheet = stored(
        f"UPP 777777\n\n{heading}\nA spy.\n\nWill defect.\nContacts: her handler\n\nSkills: Admin-1"
    )
    assert list(sheet.secrets.values()) == ["A spy., Will defect., Contacts: her handler"]
    assert (sheet.fields, sheet.skills) == ({}, {"Admin": 1})


@pytest.mark.parametrize(
    "typed, skills",
    [
        ("Gun Combat\n  Slug 2\n  Energy 1", {"Gun Combat (Slug)": 2, "Gun Combat (Energy)": 1}),
        ("- **Gun Combat** 0\n  - Slug 2", {"Gun Combat": 0, "Gun Combat (Slug)": 2}),
        ("Gun Combat:\n\tRifle-1", {"Gun Combat (Rifle)": 1}),
        ("Pilot-2\n    Navigation-1", {"Pilot": 2, "Navigation": 1}),
    ],
)
def test_an_indented_speciality_belongs_to_the_skill_above(typed, skills):
    pasted = read_sheet(f"Skills:\n{typed}\nAdmin 1")
    assert (pasted.skills, pasted.unread) == ({**skills, "Admin": 1}, [])


@pytest.mark.parametrize(
    "line",
    [
        *("Notes: likes tea. GM: a spy", "(GM note: she is a spy)", "Secret - a spy for the mob"),
        *("Year 2: shore duty (referee only: a spy)", "[GM only]\nShip: the Gull, a spy ship"),
    ],
)
def test_a_secret_is_known_by_its_mark_anywhere_in_a_line(line):
    sheet = stored(f"Dara Venn 969A87\nPilot-1\n{line}")
    assert "spy" in str(sheet.secrets) and "spy" not in str(sheet.fields)


def test_a_hidden_blade_is_no_secret_heading():
    pasted = read_sheet("Gear:\nHidden blade\nDagger (hidden)\nRope")
    assert (list(pasted.gear), pasted.secrets) == (["Hidden blade", "Dagger (hidden)", "Rope"], {})


def test_each_term_of_a_history_keeps_its_own_lines():
    fields = stored(LAYOUTS["history first, with skills in each term"][0]).fields
    assert fields["Term 1"] == "Navy (Flight)\nSkills: Pilot 1\nEvent: made an enemy"


@pytest.mark.parametrize(
    ("typed", "cash"),
    [
        *(
            (typed, 12000)
            for typed in ("Cr12,000", "12.000 Cr", "Cr 12 000", "Cash: 12k", "KCr12", "12'000cr")
        ),
        ("MCr1.250", 1_250_000),
        ("MCr1,5", 1_500_000),
        ("Cr12,000.50", Decimal("12000.5")),
        ("Cash: -Cr500", -500),
        ("Cash: Cr500, debt Cr9,000", 500),
        *(
            (typed, None)
            for typed in ("Pension Cr4,000", "Cr4,000 a year", "Debt: Cr900", "Gear: Rifle (Cr200)")
        ),
        ("Gear\nRifle\tCr200", None),
    ],
)
def test_money(typed, cash):
    assert read_sheet(typed).credits == cash


def test_what_is_given_in_two_ways_is_shown_and_kept():
    text = "UPP 777777\nSTR 9\nSkills: Pilot-1, Pilot-2\nBenefits: Cr500\nCash: Cr900"
    assert read_sheet(text).conflicts == [
        "Pilot is given as 1 and as 2. 1 is taken.",
        "Strength is given as 9, and as 7 in a UPP. 9 is taken.",
        "Cash is given as Cr900 and as Cr500. Cr900 is taken.",
    ]
    assert "Cr500" in stored(text).fields["To check"]


def test_a_skill_with_no_level_is_not_guessed():
    read = read_sheet("Skills: Pilot-1, Admin, Medic-2")
    assert (read.skills, read.unread) == ({"Pilot": 1, "Medic": 2}, ["Admin"])


def test_change_lines_and_commands_stay_text():
    sheet = stored(
        SCOUT + "\n/roll 2D\nlife -7\nnpc Hale = a spy\nship Tern = 100 tons\nGear: Cloth +8, a = b"
    )
    assert (sheet.credits, sheet.damage, sheet.ships, sheet.gear["Cloth +8"]) == (20000, 0, (), 1)
    kept = " ".join(f"{name} {text}" for name, text in sheet.fields.items())
    assert all(text in kept for text in ("/roll 2D", "life -7", "a spy", "100 tons"))


def test_pasting_again_changes_nothing_and_keeps_earlier_text():
    text = SCOUT + "\nfond of cats\nYear 1: Basic training."
    sheet = stored(text)
    assert sheet.gear == {"Revolver": 1, "High Passage": 2} and sheet.fields["Year 1"] == "Basic training."
    assert changes_for(read_sheet(text), "classic", sheet) == []
    assert {"fond of cats", "fond of dogs"} <= set(stored("fond of dogs", sheet).fields.values())


@pytest.mark.parametrize("seed", range(4))
def test_no_word_is_dropped(seed):
    """Nonsense words are put anywhere in each layout. Each must reach the stored sheet."""
    dice = random.Random(seed)
    shapes = [
        "{}",
        "\n{}\n",
        "\n\n{}\n\n",
        ", {},",
        "\t{}\t",
        "({})",
        "\n{}: 4\n",
        "\nQuirk: {}\n",
        "{}-3",
        "| {} |",
    ]
    for text, _, _ in list(LAYOUTS.values()) * 5:
        parts = re.split(r"(\s)", text)
        words = [dice.choice(["zq", "Zq"]) + "".join(dice.choices("klmnoprs", k=6)) for _ in range(3)]
        for word in words:
            parts.insert(dice.randrange(len(parts) + 1), f" {dice.choice(shapes).format(word)} ")
        text = "".join(parts)
        kept, listed = repr(stored(text)), repr(read_people(text))
        assert [word for word in words if word not in kept or word not in listed] == [], text


@pytest.mark.parametrize(
    ("text", "known", "system"),
    [
        ("STR 7 (+0) DEX 9 (+1)", {"habit": "classic"}, "cepheus"),
        ("777777 Athletics-0, Pilot (small craft)-1", {"present": "fast", "habit": "classic"}, "cepheus"),
        ("777777 Air/Raft-1, Brawling-1", {"habit": "cepheus"}, "classic"),
        ("777777 Pilot-1\nSystem: Mongoose 2e", {}, "cepheus"),
        ("777777 Pilot-1", {"habit": "cepheus"}, "cepheus"),
        ("777777 Pilot-1", {"present": "fast"}, "classic"),
        ("Skills: Pilot-1", {"present": "fast"}, "fast"),
        ("Str +1, Dex +2, End +0", {}, "fast"),
        ("ST 10 DX 12 IQ 11 HT 10", {}, "gurps"),
    ],
)
def test_the_kind_of_sheet_is_proposed(text, known, system):
    assert propose_system(read_sheet(text), **known).system == system


def test_terminal_colours_and_labels_in_a_later_column():
    read = read_sheet("\x1b[32mUPP: 777777\x1b[0m")
    assert (upp(read), read.unread) == ("777777", [])
    assert upp(read_sheet("4\tSTR\n5\tDEX\n6\tEND\n7\tINT\n8\tEDU\n9\tSOC")) == "456789"


def test_numbered_years_and_empty_columns_are_kept():
    assert read_sheet("History\n1. Drafted.\n2. Wounded.").history == ["1. Drafted.", "2. Wounded."]
    assert read_sheet("Name\tUPP\tLuck\nRin\t777777").unread == ["Empty columns: Luck"]


def test_too_much_is_refused():
    with pytest.raises(Refusal, match="50,000 characters at most"):
        read_sheet("x" * (MOST_CHARACTERS + 1))
    with pytest.raises(Refusal, match="more than 300 parts"):
        stored("Gear: " + ", ".join(f"thing{number}" for number in range(301)))


@pytest.mark.parametrize(
    ("sentence", "name"),
    [
        ("He owes money to a man called Fenn.", ""),
        ("Her ship is named Far Lantern.", ""),
        ("His father's name is Odo Marsh.", ""),
        ("Her name is Odile Marsh.", "Odile Marsh"),
        ("He is called Odo Marsh.", "Odo Marsh"),
        ("I would like to play a retired scout named Odo Marsh.", "Odo Marsh"),
    ],
)
def test_a_name_is_taken_from_a_sentence_only_if_it_is_the_characters(sentence, name):
    assert read_sheet(f"C9A574\nPilot-1\n{sentence}").name == name


def test_a_remark_after_a_name_is_kept_and_gear_in_a_sentence_is_listed():
    sheet = read_sheet("Odo (ex-Marine, 30)\nC9A574\nPilot-1\nHas 1,250 credits, a cutlass and cloth armour.")
    assert (sheet.name, sheet.unread) == ("Odo", ["(ex-Marine, 30)"])
    assert sheet.gear == {"cutlass": 1, "cloth armour": 1}

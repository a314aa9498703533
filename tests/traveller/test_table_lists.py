"""Tables to roll on are read as people paste them."""

import pytest

from traveller.errors import Refusal
from traveller.table_lists import list_text, read_list, stored_list

LIST = ["A cop", "3 thugs", "A dog"]
RANGES = [("2-5", "A cop"), ("6-8", "3 thugs"), ("9-12", "A dog")]


def read(text, **options):
    found = read_list(text, **options)
    stored = list_text(found.rows, found.dice)
    assert stored_list(stored)[:2] == read_list(stored, **options)[:2] == found[:2]
    return found


@pytest.mark.parametrize(
    "text",
    [
        "A cop\n3 thugs\nA dog",
        "\ufeffStreet life\r\n\r\nA cop\r\n\r\n3 thugs \r\nA\xa0dog\r\n",
        "## Who is there\n- A cop\n- 3 thugs\n- A dog",
        "Who is there\n* A cop\n* 3\n  thugs\n* A dog",
        "•\tA cop\n•\t3 thugs\n•\tA dog",
        "Who is there:\n1. A cop\n2. 3 thugs\n3. A dog",
        "1) A cop\n2) 3 thugs\n3) A\ndog",
        "1. A cop\n1. 3 thugs\n1. A dog",
        "Who\n===\nA cop\n3 thugs\nA dog",
        "1\nA cop\n2\n3 thugs\n3\nA\ndog",
        "1 A cop\n2 3 thugs\n3 A dog",
        "1.\tA cop\n2.\t3 thugs\n3.\tA dog",
        "a) A cop\nb) 3 thugs\nc) A dog",
        "**1.** A cop\n**2.** 3 thugs\n**3.** A dog",
        "\t\t\n\t#\tWho\n\t1\tA cop\n\t2\t3 thugs\n\t3\tA dog\t",
        'd3,Who\n1,A cop\n2,3 thugs\n3,"A dog"',
        "| Result |\n|---|\n| A cop |\n| 3 thugs |\n| A dog |",
    ],
)
def test_a_list_in_any_dress(text):
    found = read(text, title="Street life")
    assert ([row.result for row in found.rows], str(found.dice)) == (LIST, "1d3")
    assert not any(row.secret for row in found.rows)


@pytest.mark.parametrize(
    "text",
    [
        "2-5 A cop\n6-8 3 thugs\n9-12 A dog",
        "Encounters (2D)\n2–5: A cop\n6 – 8: 3 thugs\n9 to 12: A dog",
        "2d6 Encounter\n5- A cop\n6-8 3 thugs\n9+ A dog",
        "2-5 - A cop\n6,7,8. 3 thugs\n9 or more - A dog",
        "- 2-5: A cop\n- 6-8: 3 thugs\n- 9-12: A dog",
        "Roll\tWho\n9-12\tA dog\n02-05\tA cop\n6-8\t3 thugs",
        "# Street\n\n| **2D** | Who |\n|:--:|---|\n| 2-5 | A cop |\n| 6-8 | 3 thugs |\n| 9-12 | A dog |",
        "2D\tWho\t2D\tWho\n2-5\tA cop\t9-12\tA dog\n6-8\t3 thugs\t\t",
        '"Encounter", "Roll"\n"A cop", "2-5"\n"3 thugs", "6-8"\n"A dog", "9-12"',
        "2-5\t\tA cop\n6-8\t\t3 thugs\n9-12\t\tA dog",
        "Roll;Who\n2-5;A cop\n6-8;3 thugs\n9-12;A dog",
    ],
)
def test_ranges_in_any_dress(text):
    found = read(text)
    assert ([tuple(filter(None, row)) for row in found.rows], str(found.dice)) == (RANGES, "2D")


@pytest.mark.parametrize(
    ("text", "dice", "last"),
    [
        ("1-3 a\n4-6 b", "1D", "4-6"),
        ("11-36 a\n41-66 b", "D66", "41-66"),
        ("\n".join(f"{a}-{b} x" for a in range(1, 7) for b in range(1, 7)), "D66", "66"),
        ("d66\n" + "x\n" * 36, "D66", "66"),
        ("x\n" * 66, "1d66", "66"),
        ("1-30 a\n31-66 b", "1d66", "31-66"),
        ("01-50 a\n51-00 b", "1d100", "51-100"),
        ("00-49 a\n50-99 b", "1d100-1", "50-99"),
        ("3-10 a\n11-18 b", "3D", "11-18"),
        ("2D\n2-12 a\n13+ b", "2D", "13"),
        ("\t1\t2\t3\t4\t5\t6" + "".join(f"\n{tens}" + "\tx" * 6 for tens in range(1, 7)), "D66", "66"),
        ("Result\tWeight\na\t3\nb\t2", "1d5", "4-5"),
        ("1-Cop\n2-Dog", "1d2", "2"),
        ("Only this", "1d1", "1"),
    ],
)
def test_the_dice_follow_from_the_rows(text, dice, last):
    found = read(text)
    assert (str(found.dice), found.rows[-1].roll) == (dice, last)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1-3 a\n3-6 b", "Two rows cover 3: lines 1 and 2"),
        ("1. a\n2. b\n2. c", "Two rows cover 2"),
        ("1-2 a\n4-6 b", "No row covers 3, on a roll of 1D"),
        ("2D\n2-6 a\n7-11 b", "No row covers 12"),
        ("11-26 a\n32-66 b", "No row covers 31, on a roll of D66"),
        ("2-6 a\n7-11 b", "from 2 to 11, which fits no usual dice"),
        ("1-3 a\n6-4 b", "Line 2: .* runs backwards"),
        ("1. a\n2. b\nAnother\n3. c", "Line 3: “Another” has no roll"),
        ("1\ta\n2\t\n3\tc", "Line 2: A result is needed"),
        ("Result | Only where\na | damp", "Line 2: “damp” is not something"),
        ("1-5000 a\n5001 b", "from 0 to 1,000"),
        ("x\n" * 501, "1 to 500 rows"),
        (" \n", "1 to 500 rows"),
    ],
)
def test_the_refusal_names_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_list(text)


@pytest.mark.parametrize(
    "text",
    [
        "He is dead. (False)",
        "[F] He is dead.",
        "FALSE: He is dead.",
        "He is dead. - false",
        "He is dead. *False.*",
        "He is dead. **(false: he hides)**",
        "He is dead. (F) He hides.",
        "He is dead.\tFALSE\the hides",
        "## False rumours\n- He is dead.",
        "F\tHe is dead.",
        "Rumour\tTrue?\nHe is dead.\tno",
        "1 | He is dead. | F",
        "d1 | Rumour | What is going on | T/F\n1 | He is dead. | he hides | F",
    ],
)
def test_the_truth_is_kept_out_of_a_rumours_words(text):
    (row,) = read(text, is_rumours=True).rows
    assert row.result == "He is dead." and row.secret.startswith("false")


def test_what_only_looks_like_a_mark_stays():
    assert read("Mara (F)\nNothing he says is true").rows[0].result == "Mara (F)"
    assert read("What he says is true", is_rumours=True).rows[0][1:] == ("What he says is true", "", "")
    rows = read("A checkpoint (if law 7+) (secret: fake)\nA cab (if it rains)").rows
    assert [row[1:] for row in rows] == [("A checkpoint", "fake", "law 7+"), ("A cab (if it rains)", "", "")]

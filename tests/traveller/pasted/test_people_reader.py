import pytest

from traveller.errors import Refusal
from traveller.pasted.people import read_people
from traveller.pasted.writing import write_sheet

HALE = ("Jon Hale", "takes bribes\nUPP: 678987\nSkills: Admin-2")
MIRA = ("Mira Voss", "runs the bar")


def people(text):
    return [(one.name, write_sheet(one)) for one in read_people(text).people]


@pytest.mark.parametrize(
    "text",
    [
        "Jon Hale 678987 Admin-2, takes bribes\nMira Voss - runs the bar",
        "1. **Jon Hale** (678987): Admin-2; takes bribes\n2. **Mira Voss**: runs the bar",
        "Jon Hale\nUPP: 678987\nSkills: Admin-2\n\ntakes bribes\n\nMira Voss\nruns the bar",
        "Name: Jon Hale\ntakes bribes\nUPP: 678987\nSkills: Admin-2\nName: Mira Voss\nruns the bar",
        "Mira Voss, runs the bar\nJon Hale\t678987\ttakes bribes\nAdmin-2",
    ],
)
def test_a_line_or_a_block_for_each(text):
    assert sorted(people(text)) == [HALE, MIRA]


@pytest.mark.parametrize("mark", ["\t", ",", ";", " | "])
def test_a_row_for_each(mark):
    rows = [("Name", "UPP", "Skills", "Notes"), ("Jon Hale", "678987", "Admin-2", "takes bribes")]
    rows.append(("Mira Voss", "", "", "runs the bar"))
    assert people("\n".join(map(mark.join, rows))) == [
        ("Jon Hale", "UPP: 678987\nSkills: Admin-2\nNotes: takes bribes"),
        ("Mira Voss", "Notes: runs the bar"),
    ]


def test_bare_names_are_people_and_headings_are_kept_apart():
    found = read_people("My NPCs\n\nHale\nMira Voss\n\nMet on Regina:\nCaptain Oru - a smuggler")
    assert [one.name for one in found.people] == ["Hale", "Mira Voss", "Captain Oru"]
    assert found.unread == ["My NPCs", "Met on Regina:"]


def test_a_label_in_a_block_is_no_person():
    assert people("Jon Hale\nQuirk: hums\nNavy Commander\n\nMira Voss\nWants: out") == [
        ("Jon Hale", "Quirk: hums\nCareer: Navy Commander"),
        ("Mira Voss", "Wants: out"),
    ]


def test_those_with_no_name_are_called_by_career_and_upp():
    assert people("1 Scout 7A8894\nPilot-2\n2 Navy Captain 6A8894\nPilot-1") == [
        ("Scout 7A8894", "UPP: 7A8894\nSkills: Pilot-2\nCareer: Scout"),
        ("Navy Captain 6A8894", "UPP: 6A8894\nSkills: Pilot-1\nCareer: Navy Captain"),
    ]


def test_too_many_are_refused():
    with pytest.raises(Refusal, match="500 people at most"):
        read_people("Hale - a spy\n" * 501)


def test_in_a_list_of_lines_someone_may_be_known_by_what_they_are():
    listed = "Mira Voss - runs the bar\nThe widow Aumont: wants a ship\nthe harbourmaster - drinks"
    assert people(listed) == [MIRA, ("The widow Aumont", "wants a ship"), ("the harbourmaster", "drinks")]
    assert people("Mira Voss\nThe catch: she lies") == [("Mira Voss", "The catch: she lies")]

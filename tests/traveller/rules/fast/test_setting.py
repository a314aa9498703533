import pytest

from tests.traveller.playing import run
from tests.traveller.rules.fast.cast import after, average
from traveller.calendar import MONTH
from traveller.errors import Refusal
from traveller.rules.fast.library import LIBRARY


@pytest.mark.parametrize(("credits", "bonus"), [("99.99", 0), (100, 1), (9999, 2), (10_000, 3), ("MCr1", 3)])
def test_bribes(credits, bonus):
    assert run("bribe", [3, 4], bribe=credits).values["total"] == 7 + bonus


def test_questions_cost_money_even_when_they_fail():
    sheet = average("credits +200")
    outcome = run("ask-locals", [1, 1, 2, 5], sheet=sheet, questions=2, bribe=150)
    assert after(sheet, outcome).credits == -20
    assert "debt" in outcome.referee and "notices the bribe" in outcome.referee


def test_tech_levels_say_that_they_are_a_stand_in():
    outcome = run("tech-level", tl=10, job_tl=8)
    assert outcome.values == {"band": "early stellar", "modifier": 1}
    assert "from another edition" in outcome.referee


def claim(sheet, months):
    return after(sheet, run("tas-claim", sheet=sheet, play={"clock": int(months * MONTH)}))


def test_benefits_accrue_from_joining_and_are_never_paid_twice():
    sheet = average("credits +1000000")
    sheet = after(sheet, run("tas-join", sheet=sheet, play={"clock": 10 * MONTH}))
    assert (sheet.tas, sheet.credits) == (True, 0)
    assert claim(sheet, 10.5) == sheet
    once = claim(sheet, 13.5)
    assert once.gear == {"High Passage": 1, "Week of TAS lodging": 3}
    assert claim(once, 13.5) == claim(once, 12) == once
    assert claim(once, 14).gear == claim(sheet, 14).gear == {"High Passage": 2, "Week of TAS lodging": 4}


def test_membership_awarded_before_play_counts_from_its_start():
    assert claim(average("tas = yes"), 2).gear["High Passage"] == 1


@pytest.mark.parametrize(
    ("rule", "changes", "cause"),
    [
        ("tas-join", [], "fee=0"),
        ("tas-join", ["tas = yes"], "already"),
        ("tas-claim", [], "not a member"),
        ("tas-claim", ["tas = yes", "field TAS last claimed = lately"], "should read like"),
    ],
)
def test_the_society_refuses(rule, changes, cause):
    with pytest.raises(Refusal, match=cause):
        run(rule, sheet=average(*changes))


def test_every_name_in_the_library_finds_its_own_entry():
    listing = run("library").player
    for entry in LIBRARY:
        assert entry.term in listing
        for name in (entry.term, *entry.also_called):
            assert run("library", term=name.upper()).values["term"] == entry.term
    assert run("library", term="the hiver").values["term"] == "Hivers"


@pytest.mark.parametrize(("term", "nearest"), [("Zodani", "Zhodani"), ("infra-red", "Hivers"), ("%%%", "")])
def test_an_unknown_term_suggests_the_nearest(term, nearest):
    with pytest.raises(Refusal, match=f"Nearest: .*{nearest}"):
        run("library", term=term)


def test_a_referee_extends_the_library():
    own = LIBRARY.replaced_by(LIBRARY.as_text() + "\nIne Givar | Rebels | A secret movement.")
    assert "A secret movement." in run("library", play={"replaced": {"library": own}}, term="rebels").player
    with pytest.raises(Refusal, match="two entries"):
        LIBRARY.replaced_by("term | also-called | text\nVargr | | Wolves.\nvargr | | Again.")

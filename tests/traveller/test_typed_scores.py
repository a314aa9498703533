"""Skills and characteristics in change lines, written as they are on a paper sheet."""

import pytest

from traveller.effects import apply_effects, enter_effect, parse_effect, parse_effects
from traveller.errors import Refusal
from traveller.sheets import Sheet


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("skill Pilot-2", "skill Pilot = 2"),
        ("skill Vacc Suit–1", "skill Vacc Suit = 1"),
        ("skill Jack-of-all-Trades-1", "skill Jack-of-all-Trades = 1"),
        ("skill Gun Combat (Slug)-0", "skill Gun Combat (Slug) = 0"),
        ("skill Zero-G-1", "skill Zero-G = 1"),
        ("trait Dexterity = A", "trait Dexterity = 10"),
        ("trait soc = j", "trait Social Standing = 18"),
        # These meant the same in 0.1.0.
        ("skill Pilot -1", "skill Pilot -1"),
        ("skill Pilot - 2", "skill Pilot -2"),
        ("skill Pilot-2 +1", "skill Pilot-2 +1"),
        ("skill Pilot-2 = 1", "skill Pilot-2 = 1"),
    ],
)
def test_a_line_is_stored_in_a_form_that_every_release_reads(typed, stored):
    assert str(enter_effect(Sheet(), parse_effect(typed))[1]) == stored


@pytest.mark.parametrize(
    "typed", ["skill Pilot-2, Medic-1", "skill Pilot = A", "trait Dex = O", "trait Dex = AB", "trait Dex-1"]
)
def test_an_unclear_score_is_refused(typed):
    with pytest.raises(Refusal):
        apply_effects(Sheet(), parse_effects(typed))

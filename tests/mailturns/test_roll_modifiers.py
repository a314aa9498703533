"""Modifiers as they are typed in mail."""

import pytest

from mailturns.rules.inline_dice import INLINE, inline_call
from traveller.errors import Refusal


def inline(text):
    return [tuple(inline_call(match).arguments.values()) for match in INLINE.finditer(text)]


def test_a_players_modifiers_count_and_an_unclear_roll_is_not_made(table, faces):
    faces += [3, 4] * 3
    table.ana.writes(
        "/roll 2D DM-2 sneak\nI land [[2d6+1 [Dex] +2 [Pilot]]] and duck [[２Ｄ—１]].\n"
        "/roll 2d6 + Dex + 1\n/task climb DM-2\nI fire [[2D]]+1."
    )
    assert table.ana.rolls == [
        "sneak: 2D-2 (3, 4) = 5",
        "[Dex] [Pilot]: 2D+1+2 (3, 4) = 10",
        "and duck: 2D-1 (3, 4) = 6",
    ]
    assert all(said in table.ana.last for said in ("trait=Dex", "mod=-2", "outside the brackets"))
    assert table.ana.submissions[0].endswith("/roll 2d6 + Dex + 1\n/task climb DM-2\nI fire [[2D]]+1.")


def test_a_referees_unclear_roll_is_neither_made_nor_sent(table, faces):
    table.ana.writes("I climb.")
    table.referee.answers("It frays.\n/secret 2D the rope DM 2")
    assert "may be a modifier" in table.referee.last and table.ana.mails("reply") == []
    faces += [3, 4]
    table.referee.answers("It frays.\n/roll 2D the rope (+2)")
    assert table.ana.last.startswith("It frays.\n\nThe rope: 9.")


@pytest.mark.parametrize(
    "text",
    ["[[2D+1]] -2", "I fire [[2D]] (DM-2).", "[[2D]] + Dex", "At DM-2 I fire [[2D]]", "I fire at -2 [[2D]]"],
)
def test_a_modifier_just_outside_the_brackets_is_refused(text):
    with pytest.raises(Refusal, match="outside the brackets"):
        inline(text)


@pytest.mark.parametrize(
    ("text", "call"),
    [
        ("You take [[1D]] damage and DM-1 on all tasks.", ("1D", "You take")),
        ("With my +1 for Dex I leap [[2D+1]] the gap.", ("2D+1", "the gap")),
        ("I fire [[2D]] - 2 guards duck.", ("2D", "I fire")),
        ("I leap [[[2D]]].", ("2D", "I leap [")),
    ],
)
def test_numbers_elsewhere_in_the_sentence_are_prose(text, call):
    assert inline(text) == [call]

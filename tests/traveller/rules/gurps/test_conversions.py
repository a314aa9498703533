from decimal import Decimal

import pytest

from tests.traveller.playing import run
from traveller.errors import Refusal


@pytest.mark.parametrize(
    ("rule", "arguments", "expected"),
    [
        ("gurps-skill", {"level": 14}, {"traveller_level": 2}),
        ("gurps-skill", {"level": 11}, {"traveller_level": 0}),
        ("gurps-skill", {"level": 9}, {"traveller_level": None}),
        ("gurps-skill", {"traveller_level": 3}, {"level": 16}),
        ("gurps-tl", {"gurps_tl": 7}, {"tl": "6-8"}),
        ("gurps-tl", {"gurps_tl": 2}, {"tl": "1"}),
        ("gurps-rank", {"rank": 0}, {"gurps_rank": 1, "officer": False, "former_rank": 0}),
        ("gurps-rank", {"rank": 1}, {"gurps_rank": 2, "officer": True, "former_rank": 1}),
        ("gurps-rank", {"gurps_rank": 7}, {"rank": 6, "former_rank": 4}),
        ("gurps-money", {"dollars": "0.10"}, {"credits": Decimal("0.25")}),
        ("gurps-money", {"dollars": 1, "goods": "computers"}, {"credits": 2}),
        ("gurps-money", {"credits": "Cr1,001", "goods": "drugs"}, {"dollars": Decimal("250.25")}),
        ("gurps-displacement", {"amount": 1}, {"cubic_yards": 18, "kilolitres": 13.5, "cubic_feet": 486}),
        ("gurps-displacement", {"amount": 1350, "unit": "kilolitres"}, {"tons": 100}),
        ("gurps-animal", {"wounds": 18, "unconscious": 15, "dead": 6}, {"damage": "2d+1", "hit_points": 21}),
        ("gurps-animal", {"wounds": "3D", "unconscious": 21}, {"damage": "1d+1", "least_hit_points": 11}),
        ("gurps-animal", {"wounds": "1D", "unconscious": 2, "armour": "mesh"}, {"damage": "1d-3", "dr": 3}),
    ],
)
def test_conversions(rule, arguments, expected):
    assert run(rule, **arguments).values.items() >= expected.items()


def test_the_whole_row_of_tech_levels():
    converted = " ".join(run("gurps-tl", tl=tl).values["gurps_tl"] for tl in range(16))
    assert converted == "0 1-3 4 5 5 6 7 7 7 8 8 9 9 10 10 11"


@pytest.mark.parametrize(
    ("rule", "arguments", "cause"),
    [
        ("gurps-skill", {}, "either level= or traveller_level="),
        ("gurps-money", {"dollars": 1, "credits": 1}, "not both"),
        ("gurps-tl", {"tl": 16}, "no Traveller TL 16"),
        ("gurps-animal", {"wounds": "D66", "unconscious": 1}, "plain dice"),
        ("gurps-lookup", {"name": "Gaus Rifle"}, "Did you mean Gauss Rifle"),
        ("gurps-lookup", {"name": "Rifle", "vest": "yes"}, "not armour"),
    ],
)
def test_refusals_name_their_cause(rule, arguments, cause):
    with pytest.raises(Refusal, match=cause):
        run(rule, **arguments)


def test_looking_things_up():
    assert "Damage: 8d. SS: 11. Acc: 18." in run("gurps-lookup", name="gauss rifle").player
    assert "HT-7" in run("gurps-lookup", name="truth").player
    assert run("gurps-lookup", name="combat armor").values["found"][0]["cost"] == 20_000
    vests = run("gurps-lookup", name="cloth", vest="yes").values["found"]
    assert [(it["dr"], it["cost"]) for it in vests] == [(8, 100), (16, 150), (24, 200)]
    assert vests[0]["weight"] == Decimal("2.8")

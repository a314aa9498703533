import pytest

from tests.traveller.playing import run
from tests.traveller.sailing import Captain
from traveller.errors import Refusal


@pytest.mark.parametrize(
    ("tl", "capacities"),
    [
        (5, [6, 9, 14, 23, 37, 50, 70]),
        (10, [14, 23, 37, 50, 70, 90, 110]),
        (11, [14, 27, 50, 70, 90, 110, 130]),
        (13, [37, 50, 70, 90, 110, 130, 150]),
        (16, [50, 70, 90, 110, 130, 150, 170]),
    ],
)
def test_capacity_goes_by_model_and_tech_level(tl, capacities):
    assert [run("computer", model=model, tl=tl).values["capacity"] for model in range(1, 8)] == capacities


@pytest.mark.parametrize(
    ("tl", "saving", "price", "tons"),
    [(11, "mass", 30_000_000, 4), (12, "price", 20_000_000, 4), (12, "mass", 30_000_000, 2)],
)
def test_an_even_level_saves_price_or_mass(tl, saving, price, tons):
    values = run("computer", model=4, tl=tl, saving=saving).values
    assert (values["price"], values["tons"]) == (price, tons)


@pytest.mark.parametrize(("face", "tl"), [(1, 9), (2, 11), (4, 11), (5, 13), (6, 13)])
def test_one_die_gives_an_awarded_ships_computer(face, tl):
    ana = Captain()
    ana.runs("award-ship", [face])
    assert (ana.ship.computer.tl, ana.ship.on_loan, ana.ship.mortgage.payments) == (tl, True, 0)


@pytest.fixture
def ana():
    ana = Captain("Free Trader", "credits +MCr180")
    assert ana.runs("buy-computer", model=7, tl=13).then[0].rule == "wake-ai"
    return ana


def test_the_first_ai_costs_180_million_and_some_hold(ana):
    assert (ana.gain, ana.ship.hold, ana.ship.computer_rating) == (0, 84, "self-aware")


def test_an_ai_has_nine_skills_to_choose_once(ana):
    with pytest.raises(Refusal, match="room for 9"):
        ana.runs("wake-ai", name="Athena", skills="Medical 9, Jump")
    woken = ana.runs("wake-ai", name="Athena", skills="Medical 8, Jump")
    assert [effect.name for effect in woken.effects if effect.kind == "npc"] == ["Athena"]
    assert ana.sheet.gear == {"Athena's robot": 1}
    with pytest.raises(Refusal, match="cannot be changed"):
        ana.runs("wake-ai", name="Athena", skills="Gunnery")


def test_an_ai_teaches_up_to_its_own_level(ana):
    ana.runs("wake-ai", name="Athena", skills="Medical, Predict")
    ana.runs("ai-lesson", skill="medical")
    assert ana.sheet.skills == {"Medical": 1}
    for skill, cause in [("Medical", "knows as much"), ("Predict", "can teach")]:
        with pytest.raises(Refusal, match=cause):
            ana.runs("ai-lesson", skill=skill)


def test_a_world_sells_nothing_above_its_tech_level():
    with pytest.raises(Refusal, match="only TL 9"):
        Captain("Scout", at="Forge").runs("buy-computer", model=2, tl=11)

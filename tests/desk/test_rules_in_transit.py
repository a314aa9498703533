"""Between worlds there is no port, and a distance is measured from the world last left."""

import pytest

from mailturns.rules.plays import play_for
from mailturns.writing import Writing
from tests.sectors import NEIGHBOURS, chart
from tests.table import words
from traveller.catalogue import procedures
from traveller.errors import Refusal

SHIP = "ship Tern = 200 tons, jump 1, 1G, hold 80, tank 40, 4 staterooms"


@pytest.fixture
def ana(table):
    chart(table, NEIGHBOURS, None, name="Reach")
    table.referee.changes(table.ana, "system = fast", "credits +MCr9", SHIP, "fuel +20", "cargo Textiles +5")
    return table.ana


def run(player, rule, writing, **arguments):
    return procedures()[rule].run(play_for(player.character, writing), arguments)


def test_what_needs_a_port_is_refused_in_transit_unless_overruled(ana):
    adrift = Writing(time="1 day", place="in transit to Efate")
    for rule in ("refuel", "skim", "buy-cargo", "sell-cargo", "book-load", "maintain"):
        with pytest.raises(Refusal, match="Ana is in transit to Efate, and not at a world"):
            run(ana, rule, adrift)
        assert run(ana, rule, adrift, anyway="yes").effects and run(ana, rule, Writing()).effects, rule


def test_a_jump_from_transit_is_measured_from_the_world_last_left(table, ana):
    table.referee.sends(ana, time="1 day", place="in transit")
    page = words(table.referee.works_out(ana, "jump", to="Faraway"))
    assert "Faraway is 37 parsecs from Regina, the world last left, and the Tern makes jump 1" in page
    assert run(ana, "jump", Writing(), to="Efate").values["parsecs"] == 1
    assert run(ana, "jump", Writing(), to="Faraway", parsecs="1").values["parsecs"] == 1
    with pytest.raises(Refusal, match="parsecs from Yori"):
        run(ana, "jump", Writing(way="2 weeks: Yori", place="in transit"), to="Efate")
    with pytest.raises(Refusal, match="from Regina to Faraway"):
        run(ana, "passage", Writing(), to="Faraway")

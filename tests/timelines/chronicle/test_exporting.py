import csv
import io
import re
from itertools import combinations

import pytest

from tests.timelines.chronicle.tales import bring, random_rows
from tests.timelines.stage import Stage
from timelines.actions.corrections import amend_span
from timelines.actions.letters import pass_on_letter, read_letter, write_letter
from timelines.checker import judge
from timelines.chronicle.events import read_events
from timelines.chronicle.exporting import export_chronicle
from timelines.chronicle.importing import import_events
from timelines.chronicle.loading import load_chronicle
from timelines.chronicle.omissions import left_out
from traveller.calendar import DAY


def exported(stage):
    return export_chronicle(load_chronicle(stage.campaign))


def copy_of(stage):
    copy = Stage("copy")
    assert import_events(copy.campaign, read_events(exported(stage)), by=copy.referee).stored
    return copy


def verdicts(stage):
    pairs = combinations(stage.campaign.characters.order_by("id"), 2)
    return [(judge(*pair).reasons, stage.wait(*pair)) for pair in pairs]


@pytest.mark.parametrize("seed", range(4))
def test_an_amended_history_comes_back_with_the_same_verdicts(stage, seed):
    bring(stage, *random_rows(seed), skip_refused=True)
    copy = copy_of(stage)
    assert verdicts(copy) == verdicts(stage)
    assert exported(copy) == exported(stage)


def test_what_the_format_cannot_say_is_named_and_the_rest_imports(stage):
    bring(stage, "start,Di,,,Yori", "pass,Di,,1 day,,l1")
    assert left_out(stage.campaign) == []
    ana, bo, cy = stage.start("Ana", "Bo", "Cy")
    stage.meet(ana, bo)
    jump = stage.play([ana, bo], "1 week", "in transit")
    stage.meet(ana, bo)
    stage.meet(ana, cy, wave_because="A dream.")
    amend_span(jump, length=DAY, by=stage.referee)
    letter = write_letter(ana, "Bo", "Hello.", by=stage.referee)
    pass_on_letter(letter, bo, 0, by=stage.referee)
    read_letter(letter, bo, by=stage.referee)
    assert left_out(stage.campaign) == [
        "Who plays each character (3)",
        "Replies to shared scenes, written as each member’s own span (1)",
        "Meetings waved past a refusal (1)",
        "Meetings between worlds (1)",
        "The text and addressee of letters (1)",
        "Earlier versions of amended spans (2)",
    ]
    assert exported(copy_of(stage)).endswith(b"send,Ana,,no time,,L2\r\nread,Bo,,,,L2\r\n")


def test_text_never_becomes_a_formula_and_comes_back_exactly(stage):
    names = ["=1+1", "+Ana", "-Bo", "@Cy", "'=Di", "'Ed", "Flo;=2", 'Gé "G", Jr']
    stage.start(*names, at="=Regina")
    for separator in ",;":
        rows = csv.reader(io.StringIO(exported(stage).decode()), delimiter=separator)
        assert not [cell for row in rows for cell in row if re.match(r"[-=+@]", cell)]
    events = read_events(exported(stage))
    assert [(event.who, event.place.text) for event in events] == [(name, "=Regina") for name in names]

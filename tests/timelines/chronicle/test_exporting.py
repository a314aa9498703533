import csv
import io
import re
from itertools import combinations

import pytest

from campaign.maps.atlases import atlas_of, resolve_place
from mailturns.text_limit import MOST_CHARACTERS
from tests.sectors import chart
from tests.timelines.chronicle.tales import bring, copy_of, exported, random_rows
from timelines.actions.corrections import amend_span
from timelines.actions.letters import pass_on_letter, read_letter, write_letter
from timelines.actions.news import record_news, tell_news
from timelines.actions.spans import start_character
from timelines.checker import judge
from timelines.chronicle.events import read_events
from timelines.chronicle.exporting import left_out
from traveller.calendar import DAY, WEEK
from traveller.places import parse_place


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
        "The text and addressee of letters (1)",
        "Earlier versions of amended turns (2)",
    ]
    assert exported(copy_of(stage)).endswith(b"send,Ana,,no time,,L2,,\r\nread,Bo,,,,L2,,\r\n")


def test_text_never_becomes_a_formula_and_comes_back_exactly(stage):
    names = ["=1+1", "+Ana", "-Bo", "@Cy", "'=Di", "'Ed", "Flo;=2", 'Gé "G", Jr']
    stage.start(*names, at="=Regina")
    for separator in ",;":
        rows = csv.reader(io.StringIO(exported(stage).decode()), delimiter=separator)
        assert not [cell for row in rows for cell in row if re.match(r"[-=+@]", cell)]
    events = read_events(exported(stage))
    assert [(event.who, event.place.text) for event in events] == [(name, "=Regina") for name in names]


@pytest.mark.parametrize("text", ['=1+1\n=2;=3\t@4\n\'-5, "six"', "é" * MOST_CHARACTERS], ids=["odd", "long"])
def test_news_stays_text_and_comes_back_whole(stage, text):
    [ana] = stage.start("Ana")
    record_news(stage.campaign, text, at=parse_place("Efate"), when=ana, by=stage.referee)
    assert not re.search(r"[,;\t\n]\"?[-=+@]", exported(stage).decode())
    assert copy_of(stage).campaign.news.get().text == text


def test_what_the_map_decided_holds_in_a_copy_with_no_map(table):
    chart(table)
    campaign, by = table.campaign, table.referee.person
    twins = atlas_of(campaign).matches("Twin")
    cy, di = (
        start_character(campaign, name, at=resolve_place(campaign, world.label), by=by)
        for name, world in zip(["Cy", "Di"], twins, strict=True)
    )
    news = record_news(campaign, "War.", at=resolve_place(campaign, "Ladder 0120"), when=cy, by=by)
    telling = tell_news(news, table.ana.character, by=by)
    copy = copy_of(table).campaign
    assert copy.ties.get().gap == telling.gap > WEEK
    assert judge(cy, di).reasons == judge(*copy.characters.filter(name__in=["Cy", "Di"])).reasons == ["place"]

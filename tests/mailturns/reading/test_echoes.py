"""A quote that nobody typed in is recognised by its letters, with the result that its words would give."""

import textwrap

import pytest

from mailturns.reading import echoes
from tests.mailturns.reading.mails import FROM_HTML, SENT

OLDER = "The tug docks, and the pilot asks for her fee.\n\nDo you pay?"


def wrapped(text, width):
    return [piece for row in text.splitlines() for piece in textwrap.wrap(row, width) or [""]]


@pytest.mark.parametrize("width", [20, 47, 76, 998])
@pytest.mark.parametrize("quoted", [SENT, FROM_HTML, OLDER], ids=["plain", "from html", "no status block"])
def test_the_short_way_gives_the_long_ways_echo(monkeypatch, quoted, width):
    lines = wrapped(quoted, width)
    with monkeypatch.context() as patch:
        patch.delattr(echoes._Mail, "align")
        short = echoes.Sent([SENT, OLDER]).compare(lines)
    monkeypatch.setattr(echoes._Mail, "letters", None)
    assert short == echoes.Sent([SENT, OLDER]).compare(lines)
    assert short.whole and bool(short.trailer) == (quoted != OLDER)


@pytest.mark.parametrize("typed", ["No", "7", "はい", "👍"])
def test_the_least_that_is_typed_into_a_quote_is_found(typed):
    lines = SENT.replace("Do you sell?", f"Do you sell? {typed}").splitlines()
    assert echoes.Sent([SENT]).compare(lines).typed_at == {4: len("Do you sell?")}

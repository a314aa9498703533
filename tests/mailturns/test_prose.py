"""Long and odd Markdown. That its cost grows only with its length is shown by `benchmarks.size`."""

import re

import markdown
import nh3
import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from mailturns.prose import DEEPEST, LONGEST_PIECE, MOST_MARKS, as_written, pieces_of, to_html, to_markdown


def in_one_go(text):
    """The Markdown package's own rendering."""
    return nh3.clean(markdown.markdown(text, extensions=["nl2br", "sane_lists", "tables", "fenced_code"]))


@pytest.mark.parametrize(
    "text",
    [
        '# Regina\n\nShe *runs*, and **falls**.\nIt\'s `late` & "dark".\n\n---\n\n> A voice.\nIt fades.',
        "He says:\n\n- No.\n- Yes.\n\n1. One\n2. Two\n    - Deep\n        - Deeper\n\n~~~\n\nMorning.",
        'See [the [old] map](https://a.example/Efate_(world) "It\'s here") or <https://b.example>.',
        "| Goods | Price |\n|---|---|\n| Ore \\| slag | *9* |\n| Nothing |",
        'Before\n```text\n  / \\ *a* <b> "c"\n\n~~~\n```\nAfter\r\n\r\n~~~\n\tx\n~~~',
        "The *Heron* lifts, and **we** wait.\n\n" * 1200,
        "The *Heron* lifts.\n" * 1200,
        "The *Grey Heron* lifts. " * 1200,
        "船は*静かに*出た。" * 3000,
        "```\n" + "\\__/  \\__/\n" * 2500 + "```",
    ],
    ids=range(10),
)
def test_prose_of_any_length_is_as_the_package_renders_it(text):
    assert to_html(text).split("\n") == in_one_go(text).split("\n")


@pytest.mark.parametrize("unit", ["[a](", "[", "*a ", "`a``", "<a ", "> ", "- ", "#", "a\n", "漢"])
def test_the_package_is_given_only_small_pieces_and_no_word_is_lost(unit):
    text = "First " + unit * (25_000 // len(unit)) + " last"
    pieces = list(pieces_of(text))
    assert "".join(piece.text + piece.gap for piece in pieces).strip() == text
    assert max(len(piece.text) for piece in pieces) <= LONGEST_PIECE
    assert max(len(re.findall(r"[\[*`<#\n]", piece.text)) for piece in pieces) <= MOST_MARKS
    shown = BeautifulSoup(to_html(text), "html.parser").get_text()
    assert re.findall(r"\w", shown) == re.findall(r"\w", text)


def test_links_that_are_never_closed_are_text():
    assert to_html("[a](" * 15_000) == f"<p>{'[a](' * 15_000}</p>"


@pytest.mark.parametrize(("mark", "tag"), [("> ", "<blockquote>"), ("- ", "<li>"), ("1. ", "<li>")])
def test_quotes_and_lists_nest_only_so_deep(mark, tag):
    html = to_html("Deep:\n\n" + mark * 900 + "bottom")
    assert html.count(tag) == DEEPEST and "bottom" in html


def test_a_table_is_not_filled_with_cells_that_nobody_typed():
    text = "|a" * 200 + "\n" + "|-" * 200 + "\n" + "b\n" * 200
    assert len(to_html(text)) < 5 * len(text)


MARKS = [
    "*",
    "_",
    "`",
    "```\n",
    "[",
    "](",
    ")",
    "<script>",
    "<img src=x>",
    "> ",
    "- ",
    "\n",
    "|",
    "a",
    " ",
    "\\",
]


@given(st.lists(st.sampled_from(MARKS), max_size=8), st.integers(1, 700))
@settings(max_examples=25, derandomize=True, deadline=None, database=None)
def test_typed_html_stays_text_wherever_a_text_is_cut(marks, times):
    assert not BeautifulSoup(to_html("".join(marks) * times), "html.parser").select("script, img")


def shape(html):
    return " ".join(html.replace("<br>", " /").split()).replace("> <", "><")


@pytest.mark.parametrize(
    "text",
    [
        "#3 turret is jammed.",
        "The guns fall silent.\n#3 turret is jammed.",
        "#B deck is dark.",
        "    She opens the hatch, and waits.",
        "\tShe opens the hatch.\n\tNobody comes.",
        "1105. The year began badly.",
        "1105. The year began.\n1107. It ended.",
        "He counted to\n12. Then he ran.",
        "- Who goes there?\n- A friend.",
        "The guard turns.\n- Halt, he says.\n- Make me.",
        "- No.",
        "+ 2 to your next roll",
        "* sighs *",
        "It is 2 * 3 by 4 * 5, or 2*3 by 4*5, or 2D*10 and 3D*5.",
        "The file is cargo_list_b, signed ______ and ______.",
        ">5 tons will not fit.",
    ],
)
def test_prose_that_looks_like_markdown_is_shown_as_typed(text):
    as_typed = " / ".join(line.strip() for line in text.split("\n")).replace(">", "&gt;")
    assert shape(to_html(text)) == f"<p>{as_typed}</p>"
    assert shape(in_one_go(to_markdown(text))) == f"<p>{as_typed}</p>"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("You find:\n- a key\n- a map", "<p>You find:</p><ul><li>a key</li><li>a map</li></ul>"),
        ("**You find:**\n* a key", "<p><strong>You find:</strong></p><ul><li>a key</li></ul>"),
        (
            "Doors:\n1. Red\n2. Blue\nPick one.",
            "<p>Doors:</p><ol><li>Red</li><li>Blue</li></ol><p>Pick one.</p>",
        ),
        ("You find:\n    - a key\n    - a map", "<p>You find:</p><ul><li>a key</li><li>a map</li></ul>"),
        ("- a key\n\n- a map", "<ul><li><p>a key</p></li><li><p>a map</p></li></ul>"),
        ("3. Red\n4. Blue", '<ol start="3"><li>Red</li><li>Blue</li></ol>'),
        ("1. Red\n\n    Or pink.", "<ol><li><p>Red</p><p>Or pink.</p></li></ol>"),
        ("1. Red\n\n1105. It began.", "<ol><li>Red</li></ol><p>1105. It began.</p>"),
        ("#The Landing\n\n##Two", "<h1>The Landing</h1><h2>Two</h2>"),
        ("    She *runs*.", "<p>She <em>runs</em>.</p>"),
        ("    +--+\n    |  |", "<pre><code>+--+ | | </code></pre>"),
        ("    Ore     9\n    Wine   12", "<pre><code>Ore 9 Wine 12 </code></pre>"),
        ("Night falls.\n---\nDawn.", "<p>Night falls.</p><hr><p>Dawn.</p>"),
        ("Type `2*3`.", "<p>Type <code>2*3</code>.</p>"),
    ],
)
def test_what_was_meant_as_markdown_still_is(text, shown):
    assert shape(to_html(text)) == shown


FULL_LINE = "The mate at the last berth shakes her head, but points further down the"


@pytest.mark.parametrize(
    ("above", "below", "between"),
    [
        (FULL_LINE, "ring.", " "),
        ("The mate at the last berth shakes her head.", "You go on.", "<br>"),
        (FULL_LINE, "- a noodle stall", "<br>"),
        (FULL_LINE, "2. A noodle stall", "<br>"),
        (FULL_LINE, "/roll 2D", "<br>"),
        (f"/roll {FULL_LINE}", "ring.", "<br>"),
        (f"Ore | {FULL_LINE}", "Tin | none", "<br>"),
        (f"{FULL_LINE} {FULL_LINE}", "ring.", "<br>"),
    ],
)
def test_plain_text_keeps_the_writers_line_breaks_and_loses_the_mail_clients(above, below, between):
    assert as_written(f"{above}\n{below}") == f"<p>{above}{between}{below}</p>"

"""Writing SVG. It is built here because a template takes several times as long over a thousand shapes.

Across, positions are percentages; down, they are pixels. So the picture fills any screen and its text keeps
its size. Text that depends on the room is written for each size of plot, and the stylesheet shows one.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from html import escape
from unicodedata import east_asian_width

# The least width in pixels of the plot, and of the names beside it, at each size. chart.css agrees.
PLOTS = {"s": 220, "m": 480, "l": 900}
GUTTERS = {"s": 88, "m": 168, "l": 168}
LETTER_WIDTH = 6.4


def tag(name: str, kind: str = "", *inside: str, **attributes: str | float) -> str:
    """Return an SVG element of the CSS class `kind`. `inside` is markup: put words in `text` or `title`."""
    written = f' class="{kind}"' if kind else ""
    for key, value in attributes.items():
        written += f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else value}"'
    return f"<{name}{written}>{''.join(inside)}</{name}>"


def percent(share: float) -> str:
    return f"{share * 100:.2f}%"


def title(words: str) -> str:
    return f"<title>{escape(words)}</title>"


def text(kind: str, words: str, **attributes: str | float) -> str:
    return tag("text", kind, escape(words), **attributes)


def link(href: str, *inside: str) -> str:
    """Return a link that is no tab stop, as there may be a thousand. The table has the same links."""
    return tag("a", "", *inside, href=href, tabindex=-1) if href else tag("g", "", *inside)


def text_width(words: str) -> float:
    wide = 0 if words.isascii() else sum(east_asian_width(letter) in "WF" for letter in words)
    return (len(words) + wide) * LETTER_WIDTH


def fit(choices: Sequence[str], room: float) -> str:
    """Return the first choice that fits the room, or the last one cut short, or ""."""
    for words in choices:
        if text_width(words) <= room:
            return words
    words = choices[-1][: int(room / LETTER_WIDTH)]
    while len(words) >= 3 and text_width(f"{words}…") > room:
        words = words[:-1]
    return f"{words.rstrip()}…" if len(words) >= 3 else ""


def fitted(kind: str, choices: Sequence[str], room: Callable[[str], float], **attributes: str | float) -> str:
    """Return a text element for each size of plot, with the best wording that fits at that size."""
    sizes = defaultdict(list)
    for size in PLOTS:
        sizes[fit(choices, room(size))].append(size)
    return "".join(
        text(f"{kind} sized {' '.join(shown)}", words, **attributes)
        for words, shown in sizes.items()
        if words
    )

"""Decides which passages are the writer's new text, which quotes it answers, and what is cut."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import dropwhile, groupby
from typing import NamedTuple

from mailturns.text_limit import MOST_CHARACTERS

from . import employers
from .echoes import Sent
from .employers import Habits
from .headers import Headers
from .history import BodyPassage, passages_of
from .lines import BLANK, Line, render
from .openers import find_openers
from .signatures import signature_start, slogan_start

# If a text is over the limit, the quotes in it that are longer than this are cut.
_LONG_QUOTE = 5000
_FOOTER_BELOW = "It goes on below the quote, with what may be a footer. Start a postscript with “PS”."
_FOOTER_LAST = "Its last paragraph reads like an employer's footer."
# An address, or a time of day, in a line that announces what follows
_LIKE_ATTRIBUTION = re.compile(r"\w@\w|\d[:.]\d\d.*[:：]$|\b20\d\d\b.*[:：]$")


class Piece(NamedTuple):
    """A quote, without its marks, or the writer's own words between two quotes."""

    text: str
    is_quote: bool = False
    is_typed: bool = False  # found inside a quote that has no marks, by comparing it with what we sent
    doubt: str = ""  # why these words may not be the writer's, unless they answer the quote above


class Exchange(NamedTuple):
    """A mail that answers between quotes, and any doubt other than that it holds them."""

    pieces: list[Piece]
    doubt: str


@dataclass(frozen=True)
class NewText:
    """What is kept of a body and what is cut. `doubt()` says why the cut may be wrong, or returns ""."""

    text: str
    cut: str
    doubt: Callable[[], str]
    exchange: Callable[[], Exchange | None] = lambda: None


def new_text(lines: list[Line], headers: Headers, sent: Sent, habits: Habits | None = None) -> NewText:
    banner = lines[: employers.top_banner_end(lines, headers.sender)]
    found = passages_of(lines[len(banner) :], headers, sent)
    passages = [p for p in found if any(line.text for line in p.intro + p.lines)]
    ends = [_own_length(passages, n, headers.sender) for n in range(len(passages))]
    if habits:
        ends = _without_repeats(passages, ends, habits)
    kept, cut = _sort(passages, ends, cut_long_quotes=False)
    if len(text := render(kept)) > MOST_CHARACTERS:
        kept, cut = _sort(passages, ends, cut_long_quotes=True)
        text = render(kept)

    def doubt() -> str:
        own = [
            replace(passage, lines=passage.lines[:end]) for passage, end in zip(passages, ends, strict=True)
        ]
        return _doubt(text, kept, own, sent) or _doubt_about_ending(own, headers.sender)

    def exchange() -> Exchange | None:
        return _exchange(passages, ends, sent, headers.sender)

    return NewText(text, render([*banner, BLANK, *cut]), doubt, exchange)


def _exchange(passages: list[BodyPassage], ends: list[int], sent: Sent, sender: str) -> Exchange | None:
    """Return the answers and the quotes above them, or None if the mail answers no quote in particular."""
    shown = [
        one if one.quoted or (one.typed and not one.apart) else replace(one, lines=one.lines[:end])
        for one, end in zip(passages, ends, strict=True)
    ]
    runs = [list(run) for _, run in groupby((one for one in shown if _text_of([one])), _is_in_quote)]
    # The rest of the quoted mail. Any other last quote may be the writer's own.
    has_rest = bool(runs) and all(one.quoted and (one.history or one.echo) for one in runs[-1])
    goes_on = has_rest and not runs.pop()[0].intro
    quotes = [run for run in runs if _is_in_quote(run[0])]
    if all(_is_in_quote(run[0]) for run in runs[1:]) or any(one.forwarded for one in passages):
        return None
    if len(quotes) == len(quotes[0]) == 1 and _is_whole_quote(quotes[0][0], alone=not goes_on):
        return None
    pieces = [Piece(_text_of(run), _is_in_quote(run[0]), any(one.apart for one in run)) for run in runs]
    written = [piece.text.split("\n") for piece in pieces if not piece.is_quote]
    if len(written) > 1 and not pieces[-1].is_quote and not employers.is_postscript(written[-1]):
        pieces[-1] = pieces[-1]._replace(doubt=_FOOTER_BELOW)
    own = [Line(row) for rows in written for row in [*rows, ""]]
    doubt = _doubt(render(own), own, [], sent)
    if not pieces[0].is_quote and not quotes[0][0].intro and _LIKE_ATTRIBUTION.search(written[0][-1][-200:]):
        doubt = f"“{written[0][-1][:80]}” may be the start of a quoted mail."
    return Exchange(
        pieces, doubt or (_FOOTER_LAST if employers.reads_like_footer(written[-1], sender) else "")
    )


def _is_in_quote(passage: BodyPassage) -> bool:
    return passage.quoted or (passage.typed and not passage.apart)


def _text_of(passages: list[BodyPassage]) -> str:
    return "\n".join(line.text for passage in passages for line in passage.lines).strip()


def _sort(
    passages: list[BodyPassage], ends: list[int], *, cut_long_quotes: bool
) -> tuple[list[Line], list[Line]]:
    """Return the lines to keep and the lines to cut."""
    answers = [n for n, end in enumerate(ends) if any(line.text for line in passages[n].lines[:end])]
    last_answer = max(answers, default=-1)
    above_last = passages[: max(last_answer, 0)]
    answered = sum(passage.quoted and any(line.text for line in passage.lines) for passage in above_last)
    kept: list[Line] = []
    cut: list[Line] = []
    interleaved = False
    for n, passage in enumerate(passages):
        if not passage.quoted:
            _add(kept, passage.lines[: ends[n]])
            _add(cut, passage.lines[ends[n] :])
            continue
        if not answers:
            # With nothing else written, the turn may be hidden in a quote that we cannot check.
            keep = passage.echo is None
        elif n > last_answer:
            keep = not _is_leftover(passage, passages[n - 1], interleaved=interleaved)
        else:
            keep = not _is_whole_quote(passage, alone=answered == 1 and not _continues(passages, n))
        if cut_long_quotes and answers and sum(len(line.text) + 1 for line in passage.lines) > _LONG_QUOTE:
            keep = False
        interleaved = interleaved or (not passage.echo.whole if passage.echo else passage.history)
        _add(cut, passage.intro + [line for line in passage.lines if line.trailer or not keep])
        _add(kept, [line for line in passage.lines if keep and not line.trailer])
    return kept, cut


def _own_length(passages: list[BodyPassage], n: int, sender: str) -> int:
    """Count a passage's lines that are the writer's, above any signature, slogan or employer's footer."""
    passage = passages[n]
    if passage.quoted:
        return 0
    if passage.forwarded:
        return len(passage.lines)
    texts = [line.text for line in passage.lines]
    # One server's footer may end the quote, and another's follow it.
    above = passages[n - 2 if n > 1 and passages[n - 1].typed else n - 1]
    follows_quote, is_last = n > 0 and above.quoted, n == len(passages) - 1
    below_whole_quote = follows_quote and (is_last or any(line.trailer for line in above.lines))
    if below_whole_quote or not follows_quote:
        start = employers.footer_start(texts, sender, below_quote=below_whole_quote)
        is_whole_answer = not any(texts[:start]) and all(one.quoted for one in passages[:n])
        if not is_whole_answer or employers.is_surely_footer(texts, sender):
            del texts[start:]
    end = signature_start(texts, below_quote=n > 1 and follows_quote and is_last)
    return slogan_start(passage.lines[:end]) if end == len(texts) else end


def _without_repeats(passages: list[BodyPassage], ends: list[int], habits: Habits) -> list[int]:
    """Return `ends`, moved up to cut a banner or footer that this writer's earlier mails had too."""
    if len(passages) < 3 or passages[0].quoted or not ends[0]:
        return ends
    ends, first_words = ends.copy(), [line.text for line in passages[0].lines[: ends[0]]]
    is_quote_typed_first = passages[2].typed and not any(line.text for line in passages[1].lines)
    for n in {2, len(passages) - 1} if is_quote_typed_first else {len(passages) - 1}:
        if not passages[n].forwarded:
            texts = [line.text for line in passages[n].lines[: ends[n]]]
            ends[n] = habits.start_of_repeat(texts, first_words)
    return ends


def _is_leftover(quote: BodyPassage, above: BodyPassage, *, interleaved: bool) -> bool:
    """Whether a quote that nothing answers is history, and not the writer's own closing block quote."""
    if quote.history or (quote.echo and quote.echo.reaches_end):
        return True
    announced = next((line.text for line in reversed(above.lines) if line.text), "").endswith(":")
    return interleaved and not announced and (quote.echo is not None or len(quote.lines) > 1)


def _continues(passages: list[BodyPassage], n: int) -> bool:
    """Whether the quote goes on below the answer that follows it."""
    return any(passage.quoted and not passage.intro for passage in passages[n + 2 : n + 3])


def _is_whole_quote(passage: BodyPassage, *, alone: bool) -> bool:
    """Whether this is the mail being answered, and not an excerpt picked to show what an answer is about."""
    return alone and passage.history and (passage.echo is None or passage.echo.whole)


def _add(lines: list[Line], more: list[Line]) -> None:
    more = list(dropwhile(lambda line: not line.text, more))
    while more and not more[-1].text:
        more.pop()
    lines += [*more, BLANK] if more else []


def _doubt(text: str, kept: list[Line], passages: list[BodyPassage], sent: Sent) -> str:
    if any(passage.forwarded for passage in passages):
        return "It holds a forwarded mail."
    if any(line.depth or line.text.lstrip().startswith(">") for line in kept):
        return "It holds quoted lines."
    if any(passage.typed and passage.lines for passage in passages[:-1]):
        return "Some of it was found inside the quoted mail."
    if opener := next(find_openers(kept), None):
        return f"“{kept[opener.start].text.strip()[:80]}” may be the start of a quoted mail."
    if sent.shows_in(text):
        return "It repeats part of a mail that Xboat sent."
    return ""


def _doubt_about_ending(passages: list[BodyPassage], sender: str) -> str:
    """Return why the last lines may be a footer that was not recognised as one, or ""."""
    own = [[line.text for line in passage.lines] for passage in passages]
    written = [texts for texts in own if any(texts)]
    if len(written) > 1 and not employers.is_postscript(written[-1]):
        return _FOOTER_BELOW
    if written and employers.reads_like_footer(written[-1], sender):
        return _FOOTER_LAST
    return ""

"""Deciding which passages are the writer's new text, which quotes it answers, and what is cut."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import dropwhile

from .echoes import Sent
from .headers import Headers
from .history import Passage, passages_of
from .lines import BLANK, Line, render
from .openers import find_openers
from .signatures import signature_start


@dataclass(frozen=True)
class NewText:
    text: str
    cut: str
    doubt: Callable[[], str]


def new_text(lines: list[Line], headers: Headers, sent: Sent) -> NewText:
    passages = [p for p in passages_of(lines, headers, sent) if any(line.text for line in p.intro + p.lines)]
    ends = [_own_length(passages, n) for n in range(len(passages))]
    answers = [n for n, end in enumerate(ends) if any(line.text for line in passages[n].lines[:end])]
    last_answer = max(answers, default=-1)
    answered = sum(passage.quoted for passage in passages[: max(last_answer, 0)])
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
        interleaved = interleaved or (not passage.echo.whole if passage.echo else passage.history)
        _add(cut, passage.intro + [line for line in passage.lines if line.trailer or not keep])
        _add(kept, [line for line in passage.lines if keep and not line.trailer])
    text = render(kept)
    return NewText(text, render(cut), lambda: _doubt(text, kept, passages, sent))


def _own_length(passages: list[Passage], n: int) -> int:
    """How many of a passage's lines are the writer's, above any signature."""
    passage = passages[n]
    if passage.quoted:
        return 0
    if passage.forwarded:
        return len(passage.lines)
    below_quote = n > 1 and passages[n - 1].quoted and n == len(passages) - 1
    return signature_start([line.text for line in passage.lines], below_quote=below_quote)


def _is_leftover(quote: Passage, above: Passage, *, interleaved: bool) -> bool:
    """Whether a quote that nothing answers is history, and not the writer's own closing block quote."""
    if quote.history or (quote.echo and quote.echo.reaches_end):
        return True
    announced = next((line.text for line in reversed(above.lines) if line.text), "").endswith(":")
    return interleaved and not announced and (quote.echo is not None or len(quote.lines) > 1)


def _continues(passages: list[Passage], n: int) -> bool:
    """Whether the quote goes on below the answer that follows it."""
    return any(passage.quoted and not passage.intro for passage in passages[n + 2 : n + 3])


def _is_whole_quote(passage: Passage, *, alone: bool) -> bool:
    """Whether this is the mail being answered, and not an excerpt picked to show what an answer is about."""
    return alone and passage.history and (passage.echo is None or passage.echo.whole)


def _add(lines: list[Line], more: list[Line]) -> None:
    more = list(dropwhile(lambda line: not line.text, more))
    while more and not more[-1].text:
        more.pop()
    lines += [*more, BLANK] if more else []


def _doubt(text: str, kept: list[Line], passages: list[Passage], sent: Sent) -> str:
    if any(passage.forwarded for passage in passages):
        return "It holds a forwarded mail."
    if any(line.depth or line.text.lstrip().startswith(">") for line in kept):
        return "It holds quoted lines."
    if any(passage.typed for passage in passages[:-1]):
        return "Some of it was found inside the quoted mail."
    if opener := next(find_openers(kept), None):
        return f"“{kept[opener.start].text.strip()[:80]}” may be the start of a quoted mail."
    if sent.shows_in(text):
        return "It repeats part of a mail that Xboat sent."
    return ""

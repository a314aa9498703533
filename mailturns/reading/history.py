"""Divides a mail's body into passages: the writer's own text, and quotes."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from .echoes import Echo, Sent, has_words
from .employers import banner_end
from .headers import Headers
from .lines import Line
from .openers import ADDRESS, Certainty, Opener, find_openers, unglue

_FORWARD_SUBJECT = re.compile(r"(?:fwd?|wg|tr|rv|enc) ?:", re.I)
_REPLY_PREFIXES = re.compile(r"^(?:\w{2,4} ?: ?)+")
# Our mail is below one of the first few openers. The rest are older history.
_NEWEST = 20
# How many lines above a quote are searched for words such as "my answers are below".
_NEAR = 30


@dataclass
class BodyPassage:
    """A run of lines that are all quoted, or all the writer's own."""

    lines: list[Line]
    quoted: bool = False
    intro: list[Line] = field(default_factory=list)  # the attribution or headers above a quote
    history: bool = False  # surely from an earlier mail, and not a block quote that the writer typed
    echo: Echo | None = None
    typed: bool = False  # found inside a quote, by comparing it with what we sent
    forwarded: bool = False
    apart: bool = False  # typed on lines of its own, in a quote that has no marks to step out of


def passages_of(lines: list[Line], headers: Headers, sent: Sent) -> list[BodyPassage]:
    body = _Body(unglue(lines), headers, sent)
    tail = body.unmarked_tail()
    passages = list(body.marked_passages(tail.start if tail else len(body.lines)))
    if tail and tail.forward:
        passages.append(BodyPassage(body.lines[tail.start :], forwarded=True))
    elif tail:
        passages += body.quote(tail, len(body.lines), marked=False)
    return passages


class _Body:
    """A body's lines and their openers. A firm opener is one that a mail client probably wrote."""

    def __init__(self, lines: list[Line], headers: Headers, sent: Sent) -> None:
        self.lines, self.headers, self.sent = lines, headers, sent
        self.openers = list(find_openers(lines))
        if sent:
            self.openers[:_NEWEST] = map(self._with_banner, self.openers[:_NEWEST])
        self.firm = {o.start: o for o in self.openers if o.starts_history}
        self.firm_starts = list(self.firm)
        # The starts of the openers that have a mail of ours right below them
        self.above_ours = {
            opener.start
            for opener in self.firm.values()
            if sent and not lines[opener.start].depth and self._echo_below(opener)
        }
        self.first_above_ours = min(self.above_ours, default=-1)
        self.game_addresses = {_untagged(address) for address in headers.recipients}
        self.subject = _REPLY_PREFIXES.sub("", headers.subject)

    def _with_banner(self, opener: Opener) -> Opener:
        """Return the opener, lengthened over an employer's banner between it and our mail."""
        if opener.certainty == Certainty.WEAK or opener.forward:
            return opener
        above = self.lines[max(opener.start - _NEAR, 0) : opener.start]
        own_text = " ".join(line.text[-200:] for line in above).strip()
        end = banner_end(self.lines, opener.end, self.headers.sender, self.sent, own_text=own_text)
        # A letter in the story may stand just above the writer's last lines and the real quote.
        passes_opener = any(opener.end <= other.start < end for other in self.openers[: _NEWEST + 1])
        return opener if passes_opener else replace(opener, end=end)

    def unmarked_tail(self) -> Opener | None:
        """Find the opener of quoted history that has no ">" marks. Such history runs to the mail's end."""
        found = next(filter(None, map(self._opens_tail, self.openers)), None)
        above = self.lines[: found.start if found else None]
        start = (
            self.sent.copy_start(["" if line.depth else line.text for line in above]) if self.sent else None
        )
        if start is None:
            return found
        return self._opener_above(start) or Opener(start, start, Certainty.SURE)

    def _opens_tail(self, opener: Opener) -> Opener | None:
        below = self._written_from(opener.end)
        if opener.forward:
            # Apple Mail quotes its own "Begin forwarded message:"; within a reply's quote it is history.
            above = [line for line in self.lines[max(opener.start - 5, 0) : opener.start] if line.text]
            within_quote = self.lines[opener.start].depth and above and above[-1].depth
            return opener if below in self.firm and not within_quote else None
        if self.lines[opener.start].depth or not self._is_firm(opener):
            return None
        if _FORWARD_SUBJECT.match(self.headers.subject) and opener.start not in self.above_ours:
            return replace(opener, forward=True)
        return opener if below == len(self.lines) or not self.lines[below].depth else None

    def _is_firm(self, opener: Opener) -> bool:
        """Whether this opener is enough to cut what follows, though no ">" marks it."""
        if opener.certainty == Certainty.WEAK:
            return False
        author = _author(opener)
        if author in self.game_addresses and (opener.block or opener.certainty >= Certainty.LIKELY):
            return True
        if opener.certainty < Certainty.LIKELY:
            return False
        if opener.start in self.above_ours or author == self.headers.sender != "":
            return True
        if self.first_above_ours > opener.start:
            return False  # The real quote is further down, so this is a letter in the story.
        same_subject = len(self.subject) > 3 and self.subject in opener.text
        return opener.certainty == Certainty.SURE or same_subject or not self.sent

    def _echo_below(self, opener: Opener) -> bool:
        lines = self.lines[opener.end : self._next_opener(opener.end, len(self.lines))]
        echo = self.sent.compare([line.text for line in lines])
        return bool(echo and echo.starts_at_once)

    def _next_opener(self, start: int, end: int) -> int:
        n = bisect_left(self.firm_starts, start)
        return min(self.firm_starts[n], end) if n < len(self.firm_starts) else end

    def _written_from(self, start: int) -> int:
        return next((n for n in range(start, len(self.lines)) if self.lines[n].text), len(self.lines))

    def _opener_above(self, start: int) -> Opener | None:
        n = bisect_left(self.openers, start, key=lambda opener: opener.start) - 1
        if n < 0 or self.lines[(opener := self.openers[n]).start].depth or opener.forward:
            return None
        if any(self.lines[k].text for k in reversed(range(opener.end, start))):
            return None
        is_sentence = not opener.block and re.search(r"\bI\b|(?: [a-z]+){4}|[.!?] ", opener.text)
        return None if opener.certainty == Certainty.WEAK and is_sentence else opener

    def marked_passages(self, end: int) -> Iterator[BodyPassage]:
        position = 0
        for start, stop in self._runs(end):
            opener = self._opener_above(start)
            if opener is None or opener.start < position or opener.end > stop:
                opener = Opener(start, start, Certainty.WEAK)
            # Apple Mail and Hotmail put the opener inside the quote.
            inner = self.firm.get(self._written_from(start))
            if opener.certainty == Certainty.WEAK and inner and inner.end <= stop:
                opener = replace(inner, start=start)
            yield BodyPassage(self.lines[position : opener.start])
            yield from self.quote(opener, stop, marked=True)
            position = stop
        yield BodyPassage(self.lines[position:end])

    def _runs(self, end: int) -> Iterator[tuple[int, int]]:
        """Yield the bounds of each run of lines that are marked with ">"."""
        start = last = None
        for n in range(end):
            if self.lines[n].depth:
                start, last = n if start is None else start, n
            elif self.lines[n].text and start is not None and last is not None and not self._spills(n, end):
                yield start, last + 1
                start = None
        if start is not None and last is not None:
            yield start, last + 1

    def _spills(self, n: int, end: int) -> bool:
        """Whether this is the end of a long quoted line, which a client wrapped without a new mark."""
        if not self.sent or n + 1 >= end or not self.lines[n - 1].depth or not self.lines[n + 1].depth:
            return False
        echo = self.sent.compare([line.text for line in self.lines[n - 1 : n + 2]])
        return len(self.lines[n - 1].text) > 50 and echo is not None and not echo.typed_at

    def quote(self, opener: Opener, end: int, *, marked: bool) -> list[BodyPassage]:
        """Return the quote below this opener, split wherever the writer typed into it."""
        intro = self.lines[opener.start : opener.end]
        lines = [
            line if marked and line.depth else line._replace(depth=line.depth + 1)
            for line in self.lines[opener.end : end]
        ]
        newest = lines[: self._next_opener(opener.end, end) - opener.end]
        echo = self.sent.compare([line.text for line in newest])
        if _author(opener) == self.headers.sender != "" and self.headers.sender not in self.game_addresses:
            echo = None  # Their own earlier mail, of which our receipt may repeat most but not all.
        attributed = opener.certainty > Certainty.WEAK or not marked
        if attributed or (echo and echo.whole) or any(line.cited for line in lines):
            history = BodyPassage(lines, quoted=True, intro=intro, history=True, echo=echo)
            return list(_split_at_typing(history, marked=marked))
        holds_older_mail = len(newest) < len(lines)
        quote = BodyPassage(lines, quoted=True, history=holds_older_mail, echo=echo)
        return [BodyPassage(intro), *_split_at_typing(quote, marked=marked)]


def _split_at_typing(quote: BodyPassage, *, marked: bool) -> Iterator[BodyPassage]:
    echo = quote.echo
    if echo is None:
        yield quote
        return
    lines = [line._replace(trailer=True) if n in echo.trailer else line for n, line in enumerate(quote.lines)]
    if not echo.typed_at:
        yield replace(quote, lines=lines)
        return
    current = replace(quote, lines=[])
    last_of_ours = max(echo.trailer, default=0)
    for n, line in enumerate(lines):
        # Deeper lines are older history, unless they are block quotes within our mail.
        in_ours = line.depth == 1 or (echo.starts_at_once and n < last_of_ours)
        column = echo.typed_at.get(n, len(line.text)) if in_ours else len(line.text)
        if current.typed and n > last_of_ours > 0 and line.depth == 1 and not has_words(line.text):
            column = 0  # Below the end of our mail, a rule or a link belongs to the words above it.
        ours, typed = line.text[:column], line.text[column:].lstrip()
        if ours and not current.quoted:
            yield current
            current = replace(quote, lines=[], intro=[])
        if current.quoted:
            current.lines.append(line._replace(text=ours))
        if typed and current.quoted:
            yield current
            current = BodyPassage([], typed=True, apart=not (marked or ours))
        if not current.quoted:
            current.lines.append(Line(typed))
    yield current


def _author(opener: Opener) -> str:
    address = ADDRESS.search(opener.text)
    return _untagged(address[0].lower()) if address else ""


def _untagged(address: str) -> str:
    return re.sub(r"\+[^@]*", "", address)

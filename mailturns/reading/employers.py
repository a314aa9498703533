"""Finds what an employer's server adds to a mail: a legal footer, or a banner about an outside sender.

A paragraph is suspected because of where it stands, and judged by counting its signs: legal phrases, a
company's name, contact details and so on. One sign is never enough.
"""

import re
from collections.abc import Callable, Iterable, Iterator

from django.utils.functional import cached_property

from . import phrases
from .echoes import Sent
from .lines import Line

# How far to look: in lines for a footer, in lines for a banner, and in characters for either.
_MOST_LINES = 60
_BANNER_LINES = 25
_LONGEST = 8000
# A shorter text, such as "Ana nods.", may well be typed twice, and so is not taken for a habit.
_FEWEST_CHARACTERS = 16
_SAME_START = 40

# These match text that `_flat` has put in lower case, which is several times faster than ignoring case.
_THIS_MAIL = re.compile(phrases.THIS_MAIL)
_LEGAL = [_THIS_MAIL, *map(re.compile, phrases.LEGAL)]
_ALSO_IN_STORIES = re.compile(phrases.ALSO_IN_STORIES)
_ONLY_IN_FOOTERS = re.compile(phrases.ONLY_IN_FOOTERS)
_OUTSIDE = re.compile(phrases.OUTSIDE)
_WARNING = [_THIS_MAIL, _OUTSIDE, *map(re.compile, phrases.WARNING)]
_ORGANISATION = re.compile(phrases.ORGANISATION)

_COMPANY = re.compile(phrases.COMPANY)
_EMAIL = re.compile(phrases.EMAIL, re.I)
_CONTACT = re.compile(r"https?://|\bwww\.|\w@[\w-]{1,60}\.\w|\+\d[\d ()./-]{8}")
_RULE = re.compile(r"^\W*?[-_=*]{8}", re.M)
_ADDRESS_OR_HEADING = re.compile(rf"\d.*,|,.*\d|\d{{5}}|(?i:{phrases.NOTICE})")
# Not "OOC:" or a short name before its speech
_SHOUTED = re.compile(r"\s*(?:[⚠❗🚨【]|[*!#]{3}|\[?(?P<word>[^\W\d]{6,20}(?: [^\W\d]{2,20}){0,2}) ?[]:!：])")
# "[Outside]" is a scene's heading.
_TAG = re.compile(rf"[\[*\s]*(?:{phrases.EXTERNAL})\w*(?: (?:e-?mail|sender|message))?[\]*\s]*", re.I)
_THE_WRITERS = re.compile(rf"^\s*(?:/[^\W\d_]+(?![\w/])|(?i:{phrases.POSTSCRIPT}))|\[\[", re.M)
_FIRST_PERSON = re.compile(phrases.FIRST_PERSON)
_POINTS_DOWN = re.compile(rf"(?:{phrases.BELOW})|:$", re.I)
# An aside, speech, or a sentence about somebody
_NARRATES = re.compile(r"""^\s*(?:OOC\b|[\[(*"“„«—–-])|\b(?:[Ss]?[Hh]e|[Hh]i[ms]|[Hh]er|We)\b""")
# Proofpoint marks its banner, and puts a copy of the mail's first words above it.
_BANNER_END = "pfptBannerEnd"


def footer_start(texts: list[str], sender: str, *, below_quote: bool) -> int:
    """Return the index of the footer's first line, or the number of lines if there is no footer."""
    found = len(texts)
    for first, paragraph, signs in _from_the_end(texts, sender):
        if not (signs or (below_quote and _may_be_in_footer(paragraph))) or _is_the_writers(paragraph):
            break
        if paragraph.endswith("?") and not _ONLY_IN_FOOTERS.search(_flat(paragraph)):
            break
        # A postscript just above a footer may have a sign or two by chance.
        is_heading = len(paragraph.split()) <= 3 and not paragraph.endswith((".", "!", "?"))
        is_more = signs >= 3 or (signs == 2 and _THIS_MAIL.search(_flat(paragraph))) or is_heading
        if found < len(texts):
            found = first if is_more else found
        elif signs and _is_footer("\n".join(texts[first:]), sender, below_quote=below_quote):
            found = first
    above = next((text for text in reversed(texts[:found]) if text), "")
    # In the writer's own text, a footer is never all that there is, nor announced.
    is_story = above.endswith(":") or (not below_quote and not above)
    return len(texts) if is_story else found


def _from_the_end(texts: list[str], sender: str) -> Iterator[tuple[int, str, int]]:
    """Yield the last paragraphs, last first: each one's first line's index, its text and its signs."""
    for first, last in _last_paragraphs(texts):
        if sum(map(len, texts[first:])) > _LONGEST:
            return
        paragraph = "\n".join(texts[first:last])
        signs = _footer_signs(paragraph, sender)
        # A server may add its footer with no blank line above it.
        for n in range(last - 1, first, -1) if signs >= 3 else ():
            above, below = "\n".join(texts[first:n]), "\n".join(texts[n:last])
            if _ends_sentence(above) and _is_story(above, sender):
                yield n, below, _footer_signs(below, sender)
                return
        yield first, paragraph, signs


def _is_story(text: str, sender: str) -> bool:
    if "\n" not in text and _is_the_writers(text):
        return True
    return _footer_signs(text, sender) < 3 and not _THIS_MAIL.search(_flat(text))


def _ends_sentence(text: str) -> bool:
    return text.endswith((".", "!", "?", '"', "”", "…", "。"))


def reads_like_footer(texts: list[str], sender: str) -> bool:
    """Whether the last paragraph has a footer's signs, though too few to cut it where it stands."""
    last = ("\n".join(texts[first:end]) for first, end in _last_paragraphs(texts)[:1])
    return any(_is_footer(paragraph[:_LONGEST], sender, below_quote=True) for paragraph in last)


def is_surely_footer(texts: list[str], sender: str) -> bool:
    """Whether these lines have enough signs to be a footer wherever they stand."""
    return _is_footer("\n".join(texts)[:_LONGEST], sender, below_quote=False)


def is_postscript(texts: list[str]) -> bool:
    """Whether every paragraph starts with "PS" or a command, which no server's footer does."""
    return all(_THE_WRITERS.match(texts[first]) for first, _ in _paragraphs(texts, 0))


def _may_be_in_footer(paragraph: str) -> bool:
    """Whether a paragraph with no signs looks like a postal address, a rule or a notice's heading."""
    is_rule = not re.search(r"\w{2}", paragraph.strip("_"))
    return not _ends_sentence(paragraph) and (is_rule or bool(_ADDRESS_OR_HEADING.search(paragraph)))


def _is_footer(text: str, sender: str, *, below_quote: bool) -> bool:
    signs = _footer_signs(text, sender)
    # A letter in the story may have a legal notice too, but names nothing of our own world.
    is_real = _EMAIL.search(text) or _ONLY_IN_FOOTERS.search(_flat(text)) or _names_employer(text, sender)
    if is_real:
        return signs >= (3 if below_quote else 5)
    return below_quote and signs >= (4 if _ALSO_IN_STORIES.search(_flat(text)) else 3)


def _footer_signs(text: str, sender: str) -> int:
    flat = _flat(text)
    words = _count([*_LEGAL, _CONTACT], flat) + bool(_COMPANY.search(text))
    layout = bool(_RULE.match(text)) + _names_employer(text, sender)
    return words + layout + 3 * bool(_ONLY_IN_FOOTERS.search(flat))


def banner_end(lines: list[Line], start: int, sender: str, sent: Sent, *, own_text: str) -> int:
    """Return the index after the banner that a quote has from `start`, above the first words of our mail.

    `own_text` is the end of what is written above the quote.
    """
    texts = [line.text[:_LONGEST] for line in lines[start : start + _BANNER_LINES]]
    marked = next((n + 1 for n, text in enumerate(texts) if text.endswith(_BANNER_END)), 0)
    above_ours = texts[: sent.start_among(texts[marked:]) + marked]
    end = marked
    for first, last in _paragraphs(above_ours, marked):
        paragraph = "\n".join(texts[first:last])
        if not (own_text or end):
            needed = 3  # This may be the writer's whole answer.
        else:
            may_be_typed = not own_text or _POINTS_DOWN.search(own_text) or _NARRATES.search(paragraph)
            needed = 1 if may_be_typed or sent.shares_a_name_with(paragraph) else 0
        if _is_the_writers(paragraph) or _banner_signs(paragraph, sender) < needed:
            break
        end = last
    return start + end


def top_banner_end(lines: list[Line], sender: str) -> int:
    """Return the index after a banner that the game's own mail server put above the writer's text, or 0."""
    texts = [line.text[:_LONGEST] for line in lines[:_BANNER_LINES]]
    end = 0
    for first, last in _paragraphs(texts, 0):
        paragraph, as_written = " ".join(texts[first:last]), "\n".join(texts[first:last])
        if lines[first].depth or not _OUTSIDE.search(_flat(paragraph)) or _is_the_writers(as_written):
            break
        is_tag = _TAG.fullmatch(paragraph) and paragraph.startswith(("[", "**"))
        if not (is_tag or _is_office_warning(paragraph, sender)):
            break
        end = last
    return end if any(texts[end:]) else 0


def _is_office_warning(text: str, sender: str) -> bool:
    """Whether the text warns about this email, and not about a message in the story."""
    flat = _flat(text)
    is_real = _EMAIL.search(flat) or _ORGANISATION.search(flat) or _names_employer(text, sender)
    return bool(is_real and _THIS_MAIL.search(flat)) and _banner_signs(text, sender) >= 4


def _banner_signs(text: str, sender: str) -> int:
    flat, shouted = _flat(text), _SHOUTED.match(text)
    is_loud = bool(shouted and (shouted["word"] or "A").isupper()) or bool(_RULE.match(flat))
    words = _count([*_WARNING, _CONTACT], flat)
    # A story has "outside" and "warning" too, so one such word counts only with another sign.
    signs = words + is_loud + _names_employer(text, sender)
    return 0 if signs == words == 1 and not (_THIS_MAIL.search(flat) or _TAG.fullmatch(flat)) else signs


def _is_the_writers(paragraph: str) -> bool:
    """Whether a paragraph has a command or a "PS", or says "I" and is not plainly a legal text."""
    if _THE_WRITERS.search(paragraph):
        return True
    return bool(_FIRST_PERSON.search(paragraph)) and _count(_LEGAL, _flat(paragraph)) < 4


def _flat(text: str) -> str:
    return " ".join(text.lower().split())


def _count(signs: list[re.Pattern[str]], flat: str) -> int:
    return sum(bool(sign.search(flat)) for sign in signs)


def _names_employer(text: str, sender: str) -> bool:
    """Whether the text names the sender's domain, as "Tukera Lines" does for ana@tukera-lines.example."""
    names = [name.replace("-", "") for name in sender.partition("@")[2].split(".")[:-1]]
    letters = text.replace(" ", "").replace("-", "")
    places = [letters.lower().find(name) for name in names if len(name) > 4]
    return any(place >= 0 and letters[place : place + 1].isupper() for place in places)


def _last_paragraphs(texts: list[str]) -> list[tuple[int, int]]:
    """Return the bounds of the paragraphs that may be a footer, last first."""
    return list(_paragraphs(texts, max(len(texts) - _MOST_LINES, 0)))[::-1]


def _paragraphs(texts: list[str], start: int) -> Iterator[tuple[int, int]]:
    """Yield the bounds of each run of written lines. A rule, or a line after a command, starts a new one."""
    first = None
    for n in range(start, len(texts) + 1):
        text = texts[n] if n < len(texts) else ""
        if first is not None and (not text or _RULE.match(text[:80]) or texts[n - 1].startswith("/")):
            yield first, n
            first = None
        if text and first is None:
            first = n


class Habits:
    """Recognises a footer or banner in any wording, because the writer's earlier mails had it too."""

    def __init__(self, earlier: Callable[[], Iterable[list[Line]]]) -> None:
        """`earlier` returns the lines of their last mails, newest first. It is called only if needed."""
        self._fetch = earlier

    @cached_property
    def _earlier(self) -> list[str]:
        return [_squeezed(line.text for line in lines) for lines in self._fetch()]

    def start_of_repeat(self, texts: list[str], first_words: list[str]) -> int:
        """Return the index from which these lines were in the last two mails too, or the number of lines.

        A mail that began with the same `first_words` does not count, since this one may be its second try.
        """
        start, opening = len(texts), _squeezed(first_words)[:_SAME_START]
        for first, last in _last_paragraphs(texts):
            if _is_the_writers("\n".join(texts[first:last])):
                break
            others = [mail for mail in self._earlier if not mail.startswith(opening)][:2]
            ending = _squeezed(texts[first:])
            if not others or not all(ending in mail for mail in others):
                break
            start = first if len(ending) >= _FEWEST_CHARACTERS else start
        return start


def _squeezed(texts: Iterable[str]) -> str:
    """Return the text without white space, which differs with a client's wrapping."""
    return "".join("".join(texts).split())

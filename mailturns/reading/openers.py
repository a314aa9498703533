"""Finds openers, which clients put above a quote: an attribution line, a banner, or a block of headers.

A story has these too ("On day 112 the captain wrote:"). What gives a client away is a Gregorian date, a
time of day and a mail address.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

from . import phrases
from .lines import BLANK, Line

_MAX_LINE = 400
_MAX_WRAPS = 4

_YEAR = r"(?:19[89]|20\d)\d(?!\d)"
_DATE = re.compile(
    rf"""(?<![\d-])(?: \d\d?([./-])\d\d?\1(?:{_YEAR}|\d\d\b)
       | {_YEAR}(?:[/-]\d\d?[/-]\d|\.\ ?\w{{1,12}}\.?\ ?\d|\ ?[年년]|\ (?:m\.\ )?[^\W\d]{{3,10}}\.?\ \d)
       | \d\d?(?:\.|st|nd|rd|th)?[ -](?:de\ |thg\ )?\w{{1,12}}[.,]{{0,2}}[ -](?:de\ )?{_YEAR} )
       | [^\W\d][.]?[ -]\d\d?(?:st|nd|rd|th)?(?:,?\ {_YEAR}|-\d\d\ \d\d?:)
       | \b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),?\ (?:[A-Z][a-z][a-z]\ +\d|\d\d?\ [A-Z][a-z][a-z]\b)""",
    re.X,
)
_TIME = re.compile(r"(?<![\d.])[0-2]?\d[:.h][0-5]\d(?![\d.]\d)|(?<!\d)[0-2]?\d:[0-5]\d")
ADDRESS = re.compile(r"(?<![\w.+=-])[\w.+=-]+@[\w-]+(?:\.[\w-]+)*")
_WROTE = re.compile(phrases.WROTE, re.I)
_ENDS_ATTRIBUTION = re.compile(r"(?:[:：]|-{3}|wrote\.*)[*_]?$")
_STARTS_ATTRIBUTION = re.compile(rf"[-*\s]*(?:(?:{phrases.ON}|في|در)\b|(?:\w{{2,12}}\.?,? ){{0,2}}\d)")
_BANNER = re.compile(rf"(?<![-_=*])[-_=*]{{2,40}} ?(?:{phrases.ORIGINAL}) ?[-_=*]{{2,40}}", re.I)
_FORWARD = re.compile(
    rf"[-_=*]{{2,40}} ?(?:{phrases.FORWARDED}) ?[-_=*]{{2,40}}|(?:{phrases.FORWARDED}) ?:", re.I
)
_FIELD = re.compile(
    r"[\s*]{0,20}(?:"
    + "|".join(f"(?P<{name}>{words})" for name, words in phrases.FIELDS.items())
    + r")\*? ?[:：]",
    re.I,
)
_ANY_FIELD = re.compile(r"[\s*]{0,20}[^\W\d][^:：.,!?]{0,24}[:：]\*? ?\S")
_DIGITS = str.maketrans("٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹،׳", "01234567890123456789,.")
_RULE = re.compile(r"\s*[-_=]{3,}")
_SENTENCE_END = re.compile(r"""(?:[^\W\d]{3}\.|[!?])["”]?$""")
# Each branch starts with one fixed character, which lets `re` skip through prose.
_WORTH_A_LOOK = re.compile(r":|：|>|wrote|-[-_=*]|_[-_=*]|=[-_=*]|\*[-_=*]")
_ON_DATE = re.compile(rf"(?:{phrases.ON}) (?:\w{{2,12}}\.?,? ){{0,2}}\d")


class Certainty(IntEnum):
    WEAK = 1  # as likely to be part of the story
    ABOVE_MARKS = 2  # written by a client, if lines marked with ">" follow
    LIKELY = 3  # written by a client, unless what follows matches no mail that we sent
    SURE = 4


@dataclass(frozen=True)
class Opener:
    start: int
    end: int
    certainty: Certainty
    text: str = ""
    block: bool = False  # a block of headers, and not an attribution line
    forward: bool = False

    @property
    def starts_history(self) -> bool:
        """Whether a mail client probably wrote it, above the mail that is being answered."""
        return self.certainty > Certainty.WEAK and not self.forward


def unglue(lines: list[Line]) -> list[Line]:
    """Give an opener its own line where the client ran it into the writer's last one."""
    return [piece for line in lines for piece in _unglued(line)]


def _unglued(line: Line) -> list[Line]:
    text = line.text
    if "-----" in text and (banner := _BANNER.search(text)) and _FIELD.match(text, banner.end()):
        pieces = [text[: banner.start()].rstrip(), banner[0], text[banner.end() :]]
        return [line._replace(text=piece) for piece in pieces if piece]
    if text.endswith(":"):
        starts = [match.start() for match in _ON_DATE.finditer(text, max(len(text) - 250, 0))]
        for start in reversed(starts):
            if re.search(r"\w", text[:start]) and (_rate(text[start:]) or 0) >= Certainty.LIKELY:
                return [line._replace(text=text[:start].rstrip()), line._replace(text=text[start:])]
    return [line]


def find_openers(lines: list[Line]) -> Iterator[Opener]:
    n = floor = 0
    while n < len(lines):
        opener = _WORTH_A_LOOK.search(lines[n].text) and (
            _banner(lines, n)
            or _header_block(lines, n)
            or _foreign_block(lines, n)
            or _attribution(lines, n, floor)
        )
        if opener:
            yield opener
            n = floor = opener.end
        else:
            n += 1


def _banner(lines: list[Line], n: int) -> Opener | None:
    text = lines[n].text.strip()
    if len(text) > _MAX_LINE:
        return None
    if _FORWARD.fullmatch(text):
        return Opener(n, n + 1, Certainty.SURE, text, forward=True)
    if not _BANNER.fullmatch(text):
        return None
    banner = Opener(n, n + 1, Certainty.LIKELY, text)
    below = _next_written(lines, n + 1)
    if below is None or lines[below].depth != lines[n].depth:
        return banner
    if block := _header_block(lines, below) or _attribution(lines, below, below):
        certainty = Certainty.LIKELY if block.certainty == Certainty.WEAK else Certainty.SURE
        return replace(block, start=n, certainty=certainty)
    fields = lines[below].text[:_MAX_LINE]
    if _FIELD.match(fields) and _DATE.search(fields):  # Samsung runs the headers into one line.
        return Opener(n, below + 1, Certainty.SURE, fields)
    return banner


def _next_written(lines: list[Line], n: int) -> int | None:
    return next((k for k in range(n, min(n + 3, len(lines))) if lines[k].text), None)


def _header_block(lines: list[Line], start: int) -> Opener | None:
    first = _next_written(lines, start + 1) if _RULE.fullmatch(lines[start].text) else start
    if first is None or not _FIELD.match(lines[first].text):
        return None
    fields: dict[str, str] = {}
    end, name, count = first, "", 0
    for n in range(first, min(first + 20, len(lines))):
        text = _western(lines[n].text[:_MAX_LINE])
        field = _FIELD.match(text)
        complete = {"from", "date", "subject"} <= fields.keys()
        if lines[n].depth != lines[first].depth or n - end > 2:
            break
        if complete and not field:
            if n == end and _is_wrapped_end(lines, n):
                end += 1
            break
        if field:
            name = field.lastgroup or ""
            if name in fields and name != "other":
                break
            end, count = n + 1, count + 1
        elif not (_carries_on(text, lines[n - 1].text) if text else "from" in fields):
            break
        fields[name] = f"{fields.get(name, '')} {text}"
    if "from" not in fields or count < 2:
        return None
    dated, addressed = _DATE.search(fields.get("date", "")), ADDRESS.search(fields["from"])
    if dated and addressed:
        certainty = Certainty.SURE
    elif count > 2 and ((dated and _TIME.search(fields["date"])) or "mailto:" in fields["from"]):
        certainty = Certainty.LIKELY
    else:
        certainty = Certainty.ABOVE_MARKS if dated or addressed else Certainty.WEAK
    return Opener(start, end, certainty, " ".join([fields.pop("from"), *fields.values()]), block=True)


def _foreign_block(lines: list[Line], start: int) -> Opener | None:
    """Find headers in a language that is not listed: "Name: value" lines, with an address and then a date."""
    first = start + bool(_RULE.fullmatch(lines[start].text))
    rows: list[str] = []
    for line in lines[first : first + 7]:
        row = _western(line.text[:_MAX_LINE])
        if not (rows or "@" in row) or line.depth != lines[start].depth or not _ANY_FIELD.match(row):
            break
        rows.append(row)
    if len(rows) < 3 or not any(_DATE.search(row) and _TIME.search(row) for row in rows[1:]):
        return None
    return Opener(start, first + len(rows), Certainty.ABOVE_MARKS, " ".join(rows), block=True)


def _western(text: str) -> str:
    """Return the text with Western digits and punctuation in its dates, column for column."""
    return text if text.isascii() else text.translate(_DIGITS).replace("ב-", "ב ")


def _carries_on(text: str, above: str) -> bool:
    """Whether this line is the rest of a header's value."""
    is_unfinished = len(above) > 60 or above.endswith(":") or "@" in text
    return bool(above) and not _RULE.fullmatch(text) and is_unfinished


def _is_wrapped_end(lines: list[Line], n: int) -> bool:
    return 60 < len(lines[n - 1].text) < 80 and not any(line.text for line in lines[n + 1 : n + 2])


def _attribution(lines: list[Line], last: int, floor: int) -> Opener | None:
    """Find the attribution that ends on this line, including the lines above if it was wrapped."""
    text = lines[last].text.strip()
    if len(text) > _MAX_LINE or text.startswith("/") or _RULE.fullmatch(text):
        return None
    below = lines[last + 1] if last + 1 < len(lines) else BLANK
    # A few clients end with the address, or cut the line short.
    unfinished = text.endswith(">") and (not below.text or below.depth > lines[last].depth)
    if not unfinished and not _ENDS_ATTRIBUTION.search(text):
        return None
    # Gmail wraps "<address>" so that its ">" starts a line and looks like a quote mark.
    before = "".join(line.text[:_MAX_LINE] for line in lines[max(last - 2, 0) : last])
    split_bracket = before.rfind("<") > before.rfind(">") and lines[last - 1].depth < lines[last].depth
    depth = lines[last].depth - split_bracket
    start, best = last, text
    for n in range(last - 1, max(last - _MAX_WRAPS, floor - 1), -1):
        if _ON_DATE.match(text) and _WROTE.search(text):
            break
        above = lines[n].text.strip()
        if not above or len(above) > _MAX_LINE or lines[n].depth != depth:
            break
        if _SENTENCE_END.search(above) and not (above.endswith(".") and text[0].isdigit()):  # "4. Aug." wraps
            break
        text = f"{above} {text}"
        if _could_start(above) and _signs(text).keys() > _signs(best).keys():
            start, best = n, text
    certainty = _rate(best)
    return Opener(start, last + 1, certainty, best) if certainty else None


def _could_start(text: str) -> bool:
    named = re.search(r"<(?:$|[^\s<>]+@)", text)
    return bool(named or (_STARTS_ATTRIBUTION.match(text) and _DATE.search(_western(text))))


def _signs(text: str) -> dict[re.Pattern[str], int]:
    """Return which of a date, a time, an address and "wrote" the text has, and the column of each."""
    text = _western(text)
    return {sign: found.start() for sign in (_DATE, _TIME, ADDRESS, _WROTE) if (found := sign.search(text))}


def _rate(text: str) -> Certainty | None:
    signs = _signs(text)
    date, time, address, wrote = (sign in signs for sign in (_DATE, _TIME, ADDRESS, _WROTE))
    if not text.rstrip("*_").endswith((":", "：")) and not wrote:
        return Certainty.ABOVE_MARKS if date and address else None
    if _has_prose(text[: min(signs.values(), default=0)]):
        return Certainty.WEAK if wrote else None
    if address and date + time + wrote >= 2:
        return Certainty.SURE
    if wrote and ((date and (time or "you wrote" in text)) or (address and "<" in text)):
        return Certainty.LIKELY
    if (wrote and (date or address)) or (date and time) or (address and ("<" in text or date)):
        return Certainty.ABOVE_MARKS
    return Certainty.WEAK if wrote else None


def _has_prose(lead: str) -> bool:
    """Whether a sentence of the writer's comes before the first thing that a client would write."""
    plain_words = re.findall(r"(?<!\S)[a-z]{2,}\b", lead)
    return len(plain_words) > 3 or bool(re.search(r"\bI\b|[a-z]{5}[.!?] [A-Z]", lead))

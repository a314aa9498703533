"""Finds a signature below the writer's lines. A sign-off such as "Yours, Ana" is the writer's, and stays."""

import re

from . import phrases
from .lines import SIGNATURE_MARK, Line

_MAX_LINES = 15
_LINK = re.compile(r"\s?[<(]https?://[^\s<>()]*[>)]")
_DEVICE_LINE = re.compile(
    rf"(?:{phrases.SENT_FROM}) (?:[\w&'’-]+ ){{0,4}}?(?P<device>{phrases.DEVICES})"
    r"(?:[ ,®™]{1,2}[\w+-]+){0,5}\.?"
    r"|(?:iphone|ipad)(?:から送信|'?[ıi]mdan gönderildi)|[从发]自?我的 ?(?:iphone|ipad)(?: ?发送)?",
    re.I,
)
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]*)\]\(https?://[^\s()]*\)")
_APP = re.compile(phrases.APPS)
_APP_OR_DEVICE = re.compile(rf"{phrases.APPS}|(?=[A-Z])(?i:{phrases.DEVICES})")
_SLOGAN = re.compile(rf"(?:{phrases.APPS})(?: Mail)? ?[:：–-] ?[^\sa-z][^.]*\.?")
_SENT_FROM = re.compile(rf"\b(?:{phrases.SENT_FROM})\b", re.I)
_FIRST_PERSON = re.compile(r"\bI\b|^/|[\"“”«»]|\[\[")
_LIST_FOOTER = re.compile(r"mailing list|listinfo|unsubscribe", re.I)


def signature_start(texts: list[str], *, below_quote: bool) -> int:
    """Return the index of the signature's first line, or the number of lines if there is none."""
    written = [n for n, text in enumerate(texts) if text][-_MAX_LINES - 1 :]
    start = len(texts)
    for k, n in enumerate(written):
        if _is_mark(texts[n], [texts[m] for m in written[k + 1 :]], below_quote=below_quote and k == 0):
            start = n
            break
    for n in reversed([n for n in written if n < start]):
        if not _is_device_line(texts[n]):
            break
        start = n
    return start


def slogan_start(lines: list[Line]) -> int:
    """Return the index of a last line in which an app names itself, or the number of lines."""
    written = [n for n, line in enumerate(lines) if line.text]
    if len(written) < 2 or len(lines[written[-1]].text) > 400 or lines[written[-2]].text.endswith(":"):
        return len(lines)
    last = written[-1]
    text = _without_links(lines[last].text)
    if len(text.split()) > 14 or _FIRST_PERSON.search(text):
        return len(lines)
    # Writers type into the signature's element by accident, so the HTML's mark alone is not enough.
    if lines[last].signature and _APP_OR_DEVICE.search(text):
        return last
    return last if _is_slogan(text) and not lines[last - 1].text else len(lines)


def _is_slogan(text: str) -> bool:
    """Whether an app names itself here. A player may name one too: "(sorry, Gmail ate my draft)"."""
    if _SLOGAN.fullmatch(text):
        return True
    if not _APP.search(text) or not text[0].isalpha() or text[0].islower() or re.search(r"[:!?…]", text):
        return False
    if _SENT_FROM.match(text):
        return not re.search(r", (?!(?:an?|l[ae]|el|il|de[rm]?) )", text)
    # In a language that is not listed, only its shortness tells.
    return len(text.split()) <= 5 and not re.search(r"[,。]|\.$", text)


def _without_links(text: str) -> str:
    return _LINK.sub("", _MARKDOWN_LINK.sub(r"\1", text)).strip(" *_")


def _is_mark(text: str, below: list[str], *, below_quote: bool) -> bool:
    if any(re.match(r"\s*/[a-z]+\b|\s*P\.?S\b", line) for line in below):
        return False
    if below_quote and re.fullmatch(r"_{20,}|-- ?", text) and any(map(_LIST_FOOTER.search, below)):
        return True
    # Without its space the mark may be a scene break, and so it may with prose below.
    if text == SIGNATURE_MARK or (text == "--" and below_quote):
        narrates = any(re.search(r"\bI [a-z]", line) for line in below)
        return not below or _is_device_line(below[0]) or not (narrates or _is_prose(below[0]))
    return text in ("--", "—") and len(below) == 1 and _is_device_line(below[0])


def _is_prose(text: str) -> bool:
    words = text.split()
    lower = sum(word.islower() and word.rstrip(".,!?").isalpha() for word in words)
    ends_sentence = text.endswith((".", "!", "?", '"', "”", "…"))
    return lower > 6 or (ends_sentence and lower >= 1)


def _is_device_line(text: str) -> bool:
    if len(text) > 400:
        return False
    text = _without_links(text)
    match = _DEVICE_LINE.fullmatch(text)
    if not match or re.search(r", (?!an? )", text):
        return False
    # In a story, things are sent with an android too.
    return not (match["device"] or "").islower() or text.endswith((match["device"], "device."))

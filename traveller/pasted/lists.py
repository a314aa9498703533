"""Splits a list into its items."""

import re

_MARK = re.compile(r"[(\[]|[)\]]|[;\t•·]|(?<!\d),|(?<!MCr\d),(?!\d{3}\b|\d{1,2} ?[kKM]?Cr\b)")
_AFTER_LEVEL = re.compile(r"(?<=\d)(?:\.| and| &| /) (?=[A-Z])")


def items_of(text: str) -> list[str]:
    """Split at commas, semicolons and tabs, except within brackets or a number."""
    text = _AFTER_LEVEL.sub(", ", text)
    items, start, depth = [], 0, 0
    for mark in _MARK.finditer(text):
        if mark[0] in "([":
            depth += 1
        elif mark[0] in ")]":
            depth = max(depth - 1, 0)
        elif not depth or mark[0] == "\t":
            items.append(text[start : mark.start()])
            start, depth = mark.end(), 0
    trimmed = (
        re.sub(r"^(?:and |- |[:.] ?)|(?: -|[.:])$", "", item.strip()) for item in [*items, text[start:]]
    )
    return [item.strip() for item in trimmed if has_words(item)]


def has_words(text: str) -> bool:
    return any(letter.isalnum() for letter in text)

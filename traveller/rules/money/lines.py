"""Reads the everyday wording of a deal, such as `2 Medkit Cr900`, into the arguments of its rule."""

import re

from traveller.errors import Refusal

_FIGURE = r"[-+−]?\d(?:[.,]?\d| \d{3}\b)*"
_CREDITS = rf"(?:[-+−]?\b[mk]?cr\.? ?{_FIGURE}|(?<!\S){_FIGURE} ?(?:[mk]?cr|credits?)\b)"
PRICE = re.compile(_CREDITS, re.IGNORECASE)
_PRICED = re.compile(rf"(?i)(?:\b(?P<word>for|at) |@ ?)?(?P<price>{_CREDITS})(?P<each> each| apiece)?")
_COUNTED = re.compile(r"(?i)(?P<first>[-+]?\d[\d,.]*) ?[x×]? (?P<after>.+)|(?P<before>.+) [x×](?P<last>\d+)")


def _tidy(words: str) -> str:
    return " ".join(words.split()).strip(" ,.:")


def _given(**arguments: str) -> dict[str, str]:
    return {name: _tidy(text) for name, text in arguments.items() if _tidy(text)}


def _counted(words: str) -> dict[str, str]:
    if found := _COUNTED.fullmatch(_tidy(words)):
        return _given(item=found["after"] or found["before"], number=found["first"] or found["last"])
    return _given(item=words)


def _sum_in(words: str) -> tuple[str, str, str]:
    """Return the words before a sum of money, the sum, and the words after. It may be a bare number."""
    found = PRICE.search(words) or re.search(rf"(?<!\S){_FIGURE}(?![^\s,.])", words)
    return (words[: found.start()], found[0], words[found.end() :]) if found else (words, "", "")


def read_purchase(words: str) -> dict[str, str]:
    """Read `2 Medkit Cr900`. The price is that of each."""
    priced = _PRICED.search(words)
    typed = _counted(words.replace(priced[0], " ", 1) if priced else words)
    item, number = typed.get("item", ""), typed.get("number", "1")
    if PRICE.search(item):
        raise Refusal("It has two prices. Give each item a line of its own.")
    if not priced and re.search(rf"(?i)(?<!\btl) {_FIGURE}$", item):
        raise Refusal("Put the number first, and Cr before the price, as in “2 Medkit Cr900”.")
    if priced and number != "1" and (priced["word"] or "").lower() == "for" and not priced["each"]:
        raise Refusal(f"“{priced[0]}” could be for all or for each. Give the price of each, and add “each”.")
    return typed | _given(price=priced["price"] if priced else "")


def read_payment(words: str) -> dict[str, str]:
    """Read `Bo Cr500 for the ale`, or `Cr500 to Bo for the ale`."""
    before, amount, after = _sum_in(words)
    if not _tidy(before):
        before, *reason = re.split(r"(?i),| (?=for )", after.lstrip(" ,"), maxsplit=1)
        after = "".join(reason)
    return _given(whom=re.sub(r"(?i)^\s*to ", "", before), amount=amount, reason=after)


def read_gift(words: str) -> dict[str, str]:
    """Read `2 Medkit to Bo`, or `Bo 2 Medkit`."""
    if PRICE.search(words):
        raise Refusal("Cash is handed over with /pay, as in “/pay Bo Cr500”.")
    if found := re.fullmatch(r"(?i)(?P<what>.+) to (?P<whom>.+)", words) or re.fullmatch(
        r"(?i)(?P<whom>\D+?)(?<!\btl) (?P<what>(?:\d+|an?) .+)", words
    ):
        return _counted(found["what"]) | _given(whom=found["whom"])
    return _counted(words)


def read_wage(words: str) -> dict[str, str]:
    """Read `pilot from Bo`, or `Cr3,000 from Hale as steward`."""
    before, amount, after = _sum_in(words)
    rest = _tidy(re.sub(r"(?i)\b(a|per|each) month\b", "", f"{before} {after}"))
    first, *parts = re.split(r"(?i)(?:^| )(from|as) ", rest)
    named = {word.lower(): text for word, text in zip(parts[::2], parts[1::2], strict=True)}
    employer = named.get("from", first if "as" in named else "")
    return _given(employer=employer, post=named.get("as", first), amount=amount)

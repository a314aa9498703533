"""Reads money and gear."""

import re
from decimal import Decimal

from traveller.figures import LARGEST, to_cents
from traveller.pasted.words import GEAR

_FIGURE = r"\d{1,3}(?:[,.' ]\d{3}){1,4}(?:[.,]\d{1,2})?|\d{1,13}(?:[.,]\d{1,3})?"
_UNIT = r"[km]?cr(?:imp|s)?\b\.?|[km]?cr(?=[-\d])|credits?|[₡¢$]"
_SUM = (
    rf"(?P<minus>-)?(?:(?P<before>{_UNIT}) ?)?(?P<minus_too>-)?(?P<figure>{_FIGURE})"
    rf"(?: ?(?P<scale>k|m|million|thousand)\b)?(?: ?(?P<after>{_UNIT}))?"
)
_CASH = re.compile(
    rf"(?:(?:has|with) )?(?P<said>(?:cash|money|funds|savings)(?: of)? )?{_SUM}"
    r"(?P<said_after> \(?(?:in )?(?:cash|savings|the bank|on hand)\)?)?",
    re.IGNORECASE,
)
_RUN_IN = re.compile(
    rf"(?:^|(?<=\t)|(?<=terms\))|(?<=term\))|(?<=[a-z)]-\d)) ?"
    rf"((?i:[km]?cr\.? ?(?:{_FIGURE})|(?:{_FIGURE}) ?cr))"
    r"(?= [A-Z][^,\t]{1,40}-\d|[,;\t]|$)(?!,\d)"
)
_HAS_SUM = re.compile(rf"\b[km]?cr\.? ?\d|\d ?k? ?(?:{_UNIT})|\d[,.]?\d{{3}}", re.IGNORECASE)
_NOT_CASH = {
    "Pension": re.compile(r"\b(?:pension|retirement)\b", re.IGNORECASE),
    "Debt": re.compile(r"\b(?:debts?|owe[sd]|owing|loan|mortgage)\b", re.IGNORECASE),
    "Income": re.compile(r"\b(?:salary|stipend|income)\b|(?:/ ?|per |a )(?:yr|year|month|annum)\b", re.I),
}
_SCALES = {"k": 1000, "t": 1000, "m": 1_000_000}

_COUNTED = (
    re.compile(r"(?P<count>\d{1,4}) ?[x×] (?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<count>\d{1,4}) (?!(?:mm|cm|m|kg|tons?|dtons?|litres?|met(?:re|er)s?)\b)(?P<name>\D.*)"),
    re.compile(r"(?P<name>.+?)(?: \(?[x×] ?|×|: )(?P<count>\d{1,4})\)?(?P<more> \(.*\))?", re.I),
    re.compile(r"(?P<name>.+ (?:shares?|passages?))[- ]\(?(?P<count>\d{1,4})\)?", re.IGNORECASE),
)
_PLURAL = re.compile(r"\b(passage|share)s$", re.IGNORECASE)
_PASSAGE = re.compile(r"(high|mid|middle|low) (?:passage|psg)", re.IGNORECASE)
TAS = re.compile(
    r"(?:member(?:ship)? (?:of|in) (?:the )?)?(?:TAS|Travell?er'?s'?(?: Aid(?: Society)?)?)"
    r"(?: \(TAS\))?(?: member(?:ship)?)?",
    re.IGNORECASE,
)


def cash_in(item: str, *, labelled: bool = False) -> Decimal | None:
    """Read an item that is a sum of money and no more. Without a label it needs a unit, such as Cr."""
    found = _CASH.fullmatch(item)
    if not found or not (labelled or any(found[part] for part in ("before", "after", "said", "said_after"))):
        return None
    marks = (found[part] or "" for part in ("before", "scale", "after"))
    scale = max(_SCALES.get(mark[:1].lower(), 1) for mark in marks)
    whole, fraction = found["figure"], "0"
    # No sum has thousandths of a credit, so 12.000 is twelve thousand. MCr1.250 is a million and a quarter.
    decimals = r"(.+)[.,](\d{1,2})" + (r"|(\d+)\.(\d{3})" if scale > 1 else "")
    if split := re.fullmatch(decimals, whole):
        whole, fraction = filter(None, split.groups())
    amount = Decimal(re.sub(r"\D", "", whole) + "." + fraction) * scale
    if amount > LARGEST:
        return None
    return to_cents(-amount if found["minus"] or found["minus_too"] else amount)


def with_cash_apart(text: str) -> str:
    """Put tabs round a sum that only a space parts from the terms or skills beside it."""
    return _RUN_IN.sub(r"\t\1\t", text)


def other_money(item: str) -> str:
    """Return the field for a sum that is not cash, such as a pension. Return "" for anything else."""
    plain = item.partition("(")[0] if not item.partition("(")[0].strip().isalpha() else item
    fields = (name for name, words in _NOT_CASH.items() if words.search(plain))
    return next(fields, "") if _HAS_SUM.search(item) else ""


def things_in(item: str) -> list[str]:
    """Split `a cutlass and cloth armour` in two, if both halves are known gear. Drop any `a` or `an`."""
    halves = item.split(" and ")
    things = halves if "(" not in item and all(map(GEAR.search, halves)) else [item]
    return [re.sub(r"^an? (?=\D)", "", thing) for thing in things]


def gear_in(item: str) -> tuple[str, int]:
    """Return a thing's name and count. A passage is named as the rules know it, so that it can be used."""
    name, count = item, 1
    if found := next(filter(None, (form.fullmatch(item) for form in _COUNTED)), None):
        name, count = found["name"] + (found.groupdict().get("more") or ""), int(found["count"])
    name = _PLURAL.sub(r"\1", name)
    if passage := _PASSAGE.fullmatch(name):
        name = f"{passage[1].title().replace('Middle', 'Mid').replace('Mid', 'Middle')} Passage"
    return name, count

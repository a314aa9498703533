"""Reads characteristics, as a UPP or listed by name."""

import re
from typing import NamedTuple

from traveller.names import loose_key
from traveller.pasted.words import PSIONIC_STRENGTH, is_known_skill
from traveller.skills import GURPS_TRAITS, TRAITS
from traveller.space.codes import DIGITS

_NAMES = {loose_key(name)[:length]: name for name in TRAITS for length in (3, None)} | {
    "intellect": "Intelligence",
    "intel": "Intelligence",
    "educ": "Education",
    **dict.fromkeys(("social", "socialstatus", "socstanding", "ss"), "Social Standing"),
    **dict.fromkeys(("psi", "psr", "psionics", "psionicstrength", "psistrength"), PSIONIC_STRENGTH),
    **{short.lower(): short for short in GURPS_TRAITS.values()},
}
_NAME = (
    r"(?P<name>(?i:psi(?:onic)? strength|soc(?:ial)? sta(?:nding|tus)|"
    + "|".join(sorted((name for name in _NAMES if len(name) > 2), key=len, reverse=True))
    + r")|SS|ST|DX|IQ|HT)"
)
_SCORE = r"(?P<score>\d{1,2}|[A-H]|(?<![A-Za-z])[-+]\d)(?![\w']|[.,]\d{3})"
# The same score again: in hex, in figures, or as the most of "7/7".
_AGAIN = r"(?: ?\((?:[A-H]|1\d|(?P=score))\)| ?/ ?(?P=score)\b)?"
_MODIFIER = (
    r"(?P<modifier>[ \t]?[(\[](?:(?i:dm|mod):? ?)?[-+±]?\d(?: DM)?[)\]]|"
    r"[ \t/]{1,3}(?:(?i:dm|mod):? ?)?[-+]\d\b|"
    r"[ \t](?:(?i:dm|mod):? ?)?[0-3](?=\t|$))?"
)
_NAME_FIRST = re.compile(
    rf"(?<!\w){_NAME}(?: \([A-Za-z]{{3}}\))?\.?(?: ?[:=]| -(?= )|-)?[ \t]{{0,2}}"
    rf"{_SCORE}{_AGAIN}{_MODIFIER}"
)
_SCORE_FIRST = re.compile(rf"(?<![\w+-]){_SCORE} {_NAME}\b{_MODIFIER}")

_DIGIT = "[0-9A-HJ-NP-Z]"
_PSI = rf"(?:[-~/](?P<psi>{_DIGIT}))?(?![\w-]|[.,]\d)"
_LABELLED_UPP = re.compile(
    rf"(?P<upp>{_DIGIT}{{6}}(?:{_DIGIT}(?!-))?|{_DIGIT}{{3}}[- ]{_DIGIT}{{3}}){_PSI}", re.IGNORECASE
)
_SPACED_UPP = re.compile(r"(?:(?:\d{1,2}|[A-H])\b[-,/ \t]{0,2}){6}(?!\w)")
# With no label, a UPP has a figure and no zero. Seven digits that begin with a starport are a world's.
_BARE_UPP = re.compile(
    rf"(?<![\w#/-])(?<!\d[.,])(?=[A-Za-z]{{0,5}}\d)"
    rf"(?P<upp>[1-9A-HJ]{{6}}|[1-9a-f]{{6}}|(?=\d{{1,5}}[A-H])[1-9A-H]{{6}}[0-9A-F]){_PSI}"
    r"(?! ?(?i:[km]?cr|credits?)\b)"
)
_UPP_LABEL = re.compile(r"\bUPP(?: is| of)?[:= \t]{0,3}", re.IGNORECASE)
_MONEY_BEFORE = re.compile(r"(?:cr\.?|credits?|cash|[$#]|no\.) ?$", re.IGNORECASE)


class Scores(NamedTuple):
    """The scores that a text gives, and the text with a tab in place of each."""

    scores: list[tuple[str, int]]
    rest: str
    has_modifiers: bool = False
    are_signed: bool = False


def trait_called(typed: str) -> str:
    return _NAMES.get(loose_key(typed), "") if len(typed) < 30 else ""


def listed_scores(text: str) -> Scores:
    """Read `STR 7 (+0)`, `Dexterity: A` or `9 End`. A single one counts only at the start of the text."""
    pattern = _SCORE_FIRST if _SCORE_FIRST.match(text) and _SCORE_FIRST.search(text, 4) else _NAME_FIRST
    found = list(pattern.finditer(text))
    before = text[: found[0].start()].strip() if found else ""
    is_stray = len(found) == 1 and before and trait_called(found[0]["name"]) in TRAITS
    # “Athletics (Str 1, Dex 1)” is a skill.
    if not found or is_stray or (before.endswith("(") and is_known_skill(re.split(r"[,:\t]", before)[-1])):
        return Scores([], text)
    return Scores(
        [(trait_called(one["name"]), _value(one["score"])) for one in found],
        pattern.sub("\t", text),
        has_modifiers=any(one["modifier"] for one in found),
        are_signed=all(one["score"][0] in "+-" for one in found),
    )


def upp_in(text: str, *, labelled: bool = False) -> Scores:
    """Read the first UPP. A seventh digit is psionic strength."""
    label = _UPP_LABEL.search(text)
    if label or labelled:
        start, at = label.span() if label else (0, 0)
        if spaced := _SPACED_UPP.match(text, at):
            return _upp(re.findall(r"\w+", spaced[0]), text, start, spaced.end())
        if (found := _LABELLED_UPP.match(text, at)) and _is_no_word(found["upp"]):
            return _upp(_digits(found), text, start, found.end())
    for found in _BARE_UPP.finditer(text):
        if not _MONEY_BEFORE.search(text[max(found.start() - 9, 0) : found.start()]):
            return _upp(_digits(found), text, *found.span())
    return Scores([], text)


def _is_no_word(upp: str) -> bool:
    return bool(re.fullmatch(r"[A-H -]+", upp) or (re.search(r"\d", upp) and not re.search("[k-z]", upp)))


def _digits(found: re.Match[str]) -> list[str]:
    return re.findall(r"\w", found["upp"] + (found["psi"] or ""))


def _upp(digits: list[str], text: str, start: int, end: int) -> Scores:
    before, after = text[:start], text[end:]
    if before.endswith(("(", "[")):
        before, after = before[:-1], re.sub(r"[)\]]", "", after, count=1)
    scores = list(zip((*TRAITS, PSIONIC_STRENGTH), map(_value, digits), strict=False))
    return Scores(scores, f"{before}\t{after}")


def _value(digit: str) -> int:
    return DIGITS.index(digit.upper()) if digit.isalpha() else int(digit)

"""Reads dice as players write them: Traveller's 2D+1, 3D×5 and D66, and the common 3d6 and 4d6kh3."""

import re
from dataclasses import dataclass

from traveller.errors import Refusal
from traveller.modifiers import (
    DM_BEFORE,
    SIGN,
    Mention,
    extra_die_in,
    find_modifiers,
    is_minus,
    plain_signs,
    tidy,
    without,
)

MOST_DICE = 100
MOST_SIDES = 1000
MOST_TERMS = 10
LARGEST = 1_000_000
LONGEST_PURPOSE = 1000

_NOTES = r"(?: ?(?:\[[^\[\]]{1,80}\]|\([^()]{1,80}\))){0,3}"
_AMOUNT = (
    r"(?:(?P<count>\d*)d(?P<sides>\d+|%)?(?:(?P<keep>kh|kl|dh|dl|k)(?P<some>\d*))?|(?P<number>\d+))"
    r"(?: ?[x×*] ?(?P<times>\d+(?:,\d{3})*))?"
    r"(?![\w%*×/^]|[.,]\d|['’]\w)"
)
_FIRST_TERM = re.compile(rf"(?P<sign>[-+−])? ?{_AMOUNT}", re.IGNORECASE)
_NEXT_TERM = re.compile(
    rf"(?P<notes>{_NOTES})(?P<comma>,)? ?(?:\+ ?)?(?P<marked>{DM_BEFORE})?"
    rf"(?P<sign>{SIGN})(?P<gap> ?){_AMOUNT}(?: DM\b(?! ?[-+−—:=\d]))?",
    re.IGNORECASE,
)
_ARITHMETIC = re.compile(r" ?[-−*×/÷^] ?[(\d]| ?\+ ?[(\d]|\w")
_ADDED_NAME = re.compile(rf"{_NOTES} ?((?:\+|plus (?!one|two|three)) ?[^\W\d]*)", re.IGNORECASE)
_EXAMPLES = "Write dice like 2D+1, 3D×5, D66, 3d6 or 4d6kh3."
_HOW = "Write each modifier once, as a number straight after the dice: 2D+1-2 pick the lock."
_FROM_THE_SHEET = "To take them from the sheet, write /task pick the lock trait=Dex skill=Engineering."


@dataclass(frozen=True)
class Term:
    """One term of a roll: some dice or, with no count, the number 1. Either is multiplied by `times`."""

    count: int = 0
    sides: int = 6
    times: int = 1
    keep: int = 0
    """How many of the highest dice to keep or, if negative, of the lowest. 0 keeps them all."""
    tens: bool = False
    """Whether it is D66, in which the first die gives the tens."""

    def __str__(self) -> str:
        sign, size = "-" if self.times < 0 else "+", abs(self.times)
        if not self.count:
            return f"{sign}{size}"
        dice = "D66" if self.tens else f"{self.count}{'D' if self.sides == 6 else f'd{self.sides}'}"
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{sign}{dice}{keep}{f'×{size}' if size != 1 else ''}"


@dataclass(frozen=True)
class Notation:
    terms: tuple[Term, ...]

    def __str__(self) -> str:
        return "".join(map(str, self.terms)).removeprefix("+")

    @property
    def modifiers(self) -> list[int]:
        """The plain numbers among its terms."""
        return [term.times for term in self.terms if not term.count]


def split_notation(typed: str, purpose: str = "") -> tuple[Notation, str]:
    """Return the dice at the start of the text, and the words after them with `purpose` appended.

    Whatever looks like a modifier among the words is moved into the dice or, if it is unclear, refused.
    """
    notation, rest = _leading_dice(tidy(typed))
    words = f"{rest} {tidy(purpose)}".strip()
    if len(words) > LONGEST_PURPOSE:
        raise Refusal("The words after the dice are too long. Put the roll on a line of its own.")
    if mentions := _modifiers_to_add(notation, words):
        notation = Notation((*notation.terms, *(Term(times=one.amount or 0) for one in mentions)))
        words = without(words, mentions)
    if len(notation.terms) > MOST_TERMS:
        raise Refusal(f"A roll may have {MOST_TERMS} terms at most.")
    if sum(term.count for term in notation.terms) > MOST_DICE:
        raise Refusal(f"A roll may have {MOST_DICE} dice at most.")
    if (extra := extra_die_in(words)) and str(notation.terms[0]) == "+2D":
        raise Refusal(
            f"For “{extra}”, roll three dice and keep two: 3Dkh2 for the best, 3Dkl2 for the worst."
        )
    return notation, words.lstrip(" :,;#-–—") if rest else words


def parse_notation(typed: str) -> Notation:
    notation, rest = split_notation(typed)
    if rest:
        raise Refusal(f"“{typed.strip()[:40]}” is not a roll. {_EXAMPLES}")
    return notation


def _leading_dice(text: str) -> tuple[Notation, str]:
    """Return the dice that start the text, and the rest of it, with any bracketed notes between terms."""
    plain, position, terms, notes = plain_signs(text), 0, list[Term](), ""
    if match := _FIRST_TERM.match(plain):
        terms, position = [_term(match)], match.end()
    while terms and (match := _NEXT_TERM.match(plain, position)) and not _may_be_punctuation(match):
        if len(terms) == MOST_TERMS:
            raise Refusal(f"A roll may have {MOST_TERMS} terms at most.")
        terms.append(_term(match))
        notes, position = notes + text[position : match.end("notes")], match.end()
    # "2D+1.5" and "2D / 2" must not be rolled as 2D with an odd purpose.
    if not any(term.count for term in terms) or _ARITHMETIC.match(plain, position):
        raise Refusal(f"“{text[:40]}” is not a roll. {_EXAMPLES}")
    if added := _ADDED_NAME.match(plain, position):
        cause = f"“{text[:40]}” is not a roll, since “{added[1][:20].strip()}” is not a number."
        raise Refusal(f"{cause} {_HOW} {_FROM_THE_SHEET}")
    return Notation(tuple(terms)), notes + text[position:]


def _may_be_punctuation(match: re.Match[str]) -> bool:
    """Whether a dash may be punctuation and not a minus, as in `2D — 2 guards` and `2D (sneak) - 8+`."""
    is_set_off = match["sign"] == "—" or (match["sign"] == "-" and (match["notes"] or match["comma"]))
    follows = r"[ -][^\W\d]|:\d|\+(?! ?\d)" if match["gap"] else r"\+(?! ?\d)"
    return bool(is_set_off and not match["marked"] and re.match(follows, match.string[match.end() :]))


def _modifiers_to_add(notation: Notation, words: str) -> list[Mention]:
    """Return the modifiers in the words that the dice do not already count. Refuse if that is unclear."""
    own = notation.modifiers
    mentions = [one for one in find_modifiers(words) if not (own and one.is_name)]
    amounts = [one.amount or 0 for one in mentions]
    for one in mentions:
        if one.amount is None:
            typed = words[one.start : one.end][:40]
            raise Refusal(f"“{typed}” may be a modifier. If it is not, reword it. {_HOW}")
    if not own or not mentions:
        return mentions
    is_same_sum = sum(amounts) == sum(own)
    bracket = re.search(r"[(\[][^()\[\]]*$", words[: mentions[-1].end])
    if is_same_sum and len(mentions) > 1 and bracket and bracket.start() < mentions[0].start:
        return []  # 2D+3 (Dex +1, Pilot +2)
    if is_same_sum or set(amounts) & set(own) or not all(one.is_marked for one in mentions):
        typed = words[mentions[0].start : mentions[0].end]
        raise Refusal(f"It is not clear whether {notation} already counts “{typed}”. {_HOW}")
    return mentions


def _figure(digits: str | None, default: int) -> int:
    digits = (digits or "").replace(",", "")
    if len(digits) > len(str(LARGEST)) or int(digits or 0) > LARGEST:
        raise Refusal(f"A number in a roll may be {LARGEST:,} at most.")
    return int(digits) if digits else default


def _term(match: re.Match[str]) -> Term:
    times = _figure(match["times"], 1) * (-1 if is_minus(match["sign"]) else 1)
    if match["number"]:
        return Term(times=times * _figure(match["number"], 0))
    count, sides = _figure(match["count"], 1), 100 if match["sides"] == "%" else _figure(match["sides"], 6)
    if not count:
        raise Refusal("A roll needs at least one die.")
    if not 2 <= sides <= MOST_SIDES:
        raise Refusal(f"A die has from 2 to {MOST_SIDES:,} sides.")
    if sides == 66:
        if count != 1 or match["keep"]:
            raise Refusal("D66 is two dice read as tens and units, and is rolled one at a time.")
        return Term(2, times=times, tens=True)
    return Term(count, sides, times, _kept(match, count))


def _kept(match: re.Match[str], count: int) -> int:
    if not match["keep"]:
        return 0
    how, some = match["keep"].lower(), _figure(match["some"], 1)
    kept = count - some if how[0] == "d" else some
    if not 1 <= kept <= count:
        raise Refusal(f"Of {count} dice, from 1 to {count} can be kept.")
    return -kept if how in ("kl", "dh") else kept

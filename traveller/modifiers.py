"""Finds what looks like a modifier among the words beside a roll, so that none is ignored."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from traveller.skills import GURPS_TRAITS, SKILLS, TRAITS

LARGEST_UNMARKED = 12
"""The largest signed number that counts as a modifier without "DM". More may be a price or a temperature."""

_PLAIN_SIGNS = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "‐‑‒–﹣ー" + "➖⁻₋˗" + "―﹘⸺" + "➕⁺₊﹢" + "【】、", "------" + "−−−−" + "———" + "++++" + "[],"
)
# Joiners and the emoji selector are kept where they may be part of a word or a picture.
_INVISIBLE = re.compile(
    r"[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|(?<=[ -~−–—➕➖])[\u200c\u200d\ufe0f]+"
)

# WM and MD are the DM of the German and French editions.
DM = r"(?:DMs?|(?-i:WM|MD)|mods?|modifiers?|bonus|malus|penalty)"
DM_BEFORE = rf"(?<![^\W\d]){DM} ?(?:of |is |[:=] ?)?"
"""What may stand before the sign, as in `DM -2` and `DM of -2`."""
SIGN = r"(?:[-+−—]|\b(?:plus|minus)(?![^\W\d]))"

_NUMBERS = ("one", "two", "three", "four", "five", "six")
_TRAIT_NAMES = (*TRAITS, *(name[:3] for name in TRAITS), *GURPS_TRAITS.values())
_SKILL_NAMES = (
    *SKILLS,
    *(name for names in SKILLS.values() for name in names),
    # Those of other editions that no rule here uses.
    *("Advocate", "Athletics", "Comms", "Computers", "Deception", "Diplomat", "Drive", "Explosives", "Flyer"),
    *("Forgery", "Investigate", "Medic", "Melee", "Persuade", "Sensors", "Stealth", "Steward", "Vacc Suit"),
)
_TRAIT = rf"\b(?:{'|'.join(_TRAIT_NAMES)})\b"
_ABILITY = rf"(?:{_TRAIT}|\b(?:{'|'.join(map(re.escape, _SKILL_NAMES))}|skill)\b)"
_END = r" ?(?:$|[)\]}]|[,;:.!?](?: |$)|[-+−(\[])"
_REASON = rf" (?:(?:for|from|due|because|to hit|vs)\b|{_ABILITY})"
_UNIT = r"(?:st|nd|rd|th|[cfg])\b| ?(?:°|(?:degrees?|k?m|met(?:re|er)s?|kg|tons?|[km]?cr|credits?)\b)"
_TIME = r" (?:second|minute|hour|day|week|month|round)s?\b"
_THINGS = rf" (?!{_ABILITY}|{DM}\b|wounds)(?:of|more|men|people|[a-z]{{2,}}s(?<!ss)(?<!ics)(?<!us))\b"

_SIGNED = (
    rf"(?:\bwith (?:an? )?)?(?P<marked>{DM_BEFORE})?(?P<sign>{SIGN})(?P<gap> ?)"
    rf"(?P<size>\d+|(?<=[su]s )(?:{'|'.join(_NUMBERS)})\b)"
    rf"(?P<marked_after> ?{DM}\b(?! ?(?:of |is |[:=] ?)?(?:{SIGN} ?)?\d))?"
)
_UNCLEAR = (
    rf"{DM_BEFORE}\(?(?:\d+|(?:{'|'.join(_NUMBERS)})(?={_END}))(?!\d|{_UNIT}|{_THINGS})",  # DM 2
    rf"(?<![-+−—\w])\d+[ -](?:point )?{DM}(?={_END}|{_REASON})(?! ?{SIGN} ?\d)",  # a 2 point penalty
    rf"\b(?:add(?:ing)?|subtract(?:ing)?|less|negative) \d+(?={_END}|{_REASON})",
    rf"(?:± ?\d+|[-+−—] ?(?:[.(]\d+|[½¼¾¹²³⁴-⁹]))|(?<!\w)[-+−](?:{'|'.join(_NUMBERS)})\b",
    rf"(?<!\w)(?<!\d )(?-i:[x×*÷]) ?\d+(?={_END})",  # damage x2
    rf"(?<!\w)(?:\+(?=[^\W\d])\w+|-{_ABILITY}|− ?{_ABILITY})",  # +Athletics, -Dex
)
_NAMED = (
    rf"(?:\+|\bplus|\bminus) ?(?:my )?{_ABILITY}",
    rf"{_ABILITY} {DM}\b(?! ?(?:of |is |[:=] ?)?\(?{SIGN})",  # Dex DM
)
_EXTRA_DIE = rf"(?:^|[(\[,;]|\bwith(?: an?)?) ?(boon|bane|(?:dis)?advantage)(?: die)?(?={_END})"


class Mention(NamedTuple):
    """Some words that look like a modifier."""

    start: int
    end: int
    amount: int | None = None
    """The modifier, or None if the words could mean more than one thing."""
    is_marked: bool = False
    """Whether it is called a DM, or has brackets to itself."""
    is_name: bool = False
    """Whether it is a name such as `Pilot-2` or `Dex DM`, which may only explain a modifier in the dice."""


def tidy(typed: str) -> str:
    """Return the text with single spaces, and without the invisible marks that editors put round numbers."""
    return " ".join(_INVISIBLE.sub("", typed).split())


def plain_signs(text: str) -> str:
    """Turn full-width characters into ASCII, and each dash into `-`, `−` or `—`. No position changes."""
    return text.translate(_PLAIN_SIGNS)


def is_minus(sign: str | None) -> bool:
    return bool(sign) and str(sign).lower() not in ("+", "plus")


def find_modifiers(words: str) -> list[Mention]:
    """Return the modifiers mentioned in tidied text, in order. It ignores `jump-2` and `the 2 guards`."""
    text = plain_signs(words)
    found = [one for match in _all(_SIGNED, text) if (one := _signed(match))]
    found += (Mention(*match.span()) for pattern in _UNCLEAR for match in _all(pattern, text))
    for match in (match for pattern in _NAMED for match in _all(pattern, text)):
        is_sum = _ends_with(rf"{_ABILITY} ?", text[: match.start()])  # Dex + Pilot
        found.append(Mention(*match.span(), is_name=is_sum or bool(_starts_with(_ABILITY, match[0]))))
    return sorted(found, key=lambda mention: mention.start)


def extra_die_in(words: str) -> str:
    """Return any word that asks for an extra die, such as the `boon` of `with a boon`, or else ""."""
    return next((match[1] for match in _all(_EXTRA_DIE, plain_signs(words))), "")


def without_extra_die(words: str) -> str:
    """Return the words without any that ask for an extra die."""
    return re.sub(rf"{_EXTRA_DIE}[)\]]?", "", plain_signs(words), flags=re.IGNORECASE).strip()


def without(words: str, mentions: list[Mention]) -> str:
    """Return the words without these mentions, or the brackets and commas that held them."""
    for mention in reversed(mentions):
        before, after = words[: mention.start].rstrip(), words[mention.end :].lstrip()
        if plain_signs(before[-1:] + after[:1]) in ("()", "[]", "{}"):
            before, after = before[:-1].rstrip(), after[1:].lstrip()
        if _starts_with(r"$|[,;.)\]]", after):
            words = before.rstrip(",;:") + after
        else:
            words = before + after if before.endswith(("(", "[")) else f"{before} {after}"
    return words.strip(" ,;")


def _signed(match: re.Match[str]) -> Mention | None:
    """Read a number with a sign. Return None if the sign is only a hyphen or punctuation."""
    before, after = match.string[: match.start("sign")], match.string[match.end() :]
    sign, size = match["sign"], match["size"].lower()
    is_marked = bool(match["marked"] or match["marked_after"])
    is_punctuation = sign == "—" or (sign == "-" and bool(match["gap"]))
    unclear = Mention(*match.span())
    if is_punctuation and not is_marked and _starts_with(_TIME, after):  # Recon - 1 hour
        return None
    if is_punctuation and size != "1" and _starts_with(_THINGS, after):  # shoot - 2 guards are left
        return unclear if is_marked or _ends_with(f"{_ABILITY} ?", before) else None
    if not is_marked:
        if sign == "-" and before[-1:].isalnum() and not match["gap"]:
            return _hyphenated(before, size, unclear)
        if _starts_with(_UNIT, after) or (is_punctuation and _starts_with(r"\+(?! ?\d)|-[^\W\d]|:\d", after)):
            return None
        if sign == "+" and before[-1:].isdigit() and match["gap"] and not _starts_with(_END, after):
            return None  # 8+ 1 shot
    if len(size) > 6 or _starts_with(r"[\w%]|[.,]\d| ?[x×*/÷^] ?\d", after) or _ends_with("[-−—] ?", before):
        return unclear
    number = _NUMBERS.index(size) + 1 if size in _NUMBERS else int(size)
    if not is_marked and (
        size in _NUMBERS or number > LARGEST_UNMARKED or is_punctuation or not _stands_apart(before, after)
    ):
        return unclear
    is_alone = _ends_with(r"[(\[{] ?", before) and _starts_with(r" ?[)\]}]", after)
    return Mention(*match.span(), -number if is_minus(sign) else number, is_marked or is_alone)


def _hyphenated(before: str, size: str, mention: Mention) -> Mention | None:
    """Read a word with a hyphen and a number. `Dex-1` and `Pilot-2` may be modifiers; `jump-2` is not."""
    if _ends_with(rf"{_TRAIT}|\b(?:\d+d\d*|to hit|cover|range)", before):
        return mention._replace(start=before.rfind(" ") + 1)
    # `Pilot-0` adds nothing, and `Guns-14` is a GURPS level, which is rolled against.
    if _ends_with(_ABILITY, before) and re.fullmatch("[1-9]", size):
        return mention._replace(start=before.rfind(" ") + 1, is_name=True)
    return None


def _stands_apart(before: str, after: str) -> bool:
    """Whether a number is outside the sentence, unlike those of `my +1 sword` and `go to deck -2`."""
    if _ends_with(r"\b(?:at|to|of|is|my|the|his|her|their|level|deck|floor) |\d,?", before):
        return False
    return _ends_with(rf"(?:^|[,;:(\[{{]|\d\+|{_ABILITY}) ?", before) or _starts_with(
        f"{_END}|{_REASON}", after
    )


def _all(pattern: str, text: str) -> Iterator[re.Match[str]]:
    return re.finditer(pattern, text, re.IGNORECASE)


def _starts_with(pattern: str, text: str) -> bool:
    return bool(re.match(pattern, text, re.IGNORECASE))


def _ends_with(pattern: str, text: str) -> bool:
    return bool(re.compile(rf"(?:{pattern})$", re.IGNORECASE).search(text, max(len(text) - 40, 0)))

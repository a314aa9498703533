"""Finds dice that are written within prose, as `[[2D+1]]`."""

import re

from characters.models import Working
from characters.rolling import Call
from traveller.catalogue import procedures
from traveller.errors import Refusal
from traveller.modifiers import extra_die_in, find_modifiers, plain_signs, tidy
from traveller.notation import Notation, split_notation

# The dice may have notes in single brackets: [[2D+1 [Dex] +2 [Pilot]]].
INLINE = re.compile(r"\[\[(?!\[)((?:[^\[\]\n]|\[[^\[\]\n]{1,80}\]){1,200})\]\]")
CONTEXT = 80

_DICE_LIKE = re.compile(r"\s*(\d+d(\d|%|\b|[kx×])|d[\d%])", re.IGNORECASE)


def inline_call(match: re.Match[str]) -> Call | None:
    """Return the roll in `[[…]]`, or None for [[Regina]]. The words beside it are its default purpose."""
    if not _DICE_LIKE.match(plain_signs(tidy(match[1]))):
        return None
    notation, purpose = split_notation(match[1])
    before, after = _words_around(match)
    after = re.split(r"\n|\[\[|[.!?]", after)[0]
    before = re.split(r"\n|\]\]+|[.!?]\s+(?=\S)", before)[-1]
    if outside := _modifier_outside(notation, tidy(before), tidy(after)):
        raise Refusal(
            f"“{outside}” is outside the brackets of [[{match[1][:40]}]], so it would not count. "
            "Put it inside them, as in [[2D-2]], or reword it."
        )
    # A number elsewhere in the sentence is prose, but in a purpose it would be read as a modifier.
    beside = (tidy(before).strip(" ,.:;("), tidy(after).strip(" ,:;)"))
    words = next((one for one in beside if one and not find_modifiers(one) and not extra_die_in(one)), "")
    return Call(procedures()["roll"], {"dice": str(notation), "purpose": purpose or words})


def _words_around(match: re.Match[str]) -> tuple[str, str]:
    """Up to `CONTEXT` characters on each side, less a word that this would cut in two."""
    before = match.string[max(match.start() - CONTEXT - 1, 0) : match.start()]
    after = match.string[match.end() : match.end() + CONTEXT + 1]
    if len(before) > CONTEXT:
        before = re.sub(r"^\S*\s+(?=\S)", "", before)
    if len(after) > CONTEXT:
        after = re.sub(r"(?<=\S)\s+\S*\Z", "", after)
    return before, after


def _modifier_outside(notation: Notation, before: str, after: str) -> str:
    """A modifier that was probably meant for these dice, as in `[[2D]]+1` and `At DM-2 I fire [[2D]]`."""
    has_own = bool(notation.modifiers)
    for one in find_modifiers(after):
        if not after[: one.start].strip(" " if has_own else " ,([") and not one.is_name:
            return after[one.start : one.end]
    for one in [] if has_own else find_modifiers(before):
        if one.is_marked or not before[one.end :].strip(" ,:()"):
            return before[one.start : one.end]
    return ""


def inline_result(match: re.Match[str], working: Working) -> str:
    """Return the text that replaces a player's `[[…]]`: any words that were in the brackets, and the roll."""
    words = split_notation(match[1])[1]
    return f"[{f'{words}: ' if words else ''}{working.rolls.get().shown}]"


def inline_total(match: re.Match[str], working: Working) -> str:
    """Return the text that replaces a referee's `[[…]]`, as part of the story: `[[1D days]]` is `4 days`."""
    return f"{working.rolls.get().total} {split_notation(match[1])[1]}".strip()

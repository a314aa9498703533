"""Reads a sector file's cells for zones, bases and gas giants. A cell that is unclear raises Refusal."""

import re

from traveller.errors import Refusal
from traveller.space.codes import digit_value, parse_bases
from traveller.space.worlds import Zone

_NOTHING = ("", "no", "none", "nil", "false")

# F and U are the Zhodani's forbidden and unabsorbed worlds. B, a balkanised one, carries no warning.
_ZONES: dict[Zone, tuple[str, ...]] = {
    "amber": ("a", "amber", "yellow", "u", "unabsorbed"),
    "red": ("r", "red", "f", "forbidden", "restricted", "interdicted"),
    "": ("g", "green", "b", "blue", "balkanised", "balkanized", *_NOTHING),
}
_BASE_WORDS = {
    **{"naval": "N", "navy": "N", "scout": "S", "scouts": "S", "military": "M", "way": "W"},
    **{"depot": "D", "corsair": "C", "pirate": "P", "embassy": "E"},
    **dict.fromkeys(("base", "bases", "station", "and", *_NOTHING), ""),
}


def read_zone(cell: str) -> Zone:
    """Read a travel zone from a letter or a word, which a comment may follow."""
    word = re.split(r"[ ,.:;(]", cell.lower().strip("-(["))[0].strip("])")
    for zone, words in _ZONES.items():
        if word in words:
            return zone
    raise Refusal(f"“{cell[:20]}” is not a travel zone, so it has none.")


def read_bases(cell: str) -> str:
    """Read bases from letters such as `NS`, or words such as `Naval, Scout`."""
    letters = ""
    for word in re.split(r"[ ,;+&*/-]+", cell):
        is_code = re.fullmatch(r"[A-Z2]{1,4}|[a-z]{1,2}", word) and cell.lower() != "n/a"
        if word.lower() not in _BASE_WORDS and not is_code:
            raise Refusal(f"“{cell[:20]}” is not a list of bases, like NS, so it has none.")
        letters += _BASE_WORDS.get(word.lower(), word)
    return parse_bases(letters)


def giants_in_pbg(cell: str) -> int | None:
    """Return the gas giants in a PBG, whose digits are population multiplier, belts and gas giants."""
    # A spreadsheet turns 004 into 4, or 4.0.
    number = re.fullmatch(r"([0-9]{1,3})(?:[.,]0+)?", cell)
    pbg = number[1].zfill(3) if number else cell.upper()
    if re.fullmatch(r"[-?X]{0,3}", pbg):
        return None
    if not re.fullmatch(r"[-0-9X?][-0-9A-FX?]{2}|A[0-9]{2}", pbg):
        raise Refusal(f"“{cell[:20]}” is not a PBG, so gas giants are unknown.")
    return digit_value(pbg[2])


def read_giants(cell: str) -> int | None:
    """Read a count of gas giants, or a mark for having any. A blank cell means none."""
    if re.fullmatch(r"[0-9]|1[0-5]", cell):
        return int(cell)
    if cell.lower() in ("g", "gg", "y", "yes", "true"):
        return 1
    if cell.lower() in ("n", *_NOTHING):
        return 0
    if cell == "?":
        return None
    raise Refusal(f"“{cell[:20]}” is not a number of gas giants, so they are unknown.")

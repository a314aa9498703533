"""Cleans, compares and looks up the names that people type, such as those of characters and places."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from typing import TypeVar

from traveller.errors import Refusal

T = TypeVar("T")


def clean_name(typed: str, *, what: str = "A name", longest: int = 100) -> str:
    """Return the name as one tidy line that is safe in a page or a mail header, or refuse it."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not name:
        raise Refusal(f"{what} is needed.")
    if len(name) > longest:
        raise Refusal(f"{what} may have {longest} characters at most.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise Refusal(f"{what} holds a control character or bytes that are not text.")
    return name


def name_key(name: str) -> str:
    """Return the form in which names are compared, which ignores case and extra spaces."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def bare_name(typed: str) -> str:
    """Return the key of the name alone in “Kira, at the bar”, “Kira on Efate” or “Kira!”."""
    return re.split(r"[,;:(]| (?:at|on|in) ", name_key(typed))[0].strip(" .!?")


def could_mean(typed: str, name: str) -> bool:
    """Whether the name has every word of the typed one, as Kira Vance has of “Kira”."""
    wanted, own = (set(re.findall(r"[^ ,;:().!?]+", key)) for key in (bare_name(typed), name_key(name)))
    return name_key(typed) == name_key(name) or (bool(wanted) and wanted <= own)


@lru_cache(maxsize=4096)
def loose_key(name: str) -> str:
    """Return a key of only letters and digits, so that "Air/Raft", "air raft" and "air-raft" match."""
    return "".join(letter for letter in name_key(name) if letter.isalnum())


def choose(typed: str, names: Iterable[str], *, what: str) -> str:
    """Return the one of `names` that was typed, or refuse. A near miss is suggested, never chosen."""
    known = list(names)
    for key in (name_key, loose_key):
        wanted = key(typed)
        if len(found := [name for name in known if key(name) == wanted]) == 1:
            return found[0]
    listing = f" Choose from: {', '.join(known)}." if 0 < len(known) <= 15 else ""
    raise Refusal(f"“{typed.strip()[:40]}” is not {what}.{suggestion(typed, known) or listing}")


def suggestion(typed: str, names: list[str]) -> str:
    """Return a hint such as ` Did you mean Efate?`, or "" if no name is near."""
    # Every command imports this module, and only a typo needs rapidfuzz.
    from rapidfuzz import fuzz, process

    near = partial(process.extractOne, typed[:100], names, processor=name_key, score_cutoff=75)
    nearest = near(scorer=fuzz.ratio) or near(scorer=fuzz.WRatio)  # a typo, or else a part of a name
    return f" Did you mean {nearest[0]}?" if nearest else ""


def find(entries: Mapping[str, T], name: str) -> T | None:
    return next((value for key, value in entries.items() if loose_key(key) == loose_key(name)), None)


def with_entry(entries: Mapping[str, T], name: str, value: T | None) -> dict[str, T]:
    """Return a copy with one entry set, or removed by None. An entry keeps its place and first spelling."""
    key = next((key for key in entries if loose_key(key) == loose_key(name)), name)
    return {other: held for other, held in {**entries, key: value}.items() if held is not None}

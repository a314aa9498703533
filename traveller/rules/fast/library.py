"""Library data: what any traveller can look up."""

import re
from importlib.resources import files
from typing import Annotated, NamedTuple

from rapidfuzz import process

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.names import loose_key, name_key
from traveller.procedures import Outcome, Play, procedure
from traveller.summaries import MOST_WORDS, and_list, brief, summarise
from traveller.tables import Table


class LibraryEntry(NamedTuple):
    term: str
    also_called: tuple[str, ...]
    text: Annotated[str, Ask("Text", lines=True)]


def _standard_entries() -> tuple[LibraryEntry, ...]:
    lines = files(__package__).joinpath("library.txt").read_text(encoding="utf-8").splitlines()
    cells = ([cell.strip() for cell in line.split("|")] for line in lines)
    return tuple(
        LibraryEntry(term, tuple(filter(None, others.split(", "))), text) for term, others, text in cells
    )


def _terms_are_distinct(table: Table[LibraryEntry]) -> None:
    seen = set[str]()
    for entry in table:
        if not _key(entry.term) or not entry.text:
            raise Refusal("Every entry needs a term and a text.")
        if _key(entry.term) in seen:
            raise Refusal(f"“{entry.term}” has two entries.")
        seen.add(_key(entry.term))


LIBRARY = Table(
    "library",
    "Library data",
    _standard_entries(),
    note="The setting as Fast Traveller gives it, retold. Add rows to extend it. Players can read every row.",
    check=_terms_are_distinct,
)


def _key(term: str) -> str:
    """Return the form in which terms are compared, so that “The Hivers” finds Hiver."""
    return loose_key(re.sub(r"(?i)^the ", "", term)).removesuffix("s")


def _opening(text: str) -> str:
    """Return as many of the text's first sentences as fit in a summary."""
    cut = brief(text, MOST_WORDS)
    whole = re.match(r".*[.!?](?= )", cut)
    return whole[0] if whole and cut.endswith("…") else cut


@procedure("library", "Library data", group="Reference", for_players=True, is_lookup=True)
def library(
    play: Play, *, term: Annotated[str, Ask("What to look up", among=LIBRARY, hint="Blank to list them")] = ""
) -> Outcome:
    """Looks up the setting's history, institutions, species and common knowledge."""
    entries = play.table(LIBRARY).rows
    if not term:
        terms = sorted((entry.term for entry in entries), key=name_key)
        return Outcome(
            f"The library has entries on: {', '.join(terms)}.",
            values={"terms": terms},
            summary=summarise(f"The library has entries on {and_list(map(brief, terms), most=6)}."),
        )
    # An entry's own term comes last, so that it wins over the same word as another entry's other name.
    index = {name: entry for entry in entries for name in entry.also_called} | {it.term: it for it in entries}
    if entry := {_key(name): entry for name, entry in index.items()}.get(_key(term)):
        return Outcome(
            f"**{entry.term}.** {entry.text}",
            values={"term": entry.term, "text": entry.text},
            summary=_opening(f"Library data, {brief(entry.term)}: {entry.text}"),
        )
    close = process.extract(term[:100], list(index), processor=name_key, limit=3)
    likely = [index[name].term for name, score, _ in close if score >= 75]
    mentions = [entry.term for entry in entries if name_key(term) in name_key(entry.text)]
    nearest = list(dict.fromkeys(likely + mentions))[:3] or [index[close[0][0]].term]
    raise Refusal(f"The library has no entry on “{term[:40]}”. Nearest: {', '.join(nearest)}.")

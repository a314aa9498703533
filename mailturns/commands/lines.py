"""Tells a command line from prose."""

import re
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

# Not a path (`/usr/bin`) and not /italics/, which some writers mark so.
_COMMAND = re.compile(r"\s*/([^\W\d_]+(?:-[^\W\d_]+)*)(?![\w/])[:.!]?(.*)")


class CommandLine(NamedTuple):
    name: str
    argument: str


def command_on(line: str) -> CommandLine | None:
    match = _COMMAND.fullmatch(line)
    return CommandLine(match[1].lower(), match[2].strip()) if match else None


def did_you_mean(typed: str, names: list[str]) -> str:
    """Suggest the nearest command, as words to add to a message. The suggestion is never run."""
    nearest = process.extractOne(typed, names, scorer=OSA.distance, score_cutoff=1 if len(typed) < 4 else 2)
    return f" Did you mean /{nearest[0]}?" if nearest else ""


def runs_on(line: str) -> str:
    """Return why a command that the writer's client may have wrapped is not obeyed."""
    return (
        f"“{line.strip()[:40]}…” may run on into the line below it. Leave a blank line after it. "
        "If it was your mail client that broke the line, shorten it."
    )

"""Lines of a referee's answer that may be directives gone wrong. Sent as story, they could tell a secret."""

import re

from mailturns.commands.lines import CommandLine, command_on, did_you_mean
from traveller.catalogue import procedures
from traveller.effects import parse_effects
from traveller.errors import Refusal

DIRECTIVES = ["time", "at", "note", "change", "secret"]

# "space/time" is prose. A misplaced /note would give a secret away, so it is suspect even inside a word.
_MISPLACED = re.compile(
    r"(?<![\w/])[/\\／] ?(?:time|at)\b(?<!/ time)(?<!/ at)|[/\\／] ?notes?\b"
    r"|(?<!\w)[/\\／](?:change|secret)\b",
    re.IGNORECASE,
)
_NEARLY_A_DIRECTIVE = re.compile(
    r"[\W_]*?(?:[/\\／][^\W\d_]+(?:\s|$)|/ (?:time|at)\b|/(?:time|at)\d)", re.IGNORECASE
)
# The key beside the slash, the slash after the word, or a space after the slash.
_SLIP = re.compile(
    rf"\s*(?:[?|.,;!÷](?:{'|'.join(DIRECTIVES)})\b|(?:{'|'.join(DIRECTIVES)}) ?[/\\](?!\w)"
    r"|[/\\] +\w{2,6}\b)",
    re.IGNORECASE,
)
_BARE_SECRET = re.compile(r"\W*secret\b[^=]*=", re.IGNORECASE)
_LINK = re.compile(r"https?://\S+")


def doubt_about_change(command: CommandLine, following: str) -> str:
    """Warn of an empty /change, or of a change on the next line that would be sent as story."""
    if not command.argument:
        return "/change has nothing after it on its line."
    try:
        parse_effects(following)
    except Refusal:
        return ""
    return (
        f"“{following[:40]}” looks like a change, but has no /change before it." if following.strip() else ""
    )


def misplaced(text: str) -> str:
    match = _MISPLACED.search(_LINK.sub("", text))
    return f"“{match[0]}” is not at the start of a line of its own." if match else ""


def doubt_about(line: str) -> str:
    if command := command_on(line):
        if command.name in DIRECTIVES:
            return f"/{command.name} is given twice."
        name = command.name[:30]
        return f"/{name} is not a directive.{did_you_mean(name, [*DIRECTIVES, *procedures()])}"
    if doubt := misplaced(line):
        return doubt
    if any(slip.match(line[:200]) for slip in (_NEARLY_A_DIRECTIVE, _SLIP, _BARE_SECRET)):
        return f"The line “{line[:40]}” looks like a directive, but cannot be read as one."
    # In the middle of a line, a mistyped "/nte" would carry the note to the player.
    for word in re.findall(r"(?<!\S)/([^\W\d_][\w-]{2,30})(?![\w/])", line):
        if word.lower() in procedures():
            return f"“/{word}” is not at the start of a line of its own."
        if hint := did_you_mean(word.lower(), ["time", "note", "change", "secret"]):
            return f"“/{word}” in the middle of a line looks like a directive.{hint}"
    return ""

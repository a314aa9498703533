"""The directives in a referee's answer: `/time`, `/at`, `/change`, `/secret`, `/note` and the rules."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from characters.rolling import Call
from mailturns.commands.lines import (
    CommandLine,
    command_on,
    did_you_mean,
    names_a_rule,
    referees_call_on,
    runs_on,
)
from mailturns.reading import may_run_on
from traveller.catalogue import procedures
from traveller.durations import parse_duration
from traveller.effects import parse_effects
from traveller.errors import Refusal
from traveller.places import parse_place

MOST_RULES = 20

# Marks where a rule's account goes in the prose. No text from a mail holds this character.
CALL = "\0"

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


@dataclass
class Answer:
    """A referee's mailed reply, split into prose and directives. Any doubt keeps it from being sent."""

    prose: str = ""
    time: str = ""
    place: str = ""
    note: str = ""
    steps: list[Call | CommandLine] = field(default_factory=list)
    """Rules, changes, the time and the place, in the order written."""
    doubts: list[str] = field(default_factory=list)
    long_lines: list[str] = field(default_factory=list)
    """Directives that a mail client may have broken in two."""

    @property
    def calls(self) -> list[Call]:
        """The rules to run. In the prose, a line with only CALL stands for each."""
        return [step for step in self.steps if isinstance(step, Call)]

    @property
    def changes(self) -> list[str]:
        return [
            step.argument for step in self.steps if isinstance(step, CommandLine) and step.name == "change"
        ]

    def prose_with(self, accounts: Iterable[str]) -> str:
        """Return the prose with each rule's account in its place, or nothing there once they run out."""
        told = iter(accounts)
        text = re.sub(CALL, lambda _: f"\n{next(told, '')}\n", self.prose)
        return re.sub(r"\n{3,}", "\n\n", text).strip()


def read_answer(text: str, other_text: str | None, *, has_sure_breaks: bool = False) -> Answer:
    """Read the text, and check that the mail's other part, if it has one, gives the same directives."""
    answer = _read(text)
    if other_text is not None:
        other = _read(other_text)
        answer.doubts += other.doubts
        if not answer.doubts and _directives(answer) != _directives(other):
            answer.doubts.append("Its plain and HTML parts give different directives.")
    elif not has_sure_breaks:
        answer.doubts += map(runs_on, answer.long_lines[:3])
    return answer


def _directives(answer: Answer) -> tuple[object, ...]:
    calls = [(call.rule.name, call.secret, repr(call.arguments).split()) for call in answer.calls]
    changes = [change.split() for change in answer.changes]
    return answer.time.split(), answer.place.split(), bool(answer.note), changes, calls


def _read(text: str) -> Answer:
    answer, lines = Answer(), text.replace(CALL, "").split("\n")
    prose, given, unsure = [], dict[str, str](), may_run_on(text)
    for index, line in enumerate(lines):
        command = command_on(line)
        if command and command.name == "note":
            answer.note = "\n".join([command.argument, *lines[index + 1 :]]).strip()
            if any((later := command_on(rest)) and later.name == "end" for rest in lines[index + 1 :]):
                answer.doubts.append("/end does not end a /note, which takes all the rest of the mail.")
            break
        following = "".join(lines[index + 1 : index + 2])
        if command and command.name == "change":
            answer.steps.append(command)
            doubt = misplaced(command.argument) or doubt_about_change(command, following)
        elif command and (command.name == "secret" or names_a_rule(line)):
            doubt = misplaced(command.argument) or _take_call(answer, line, command)
            prose.append(CALL)
        elif command and command.name in DIRECTIVES and command.name not in given:
            answer.steps.append(command)
            given[command.name] = command.argument
            doubt = misplaced(command.argument)
        else:
            prose.append(line)
            doubt = doubt_about(line)
        answer.doubts += filter(None, [doubt])
        if line in unsure:
            answer.long_lines.append(line)
    answer.prose = re.sub(r"\n{3,}", "\n\n", "\n".join(prose)).strip()
    answer.time, answer.place = given.get("time", ""), given.get("at", "")
    for name, parse in (("time", parse_duration), ("at", parse_place)):
        try:
            if name in given:
                parse(given[name])
        except Refusal as refusal:
            answer.doubts.append(f"/{name} could not be read. {refusal}")
    del answer.doubts[10:]
    return answer


def _take_call(answer: Answer, line: str, command: CommandLine) -> str:
    """Add the line's rule to the answer, or return why not."""
    try:
        if len(answer.calls) == MOST_RULES:
            raise Refusal(f"A mail may carry {MOST_RULES} rules.")
        answer.steps.append(referees_call_on(line))
    except Refusal as refusal:
        return f"“/{command.name} {command.argument[:1000]}” could not be read. {refusal}"
    return ""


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

"""The directives in a referee's answer, such as `/time` and `/note`, and the rules and checks among them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from characters.rolling import Call
from mailturns.commands.lines import (
    CommandLine,
    command_on,
    did_you_mean,
    names_a_rule_or_check,
    referees_call_on,
    runs_on,
)
from mailturns.commands.vocabulary import Vocabulary
from mailturns.reading import may_run_on
from mailturns.rules.events import read_event
from mailturns.writing import Seen
from timelines.models import News
from traveller.catalogue import procedures
from traveller.durations import parse_duration
from traveller.effects import parse_effects
from traveller.errors import Refusal
from traveller.places import parse_place

MOST_RULES = 20

# Marks where a rule's account goes in the prose. No text from a mail holds this character.
CALL = "\0"

DIRECTIVES = ["time", "at", "note", "change", "secret", "npc", "snippet", "event", "tell"]

# "space/time" is prose. A misplaced /note would give a secret away, so it is suspect even inside a word.
_MISPLACED = re.compile(
    r"(?<![\w/])[/\\／] ?(?:time|at)\b(?<!/ time)(?<!/ at)|[/\\／] ?notes?\b"
    r"|(?<!\w)[/\\／](?:change|secret|npc|snippet|event|tell)\b",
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
_AMID_PROSE = re.compile(rf"(?<!\S)/(?:{'|'.join(DIRECTIVES)})(?![\w/])", re.IGNORECASE)
_LINK = re.compile(r"https?://\S+")


@dataclass
class Answer:
    """A referee's mailed reply, split into prose and directives. Any doubt keeps it from being sent."""

    prose: str = ""
    time: str = ""
    place: str = ""
    note: str = ""
    steps: list[Call | CommandLine] = field(default_factory=list)
    """Rules, changes, events, the time and the place, in the order written."""
    doubts: list[str] = field(default_factory=list)
    long_lines: list[str] = field(default_factory=list)
    """Directives that a mail client may have broken in two."""
    sightings: set[Seen] = field(default_factory=set)
    news: set[News] = field(default_factory=set)
    """The events and news that it tells."""

    @property
    def calls(self) -> list[Call]:
        """The rules to run. In the prose, a line with only CALL stands for each."""
        return [step for step in self.steps if isinstance(step, Call)]

    @property
    def changes(self) -> list[str]:
        return [
            step.argument for step in self.steps if isinstance(step, CommandLine) and step.name == "change"
        ]

    @property
    def events(self) -> list[str]:
        return [
            step.argument for step in self.steps if isinstance(step, CommandLine) and step.name == "event"
        ]

    def prose_with(self, accounts: Iterable[str]) -> str:
        """Return the prose with each rule's account in its place, or nothing there once they run out."""
        told = iter(accounts)
        text = re.sub(CALL, lambda _: f"\n{next(told, '')}\n", self.prose)
        return re.sub(r"\n{3,}", "\n\n", text).strip()


def read_answer(
    text: str, other_text: str | None, *, has_sure_breaks: bool = False, vocabulary: Vocabulary | None = None
) -> Answer:
    """Read the text, and check that the mail's other part, if it has one, gives the same directives."""
    vocabulary = vocabulary or Vocabulary()
    answer = _read(text, vocabulary)
    if other_text is not None:
        other = _read(other_text, vocabulary)
        answer.doubts += other.doubts
        if not answer.doubts and _directives(answer) != _directives(other):
            answer.doubts.append("Its plain and HTML parts give different directives.")
    elif not has_sure_breaks:
        answer.doubts += map(runs_on, answer.long_lines[:3])
    return answer


def _directives(answer: Answer) -> tuple[object, ...]:
    calls = [(call.rule.name, call.secret, repr(call.arguments).split()) for call in answer.calls]
    changes = [change.split() for change in answer.changes + answer.events]
    return (
        answer.time.split(),
        answer.place.split(),
        bool(answer.note),
        changes,
        calls,
        answer.sightings,
        answer.news,
    )


def _read(text: str, vocabulary: Vocabulary) -> Answer:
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
        elif command and command.name in ("event", "tell"):
            doubt = misplaced(command.argument) or _take_event(answer, command, vocabulary)
        elif command and command.name in ("npc", "snippet"):
            words, doubt = _words_for(answer, command, vocabulary)
            prose += words
        elif command and _is_call(line, command, vocabulary):
            doubt = misplaced(command.argument) or _take_call(answer, line, command, vocabulary)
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


def _words_for(answer: Answer, command: CommandLine, vocabulary: Vocabulary) -> tuple[list[str], str]:
    """Return the lines of prose that a snippet or an NPC stands for, and any doubt.

    An NPC is marked as appearing. Their name goes into the prose only if a sentence follows it.
    """
    try:
        if command.name == "snippet":
            words = vocabulary.snippet(command.argument).replace(CALL, "")
            left = directive_left_in(words)
            return [words], left and f"A snippet cannot carry a directive, and this one has “{left}”."
        npc, rest = vocabulary.npc(command.argument)
        before, rest = vocabulary.appearance_after(npc, rest)
    except Refusal as refusal:
        return [f"/{command.name} {command.argument}"], f"/{command.name} could not be read. {refusal}"
    answer.sightings.add(Seen(npc.pk, before.pk if before else None, "", ""))
    return [npc.name + rest] if rest else [], doubt_about(npc.name + rest)


def _take_event(answer: Answer, command: CommandLine, vocabulary: Vocabulary) -> str:
    """Add an event that the line sets or tells to the answer, or return why not."""
    try:
        if command.name == "tell":
            answer.news.add(vocabulary.news(command.argument))
        else:
            answer.steps.append(command)
            read_event(command.argument)
    except Refusal as refusal:
        return f"/{command.name} could not be read. {refusal}"
    return ""


def directive_left_in(prose: str) -> str:
    """Return the start of the first command in prose that a player is about to get, or ""."""
    for line in prose.split("\n"):
        if command_on(line):
            return line.strip()[:60]
        if not line.lstrip().startswith(">") and (found := _AMID_PROSE.search(line)):
            return line[found.start() :][:60]
    return ""


def _is_call(line: str, command: CommandLine, vocabulary: Vocabulary) -> bool:
    if command.name in DIRECTIVES:
        return command.name == "secret"
    return names_a_rule_or_check(line, vocabulary.sheet_for(line))


def _take_call(answer: Answer, line: str, command: CommandLine, vocabulary: Vocabulary) -> str:
    """Add the line's rule to the answer, or return why not."""
    try:
        if len(answer.calls) == MOST_RULES:
            raise Refusal(f"A mail may carry {MOST_RULES} rules.")
        answer.steps.append(referees_call_on(line, vocabulary.sheet_for(line), vocabulary.cast_for(line)))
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
        if hint := did_you_mean(word.lower(), ["time", "note", "change", "secret", "event"]):
            return f"“/{word}” in the middle of a line looks like a directive.{hint}"
    return ""

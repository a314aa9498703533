"""The table of a player's commands, and the splitting of a mail into prose and commands."""

from dataclasses import dataclass, field

from mailturns.commands import company, housekeeping, queries
from mailturns.commands.lines import command_on, did_you_mean, runs_on
from mailturns.commands.orders import Stage, Takes, Verb
from mailturns.reading import may_run_on
from traveller.catalogue import procedures

MOST_COMMANDS = 20

VERBS = {
    "help": Verb(Takes.NOTHING, queries.help_),
    "status": Verb(Takes.NOTHING, queries.status, Stage.ASKING),
    "recap": Verb(Takes.NOTHING, queries.recap, Stage.ASKING),
    "resend": Verb(Takes.NOTHING, queries.resend),
    "story": Verb(Takes.NOTHING, queries.story, Stage.ASKING),
    "sheet": Verb(Takes.NOTHING, queries.sheet, Stage.ASKING),
    "rolls": Verb(Takes.NOTHING, queries.rolls, Stage.ASKING),
    "ooc": Verb(Takes.BLOCK, housekeeping.ooc, only_passes_on=True),
    "away": Verb(Takes.LINE, housekeeping.away),
    "back": Verb(Takes.NOTHING, housekeeping.back),
    "standing": Verb(Takes.BLOCK, housekeeping.standing),
    "withdraw": Verb(Takes.NOTHING, housekeeping.withdraw, Stage.UNDOING),
    "receipts": Verb(Takes.LINE, housekeeping.receipts),
    "nudges": Verb(Takes.LINE, housekeeping.nudges),
    "dice": Verb(Takes.LINE, housekeeping.dice),
    "erase": Verb(Takes.NOTHING, housekeeping.erase, Stage.ERASING),
    "leave": Verb(Takes.NOTHING, housekeeping.leave, Stage.LEAVING),
    "meet": Verb(Takes.LINE, company.meet, only_passes_on=True),
    "unmeet": Verb(Takes.LINE, company.unmeet),
    "accept": Verb(Takes.LINE, company.accept, only_passes_on=True),
    "decline": Verb(Takes.LINE, company.decline),
    "part": Verb(Takes.NOTHING, company.part, Stage.UNDOING),
    "letter": Verb(Takes.BLOCK, company.letter, only_passes_on=True),
}


@dataclass
class Command:
    """One command as it was found in a player's mail."""

    name: str
    argument: str
    body: list[str] = field(default_factory=list)

    @property
    def verb(self) -> Verb:
        return VERBS[self.name]

    @property
    def runs_on(self) -> bool:
        ends_orders = self.name == "standing" and housekeeping.means_none(self.argument)
        return self.verb.takes == Takes.BLOCK and not ends_orders

    @property
    def as_typed(self) -> str:
        return "\n".join([f"/{self.name} {self.argument}".strip(), *self.body]).strip()


@dataclass
class Split:
    """A player's mail, split into prose, commands, and hints for the receipt."""

    prose: str = ""
    commands: list[Command] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)


def split_players_text(text: str, *, has_sure_breaks: bool = False) -> Split:
    """Split a mail. Without `has_sure_breaks`, a command that a client may have wrapped stays prose."""
    split, prose = Split(), list[str]()
    unsure = set() if has_sure_breaks else may_run_on(text)
    block: Command | None = None
    for line in text.split("\n"):
        found = command_on(line)
        is_known = found is not None and (found.name in VERBS or found.name in procedures())
        # Quoted story must not ride along in a letter to another player.
        if line.startswith("> "):
            block = None
        if found and found.name == "end" and not found.argument:
            block = None
        elif block:
            block.body.append(line)
            if found and is_known:
                hint = f"/{found.name} was taken as part of your /{block.name}, since no /end came before it."
                _hint(split, hint)
        elif found and is_known and line in unsure:
            # In brackets, as a rule's result is, the line is no longer a command.
            prose.append(f"[Not run: {line.strip()}]")
            _hint(split, f"/{found.name} did nothing, and went to the referee as text. {runs_on(line)}")
        elif not found or found.name in procedures():
            prose.append(line)
        elif hint := _why_not(found.name, found.argument, len(split.commands)):
            prose.append(line)
            _hint(split, hint)
        else:
            split.commands.append(Command(*found))
            block = split.commands[-1] if split.commands[-1].runs_on else None
    split.prose = "\n".join(prose).strip()
    return split


def _hint(split: Split, hint: str) -> None:
    if hint not in split.hints and len(split.hints) < MOST_COMMANDS:
        split.hints.append(hint)


def _why_not(name: str, argument: str, so_far: int) -> str:
    filed = "its line went to the referee as text"
    if name not in VERBS:
        return f"/{name[:30]} is not a command, so {filed}.{did_you_mean(name[:30], [*VERBS, *procedures()])}"
    if argument and VERBS[name].takes == Takes.NOTHING:
        return f"/{name} had more words after it, so {filed}. A command needs a line of its own."
    if so_far >= MOST_COMMANDS:
        return f"A mail may carry {MOST_COMMANDS} commands. The rest went to the referee as text."
    return ""

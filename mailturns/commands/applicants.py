"""An applicant's commands."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from django.db import transaction

from characters.rolling import Call
from mailturns.actions.candidates import CREATION, answer_candidate, roll_candidates
from mailturns.commands.lines import command_on, did_you_mean
from mailturns.commands.players import MOST_COMMANDS
from mailturns.models import Application, Candidate
from traveller.catalogue import procedures
from traveller.errors import Refusal
from traveller.names import clean_name
from traveller.places import parse_place

ENDINGS = ("withdraw", "erase")


@dataclass
class Orders:
    """Obeys the commands in one mail, and gathers what its receipt must say."""

    application: Application
    lines: list[str] = field(default_factory=list)
    made: list[Candidate] = field(default_factory=list)
    wants_guide: bool = False
    ending: str = ""

    def obey(self, text: str) -> None:
        for name, argument in commands_in(text)[:MOST_COMMANDS]:
            try:
                with transaction.atomic():
                    self._obey(name, argument)
            except Refusal as refusal:
                self.lines.append(f"/{name[:30]} did nothing. {refusal}")

    def _obey(self, name: str, argument: str) -> None:
        verbs: dict[str, Callable[[str], None]] = {
            "name": self._name,
            "at": self._at,
            "generate": lambda typed: self._make(CREATION[0], typed),
            "pick": lambda typed: self._answer(typed, pick=True),
            "accept": lambda typed: self._answer(typed, pick=True),
            "decline": lambda typed: self._answer(typed, pick=False),
        }
        if name in verbs:
            verbs[name](argument)
        elif name in CREATION:
            self._make(name, argument)
        elif name == "help":
            self.wants_guide = True
        elif name in ENDINGS and not argument:
            self.ending = name
        elif name in ENDINGS:
            raise Refusal("A command needs a line of its own.")
        else:
            suggestion = did_you_mean(name[:30], [*verbs, *CREATION, *ENDINGS, "help"])
            raise Refusal(f"It is not a command for applicants.{suggestion}")

    def _name(self, typed: str) -> None:
        self.application.name = clean_name(typed, what="A character's name")
        self.application.save(update_fields=["name"])
        self.lines.append(f"Your character is named {self.application.name}.")

    def _at(self, typed: str) -> None:
        self.application.place = parse_place(typed).text
        self.application.save(update_fields=["place"])
        self.lines.append(f"You would like to muster out at {self.application.place}.")

    def _make(self, name: str, typed: str) -> None:
        rule, count = procedures()[name], re.match(r"(\d{1,3})(?:,? |$)", typed)
        call = Call(rule, rule.split(typed[count.end() :] if count else typed))
        self.made += roll_candidates(self.application, call, int(count[1]) if count else 1, by=None)
        advice = "To take one of the characters below, reply with “/pick” and their number."
        if advice not in self.lines:
            self.lines.append(advice)

    def _answer(self, typed: str, *, pick: bool) -> None:
        candidate = answer_candidate(self.application, typed, pick=pick)
        self.lines.append(f"You {'pick' if pick else 'turn down'} character {candidate.number}.")


def commands_in(text: str) -> list[tuple[str, str]]:
    """List a mail's commands and arguments. One that makes a character runs to the end of its paragraph."""
    found: list[tuple[str, str]] = []
    runs_on = False
    for line in text.split("\n"):
        if command := command_on(line):
            found.append(command)
            runs_on = command.name in CREATION
        elif runs_on := runs_on and bool(line.strip()):
            found[-1] = (found[-1][0], f"{found[-1][1]} {line.strip()}"[:20_000])
    return found

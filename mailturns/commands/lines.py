"""Tells a command line from prose, and reads one that calls a rule, such as `/roll 2D+1` or `/jump Efate`."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from characters.actions import character_meant
from characters.models import Character
from characters.rolling import Call
from traveller.catalogue import procedures
from traveller.errors import Refusal
from traveller.notation import split_notation
from traveller.rules.money.lines import PRICE
from traveller.sheets import Sheet
from traveller.short_checks import ability_named, check_with, spelled_out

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


def call_on(line: str) -> Call | None:
    """Return the line's call, or None if it names no rule. Raise Refusal if its arguments are unreadable."""
    command = command_on(line)
    if command is None or command.name not in procedures():
        return None
    rule = procedures()[command.name]
    if rule.name == "roll" and not command.argument.lower().startswith("dice"):
        notation, purpose = split_notation(command.argument)
        return Call(rule, {"dice": str(notation), "purpose": purpose.removeprefix("purpose=")})
    return Call(rule, rule.split(command.argument))


def _call_or_check(line: str, sheet: Sheet) -> Call | None:
    """Return the line's call, where the name of a skill or trait stands for a task that uses it."""
    task, command = procedures()["task"], command_on(line)
    if call := call_on(line):
        return Call(task, spelled_out(call.arguments, sheet)) if call.rule is task else call
    if command and (ability := ability_named(command.name, sheet)):
        return Call(task, check_with(ability, task.split(command.argument), sheet))
    return None


def _whose(line: str, cast: Sequence[Character]) -> tuple[str, str]:
    """Split `/pay Ana: Bo Cr500` into the name before its colon, which may be blank, and the line without.

    Words before a colon that name none of the cast are the rule's own, except in a rule about money.
    """
    if not (command := command_on(line)):
        return "", line
    name, colon, rest = command.argument.partition(":")
    if colon and "=" not in name and not PRICE.search(name):
        rule = procedures().get(command.name)
        if character_meant(name, cast) or (rule and rule.reads_words):
            return name.strip(), f"/{command.name} {rest}"
    return "", line


def referees_call_on(line: str, sheet: Sheet, cast: Sequence[Character] = ()) -> Call:
    """Read a referee's line, in a mail or at the desk. `/secret` goes before dice or a rule's name.

    After the rule's name, the line may say which of the cast acts: `/streetwise Bo: hard`.
    """
    command = command_on(line)
    if command is None:
        raise Refusal("Begin the line with / and a rule’s name, as in /task pick the lock.")
    if secret := command.name == "secret":
        line = f"/{command.argument.removeprefix('/')}"
        line = line if names_a_rule_or_check(line, sheet) else f"/roll {command.argument}"
    whose, line = _whose(line, cast)
    if (call := _call_or_check(line, sheet)) is None:
        name = command.name[:30]
        raise Refusal(f"/{name} is not a rule.{did_you_mean(name, list(procedures()))}")
    return replace(call, secret=secret, whose=whose)


def names_a_rule(line: str) -> bool:
    return bool((command := command_on(line)) and command.name in procedures())


def names_a_rule_or_check(line: str, sheet: Sheet) -> bool:
    command = command_on(line)
    # "/end" closes a player's letter, and is not short for Endurance.
    is_check = command and command.name != "end" and ability_named(command.name, sheet)
    return bool(is_check) or names_a_rule(line)

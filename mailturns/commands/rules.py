"""Reads a line that calls a rule procedure, such as `/roll 2D+1` or `/jump Efate`."""

from characters.rolling import Call
from mailturns.commands.lines import command_on
from traveller.catalogue import procedures
from traveller.notation import split_notation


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


def names_a_rule(line: str) -> bool:
    return bool((command := command_on(line)) and command.name in procedures())

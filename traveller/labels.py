"""Rewords a rule's refusals and accounts for a form, which shows labels where a mail has code names."""

import re

from traveller.arguments import Argument
from traveller.catalogue import procedures
from traveller.procedures import Procedure

# What is in quotation marks was typed, and a sentence that has a whole command teaches the mail's syntax.
# A link's query only looks like arguments.
_LEFT_ALONE = r"https?://\S+|“[^”]*”|(?<= )/[a-z][^.\n]*"
_SETTING = r"(?:\b(?P<verb>[Aa]dd|[Ww]rite) )?\b(?P<name>[a-z_]+)=(?P<value>[-+\w]*)"
_RULE = r"(?<=with )(?P<rule>[a-z]+(?:-[a-z]+)+)"
_CODE = re.compile(f"{_LEFT_ALONE}|{_SETTING}|{_RULE}")
# A form's row is named by its first cells, since the referee never typed the line that it makes.
_ROW = re.compile(r"\bIn “([^,”]+),[^”]*”")


def _argument(rule: Procedure, name: str) -> Argument | None:
    """Return the rule's argument of this name or, since advice may be about a next step, another rule's."""
    return next(
        (it for one in (rule, *procedures().values()) for it in one.arguments if it.name == name), None
    )


def in_labels(rule: Procedure, text: str) -> str:
    """Turn `add anyway=yes` into `tick “Overrule…”`, and `give fee=0` into `give “Fee”: 0`."""

    def reworded(match: re.Match[str]) -> str:
        if match["rule"] in procedures():
            return f"“{procedures()[match['rule']].title}”"
        if not match["name"] or not (argument := _argument(rule, match["name"])):
            return match[0]
        verb, value, label = match["verb"] or "", match["value"], f"“{argument.ask.label}”"
        if verb and value == "yes" and argument.is_tick:
            return f"{'Tick' if verb.istitle() else 'tick'} {label}"
        return f"{verb} {label}{f': {value}' if value else ''}".lstrip()

    return _CODE.sub(reworded, text)


def refusal_in_labels(rule: Procedure, refusal: str) -> tuple[str, str]:
    """Return the name of the argument that a refusal is about, or "", and the refusal in labels."""
    arguments = {it.name: it for it in rule.arguments}
    refusal = _ROW.sub(r"In “\1”", refusal)
    name, _, why = refusal.partition(": ")
    if name in arguments:
        return name, in_labels(rule, why)
    if name == f"{rule.name} needs":
        missing = [it for it in rule.arguments if f"{it.name} ({it.ask.label})" in why]
        return missing[0].name, f"Fill in {' and '.join(f'“{it.ask.label}”' for it in missing)}."
    return "", in_labels(rule, refusal)


def advised(rule: Procedure, refusal: str) -> set[str]:
    """Return the names of the arguments that a refusal advises giving."""
    return {match["name"] for match in _CODE.finditer(refusal)} & {it.name for it in rule.arguments}


def with_labels(rule: Procedure, refusal: str) -> str:
    """Add its label to each code name in the refusal of a typed line, where the names must be taught."""
    labels = {word: it.ask.label for it in rule.arguments for word in (it.name, it.key)}
    taught = r"(?:(?<=Did you mean )|(?<=: )|(?<=, )|^)([a-z_-]+)(?=[?,.]| is given twice)"
    return re.sub(taught, lambda it: f"{it[0]}= ({labels[it[0]]})" if it[0] in labels else it[0], refusal)


def for_a_mail(rule: Procedure, refusal: str) -> str:
    """Name the argument that a refusal is about by its label. Advice on what to type stays as it is."""
    name, _, why = refusal.partition(": ")
    return next((f"“{it.ask.label}”: {why}" for it in rule.arguments if it.name == name), refusal)


def how_to_type(rule: Procedure) -> str:
    """Teach a rule's line to someone who has no form: each of its usual arguments, with its label."""
    rows = (
        f"- {it.key}={'yes' if it.is_tick else '…'} ({it.ask.label}) {it.ask.explained}".rstrip()
        for it in rule.arguments
        if not it.ask.is_rare
    )
    return "\n".join([f"To go on, answer the turn with a line /{rule.name} and any of these:", "", *rows])

"""`xboat rule`, which lists, explains and runs the rules without a campaign."""

import json
import shlex
from argparse import ArgumentParser
from dataclasses import asdict
from decimal import Decimal
from itertools import groupby
from typing import Any

from campaign.commandline import GameCommand
from characters.rolling import dice_for
from traveller.catalogue import procedure_named, procedures
from traveller.dice import GivenDice
from traveller.durations import format_duration
from traveller.effects import apply_effects, parse_effects
from traveller.errors import Refusal
from traveller.procedures import Outcome, Play, Procedure
from traveller.sheets import Sheet
from traveller.wording import paragraphs


class Command(GameCommand):
    help = "Run a rule procedure, or list them. Nothing is stored."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", nargs="?")
        parser.add_argument("arguments", nargs="*", metavar="KEY=VALUE")
        parser.add_argument("--dice", default="", metavar="3,4,...", help="die faces to use, in order")
        parser.add_argument(
            "--sheet",
            action="append",
            default=[],
            metavar="CHANGE",
            help="such as 'skill Pilot = 2'; repeatable",
        )
        parser.add_argument("--explain", action="store_true", help="list the rule's arguments")
        parser.add_argument("--json", action="store_true")

    def create_parser(self, prog_name: str, subcommand: str, **options: Any) -> Any:
        """Return a parser that lets KEY=VALUE follow an option."""
        parser = super().create_parser(prog_name, subcommand, **options)
        parser.parse_args = parser.parse_intermixed_args  # type: ignore[method-assign]
        return parser

    def needs_database(self, **options: Any) -> bool:
        return False

    def run(self, **options: Any) -> None:
        if not options["name"]:
            self._list(as_json=options["json"])
            return
        rule = procedure_named(options["name"])
        if options["explain"]:
            self._explain(rule, as_json=options["json"])
            return
        dice = dice_for(options["dice"])
        sheet = apply_effects(Sheet(), parse_effects("\n".join(options["sheet"])))
        outcome = rule.run(Play(dice, sheet), _typed(rule, options["arguments"]))
        unused = dice.unused if isinstance(dice, GivenDice) else []
        if options["json"]:
            self.stdout.write(json.dumps(_as_json(outcome, unused), default=_exactly))
        else:
            self.write_text(_as_text(outcome, unused))

    def _list(self, *, as_json: bool) -> None:
        for group, rules in groupby(procedures().values(), key=lambda rule: rule.group):
            if not as_json:
                self.write_text(group)
            for rule in rules:
                if as_json:
                    self._explain(rule, as_json=True)
                else:
                    self.write_text(f"  {rule.name:<22}{rule.title}")

    def _explain(self, rule: Procedure, *, as_json: bool) -> None:
        if as_json:
            names = [argument.name for argument in rule.arguments]
            self.write_json(rule=rule.name, title=rule.title, group=rule.group, arguments=names)
            return
        self.write_text(f"{rule.title}. {rule.summary}\n")
        for it in rule.arguments:
            default = (
                "required" if it.required else it.write(it.default) and f"default {it.write(it.default)}"
            )
            notes = filter(
                None, [it.ask.label, it.ask.explained.rstrip("."), " | ".join(it.choices), default]
            )
            self.write_text(f"  {it.key:<16}{'; '.join(notes)}")


def _typed(rule: Procedure, words: list[str]) -> dict[str, str]:
    """Return the rule's arguments by name. As in a mail, words before any KEY=VALUE are the first."""
    first = next((at for at, word in enumerate(words) if "=" in word), len(words))
    if stray := [word for word in words[first:] if "=" not in word]:
        raise Refusal(f"“{stray[0][:40]}” is not KEY=VALUE. Put a value that has spaces in quotes.")
    pairs = [(key, value) for key, _, value in (word.partition("=") for word in words[first:])]
    return rule.gather([*rule.split(" ".join(words[:first])).items(), *pairs])


def _exactly(value: object) -> object:
    """Convert for JSON: a decimal to a number, exact up to 15 digits, and a fraction to text like 5/12."""
    if isinstance(value, Decimal):
        return int(value) if value == int(value) else float(value)
    return str(value)


def _as_json(outcome: Outcome, unused: list[int]) -> dict[str, Any]:
    return {
        "seconds": outcome.seconds,
        "odds": outcome.odds,
        "summary": outcome.summary,  # a rule's own value of this name overrides it, as scripts expect
        **outcome.values,
        "rolls": [asdict(roll) for roll in outcome.rolls],
        "unused_dice": unused,
        "legs": [asdict(leg) for leg in outcome.legs],
        "effects": outcome.effects,
        "then": [asdict(step) for step in outcome.then],
        "player": outcome.player,
        "referee": outcome.referee,
    }


def _as_text(outcome: Outcome, unused: list[int]) -> str:
    notes = [f"Time: {format_duration(outcome.seconds)}"] if outcome.seconds else []
    notes += [f"Leg: {format_duration(leg.seconds)}, ending {leg.place}" for leg in outcome.legs]
    notes += [f"Change: {effect}" for effect in outcome.effects]
    for step in outcome.then:
        words = (f"{key}={value}" for key, value in step.arguments.items())
        notes.append(f"Next: xboat rule {step.rule} {shlex.join(words)}")
    if unused:
        notes.append(f"Dice not used: {', '.join(map(str, unused))}")
    story = f"For the story: {outcome.summary}" if outcome.summary and outcome.player else ""
    return paragraphs(outcome.referee, story, "\n".join(notes))

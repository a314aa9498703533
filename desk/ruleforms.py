"""Builds a rule's form from its arguments, and reads it. It sits in another form, so no field is required."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any
from uuid import uuid4

from django.http import QueryDict

from campaign.models import Campaign
from characters.rolling import Call
from characters.tables import own_tables
from desk.typed import key_in, typed
from traveller.arguments import Argument, NamedRows
from traveller.catalogue import procedures
from traveller.errors import Refusal
from traveller.procedures import Procedure

PREFIX = "arg-"
UNFOLDED = 4


@dataclass(frozen=True)
class RuleField:
    """One argument of a rule, with the text that has been typed for it."""

    argument: Argument
    value: str
    suggestions: Iterable[str]

    @property
    def name(self) -> str:
        return PREFIX + self.argument.name

    @property
    def default(self) -> str:
        return self.argument.write(self.argument.default)

    @property
    def is_wide(self) -> bool:
        return self.argument.ask.lines or self.argument.name == "purpose" or len(self.value) > 24

    @property
    def options(self) -> list[str]:
        """The choices to list. An invalid one that a player typed is kept, so that the refusal names it."""
        choices = [choice for choice in self.argument.choices if choice != self.default]
        return choices if self.value in ("", self.default, *choices) else [self.value, *choices]


def rule_in(data: QueryDict) -> Procedure | None:
    return procedures().get(typed(data, "rule"))


def arguments_in(data: QueryDict, rule: Procedure) -> dict[str, str]:
    return {it.name: text for it in rule.arguments if (text := typed(data, PREFIX + it.name))}


def call_in(data: QueryDict) -> Call:
    if (rule := rule_in(data)) is None:
        raise Refusal("Choose a rule first.")
    key = key_in(data, "roll-key") or uuid4()
    return Call(rule, arguments_in(data, rule), typed(data, "faces"), "secret" in data, key)


def as_query(rule: str, arguments: Mapping[str, str], **more: object) -> str:
    """Return the query string that opens a rule's form with these arguments filled in."""
    query = QueryDict(mutable=True)
    query.update({"rule": rule, **{PREFIX + name: text for name, text in arguments.items()}})
    query.update({name: str(value) for name, value in more.items() if value})
    return query.urlencode()


def grouped(rules: Iterable[Procedure]) -> list[tuple[str, list[Procedure]]]:
    return [(group, list(members)) for group, members in groupby(rules, key=lambda rule: rule.group)]


def rule_form(campaign: Campaign, data: QueryDict) -> dict[str, Any]:
    """Return the template context for the rule that `data` names. Rarely used fields are folded away."""
    if (rule := rule_in(data)) is None:
        return {}
    replaced = own_tables(campaign)

    def suggestions(among: NamedRows | tuple[str, ...]) -> Iterable[str]:
        return among if isinstance(among, tuple) else replaced.get(among.name, among).names

    fields = [
        RuleField(it, typed(data, PREFIX + it.name), suggestions(it.ask.among or ())) for it in rule.arguments
    ]
    rare = [field for field in fields[UNFOLDED:] if not (field.value or field.argument.required)]
    if len(rare) <= 2:
        rare = []
    usual = [field for field in fields if field not in rare]
    return {"rule": rule, "fields": usual, "rare_fields": rare, "given": data, "roll_key": uuid4()}

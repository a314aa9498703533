"""Builds a rule's form from its arguments, and reads it. It sits in another form, so no field is required."""

from collections import ChainMap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any
from uuid import uuid4

from django.http import QueryDict

from campaign.models import Campaign
from characters.rolling import Call
from characters.tables import own_tables
from desk.rule_rows import RowList, row_lists, texts_of_rows
from desk.typed import key_in, typed
from traveller.arguments import Argument, NamedRows
from traveller.catalogue import procedures
from traveller.errors import Refusal
from traveller.labels import advised, refusal_in_labels
from traveller.others import NPC_NAMES, plain_name
from traveller.procedures import Procedure
from traveller.rows import Column
from traveller.sheets import Sheet

PREFIX = "arg-"
UNFOLDED = 5
FEW = 3
"""A form with no more fields than this shows them all."""


@dataclass(frozen=True)
class RuleField:
    """One argument of a rule, with the text that has been typed for it."""

    argument: Argument
    value: str
    suggestions: Iterable[str]
    lists: Sequence[RowList] = ()
    """Its rows, if it is a list."""
    refusal: str = ""
    is_marked: bool = False
    """Whether it is still to be filled in, or a refusal is about it."""

    @property
    def name(self) -> str:
        return PREFIX + self.argument.name

    @property
    def default(self) -> str:
        return self.argument.write(self.argument.default)

    @property
    def suggests(self) -> bool:
        return bool(self.suggestions or self.argument.ask.among_in_play)

    @property
    def is_wide(self) -> bool:
        is_long = len(self.value) > 24 or len(self.argument.ask.hint) > 60
        return self.argument.ask.lines or self.argument.name == "purpose" or is_long or bool(self.refusal)

    @property
    def options(self) -> list[str]:
        """The choices to list. An invalid one that a player typed is kept, so that the refusal names it."""
        choices = [choice for choice in self.argument.choices if choice != self.default]
        return choices if self.value in ("", self.default, *choices) else [self.value, *choices]


def rule_in(data: QueryDict) -> Procedure | None:
    return procedures().get(typed(data, "rule"))


def arguments_in(data: QueryDict, rule: Procedure) -> dict[str, str]:
    """Return the text of each argument that is given, whether as text or as rows."""
    from_rows = ChainMap(*(texts_of_rows(it, data) for it in rule.arguments if it.ask.rows))
    texts = {it.name: typed(data, PREFIX + it.name) or from_rows.get(it.name) for it in rule.arguments}
    return {name: text for name, text in texts.items() if text}


def left_open(rule: Procedure, data: QueryDict) -> list[Argument]:
    """Return the arguments that are still blank, though this form is the next step that asks for them."""
    asked = [it for it in rule.arguments if it.ask.is_asked_next and "is-next" in data]
    return [it for it in asked if it.name not in arguments_in(data, rule)]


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


def _fields(campaign: Campaign, rule: Procedure, data: QueryDict, sheet: Sheet | None) -> list[RuleField]:
    replaced, texts = own_tables(campaign), arguments_in(data, rule)

    npcs = campaign.npcs.only("name", "campaign")  # loaded only for a rule that suggests them

    def names(among: NamedRows | tuple[NamedRows | str, ...]) -> list[str]:
        if among is NPC_NAMES:
            return [plain_name(npc.name) for npc in npcs]
        if not isinstance(among, tuple):
            return replaced.get(among.name, among).names
        return [name for it in among for name in ([it] if isinstance(it, str) else names(it))]

    def field(argument: Argument) -> RuleField:
        ask = argument.ask
        suggested = names((sheet and ask.among_for and ask.among_for(sheet)) or ask.among or ())
        if ask.among_tables:
            suggested = list(ask.among_tables(replaced, ""))
        plain = RuleField(argument, texts.get(argument.name, ""), suggested)
        if not ask.rows:
            return plain
        spare = data.get("do") == "choose"

        def names_in(column: Column) -> list[str]:
            return suggested if suggested and column.is_needed else names(column.among)

        lists = row_lists(argument, texts, data, names_in, spare=spare)
        return replace(plain, lists=lists)

    shared = {rows.shared_with for it in rule.arguments for rows in it.ask.rows}
    return [field(it) for it in rule.arguments if it.name not in shared]


def _folded(fields: list[RuleField], unfolded: int) -> list[RuleField]:
    """Return the fields to fold away: those that are declared rare, and all but the first few of the rest."""
    ordinary = [it for it in fields if not it.argument.ask.is_rare]
    late = [it for it in ordinary[unfolded:] if not it.lists]
    rare = [it for it in fields if it.argument.ask.is_rare or (len(late) > 1 and it in late)]
    if len(fields) <= FEW:
        return []
    return [it for it in rare if not (it.value or it.argument.required or it.is_marked)]


def rule_form(
    campaign: Campaign, data: QueryDict, *, sheet: Sheet | None = None, refusal: str = ""
) -> dict[str, Any]:
    """Return the template context for the rule that `data` names. Suggestions suit `sheet`, if it is given.

    A refusal goes beside the one field that it is about or advises, or else above the form.
    """
    if (rule := rule_in(data)) is None:
        return {}
    refused, why = refusal_in_labels(rule, refusal)
    marked = {refused} if refused else advised(rule, refusal)
    if len(marked) == 1:
        (refused,) = marked
    marked = marked or {it.name for it in left_open(rule, data)}
    fields = [
        replace(it, is_marked=it.argument.name in marked, refusal=why if it.argument.name == refused else "")
        for it in _fields(campaign, rule, data, sheet)
    ]
    rare = _folded(fields, len(fields) if rule.view else UNFOLDED)
    return {
        "rule": rule,
        "fields": [field for field in fields if field not in rare],
        "rare_fields": rare,
        "refusal": "" if any(field.refusal for field in fields) else why,
        "given": data,
        "roll_key": uuid4(),
    }

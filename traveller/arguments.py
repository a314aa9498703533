"""Reads typed values from text, for the arguments of procedures and the cells of tables."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from traveller.durations import format_duration, parse_duration
from traveller.errors import Refusal
from traveller.figures import format_number, parse_credits, parse_number, parse_whole
from traveller.names import choose, clean_name
from traveller.notation import Notation, parse_notation
from traveller.rows import NamedRows, Rows
from traveller.sheets import Sheet
from traveller.ships.particulars import split_list
from traveller.space.codes import digit_value

LONGEST_LINE = 500
LONGEST_TEXT = 10_000
MOST_ITEMS = 100

_YES, _NO = ("yes", "y", "true", "on", "1"), ("no", "n", "false", "off", "0")


@dataclass(frozen=True)
class Ask:
    """How to ask for a value, as in `metres: Annotated[Decimal, Ask("Height in metres", low=0)]`.

    The type may be int, Decimal, bool, str, Notation, a Literal, `tuple[X, ...]` or `X | None`.
    """

    label: str = ""
    """If blank, the name of the argument or column is used."""
    low: int | None = None
    high: int | None = None
    """`low` and `high` are the limits of a number, or of each number in a tuple."""
    unit: Literal["", "credits", "duration", "digit"] = ""
    """Reads `MCr2.5` as a Decimal, `3 days` as seconds, or a world profile's `C` as 12."""
    hint: str = ""
    lines: bool = False
    """Whether the text may have several lines. In a mail or a command, semicolons separate them."""
    among: NamedRows | tuple[str, ...] | None = None
    """Names for a form to suggest: these, or those in a table's first column."""
    read: Callable[[str], Any] | None = None
    """A function that reads any other type. It raises Refusal for bad input."""
    among_for: Callable[[Sheet], NamedRows | tuple[str, ...]] | None = None
    """Gives names that suit a character, for a form to suggest in place of `among`."""
    rows: tuple[Rows, ...] = ()
    """For a list, the columns in which a form shows it."""
    syntax: str = ""
    """For a list, how to write it in a mail or a command, where there are no rows."""
    is_rare: bool = False
    """Whether a form folds it away while it is blank. It folds all but the first few anyway."""
    key: str = ""
    """A plainer word to type before the `=`. The argument's own name still works, and is what is stored."""
    is_asked_next: bool = False
    """Whether the form needs it filled in when an earlier rule has left that form as its next step."""
    among_in_play: Callable[[Any], Sequence[str]] | None = None
    """For a rule with a `view`: gives names to suggest, from the `Play` at the end of the draft."""
    among_tables: Callable[[Mapping[str, Any], str], tuple[str, ...]] | None = None
    """Gives names to suggest in place of `among`, from the campaign's own tables and a world's key."""

    @property
    def explained(self) -> str:
        """The hint and the syntax, for someone who will type the value."""
        return ". ".join(filter(None, [self.hint, self.syntax]))


@dataclass(frozen=True)
class Argument:
    """An argument of a procedure, or a column of a table. It reads and writes its values as text."""

    name: str
    ask: Ask
    type: Any
    optional: bool
    """Whether its type allows None."""
    required: bool = True
    default: Any = None

    @property
    def key(self) -> str:
        """The word that help gives for typing it."""
        return self.ask.key or self.name.replace("_", "-")

    @classmethod
    def of(cls, name: str, hint: Any, *default: Any) -> "Argument":
        name = name.rstrip("_")
        ask = Ask()
        if get_origin(hint) is Annotated:
            hint, *_, ask = get_args(hint)
        ask = replace(ask, label=ask.label or name.replace("_", " ").capitalize())
        optional = get_origin(hint) in (Union, UnionType) and NoneType in get_args(hint)
        if optional:
            (hint,) = set(get_args(hint)) - {NoneType}
        return cls(name, ask, hint, optional, not default, *default)

    @property
    def choices(self) -> tuple[str, ...]:
        if self.type is bool:
            return ("no", "yes")
        return tuple(map(str, get_args(self.type))) if get_origin(self.type) is Literal else ()

    @property
    def is_tick(self) -> bool:
        return self.type is bool and self.default is False

    def entries(self, typed: str) -> list[str]:
        """Split the text of a list."""
        if get_origin(self.type) is not tuple:
            return split_list(typed)
        separators = r"[;\n]" if self.ask.lines else r"[,;\n]"
        return [item.strip() for item in re.split(separators, typed) if item.strip()]

    def join(self, entries: Iterable[str]) -> str:
        return ("; " if self.ask.lines else ", ").join(entries)

    def read(self, typed: str) -> Any:
        try:
            if len(typed) > LONGEST_TEXT:
                raise Refusal(f"It may have {LONGEST_TEXT:,} characters at most.")
            if self.ask.read:
                return self.ask.read(typed)
            if get_origin(self.type) is not tuple:
                return self._read_one(self.type, typed)
            if self.optional and typed.strip().lower() == "none":
                return ()  # A blank takes the default, so an empty list needs a word.
            items = self.entries(typed)
            if len(items) > MOST_ITEMS:
                raise Refusal(f"It may have {MOST_ITEMS} entries at most.")
            return tuple(self._read_one(get_args(self.type)[0], item) for item in items)
        except Refusal as refusal:
            raise Refusal(f"{self.name}: {refusal}") from None

    def write(self, value: Any) -> str:
        """Return text that `read` turns back into the value."""
        if isinstance(value, tuple) and not self.ask.read:
            return self.join(map(self.write, value))
        if isinstance(value, bool):
            return "yes" if value else "no"
        if value is not None and self.ask.unit == "duration":
            return format_duration(value)
        if isinstance(value, Decimal | int):
            return format_number(value).replace(",", "")
        return "" if value is None else str(value)

    def _read_one(self, kind: Any, typed: str) -> Any:
        if get_origin(kind) is Literal:
            options = {str(option): option for option in get_args(kind)}
            return options[choose(typed, options, what="one of its choices")]
        if kind is bool:
            if typed.strip().lower() not in _YES + _NO:
                raise Refusal(f"“{typed.strip()[:40]}” is not yes or no.")
            return typed.strip().lower() in _YES
        if kind is Notation:
            return parse_notation(typed)
        if kind is str and get_origin(self.type) is not tuple and self.ask.lines:
            lines = filter(str.strip, typed.splitlines())
            return "\n".join(clean_name(line, what="A line", longest=LONGEST_TEXT) for line in lines)
        if kind is str:
            return clean_name(typed, what="It", longest=LONGEST_LINE)
        return self._read_number(kind, typed)

    def _read_number(self, kind: Any, typed: str) -> Decimal | int:
        readers: dict[Any, Callable[[str], Decimal | int]] = {
            "credits": parse_credits,
            "duration": parse_duration,
            "digit": lambda text: digit_value(text.strip().upper()) or parse_whole(text),
            int: parse_whole,
            Decimal: parse_number,
        }
        number = readers[self.ask.unit or kind](typed)
        if self.ask.low is not None and number < self.ask.low:
            raise Refusal(f"It must be at least {self.write(self.ask.low)}.")
        if self.ask.high is not None and number > self.ask.high:
            raise Refusal(f"It may be {self.write(self.ask.high)} at most.")
        return number

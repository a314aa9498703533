"""Declares a rule once, with `@procedure`. That makes its mail command, its form and `xboat rule NAME`."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, get_type_hints

from traveller.arguments import LONGEST_LINE, Argument
from traveller.calendar import DEFAULT_START
from traveller.dice import Dice, Roll
from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.names import choose, clean_name, find
from traveller.others import Other
from traveller.places import parse_place
from traveller.sheets import Sheet
from traveller.space.atlas import Atlas
from traveller.space.parties import Party, Terms
from traveller.space.worlds import World, bare_world
from traveller.tables import Row, Table, caveats
from traveller.wording import paragraphs, sentences

_KEY = re.compile(r"(?:^|(?<=[\s,;]))([A-Za-z][\w-]{0,30}) ?= ?")


@dataclass
class Play:
    """Everything that a procedure may use. Outside a campaign the sheet is blank."""

    dice: Dice
    sheet: Sheet = field(default_factory=Sheet)
    name: str = "The character"
    clock: int = 0
    """Seconds that the character has lived since play began."""
    place: str = ""
    """Where the character is, as typed."""
    replaced: Mapping[str, Table[Any]] = field(default_factory=dict)
    """The campaign's own tables, by name."""
    used: dict[str, Table[Any]] = field(default_factory=dict)
    atlas: Atlas = field(default_factory=Atlas)
    raids_nearby: bool = False
    """Whether there has been piracy in this subsector in the past month."""
    remarks: list[str] = field(default_factory=list)
    """Notes for the referee, added by `remark`."""
    last_world: World | None = None
    """For a character in transit, the world that they left, if it is on the map."""
    start_date: int = DEFAULT_START
    """The character's own date when `clock` was 0."""
    history: Callable[[], Sequence[Effect]] = tuple
    """Returns the changes that made the sheet, oldest first. They are loaded only when a rule calls it."""
    company: Callable[[], Sequence[Other]] = tuple
    """Returns the other characters in the scene. They are loaded only when a rule calls it."""
    absent: Callable[[], Sequence[str]] = tuple
    """Returns the names of the characters who are not in the scene. No player may learn them."""
    npc: Callable[[str], Other | None] = lambda _: None
    """Returns the campaign's NPC who has this name, or else the only one whose name has these words."""
    party: Callable[[Sequence[str], Terms], Party] | None = None
    """In a campaign, returns the character and the named others as a party that is to meet."""

    def on_trial(self) -> "Play":
        """Return a copy that uses none of the game's dice."""
        return replace(self, dice=Dice(lambda sides: sides // 2), used={})

    def remark(self, sentence: str) -> None:
        """Tell the referee that something was not recognised, or was read as something else.

        Whatever a rule takes from a sheet or from typed words, it either uses as it stands or remarks on.
        `Procedure.run` adds the remarks to the referee's account, or to the refusal.
        """
        if sentence not in self.remarks:
            self.remarks.append(sentence)

    @property
    def here(self) -> World | None:
        """The world at `place`, if it is on the map."""
        return self.atlas.locate(self.place)

    @property
    def in_transit(self) -> bool:
        return bool(self.place) and not parse_place(self.place).world and not self.here

    def world_if_known(self, typed: str) -> World | None:
        """Return the world that a `Where` names. A blank means the character's own, or None off the map."""
        if not typed:
            return self.here
        bare = None if self.atlas.matches(typed) else bare_world(typed)
        if not bare and not self.atlas:
            raise Refusal(f"There is no map, so give “{typed[:40]}” by its profile, like B564500-B.")
        return bare or self.atlas.find(typed)

    def world(self, typed: str) -> World:
        if not (world := self.world_if_known(typed)):
            raise Refusal("Name a world on the map, or give its profile, like B564500-B.")
        return world

    def table(self, standard: Table[Row]) -> Table[Row]:
        """Return the campaign's version of a table. Read every table this way, so that replacements count."""
        return self.used.setdefault(standard.name, self.replaced.get(standard.name, standard))


@dataclass(frozen=True)
class NextRule:
    """A procedure to run later, with its form filled in. It is how an encounter pauses between mails."""

    rule: str
    arguments: Mapping[str, str]

    @classmethod
    def of(cls, rule: str, **arguments: object) -> "NextRule":
        """Make one from Python values. An argument that is None or blank is left to its default."""
        typed = {name: ("no", "yes")[it] if isinstance(it, bool) else it for name, it in arguments.items()}
        return cls(rule, {name: str(it) for name, it in typed.items() if it not in (None, "")})


@dataclass(frozen=True)
class JourneyLeg:
    """A stretch of a journey, and where it ends: a typed place, such as `in transit to Efate`."""

    seconds: int
    place: str


@dataclass(frozen=True)
class Outcome:
    player: str
    """What the player may read, in Markdown. It never shows that there was a secret roll."""
    referee: str = ""
    """What only the referee may read. `run` puts the player's account before it."""
    values: Mapping[str, Any] = field(default_factory=dict)
    """The results by name, for scripts."""
    seconds: int = 0
    legs: tuple[JourneyLeg, ...] = ()
    """The journey, if the character moves. The legs' seconds add up to `seconds`."""
    effects: tuple[Effect, ...] = ()
    odds: Fraction | None = None
    """The chance of success, which must not depend on the dice: a form shows it before the roll."""
    then: tuple[NextRule, ...] = ()
    is_retold: bool = False
    """Whether `referee` already retells the player's account, so that `run` does not put that first."""
    rolls: tuple[Roll, ...] = ()
    """The dice that were rolled. `run` fills this in."""
    summary: str = ""
    """What goes into the story: at most 60 plain words. `traveller.summaries` says how to write them.

    If `player` is blank, it goes into no story, and says only what the character could notice.
    """
    for_others: Mapping[str, tuple[Effect, ...]] = field(default_factory=dict)
    """Changes to other people's sheets, by `Other.name`. They are made and undone with `effects`."""
    totals: str = ""
    """For a rule with a `view`, what it comes to, in Markdown whose last paragraph is the sum.

    Like `odds`, it must not depend on the dice. `run` puts it before the referee's account.
    """
    warning: str = ""
    """Why the referee may not want this. It heads their account, and holds a mailed answer back once."""


@dataclass(frozen=True)
class Procedure:
    name: str
    title: str
    group: str
    function: Callable[..., Outcome]
    for_players: bool
    is_local: bool = False
    is_lookup: bool = False
    is_view: bool = False
    view: "Procedure | None" = None
    reads_words: Callable[[str], dict[str, str]] | None = None

    @property
    def summary(self) -> str:
        """The first paragraph of the function's docstring."""
        return " ".join((inspect.getdoc(self.function) or "").split("\n\n")[0].split())

    @cached_property
    def parameters(self) -> dict[str, Argument]:
        hints = get_type_hints(self.function, include_extras=True)
        return {
            name: Argument.of(name, hints[name], *([] if it.default is it.empty else [it.default]))
            for name, it in list(inspect.signature(self.function).parameters.items())[1:]
        }

    @property
    def arguments(self) -> list[Argument]:
        return list(self.parameters.values())

    def argument_named(self, typed: str) -> str:
        if argument := find({it.name: it for it in self.arguments}, typed):
            return argument.name
        names = {it.key: it.name for it in self.arguments}
        return names[choose(typed.replace("_", "-"), names, what=f"an argument of {self.name}")]

    def split(self, line: str) -> dict[str, str]:
        """Read `pick the lock skill=Engineering mod=-1`. Words before any key are the first argument."""
        lead, *rest = _KEY.split(line)
        if lead.strip() and not self.arguments:
            raise Refusal(f"{self.name} takes no arguments.")
        pairs = [(self.arguments[0].name, lead.strip().rstrip(",;"))] if lead.strip() else []
        if pairs and self.reads_words:
            pairs = list(self.reads_words(clean_name(lead, what="The line", longest=LONGEST_LINE)).items())
        for key, value in zip(rest[::2], rest[1::2], strict=True):
            pairs.append((key, re.sub(r"""^["“'](.*)["”']$""", r"\1", value.strip().rstrip(",;"))))
        return self.gather(pairs)

    def gather(self, pairs: list[tuple[str, str]]) -> dict[str, str]:
        typed: dict[str, str] = {}
        for key, value in pairs:
            if (name := self.argument_named(key)) in typed:
                raise Refusal(f"{key} is given twice.")
            typed[name] = value.strip()
        return typed

    def read(self, typed: Mapping[str, str]) -> dict[str, Any]:
        """Read typed values into the function's keyword arguments. A blank one takes its default."""
        given = {key: text for key, text in self.gather(list(typed.items())).items() if text}
        if missing := [it for it in self.arguments if it.required and it.name not in given]:
            wanted = ", ".join(f"{argument.name} ({argument.ask.label})" for argument in missing)
            raise Refusal(f"{self.name} needs: {wanted}.")
        return {name: it.read(given[it.name]) for name, it in self.parameters.items() if it.name in given}

    def run(self, play: Play, typed: Mapping[str, str]) -> Outcome:
        play = replace(play, remarks=[])
        try:
            outcome = self.function(play, **self.read(typed))
        except Refusal as refusal:
            # A player may read the refusal of their own rule, and remarks are for the referee.
            if self.for_players or not play.remarks:
                raise
            raise Refusal(sentences(str(refusal), *play.remarks)) from None
        told = "" if outcome.is_retold else outcome.player
        notes = (outcome.referee, sentences(*play.remarks), caveats(play.used.values()))
        account = paragraphs(outcome.warning, outcome.totals, told, *notes)
        return replace(outcome, referee=account, rolls=tuple(play.dice.rolls))

    def trial(self, play: Play, typed: Mapping[str, str]) -> Outcome:
        return self.run(play.on_trial(), typed)

    def odds(self, play: Play, typed: Mapping[str, str]) -> Fraction | None:
        """Return the chance of success, from a trial run that uses none of the game's dice."""
        return self.trial(play, typed).odds


def procedure(
    name: str,
    title: str,
    *,
    group: str,
    for_players: bool = False,
    is_local: bool = False,
    is_lookup: bool = False,
    is_view: bool = False,
    view: Procedure | None = None,
    reads_words: Callable[[str], dict[str, str]] | None = None,
) -> Callable[[Callable[..., Outcome]], Procedure]:
    """Declare `function(play, *, typed arguments) -> Outcome`, anywhere under `traveller.rules`.

    It should refuse what it must before it rolls. `for_players` lets a player's mail run it; any other
    procedure in a player's mail only fills in the referee's form. `is_local` says that a form which another
    procedure leaves for it is about the world where the character is, and lapses when they leave. `is_lookup`
    says that it only answers a question: it takes no time, changes no sheet and leaves no form.

    `is_view` says that its account is read before deciding, and that it rolls only the first time. A rule
    that acts on one names it as its `view`, and is settled only once its `Outcome.totals` have been seen.

    `reads_words` sorts the words before any key, such as `2 Medkit Cr900`, into several arguments.
    """
    return lambda function: Procedure(
        name, title, group, function, for_players, is_local, is_lookup, is_view, view, reads_words
    )

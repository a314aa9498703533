"""The referee's deadlines: setting one, settling it and putting it off."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from traveller.arguments import Ask
from traveller.calendar import MINUTE, format_date, parse_date
from traveller.deadlines import Deadline, named
from traveller.durations import format_duration, parse_duration
from traveller.effects import Effect, apply_effects, parse_effects
from traveller.errors import Refusal
from traveller.falling_due import changes_of, end_deadline, met, set_deadline
from traveller.names import could_mean
from traveller.procedures import Outcome, Play, procedure
from traveller.sheets import Sheet
from traveller.summaries import and_list, brief, roughly
from traveller.time_left import standing
from traveller.wording import sentences

MOST_DEADLINES = 100
MOST_WORDS_OF_TIME = 12

_DATE = re.compile(r"\d+ ?[-–—/] ?\d+(,? \d+:[\d:]+)?")
_LEAD_IN = re.compile(r"(?i)(in|within|after|by|on|to|until|for|every) ")
# In `3 weeks A second chance`, the second is no part of the time.
_NEXT_SENTENCE = re.compile(r"(?i)(?<!and)(?<!half) an? \w+$")
_FROM_NOW = re.compile(r"(?i) from (now|today)\b")
# Without this, `1D days` would be read as one day.
_DICE = re.compile(r"(?i)\dd\d?([+-]\d+)? (minute|hour|day|week|month|year)s\b")


def _names(sheet: Sheet) -> tuple[str, ...]:
    return tuple(one.name for one in sheet.deadlines)


def _bare(when: str) -> str:
    """Return a time without its first word, if that is one such as `in`. `every week` means one week."""
    if not (lead := _LEAD_IN.match(when)):
        return when
    rest = when[lead.end() :]
    return f"1 {rest}" if lead[1].lower() == "every" and rest.isalpha() else rest


def _is_time(words: list[str]) -> bool:
    bare = _bare(" ".join(words).rstrip(",:"))
    with suppress(Refusal):
        return bool(_DATE.fullmatch(bare) or (parse_duration(bare) >= 0 and not _NEXT_SENTENCE.search(bare)))
    return False


def when_and_name(typed: str) -> tuple[str, str]:
    """Split `3 weeks Deliver the orchid` or `Deliver the orchid by 040-1106`. Either part may be blank."""
    if dice := _DICE.match(_bare(typed)):
        raise Refusal(f"“{dice[0]}” looks like dice. Roll them, and give the result.")
    words = _FROM_NOW.sub("", typed).split()
    counts = range(min(len(words), MOST_WORDS_OF_TIME), 0, -1)
    if count := next((count for count in counts if _is_time(words[:count])), 0):
        return " ".join(words[:count]).rstrip(",:"), " ".join(words[count:]).lstrip("-–—:, ")
    if count := next((count for count in counts if _is_time(words[-count:])), 0):
        return " ".join(words[-count:]), " ".join(words[:-count]).rstrip("-–—:, ")
    return "", typed


def _period_and_name(name: str) -> tuple[int | None, str]:
    """Split `Rent every week`. A name that does not say how often is returned whole."""
    period, rest = when_and_name(name)
    is_period = rest and period.lower().startswith("every ")
    return (parse_duration(_bare(period)), rest) if is_period else (None, name)


def _date_on_clock(play: Play, when: str) -> int | None:
    """Return a typed date as a moment on the character's clock, or None if a length was typed."""
    if not _DATE.fullmatch(_bare(when)):
        return None
    at = parse_date(_bare(when)) - play.start_date
    if at < play.clock:
        now = format_date(play.start_date + play.clock)
        raise Refusal(f"{_bare(when)} has gone by: for {play.name} it is {now} at this point.")
    return at


def _meant(play: Play, typed: str) -> Deadline:
    """Return the deadline with this name, or the only one whose name has these words."""
    deadlines = play.sheet.deadlines
    if not deadlines:
        raise Refusal(f"{play.name} has no deadline. Set one like “/due 3 weeks Deliver the orchid”.")
    near = [one for one in deadlines if not typed or could_mean(typed, one.name)]
    if found := named(deadlines, typed) or (near[0] if len(near) == 1 else None):
        return found
    listed = and_list((f"“{one.name}”" for one in near or deadlines), most=10)
    raise Refusal(f"Say which deadline is meant. {play.name} has {listed}.")


def _outcome(deadline: Deadline, effects: tuple[Effect, ...], told: str, account: str) -> Outcome:
    """Return an outcome whose words go into the story only if the deadline is shared."""
    privacy = "The player can see it." if deadline.is_shared else "The player is not told."
    return Outcome(
        told if deadline.is_shared else "",
        sentences(account, privacy),
        {"name": deadline.name, "at": deadline.at},
        effects=effects,
        is_retold=True,
        summary=told if deadline.is_shared else "Nothing shows yet.",
    )


def _as_it_stands(play: Play, deadline: Deadline, effects: tuple[Effect, ...]) -> Outcome:
    left, name = deadline.at - play.clock, brief(deadline.name, 20).rstrip(".!?")
    told = f"{play.name} has {roughly(left)} left: {name}." if left > 0 else f"The time has come: {name}."
    carried = f"When it falls due: {'; '.join(deadline.changes)}." if deadline.changes else ""
    account = sentences(f"{standing(deadline, play.clock, play.start_date)}.", carried)
    return _outcome(deadline, effects, told, account)


@procedure("due", "Set a deadline", group="Deadlines")
def due(
    play: Play,
    *,
    what: Annotated[str, Ask("What falls due", hint="Such as: Deliver the orchid")],
    when: Annotated[str, Ask("When", hint="A time from now, such as 3 weeks, or a date")] = "",
    shared: Annotated[bool, Ask("Show it to the player")] = False,
    every: Annotated[int | None, Ask("Then again every", unit="duration", low=MINUTE)] = None,
    changes: Annotated[
        str, Ask("Changes to the sheet when it falls due", lines=True, hint="Such as: credits -200 rent")
    ] = "",
    times: Annotated[int | None, Ask("Times in all", low=1, high=100_000, hint="Blank: no end")] = None,
    routine: Annotated[bool, Ask("Let replies pass it without a warning")] = False,
) -> Outcome:
    """Something falls due on the character's own clock, as in “/due 3 weeks Deliver the orchid”. A reply
    that would pass it warns you first. It is yours alone unless you show it to the player."""
    when, name = (when, what) if when else when_and_name(what)
    if when and not every:
        every, name = _period_and_name(name)
    old = named(play.sheet.deadlines, name)
    if old and shared and not (when or every or changes or times or routine):
        return _as_it_stands(play, replace(old, is_shared=True), (Effect("due", old.name, to="shared"),))
    if not (name and (when or every)):
        raise Refusal("Say when and what, like “3 weeks Deliver the orchid” or “040-1107 Pay the fine”.")
    if not old and len(play.sheet.deadlines) >= MOST_DEADLINES:
        raise Refusal(f"A character may have {MOST_DEADLINES} deadlines. Settle some first.")
    date = _date_on_clock(play, when)
    wait = 0 if date is not None else parse_duration(_bare(when)) if when else every or 0
    every = every or (wait if when.lower().startswith("every ") else 0)
    if times and times > 1 and not every:
        raise Refusal("To fall due several times, it needs to know how often: add every=1 week.")
    lines = tuple(map(str, parse_effects(changes.replace(";", "\n"))))
    at = play.clock + wait if date is None else date
    deadline = Deadline(
        name, at, every, (times or 0) if every else 0, lines, shared, routine, date is not None
    )
    effects = set_deadline(play, deadline)
    apply_effects(play.sheet, effects)  # refuses what could not be stored
    if old:
        play.remark(f"It replaces the deadline of that name on {format_date(play.start_date + old.at)}.")
    return _as_it_stands(play, replace(deadline, name=effects[-1].name), effects)


@procedure("settle", "Settle a deadline", group="Deadlines")
def settle(
    play: Play,
    *,
    deadline: Annotated[str, Ask("Which deadline", among_for=_names)] = "",
    changes: Annotated[bool, Ask("Make its changes to the sheet now")] = False,
    for_good: Annotated[bool, Ask("If it recurs, end it for good")] = False,
) -> Outcome:
    """A deadline is dealt with, and its changes to the sheet are not made. For one that recurs, only the
    next time is settled, unless you end it for good."""
    old = _meant(play, deadline)
    made = changes_of(old) if changes else ()
    following = None if for_good else old.met(1)
    effects = (*(end_deadline(play, old.name) if for_good else [met(old)]), *made)
    apply_effects(play.sheet, effects)
    account = sentences(
        f"“{old.name}” is settled{' this time' if following else ''}.",
        f"It is next due on {format_date(play.start_date + following.at)}." if following else "",
        "Its changes to the sheet are not made." if old.changes and not changes else "",
    )
    return _outcome(old, effects, f"That is settled: {brief(old.name, 20).rstrip('.!?')}.", account)


@procedure("put-off", "Put off a deadline", group="Deadlines")
def put_off(
    play: Play,
    *,
    deadline: Annotated[str, Ask("Which deadline", among_for=_names)] = "",
    by: Annotated[str, Ask("By how long", hint="Or give the new date")] = "",
) -> Outcome:
    """A deadline falls due later, as in “/put-off Deliver the orchid by 2 weeks”, or on a new date."""
    if not (by or named(play.sheet.deadlines, deadline)):
        by, deadline = when_and_name(deadline)
    old = _meant(play, deadline)
    if not by:
        raise Refusal("by: Say by how long, such as 2 weeks, or give the new date.")
    date = _date_on_clock(play, by)
    at = old.at + parse_duration(_bare(by)) if date is None else date
    if at <= old.at:
        raise Refusal(f"by: That is no later than it is now, on {format_date(play.start_date + old.at)}.")
    new = replace(old, at=at, is_dated=old.is_dated or date is not None)
    line = f"put off {format_duration(at - old.at)}" if date is None else new.line
    return _as_it_stands(play, new, (Effect("due", old.name, to=line),))

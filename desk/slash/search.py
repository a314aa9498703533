"""Answers what has been typed after a `/` with a list of entries."""

from collections.abc import Iterator
from dataclasses import replace

from desk.replying.rules import opening
from desk.slash import directives, rules
from desk.slash.entries import Entry, matching
from desk.slash.situation import Situation
from mailturns.actions.rules import open_requests
from mailturns.actions.turns import open_part
from mailturns.commands.lines import command_on, did_you_mean, names_a_rule_or_check
from mailturns.commands.referees import DIRECTIVES, misplaced
from traveller.catalogue import procedures, procedures_without
from traveller.errors import Refusal
from traveller.names import loose_key, name_key
from traveller.rule_sets import suits, timely

MOST_ENTRIES = 150
MOST_RECENT = 4
WAITING = "Waiting"


def search(situation: Situation, line: str) -> tuple[list[Entry], str]:
    """Return the entries for a line, best first. If there are none, also say why it cannot be read."""
    found: dict[tuple[str, str], Entry] = {}
    why = ""
    try:
        for entry in _entries(situation, line.lstrip()):
            found.setdefault((entry.title, entry.line.strip()), entry)
    except Refusal as refusal:
        why = str(refusal)
    if found:
        return list(found.values())[:MOST_ENTRIES], ""
    name = line.strip().removeprefix("/").partition(" ")[0][:30]
    listed = [*DIRECTIVES, *(rule.name for rule in procedures_without(situation.sets_off))]
    advice = "" if name in listed else did_you_mean(name, listed)
    return [], why or f"Nothing matches “{line.strip()[:40]}”.{advice}"


def _entries(situation: Situation, line: str) -> Iterator[Entry]:
    command, typed = command_on(line), line.removeprefix("/")
    name, argument = command or ("", "")
    has_more = bool(argument) or line.endswith(" ")
    if name != "note" and (doubt := misplaced(argument)):
        raise Refusal(doubt)
    if name in directives.READERS and has_more:
        yield from directives.READERS[name](situation, argument)
    elif name == "secret" and has_more:
        yield from _in_secret(situation, argument.removeprefix("/"))
    elif name == "task" and "=" not in argument:
        yield from _tasks(situation, line, argument)
    elif any(names_a_rule_or_check(line, play.sheet) for play in situation.plays.values()):
        yield from _calls(situation, line, name, argument)
    else:
        yield from _by_words(situation, typed)


def _calls(situation: Situation, line: str, name: str, argument: str) -> list[Entry]:
    """Return the entries for a line that begins with the whole name of a rule, a skill or a trait."""
    if argument:
        called = list(rules.calls(situation, line))
        # "/repair ship" is more likely a search than a line.
        return _by_words(situation, line[1:]) + called if called[0].tag == rules.REFUSED else called
    found = _by_words(situation, name)
    same = [entry for entry in found if loose_key(entry.name) == loose_key(name)]
    called = [rules.form_of(procedures()[name])] if name == "roll" else list(rules.calls(situation, line))
    waiting = [entry for entry in same if entry.tag == WAITING]
    return waiting + called + [entry for entry in found if entry not in same]


def _tasks(situation: Situation, line: str, typed: str) -> Iterator[Entry]:
    """Yield the checks whose skill begins as typed. A task with nothing after it opens its form."""
    if not typed:
        yield rules.form_of(procedures()["task"])
    checks = [*rules.checks(situation), *(rules.checks(situation, untrained=True) if typed else [])]
    begun = [one for one in checks if name_key(one.name).startswith(name_key(typed))]
    if name_key(typed) not in (name_key(one.name) for one in begun):
        yield from begun
    if typed:
        yield from rules.calls(situation, line)


def _in_secret(situation: Situation, typed: str) -> Iterator[Entry]:
    """Yield the rolls and rules that the rest of the line finds, each made secret."""
    command = command_on(f"/{typed}")
    found = list(_entries(situation, f"/{typed}")) if command and command.name not in DIRECTIVES else []
    for entry in found or rules.calls(situation, f"/roll {typed or '2D'}"):
        if entry.action and entry.action["do"] in ("run", "form"):
            line = f"/secret {entry.line.removeprefix('/')}"
            action = {**entry.action, "line": line, "secret": True}
            yield replace(entry, title=f"{entry.title}, in secret", line=line, action=action)


def _by_words(situation: Situation, typed: str) -> list[Entry]:
    """Return all that the words find. With no words, return the likeliest entries and then the rules."""
    plays = situation.plays.values()
    fitting = [it for it in procedures_without(situation.sets_off) if any(suits(it, play) for play in plays)]
    forms, checks = [rules.form_of(rule) for rule in fitting], list(rules.checks(situation))
    called_for = {name for play in plays for name in timely(play)}
    listed = [
        *_waiting(situation),
        *_recent(situation, [*checks, *forms]),
        *directives.STARTS,
        *(directives.CHANGE_STARTS if typed else []),
        *(form for form in forms if form.name in called_for),
        *rules.tables(situation, only_local=not typed),
        *checks,
        *directives.snippet_entries(situation),
        *forms,
    ]
    if typed:
        listed += map(directives.appears, directives.npcs_here_first(situation))
        listed += rules.checks(situation, untrained=True)
        listed += (directives.move_to(*world) for world in situation.worlds(typed.strip()))
    return matching(listed, typed)


def _waiting(situation: Situation) -> Iterator[Entry]:
    """Yield the forms that a player or an earlier rule has filled in."""
    for asked in open_requests(open_part(situation.cast[0]).turn):
        if (rule := procedures().get(asked.rule)) and rule.group not in situation.sets_off:
            source = f"{asked.character} asks for this" if asked.submission_id else "This is the next step"
            yield replace(
                rules.form_of(rule),
                title=situation.whose(asked.character)
                + ": ".join([rule.title, *asked.arguments.values()][:2]),
                detail=f"{source}. Its form is filled in.",
                action={"do": "waiting", "query": opening(asked)},
                tag=WAITING,
            )


def _recent(situation: Situation, entries: list[Entry]) -> list[Entry]:
    """Return those of the entries that the campaign's referees have run lately, newest first."""
    runs = situation.cast[0].campaign.workings.filter(by_player=False).order_by("-pk")[:30]
    names = dict.fromkeys(
        (given.get("skill") or given.get("trait") or rule) if rule == "task" else rule
        for rule, given in runs.values_list("rule", "arguments")
    )
    recent = [entry for name in names for entry in entries if entry.name == name]
    return [replace(entry, tag=entry.tag or "Recent") for entry in recent[:MOST_RECENT]]

"""Entries for rules and checks: by their names, and for a line that calls one."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from characters.models import Character
from characters.rolling import Call
from desk.slash.directives import npcs_here_first
from desk.slash.entries import Entry, begins
from desk.slash.everyday import EVERYDAY_WORDS
from desk.slash.situation import Situation
from mailturns.commands.lines import referees_call_on
from traveller.arguments import Argument
from traveller.catalogue import procedures
from traveller.errors import Refusal
from traveller.labels import refusal_in_labels, with_labels
from traveller.names import find, name_key
from traveller.others import NPC_NAMES, plain_name
from traveller.places import same_world
from traveller.procedures import Play, Procedure
from traveller.rule_sets import check_is_on
from traveller.rules import cepheus
from traveller.rules.fast.checks import DIFFICULTIES
from traveller.rules.prepared.drawing import world_key
from traveller.rules.prepared.stock import in_reach
from traveller.sheets import LIFE_POINTS, Sheet
from traveller.skills import SKILLS

MOST_COMPLETIONS = 15
OPENS_FORM, REFUSED = "Opens its form", "Needs a change"

_LAST_ARGUMENT = re.compile(r"(?P<head>.*\s(?P<key>[A-Za-z][\w-]*) ?= ?|\s*/\S+\s+)(?P<value>[^=]*)")


def _gist(rule: Procedure) -> str:
    return re.split(r"(?<=\.) ", rule.summary)[0]


def _percent(odds: Fraction | None) -> str:
    if odds is None:
        return ""
    return f"{min(max(round(odds * 100), 1), 99) if 0 < odds < 1 else odds * 100}% chance"


def form_of(rule: Procedure) -> Entry:
    action = {"do": "form", "rule": rule.name, "given": {}}
    words = f"{EVERYDAY_WORDS.get(rule.name, '')} {rule.group}"
    return Entry(rule.title, _gist(rule), f"/{rule.name} ", action, name=rule.name, words=words)


def _named(sheet: Sheet, arguments: Mapping[str, str]) -> str:
    """Name a check's skill and trait with their levels, as in `Pilot-2 and Dexterity 9`."""
    skill, trait = arguments.get("skill", ""), arguments.get("trait", "")
    if (level := find(sheet.skills, skill)) is not None:
        skill = f"{skill}-{level}"
    elif skill and not sheet.is_trained(skill):
        skill = f"{skill} (untrained)"
    if (score := sheet.score(trait)) is not None:
        trait = f"{trait} {score}"
    return " and ".join(filter(None, [skill, trait]))


def _described(call: Call, sheet: Sheet) -> tuple[str, str]:
    """Return a call's title, and its line of detail."""
    rule, given = call.rule, call.arguments
    if rule.name != "task":
        lead = ", ".join(given.values()) if rule.reads_words else next(iter(given.values()), "")
        return f"{rule.title}: {lead[:60]}" if lead else rule.title, _gist(rule)
    named, purpose = _named(sheet, given), given.get("purpose", "")
    terms = [f"{named} check" if named else rule.title, given.get("difficulty", "average"), given.get("mod")]
    if purpose in ("", given.get("skill"), given.get("trait")):
        purpose = "Rolls it, and tells the outcome here."
    return ", ".join(filter(None, terms)), purpose


def _entry(situation: Situation, character: Character, call: Call, line: str) -> Entry:
    """Return the entry that runs a call, with its odds. If the rule lacks something, it opens the form."""
    rule, play = call.rule, situation.plays[character]
    title, detail = _described(call, play.sheet)
    action = {"do": "run", "line": line, "character": character.pk}
    entry = Entry(situation.whose(character) + title, detail, line, action)
    if rule.view:  # its form shows the totals first
        return _with_form(entry, character, call)
    try:
        if rule.reads_words:  # it rolls no dice, so its result can be shown
            return replace(entry, detail=rule.trial(play, call.arguments).summary)
        return replace(entry, tag=_percent(rule.odds(play, call.arguments)))
    except Refusal as refusal:
        if _is_lacking(call) or not call.arguments:
            return _with_form(entry, character, call)
        # Its run is refused too, and then comes back as the form, with the field marked.
        return replace(entry, detail=refusal_in_labels(rule, str(refusal))[1], tag=REFUSED)


def _is_lacking(call: Call) -> bool:
    return any(one.required and not call.arguments.get(one.name) for one in call.rule.arguments)


def _with_form(entry: Entry, character: Character, call: Call) -> Entry:
    action = {"do": "form", "rule": call.rule.name, "given": call.arguments, "secret": call.secret}
    return replace(entry, action={**action, "character": character.pk}, tag=OPENS_FORM)


def _checks(situation: Situation, character: Character, names: list[str]) -> Iterator[Entry]:
    for name in names:
        line = f"/task {name}"
        try:
            call = referees_call_on(line, situation.plays[character].sheet)
        except Refusal:
            continue  # its name cannot be written in a line, as with one that holds "="
        entry = _entry(situation, character, call, line)
        if entry.tag != REFUSED:
            yield replace(entry, name=name, words="skill check task")


def checks(situation: Situation, *, untrained: bool = False) -> Iterator[Entry]:
    """Yield a check for each skill and trait on the sheets or, with `untrained`, for the usual others."""
    for character, play in situation.plays.items():
        own = [*play.sheet.skills, *(name for name in play.sheet.traits if name != LIFE_POINTS)]
        names = [name for name in SKILLS if name not in own] if untrained else own
        yield from _checks(situation, character, names)


def tables(situation: Situation, *, only_local: bool) -> Iterator[Entry]:
    """Yield a roll on each table that the referee has added, or on those of the character's own world."""
    for character, play in situation.plays.items():
        here = world_key(play)
        for name, table in in_reach(play.replaced, here).items():
            is_local = same_world(table.world, here)
            if table.origin == "added" and (is_local or not only_local):
                line, detail = f"/table {name}", f"Your table{f' for {table.place}' if table.place else ''}."
                action = {"do": "run", "line": line, "character": character.pk}
                title = f"{situation.whose(character)}Roll on a table: {name}"
                yield Entry(title, detail, line, action, tag="Here" if is_local else "", name=name)


def _names_npcs(argument: Argument) -> bool:
    heads = (column for rows in argument.ask.rows for column in rows.head)
    return argument.ask.among is NPC_NAMES or any(NPC_NAMES in column.among for column in heads)


def _npcs(situation: Situation, argument: Argument, typed: str) -> dict[str, str]:
    """Return the argument's text with its last entry completed to each NPC's name that it could begin."""
    others, _, last = typed.rpartition(";") if argument.ask.rows else ("", "", typed)
    names = (plain_name(npc.name) for npc in npcs_here_first(situation))
    return {f"{others}; {name}" if others else name: "" for name in names if begins(last.strip(), name)}


def _values(situation: Situation, play: Play, argument: Argument, typed: str) -> dict[str, str]:
    """Return an argument's likely values, from the map, the sheet or the rule, with a note on each."""
    sheet, ask = play.sheet, argument.ask
    if argument.name in ("to", "from", "world") and not (argument.choices or ask.among):
        return dict(situation.worlds(typed))
    if argument.name == "with":
        return _other_characters(situation, play, typed)
    if argument.name in ("whom", "employer"):
        company = {one.name: "" for one in play.company() if begins(typed, one.name)}
        return company | _npcs(situation, argument, typed)
    if _names_npcs(argument):
        return _npcs(situation, argument, typed)
    own = {
        "skill": list(sheet.skills),
        "weapon": list(sheet.gear),
        "armour": list(sheet.gear),
        "ship": [ship.name for ship in sheet.ships],
    }.get(argument.name, [])
    among = (ask.among_for(sheet) if ask.among_for else ask.among) or argument.choices
    if ask.among_tables:
        among = ask.among_tables(play.replaced, world_key(play))
    known = among if isinstance(among, tuple) else play.replaced.get(among.name, among).names
    return {name: "" for name in [*own, *known] if begins(typed, name)}


def _other_characters(situation: Situation, play: Play, typed: str) -> dict[str, str]:
    """Return a list of characters with its last name completed in each way, and where each of them is."""
    *before, last = (name.strip() for name in typed.split(","))
    named = set(map(name_key, [play.name, *before]))
    in_play = situation.cast[0].campaign.characters.filter(state=Character.State.ACTIVE).order_by("name_key")
    return {
        ", ".join([*before, name]): f"{name}: {place}"
        for name, place in in_play.values_list("name", "clock__present__place")
        if name_key(name) not in named and begins(last, name)
    }


def _completions(situation: Situation, character: Character, call: Call, line: str) -> Iterator[Entry]:
    """Yield the line with its last argument completed in each way that it could be."""
    rule, play, last = call.rule, situation.plays[character], _LAST_ARGUMENT.fullmatch(line)
    if not (last and rule.arguments) or rule.name == "roll" or (rule.name == "task" and not last["key"]):
        return
    name = rule.argument_named(last["key"]) if last["key"] else rule.arguments[0].name
    head, typed = last["head"], last["value"]
    if call.whose and not last["key"]:
        typed = typed.partition(":")[2].lstrip()
        head = line.removesuffix(typed)
    if rule.reads_words and call.arguments and not last["key"]:
        # The words fill several arguments, and the one being typed is that which ends the line.
        ending = [(key, text) for key, text in call.arguments.items() if line.endswith(text)]
        if not ending:
            return
        name, typed = ending[0]
        head = line.removesuffix(typed)
    argument = next(one for one in rule.arguments if one.name == name)
    values = _values(situation, play, argument, typed.strip())
    if rule.reads_words:
        values = dict(
            sorted(values.items(), key=lambda one: not name_key(one[0]).startswith(name_key(typed)))
        )
    if name_key(typed) not in map(name_key, values):
        for value, note in list(values.items())[:MOST_COMPLETIONS]:
            completed = replace(call, arguments={**call.arguments, name: value})
            entry = _entry(situation, character, completed, head + value)
            is_named = value in entry.title or entry.tag == REFUSED
            yield replace(
                entry, detail=note or (entry.detail if is_named else f"{argument.ask.label}: {value}")
            )


def _other_difficulties(situation: Situation, character: Character, call: Call, line: str) -> Iterator[Entry]:
    play = situation.plays[character]
    if "difficulty" not in call.arguments:
        for name in play.table(cepheus.DIFFICULTIES if play.sheet.is_cepheus else DIFFICULTIES).names:
            if name != "average":
                harder = replace(call, arguments={**call.arguments, "difficulty": name})
                short = f"{line.rstrip()} {name}"
                is_short = referees_call_on(short, play.sheet, situation.cast).arguments == harder.arguments
                yield _entry(situation, character, harder, short if is_short else f"{line} difficulty={name}")


def _read(situation: Situation, line: str) -> dict[Character, Call]:
    """Read the line for each character on whose sheet it means something. The most skilled comes first."""
    read, why = {}, ""
    for character, play in situation.plays.items():
        try:
            read[character] = referees_call_on(line, play.sheet, situation.cast)
        except Refusal as refusal:
            why = str(refusal)
    if not read:
        rule = procedures().get(line.split()[0].removeprefix("/"))
        raise Refusal(with_labels(rule, why) if rule else why)
    if (call := next(iter(read.values()))).whose:
        member = call.member_meant(situation.cast)
        return {member: referees_call_on(line, situation.plays[member].sheet, situation.cast)}
    level = {one: situation.plays[one].sheet.skill(read[one].arguments.get("skill", "")) for one in read}
    return {one: read[one] for one in sorted(read, key=lambda one: -level[one])}


def calls(situation: Situation, line: str) -> Iterator[Entry]:
    """Yield the entries for a line that names a rule or a check, or raise Refusal if it cannot be read."""
    read = _read(situation, line)
    first, call = next(iter(read.items()))
    check_is_on(call.rule, situation.sets_off)
    as_typed = [_entry(situation, one, read[one], line.strip()) for one in read]
    completed = [entry for one in read for entry in _completions(situation, one, read[one], line)]
    if call.rule.reads_words:
        # In a scene, “/pay Bo Cr500” is not Bo's to run.
        first = next((one for one, it in zip(read, as_typed, strict=True) if it.tag != REFUSED), first)
        as_typed.sort(key=lambda entry: entry.tag == REFUSED)
        completed.sort(key=lambda entry: entry.tag == REFUSED)
    # Enter finishes a word that has been begun, but never chooses one unasked.
    yield from as_typed + completed if line.endswith((" ", "=")) else completed + as_typed
    if call.rule.name == "task":
        yield from _other_difficulties(situation, first, call, line)
    if call.rule.arguments and as_typed[0].tag not in (OPENS_FORM, REFUSED):
        title = f"{call.rule.title}, with more choices"
        yield _with_form(Entry(title, "Shows every choice before anything is rolled.", line), first, call)

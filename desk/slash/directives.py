"""Entries for the lines that are not rules: time, place, changes, NPCs, snippets and notes.

Each function takes what follows the directive's name, and yields its entries, best first. After any
completions, it raises Refusal if the line cannot be read as it stands.
"""

from collections.abc import Callable, Iterator

from characters.models import Character
from desk.slash.entries import Entry, begins, matching
from desk.slash.events import event, tell
from desk.slash.situation import Situation
from mailturns.intake.referees_rules import whose_change
from mailturns.rules.course import go_on
from timelines.models import Npc
from traveller.durations import format_duration, parse_duration
from traveller.effects import apply_effects, change_in, parse_effects
from traveller.errors import Refusal
from traveller.figures import format_credits
from traveller.names import name_key
from traveller.others import ForNpc
from traveller.sheets import Sheet

_USUAL_TIMES = ("10 minutes", "1 hour", "6 hours", "1 day", "3 days", "1 week")
_UNITS = ("days", "hours", "weeks", "minutes")


def _start(name: str, title: str, detail: str, words: str) -> Entry:
    return Entry(title, detail, f"/{name} ", name=name.split()[-1], words=words)


STARTS = [
    _start("time", "Let time pass", "Passes game time, such as 2 days.", "wait later days hours weeks"),
    _start("at", "Move to a place", "Sets where this reply ends.", "place go move world location arrive"),
    _start("change", "Change the sheet", "Cash, health, gear, skills or the ship.", "sheet edit"),
    _start("npc", "An NPC appears", "Puts in their name, and records that they were seen.", "person who"),
    _start("event", "Set an event on a world", "Such as 10 weeks: The coup. It is secret.", "happen future"),
    _start("tell", "Tell of an event, or news", "The player gets its words with this reply.", "reveal hear"),
    _start("snippet", "Insert a snippet", "Puts in words that you have saved.", "text template"),
    _start("note", "Keep a private note", "For referees only. It is never mailed.", "remember memo"),
    _start("secret", "Roll in secret", "Any dice, check or rule, hidden from the player.", "hidden private"),
]
CHANGE_STARTS = [
    _start("change credits", "Gain or pay cash", "Such as -500 a bribe.", "money cash pay spend reward"),
    _start("change life", "Lose or regain life points", "Such as -3, or = full.", "health hurt hp"),
    _start("change gear", "Gain or lose gear", "Such as Cutlass +1.", "item equipment loot give take"),
    _start("change skill", "Change a skill", "Such as Pilot +1.", "learn train level"),
    _start("change trait", "Change a trait", "Such as Strength -1.", "characteristic stat"),
]
_SHIP_STARTS = [
    _start("change fuel", "Add or use fuel", "In tons, such as -20.", "ship"),
    _start("change cargo", "Load or unload cargo", "In tons, such as Textiles +10.", "ship goods"),
    _start("change aboard =", "Go aboard another ship", "Makes it the ship in use.", "ship"),
]


def time(situation: Situation, typed: str) -> Iterator[Entry]:
    """Yield entries that let time pass. As in a mail, it adds to what the draft's rules have taken."""
    texts = [f"{typed} {unit}" for unit in _UNITS] if typed.isdecimal() and int(typed[:9]) else [typed]
    for text in texts if typed else _USUAL_TIMES:
        seconds = parse_duration(text)
        total = go_on(situation.writing, seconds).time or "0"
        detail = f"That makes {total} in all." if situation.writing.time else "Fills in the time that passed."
        action = {"do": "fill", "field": "time", "text": total, "done": f"Time that passed: {total}."}
        yield Entry(f"Let {format_duration(seconds)} pass", detail, f"/time {text}", action)


def move_to(place: str, detail: str) -> Entry:
    action = {"do": "fill", "field": "place", "text": place, "done": f"New place: {place}."}
    return Entry(f"Move to {place}", detail, f"/at {place}", action, name=place)


def at(situation: Situation, typed: str) -> Iterator[Entry]:
    atlas, worlds = next(iter(situation.plays.values())).atlas, situation.worlds(typed)
    exact = [(name, detail) for name, detail in worlds if name_key(name) == name_key(typed)]
    for name, detail in dict.fromkeys([*exact, *worlds]):
        yield move_to(name, detail)
    if not exact:
        text = atlas.place(typed).text
        is_unknown = atlas and not atlas.matches(text)
        yield move_to(text, "It is not on the map." if is_unknown else "Fills in the new place.")


def change(situation: Situation, typed: str) -> Iterator[Entry]:
    named, text = whose_change(typed, situation.cast)
    plays = Situation(situation.cast, situation.writing, named).plays if named else situation.plays
    refusals = []
    for character, play in plays.items():
        start = f"/change {situation.whose(character)}"
        offered = list(_completions(play.sheet, text, start, situation.whose(character)))
        try:
            made = [_change(situation, character, play.sheet, text)] if text else []
        except Refusal as refusal:
            made = []
            refusals.append(refusal)
        # "gear Cut" can be read, as a new thing called Cut, but is more likely the start of Cutlass.
        yield from [*made, *offered] if any(sign in text for sign in "+-−=") else [*offered, *made]
    for one in npcs_here_first(situation) if typed and ":" not in typed else ():
        if begins(typed, one.name):
            yield Entry(f"Change {one}’s sheet", "Such as life -3, or gear Blade -1.", f"/change {one}: ")
    if refusals:
        raise refusals[0]


def _change(situation: Situation, character: Character, sheet: Sheet, text: str) -> Entry:
    effects, whose = parse_effects(text), situation.whose(character)
    if effects and isinstance(line := effects[0], ForNpc):
        if not (npc := situation.plays[character].npc(line.name)):
            raise Refusal(f"“{line.name}” is not one of this campaign’s NPCs.")
        sheet, effects, whose = npc.sheet, change_in(line), ""
    after = apply_effects(sheet, effects)
    detail = "Joins the changes to the sheet, which are made when you send."
    if after.credits != sheet.credits:
        detail = f"That leaves {format_credits(after.credits)}, once you send."
    elif after.life != sheet.life and after.life is not None:
        detail = f"That leaves {after.life} of {after.most_life} life points, once you send."
    action = {"do": "add", "field": f"changes-{character.pk}", "text": text, "done": f"{whose}{text}"}
    return Entry(f"{whose}{text}", detail, f"/change {whose}{text}", action)


def _completions(sheet: Sheet, text: str, start: str, whose: str) -> Iterator[Entry]:
    """Yield the kinds of change that begin as typed, and then the sheet's own things of that kind."""
    kind, _, name = text.partition(" ")
    held = {
        "gear": {item: f"Has {count}. Add +1 or -1." for item, count in sheet.gear.items()},
        "skill": {skill: f"Level {level}. Add +1." for skill, level in sheet.skills.items()},
        "trait": {trait: f"Now {score}. Add +1 or -1." for trait, score in sheet.traits.items()},
        "cargo": {goods: f"{tons} tons." for goods, tons in (sheet.ship.cargo if sheet.ship else {}).items()},
        "aboard": {f"= {ship.name}": ship.design for ship in sheet.ships},
    }
    for thing, detail in held.get(kind.lower(), {}).items():
        if begins(name, thing) and name_key(name) != name_key(thing):
            yield Entry(whose + thing.removeprefix("= "), detail, f"{start}{kind} {thing} ")
    if not name:
        for one in matching(CHANGE_STARTS + (_SHIP_STARTS if sheet.ships else []), kind):
            if (rest := one.line.removeprefix("/change ")).strip() != kind.lower():
                yield Entry(whose + one.title, one.detail, start + rest)


def appears(npc: Npc, rest: str = "") -> Entry:
    action = {"do": "npc", "id": npc.pk, "name": npc.name, "text": npc.name + rest}
    detail = "Puts in their name, and records that they were seen."
    return Entry(f"{npc} appears", detail, f"/npc {npc}{rest}", action, "NPC", npc.name)


def npcs_here_first(situation: Situation) -> list[Npc]:
    here = {one.clock.present.world for one in situation.cast} - {""}
    return sorted(situation.vocabulary.npcs, key=lambda npc: npc.world not in here)


def npc(situation: Situation, typed: str) -> Iterator[Entry]:
    yield from matching(map(appears, npcs_here_first(situation)), typed)
    yield appears(*situation.vocabulary.npc(typed))


def snippet_entries(situation: Situation) -> Iterator[Entry]:
    for name, text in situation.vocabulary.snippets.items():
        action = {"do": "insert", "text": text.replace("\r\n", "\n")}
        yield Entry(name, " ".join(text[:150].split()), f"/snippet {name}", action, "Snippet", name)


def snippet(situation: Situation, typed: str) -> Iterator[Entry]:
    yield from matching(snippet_entries(situation), typed)
    situation.vocabulary.snippet(typed)


def note(situation: Situation, typed: str) -> Iterator[Entry]:
    if not typed:
        raise Refusal("Write the note on this line. Only referees will see it.")
    detail = "Takes this line out of the story. Only referees will see it."
    yield Entry("Keep as a private note", detail, f"/note {typed}", {"do": "note", "text": typed})


READERS: dict[str, Callable[[Situation, str], Iterator[Entry]]] = {
    reader.__name__: reader for reader in (time, at, change, event, tell, npc, snippet, note)
}

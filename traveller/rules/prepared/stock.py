"""The tables to roll on that come with Xboat, and how a name finds one of those or of the referee's own."""

from importlib.resources import files
from typing import Any, NamedTuple

from traveller.errors import Refusal
from traveller.names import loose_key, suggestion
from traveller.places import same_world
from traveller.table_rolls import Entry
from traveller.tables import Table, Tables, rolled_table
from traveller.world_conditions import parse_condition


def _stock(name: str, title: str, note: str, **more: Any) -> Table[Entry]:
    text = files(__package__).joinpath("text", f"{name}.txt").read_text(encoding="utf-8")
    return rolled_table(name, title, text, origin="invented", note=note, **more)


PATRONS = _stock("patrons", "Patrons", "Who offers a job, for /patron. Each row follows the patron’s name.")
JOBS = _stock(
    "jobs",
    "Jobs",
    "What a patron wants done. Words such as “within 3 weeks” set the deadline, which is otherwise rolled.",
)
TWISTS = _stock("patron-twists", "Patron twists", "How a patron deals. /patron tells only you.")
GIVEN_NAMES = _stock("given-names", "Given names", "For patrons, and for anyone else who needs one.")
FAMILY_NAMES = _stock("family-names", "Family names", "For patrons, and for anyone else who needs one.")
RUMOURS = _stock("port-rumours", "Rumours", "For /rumour, where you have none of your own.", is_rumours=True)
IN_PORT = _stock("port-encounters", "Port encounters", "Who or what is met at a starport, for /encounter.")
ON_THE_STREET = _stock(
    "street-encounters", "Street encounters", "What is met in town, for /encounter street."
)
REACTIONS = _stock("reactions", "Reactions", "How a stranger takes to the character, for /reaction.")
STOCK = (PATRONS, JOBS, RUMOURS, IN_PORT, ON_THE_STREET, REACTIONS, TWISTS, GIVEN_NAMES, FAMILY_NAMES)


class Mood(NamedTuple):
    where: str
    modifier: int


def _check_moods(table: Table[Mood]) -> None:
    for row in table:
        parse_condition(row.where)


MOODS = Table(
    "reaction-modifiers",
    "Reactions: modifiers for the world",
    (
        Mood("law 9+", -1),
        Mood("population 9+", -1),
        Mood("population 1-4", 1),
        Mood("port D or E", 1),
        Mood("amber zone", -1),
        Mood("red zone", -2),
    ),
    origin="invented",
    note="Each row that fits the world counts. Visitors are welcome where they are rare.",
    check=_check_moods,
)


def added_tables(own: Tables) -> list[Table[Entry]]:
    return [table for table in own.values() if table.origin == "added"]


def in_reach(own: Tables, world: str) -> dict[str, Table[Entry]]:
    """Return every table that can be rolled, by the name that finds it on the world with this key.

    That world's own come first, then the referee's others, then Xboat's, and last those of other worlds.
    A title means the first table to have it. A later one goes by `Rumours (Efate)` or `Rumours (Xboat)`.
    """
    added = added_tables(own)
    ranked = [
        *(table for table in added if same_world(table.world, world)),
        *(table for table in added if not table.world),
        *(own.get(table.name, table) for table in STOCK),
        *(table for table in added if table.world and not same_world(table.world, world)),
    ]
    named, taken = dict[str, Table[Entry]](), set[str]()
    for table in ranked:
        named[full_name(table) if loose_key(table.title) in taken else table.title] = table
        taken.add(loose_key(table.title))
    return named


def full_name(table: Table[Entry]) -> str:
    return f"{table.title} ({table.place or ('any world' if table.origin == 'added' else 'Xboat')})"


def _key(name: str) -> str:
    return loose_key(name).replace("rumor", "rumour")


def find_table(typed: str, tables: dict[str, Table[Entry]]) -> Table[Entry] | None:
    """Return the table of this name among those `in_reach`. It may be in the singular."""
    for wanted in (_key(typed), _key(typed) + "s"):
        for name, table in tables.items():
            if wanted in (_key(name), _key(full_name(table))):
                return table
    return None


def table_named(typed: str, tables: dict[str, Table[Entry]]) -> Table[Entry]:
    if table := find_table(typed, tables):
        return table
    advice = suggestion(typed, list(tables)) or f" Choose from: {', '.join(list(tables)[:15])}."
    raise Refusal(f"There is no table called “{typed.strip()[:40]}”.{advice}")

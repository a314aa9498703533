"""An SQLite database as text. Python's own `iterdump` writes a full-text table that cannot be read back."""

import sqlite3
from contextlib import closing


def _columns(database, table):
    return [name for (name,) in database.execute("SELECT name FROM pragma_table_info(?)", [table])]


def _kinds(database):
    """Each table's kind: table, virtual, or shadow for those that a virtual one keeps its data in."""
    rows = database.execute("SELECT name, type FROM pragma_table_list WHERE schema = 'main' ORDER BY name")
    return {name: kind for name, kind in rows if not name.startswith("sqlite_")}


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        kinds, lines = _kinds(database), ["BEGIN"]
        schema = database.execute("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL").fetchall()
        lines += [sql for name, sql in schema if kinds.get(name) in ("table", "virtual")]
        for table, kind in [*kinds.items(), ("sqlite_sequence", "shadow")]:
            lines += [f'DELETE FROM "{table}"'] * (kind == "shadow")
            if kind != "virtual":
                values = " || ',' || ".join(f'quote("{name}")' for name in _columns(database, table))
                rows = database.execute(f'SELECT {values} FROM "{table}"')
                lines += [f'INSERT INTO "{table}" VALUES({row})' for (row,) in rows]
        # Triggers come after the rows, or they would index each text a second time.
        lines += [sql for name, sql in schema if name not in kinds and not name.startswith("sqlite_")]
    return "".join(f"{line};\n" for line in [*lines, "COMMIT"]).encode()


def load(text, path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(text.decode())


def values(path):
    """For each `table.column`, its value in each row, by primary key."""
    found = {}
    with closing(sqlite3.connect(path)) as database:
        for table in (name for name, kind in _kinds(database).items() if kind == "table"):
            [(key,)] = database.execute("SELECT name FROM pragma_table_info(?) WHERE pk", [table])
            for column in _columns(database, table):
                rows = database.execute(f'SELECT "{table}"."{key}", "{table}"."{column}" FROM "{table}"')
                found[f"{table}.{column}"] = dict(rows)
    return found

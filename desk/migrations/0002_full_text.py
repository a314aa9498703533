from collections.abc import Callable
from typing import Any

from django.db import migrations

ADD = "INSERT INTO desk_words(rowid, text) VALUES (new.id, new.text);"
REMOVE = "INSERT INTO desk_words(desk_words, rowid, text) VALUES ('delete', old.id, old.text);"

FORWARD = {
    "sqlite": [
        "CREATE VIRTUAL TABLE desk_words USING fts5("
        "text, content='desk_searchentry', content_rowid='id', tokenize='porter unicode61 remove_diacritics 2')",
        f"CREATE TRIGGER desk_words_add AFTER INSERT ON desk_searchentry BEGIN {ADD} END",
        f"CREATE TRIGGER desk_words_remove AFTER DELETE ON desk_searchentry BEGIN {REMOVE} END",
        f"CREATE TRIGGER desk_words_change AFTER UPDATE OF text ON desk_searchentry BEGIN {REMOVE} {ADD} END",
    ],
    "postgresql": [
        # Stored, since a phrase is checked against every text that holds its words.
        "ALTER TABLE desk_searchentry ADD words tsvector "
        "GENERATED ALWAYS AS (to_tsvector('english', text)) STORED",
        "CREATE INDEX desk_words ON desk_searchentry USING gin (words)",
    ],
}
BACKWARD = {
    "sqlite": [
        *(f"DROP TRIGGER desk_words_{name}" for name in ("add", "remove", "change")),
        "DROP TABLE desk_words",
    ],
    "postgresql": ["ALTER TABLE desk_searchentry DROP words"],
}


def run(statements: dict[str, list[str]]) -> Callable[..., Any]:
    return lambda apps, editor: [editor.execute(sql) for sql in statements[editor.connection.vendor]]


class Migration(migrations.Migration):
    dependencies = [("desk", "0001_initial")]
    operations = [migrations.RunPython(run(FORWARD), run(BACKWARD))]

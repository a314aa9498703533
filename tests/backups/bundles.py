"""Reading and rewriting the zips, as anybody could with common tools."""

import hashlib
import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.db.migrations.loader import MigrationLoader

from backups.schema import columns, newest_schema, tables_at


class Zip:
    def __init__(self, content):
        with ZipFile(BytesIO(content)) as packed:
            self.members = {name: packed.read(name) for name in packed.namelist()}
        self.manifest = json.loads(self.members.pop("manifest.json"))
        self.tables = {
            label: [json.loads(line) for line in self.members.pop(f"tables/{label}.jsonl").splitlines()]
            for label in self.manifest["tables"]
        }
        del self.members["SHA256SUMS"]

    def pack(self, folder="", spoiled=""):
        """With true counts and checksums, except for the member named `spoiled`."""
        manifest = self.manifest | {"tables": {label: len(rows) for label, rows in self.tables.items()}}
        members = self.members | {"manifest.json": json.dumps(manifest).encode()}
        for label, rows in self.tables.items():
            members[f"tables/{label}.jsonl"] = "".join(json.dumps(row) + "\n" for row in rows).encode()
        sums = "".join(f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in members.items())
        file = BytesIO()
        with ZipFile(file, "w", ZIP_DEFLATED) as packed:
            for name, data in (members | {"SHA256SUMS": sums.encode()}).items():
                packed.writestr(folder + name, data + b" " * (name == spoiled))
        return file.getvalue()

    def age(self, schema):
        """Keep only the tables and columns that an older release had."""
        self.manifest["migrations"] = sorted(map(".".join, schema))
        had = {one._meta.label_lower: {field.attname for field in columns(one)} for one in tables_at(schema)}
        self.tables = {
            label: [{name: value for name, value in row.items() if name in had[label]} for row in rows]
            for label, rows in self.tables.items()
            if label in had
        }


def first_schema():
    """Mail's first migration, and all that it needs."""
    graph = MigrationLoader(None).graph
    schema = frozenset(graph.forwards_plan(graph.root_nodes("mailturns")[0])) & newest_schema()
    assert schema < newest_schema()
    return schema

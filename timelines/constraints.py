"""A foreign key over several columns of one table, which Django's fields cannot declare."""

from collections.abc import Sequence
from typing import Any

from django.db.models import BaseConstraint


class RowReference(BaseConstraint):
    """Requires `columns`, unless one is null, to equal `references` in another row. Checked at commit."""

    def __init__(self, *, name: str, columns: Sequence[str], references: Sequence[str]) -> None:
        super().__init__(name=name)
        self.columns, self.references = list(columns), list(references)

    def constraint_sql(self, model: Any, schema_editor: Any) -> str:
        quote = schema_editor.quote_name
        return (
            f"CONSTRAINT {quote(self.name)} FOREIGN KEY ({', '.join(map(quote, self.columns))}) "
            f"REFERENCES {quote(model._meta.db_table)} ({', '.join(map(quote, self.references))}) "
            "DEFERRABLE INITIALLY DEFERRED"
        )

    def create_sql(self, model: Any, schema_editor: Any) -> Any:
        table = schema_editor.quote_name(model._meta.db_table)
        return f"ALTER TABLE {table} ADD {self.constraint_sql(model, schema_editor)}"

    def remove_sql(self, model: Any, schema_editor: Any) -> Any:
        quote = schema_editor.quote_name
        return f"ALTER TABLE {quote(model._meta.db_table)} DROP CONSTRAINT {quote(self.name)}"

    def validate(self, *args: Any, **kwargs: Any) -> None:
        """Do nothing. Only the database can check it, since the rows may disagree until commit."""

    def deconstruct(self) -> Any:
        path, args, kwargs = super().deconstruct()
        return path, args, {**kwargs, "columns": self.columns, "references": self.references}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RowReference) and self.deconstruct() == other.deconstruct()

"""What a new model must satisfy to travel in an archive."""

from django.db.models import AutoField, UniqueConstraint, UUIDField

from backups.archive.contents import CONTENTS, WITHHELD, archived_tables, is_dropped
from backups.schema import columns, references, tables_of
from campaign.models import Campaign


def test_every_model_is_archived_or_left_out_for_a_reason():
    models = {table._meta.label for table in tables_of() if not table._meta.auto_created}
    assert models == set(CONTENTS), "Give each model one line in backups/archive/contents.py."


def test_every_path_leads_to_the_campaign():
    for table, path in archived_tables().items():
        reached = table
        for step in path.removesuffix("pk").split("__"):
            reached = references(reached)[f"{step}_id"] if step else reached
        assert reached is Campaign, table


def test_a_reference_to_what_is_left_out_can_be_null():
    for table in archived_tables():
        for column, target in references(table).items():
            assert not is_dropped(target) or table._meta.get_field(column).null, (table, column)


def test_every_id_can_be_renumbered():
    for table in archived_tables():
        assert isinstance(table._meta.pk, AutoField) or table._meta.pk.is_relation, table
        assert all(field.target_field.primary_key for field in columns(table) if field.is_relation), table


def test_nothing_unique_can_clash_with_another_campaigns():
    for table in archived_tables().keys() - {Campaign}:
        meta = table._meta
        keys = [[field.name] for field in columns(table) if field.unique and not field.primary_key]
        keys += [one.fields for one in meta.constraints if isinstance(one, UniqueConstraint) and one.fields]
        for key in [*keys, *meta.unique_together]:
            assert any(
                field.is_relation
                or isinstance(field, UUIDField)
                or field.name in WITHHELD.get(meta.label, ())
                for field in map(meta.get_field, key)
            ), (table, key)

import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

from campaign.migrating import AtOnce


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaign", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        AtOnce(
            migrations.CreateModel(
                name="Character",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("name", models.CharField(max_length=100)),
                    ("name_key", models.TextField()),
                    (
                        "state",
                        models.CharField(
                            choices=[
                                ("active", "In play"),
                                ("paused", "Paused"),
                                ("retired", "Retired"),
                                ("dead", "Dead"),
                            ],
                            default="active",
                            max_length=10,
                        ),
                    ),
                    ("start_date", models.BigIntegerField()),
                    ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="characters",
                            to="campaign.campaign",
                        ),
                    ),
                    ("notes", models.ManyToManyField(related_name="characters", to="campaign.note")),
                    (
                        "player",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.PROTECT,
                            related_name="characters",
                            to=settings.AUTH_USER_MODEL,
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Change",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("kind", models.CharField(max_length=20)),
                    ("name", models.TextField(blank=True)),
                    ("by", models.CharField(blank=True, max_length=40)),
                    ("to", models.TextField(blank=True)),
                    ("note", models.TextField(blank=True)),
                    (
                        "character",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="changes",
                            to="characters.character",
                        ),
                    ),
                ],
                options={
                    "ordering": ["id"],
                },
            ),
            migrations.CreateModel(
                name="OwnTable",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("name", models.CharField(max_length=100)),
                    ("text", models.TextField()),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="own_tables",
                            to="campaign.campaign",
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Working",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("turn", models.PositiveIntegerField(default=0)),
                    ("key", models.UUIDField(default=uuid.uuid4, unique=True)),
                    ("rule", models.CharField(max_length=60)),
                    ("arguments", models.JSONField(default=dict)),
                    ("by_player", models.BooleanField(default=False)),
                    ("real_dice", models.BooleanField(default=False)),
                    ("secret", models.BooleanField(default=False)),
                    ("players_account", models.TextField(blank=True)),
                    ("referees_account", models.TextField(blank=True)),
                    ("effects", models.TextField(blank=True)),
                    ("steps", models.JSONField(default=list)),
                    ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="workings",
                            to="campaign.campaign",
                        ),
                    ),
                    (
                        "character",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="workings",
                            to="characters.character",
                        ),
                    ),
                ],
                options={
                    "ordering": ["id"],
                },
            ),
            migrations.CreateModel(
                name="Roll",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("purpose", models.TextField(blank=True)),
                    ("notation", models.CharField(max_length=300)),
                    ("faces", models.JSONField()),
                    ("dropped", models.JSONField(default=list)),
                    ("total", models.BigIntegerField()),
                    ("secret", models.BooleanField(default=False)),
                    (
                        "working",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="rolls",
                            to="characters.working",
                        ),
                    ),
                ],
                options={
                    "ordering": ["id"],
                },
            ),
            migrations.AddConstraint(
                model_name="character",
                constraint=models.UniqueConstraint(
                    fields=("campaign", "name_key"), name="one_name_a_campaign"
                ),
            ),
            migrations.AddIndex(
                model_name="change",
                index=models.Index(fields=["character", "kind"], name="changes_of_a_kind"),
            ),
            migrations.AddConstraint(
                model_name="owntable",
                constraint=models.UniqueConstraint(fields=("campaign", "name"), name="table_replaced_once"),
            ),
            migrations.AddIndex(
                model_name="working",
                index=models.Index(fields=["character", "turn"], name="workings_of_a_turn"),
            ),
        )
    ]

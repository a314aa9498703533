import django.core.validators
import django.db.models.deletion
import django.db.models.expressions
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import timelines.constraints
import timelines.models.ties
from campaign.migrating import AtOnce


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaign", "0001_initial"),
        ("characters", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        AtOnce(
            migrations.CreateModel(
                name="History",
                fields=[
                    (
                        "campaign",
                        models.OneToOneField(
                            on_delete=django.db.models.deletion.CASCADE,
                            primary_key=True,
                            serialize=False,
                            to="campaign.campaign",
                        ),
                    ),
                    ("changes", models.BigIntegerField(default=0)),
                ],
            ),
            migrations.CreateModel(
                name="Meeting",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("waved_place", models.BooleanField(default=False)),
                    ("waved_time", models.BooleanField(default=False)),
                    ("waved_because", models.TextField(blank=True)),
                    ("order", models.BigIntegerField()),
                    ("recorded_at", models.DateTimeField(default=django.utils.timezone.now)),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="meetings",
                            to="campaign.campaign",
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Npc",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("name", models.CharField(max_length=100)),
                    ("name_key", models.TextField()),
                    ("description", models.TextField(blank=True)),
                    ("place", models.CharField(blank=True, max_length=200)),
                    ("world", models.TextField(blank=True)),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="npcs",
                            to="campaign.campaign",
                        ),
                    ),
                    ("characters", models.ManyToManyField(related_name="npcs", to="characters.character")),
                    ("notes", models.ManyToManyField(related_name="npcs", to="campaign.note")),
                ],
                options={
                    "ordering": ["name_key"],
                },
            ),
            migrations.CreateModel(
                name="Plan",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("place", models.CharField(blank=True, max_length=200)),
                    ("world", models.TextField(blank=True)),
                    ("stay_together", models.BooleanField(default=False)),
                    ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                    ("closed_at", models.DateTimeField(null=True)),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="plans",
                            to="campaign.campaign",
                        ),
                    ),
                    (
                        "meeting",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.SET_NULL,
                            related_name="plans",
                            to="timelines.meeting",
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Span",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("number", models.PositiveIntegerField()),
                    ("follows", models.PositiveIntegerField(null=True)),
                    ("starts", models.BigIntegerField()),
                    ("ends", models.BigIntegerField()),
                    ("place", models.CharField(max_length=200)),
                    ("world", models.TextField()),
                    ("stays", models.BooleanField(default=False)),
                    ("together", models.UUIDField(db_index=True, null=True)),
                    ("ref", models.CharField(blank=True, max_length=100)),
                    ("order", models.BigIntegerField()),
                    (
                        "character",
                        models.ForeignKey(
                            db_index=False,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="spans",
                            to="characters.character",
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="News",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("text", models.TextField()),
                    ("place", models.CharField(max_length=200)),
                    ("world", models.TextField()),
                    ("date", models.BigIntegerField(null=True)),
                    ("transit", models.BigIntegerField(default=604800)),
                    (
                        "jump",
                        models.PositiveSmallIntegerField(
                            null=True,
                            validators=[
                                django.core.validators.MinValueValidator(1),
                                django.core.validators.MaxValueValidator(36),
                            ],
                        ),
                    ),
                    ("order", models.BigIntegerField()),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="news",
                            to="campaign.campaign",
                        ),
                    ),
                    (
                        "span",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.RESTRICT,
                            related_name="news",
                            to="timelines.span",
                        ),
                    ),
                ],
            ),
            migrations.AddField(
                model_name="meeting",
                name="first",
                field=models.ForeignKey(
                    on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="timelines.span"
                ),
            ),
            migrations.AddField(
                model_name="meeting",
                name="second",
                field=models.ForeignKey(
                    on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="timelines.span"
                ),
            ),
            migrations.CreateModel(
                name="Letter",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("addressed_to", models.CharField(blank=True, max_length=100)),
                    ("text", models.TextField(blank=True)),
                    ("transit", models.BigIntegerField(null=True)),
                    ("set_aside", models.BooleanField(default=False)),
                    ("ref", models.CharField(blank=True, max_length=100)),
                    ("order", models.BigIntegerField()),
                    ("written_at", models.DateTimeField(default=django.utils.timezone.now)),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="letters",
                            to="campaign.campaign",
                        ),
                    ),
                    (
                        "recipient",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="letters_in",
                            to="characters.character",
                        ),
                    ),
                    (
                        "sent",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.RESTRICT,
                            related_name="letters",
                            to="timelines.span",
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Clock",
                fields=[
                    (
                        "character",
                        models.OneToOneField(
                            on_delete=django.db.models.deletion.CASCADE,
                            primary_key=True,
                            related_name="clock",
                            serialize=False,
                            to="characters.character",
                        ),
                    ),
                    ("group", models.BigIntegerField(db_index=True)),
                    ("offset", models.BigIntegerField(default=0)),
                    (
                        "present",
                        models.OneToOneField(
                            on_delete=django.db.models.deletion.RESTRICT,
                            related_name="+",
                            to="timelines.span",
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Appearance",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("position", models.IntegerField()),
                    ("state", models.TextField(blank=True)),
                    ("travel", models.BigIntegerField(default=604800)),
                    (
                        "jump",
                        models.PositiveSmallIntegerField(
                            null=True,
                            validators=[
                                django.core.validators.MinValueValidator(1),
                                django.core.validators.MaxValueValidator(36),
                            ],
                        ),
                    ),
                    ("order", models.BigIntegerField()),
                    (
                        "npc",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="appearances",
                            to="timelines.npc",
                        ),
                    ),
                    (
                        "span",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.RESTRICT,
                            related_name="appearances",
                            to="timelines.span",
                        ),
                    ),
                ],
                options={
                    "ordering": ["position"],
                },
            ),
            migrations.CreateModel(
                name="Amendment",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("number", models.PositiveIntegerField()),
                    ("old_length", models.BigIntegerField()),
                    ("old_place", models.CharField(max_length=200)),
                    ("new_length", models.BigIntegerField(null=True)),
                    ("new_place", models.CharField(blank=True, max_length=200)),
                    ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                    (
                        "by",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.PROTECT,
                            related_name="+",
                            to=settings.AUTH_USER_MODEL,
                        ),
                    ),
                    (
                        "character",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="amendments",
                            to="characters.character",
                        ),
                    ),
                    (
                        "span",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.SET_NULL,
                            related_name="amendments",
                            to="timelines.span",
                        ),
                    ),
                ],
                options={
                    "ordering": ["id"],
                },
            ),
            migrations.CreateModel(
                name="Tie",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    (
                        "kind",
                        models.CharField(
                            choices=[
                                ("meeting", "Meeting"),
                                ("scene", "Scene"),
                                ("calendar", "Calendar"),
                                ("letter", "Letter"),
                                ("news", "News"),
                                ("npc", "Npc"),
                            ],
                            max_length=10,
                        ),
                    ),
                    ("source_clock", timelines.models.ties.ClockOf(default=0)),
                    ("target_clock", timelines.models.ties.ClockOf(default=0)),
                    ("gap", models.BigIntegerField(default=0)),
                    ("lead", timelines.models.ties.LeadOf(default=0)),
                    ("is_implied", models.BooleanField(default=False)),
                    ("order", models.BigIntegerField()),
                    (
                        "appearance",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="ties",
                            to="timelines.appearance",
                        ),
                    ),
                    (
                        "campaign",
                        models.ForeignKey(
                            db_index=False,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="ties",
                            to="campaign.campaign",
                        ),
                    ),
                    (
                        "letter",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.RESTRICT,
                            related_name="readings",
                            to="timelines.letter",
                        ),
                    ),
                    (
                        "meeting",
                        models.OneToOneField(
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="tie",
                            to="timelines.meeting",
                        ),
                    ),
                    (
                        "news",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.RESTRICT,
                            related_name="tellings",
                            to="timelines.news",
                        ),
                    ),
                    (
                        "source",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.RESTRICT,
                            related_name="ties_out",
                            to="timelines.span",
                        ),
                    ),
                    (
                        "target",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.RESTRICT,
                            related_name="ties_in",
                            to="timelines.span",
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Wish",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    (
                        "answer",
                        models.CharField(
                            choices=[
                                ("unasked", "not asked yet"),
                                ("asked", "asked, no answer yet"),
                                ("yes", "wishes it"),
                                ("no", "declined"),
                            ],
                            default="unasked",
                            max_length=10,
                        ),
                    ),
                    ("known_as", models.CharField(blank=True, max_length=200)),
                    ("is_own", models.BooleanField(default=False)),
                    (
                        "character",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="wishes",
                            to="characters.character",
                        ),
                    ),
                    (
                        "plan",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="wishes",
                            to="timelines.plan",
                        ),
                    ),
                ],
                options={
                    "ordering": ["id"],
                },
            ),
            migrations.AddConstraint(
                model_name="npc",
                constraint=models.UniqueConstraint(fields=("campaign", "name_key"), name="one_npc_a_name"),
            ),
            migrations.AddIndex(
                model_name="span",
                index=models.Index(fields=["world", "character", "ends", "number"], name="spans_at_a_world"),
            ),
            migrations.AddConstraint(
                model_name="span",
                constraint=models.CheckConstraint(
                    condition=models.Q(
                        models.Q(("ends", 0), ("follows__isnull", True), ("number", 0), ("starts", 0)),
                        models.Q(
                            ("ends__gte", models.F("starts")),
                            ("follows__isnull", False),
                            (
                                "number",
                                django.db.models.expressions.CombinedExpression(
                                    models.F("follows"), "+", models.Value(1)
                                ),
                            ),
                        ),
                        _connector="OR",
                    ),
                    name="span_is_first_or_next",
                ),
            ),
            migrations.AddConstraint(
                model_name="span",
                constraint=models.UniqueConstraint(fields=("character", "number"), name="span_numbered_once"),
            ),
            migrations.AddConstraint(
                model_name="span",
                constraint=models.UniqueConstraint(
                    fields=("character", "follows"), name="span_followed_once"
                ),
            ),
            migrations.AddConstraint(
                model_name="span",
                constraint=models.UniqueConstraint(fields=("character", "number", "ends"), name="span_end"),
            ),
            migrations.AddConstraint(
                model_name="span",
                constraint=timelines.constraints.RowReference(
                    columns=["character_id", "follows", "starts"],
                    name="span_starts_where_the_last_ends",
                    references=["character_id", "number", "ends"],
                ),
            ),
            migrations.AddConstraint(
                model_name="news",
                constraint=models.CheckConstraint(
                    condition=models.Q(
                        models.Q(("date__isnull", False), ("span__isnull", True)),
                        models.Q(("date__isnull", True), ("span__isnull", False)),
                        _connector="OR",
                    ),
                    name="news_has_one_moment",
                ),
            ),
            migrations.AddIndex(
                model_name="meeting",
                index=models.Index(
                    condition=models.Q(("waved_time", True)), fields=["campaign"], name="untied_meetings"
                ),
            ),
            migrations.AddIndex(
                model_name="letter",
                index=models.Index(fields=["campaign", "transit"], name="letters_to_pass_on"),
            ),
            migrations.AddIndex(
                model_name="tie",
                index=models.Index(
                    fields=["campaign", "kind", "source_clock", "target_clock"], name="ties_of_a_kind"
                ),
            ),
            migrations.AddIndex(
                model_name="tie",
                index=models.Index(
                    fields=["campaign", "kind", "target_clock", "source_clock"], name="ties_by_target"
                ),
            ),
            migrations.AddIndex(
                model_name="tie",
                index=models.Index(
                    fields=["campaign", "is_implied", "kind", "source_clock", "target_clock", "lead"],
                    name="ties_in_the_network",
                ),
            ),
        )
    ]

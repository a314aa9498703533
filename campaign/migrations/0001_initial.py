import uuid

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

from campaign.migrating import AtOnce


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        AtOnce(
            migrations.CreateModel(
                name="Person",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("password", models.CharField(max_length=128, verbose_name="password")),
                    ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                    ("email", models.EmailField(max_length=254, unique=True)),
                    ("is_operator", models.BooleanField(default=False)),
                    ("is_demo", models.BooleanField(default=False)),
                    ("time_zone", models.CharField(default="UTC", max_length=64)),
                ],
                options={
                    "abstract": False,
                },
            ),
            migrations.CreateModel(
                name="Campaign",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("slug", models.SlugField(unique=True)),
                    ("name", models.CharField(max_length=100)),
                    ("start_date", models.BigIntegerField(default=34910352000)),
                    ("fixed_calendar", models.BooleanField(default=False)),
                    ("pace_days", models.PositiveSmallIntegerField(default=7)),
                    (
                        "mail_jump",
                        models.PositiveSmallIntegerField(
                            default=4,
                            validators=[
                                django.core.validators.MinValueValidator(1),
                                django.core.validators.MaxValueValidator(36),
                            ],
                        ),
                    ),
                    (
                        "travel_jump",
                        models.PositiveSmallIntegerField(
                            default=2,
                            validators=[
                                django.core.validators.MinValueValidator(1),
                                django.core.validators.MaxValueValidator(36),
                            ],
                        ),
                    ),
                    ("is_demo", models.BooleanField(default=False)),
                    ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ],
            ),
            migrations.CreateModel(
                name="MappedWorld",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    (
                        "hex",
                        models.CharField(
                            max_length=4, validators=[django.core.validators.RegexValidator("^[0-9]{4}\\Z")]
                        ),
                    ),
                    ("key", models.TextField()),
                    ("name", models.CharField(blank=True, max_length=60)),
                    (
                        "uwp",
                        models.CharField(
                            default="???????-?",
                            max_length=9,
                            validators=[
                                django.core.validators.RegexValidator("^[A-Z?][0-9A-Z?]{6}-[0-9A-Z?]\\Z")
                            ],
                        ),
                    ),
                    ("bases", models.CharField(blank=True, max_length=26)),
                    (
                        "zone",
                        models.CharField(
                            blank=True,
                            choices=[("", "None"), ("amber", "Amber"), ("red", "Red")],
                            max_length=5,
                        ),
                    ),
                    ("gas_giants", models.PositiveSmallIntegerField(null=True)),
                    ("remarks", models.CharField(blank=True, max_length=200)),
                    ("allegiance", models.CharField(blank=True, max_length=60)),
                    ("stars", models.CharField(blank=True, max_length=60)),
                ],
            ),
            migrations.CreateModel(
                name="Tally",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("key", models.CharField(max_length=64, unique=True)),
                    ("count", models.PositiveIntegerField(default=0)),
                    ("expires_at", models.DateTimeField(db_index=True)),
                ],
            ),
            migrations.CreateModel(
                name="Note",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("text", models.TextField()),
                    ("is_thread", models.BooleanField(default=False)),
                    ("closed_at", models.DateTimeField(null=True)),
                    ("place", models.CharField(blank=True, max_length=200)),
                    ("world", models.TextField(blank=True)),
                    ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                    (
                        "author",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.PROTECT,
                            related_name="+",
                            to=settings.AUTH_USER_MODEL,
                        ),
                    ),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="notes",
                            to="campaign.campaign",
                        ),
                    ),
                ],
                options={
                    "ordering": ["-id"],
                },
            ),
            migrations.CreateModel(
                name="OtherName",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("key", models.TextField()),
                    ("is_former", models.BooleanField(default=False)),
                    (
                        "world",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="other_names",
                            to="campaign.mappedworld",
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Refereeship",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    (
                        "hears",
                        models.CharField(
                            choices=[
                                ("each", "Each submission, at once"),
                                ("digest", "A daily digest"),
                                ("nothing", "Nothing: I look at the queue"),
                            ],
                            default="each",
                            max_length=10,
                        ),
                    ),
                    ("digest_hour", models.PositiveSmallIntegerField(default=18)),
                    ("digest_day", models.DateField(null=True)),
                    ("away_until", models.DateField(null=True)),
                    ("away_note", models.CharField(blank=True, max_length=200)),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="refereeships",
                            to="campaign.campaign",
                        ),
                    ),
                    (
                        "person",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.PROTECT,
                            related_name="refereeships",
                            to=settings.AUTH_USER_MODEL,
                        ),
                    ),
                ],
            ),
            migrations.AddField(
                model_name="campaign",
                name="referees",
                field=models.ManyToManyField(
                    related_name="campaigns", through="campaign.Refereeship", to=settings.AUTH_USER_MODEL
                ),
            ),
            migrations.CreateModel(
                name="Sector",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("name", models.CharField(max_length=100)),
                    ("x", models.SmallIntegerField()),
                    ("y", models.SmallIntegerField()),
                    (
                        "scheme",
                        models.CharField(
                            choices=[
                                ("standard", "Standard, as in published sectors"),
                                ("house", "The house rules’ starports and populations"),
                            ],
                            default="standard",
                            max_length=10,
                        ),
                    ),
                    ("subsector_names", models.TextField(blank=True)),
                    ("stamp", models.UUIDField(default=uuid.uuid4)),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="sectors",
                            to="campaign.campaign",
                        ),
                    ),
                ],
                options={
                    "ordering": ["y", "x"],
                },
            ),
            migrations.AddField(
                model_name="mappedworld",
                name="sector",
                field=models.ForeignKey(
                    db_index=False,
                    on_delete=django.db.models.deletion.CASCADE,
                    related_name="worlds",
                    to="campaign.sector",
                ),
            ),
            migrations.CreateModel(
                name="MappedRoute",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("start_column", models.SmallIntegerField()),
                    ("start_row", models.SmallIntegerField()),
                    ("end_column", models.SmallIntegerField()),
                    ("end_row", models.SmallIntegerField()),
                    (
                        "sector",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="routes",
                            to="campaign.sector",
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="SignInLink",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("digest", models.CharField(max_length=64, unique=True)),
                    ("expires_at", models.DateTimeField()),
                    (
                        "person",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            to=settings.AUTH_USER_MODEL,
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Snippet",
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
                            related_name="snippets",
                            to="campaign.campaign",
                        ),
                    ),
                ],
                options={
                    "ordering": ["name"],
                },
            ),
            migrations.AddConstraint(
                model_name="refereeship",
                constraint=models.UniqueConstraint(fields=("campaign", "person"), name="referee_once"),
            ),
            migrations.AddConstraint(
                model_name="sector",
                constraint=models.UniqueConstraint(
                    fields=("campaign", "x", "y"), name="one_sector_a_position"
                ),
            ),
            migrations.AddConstraint(
                model_name="mappedworld",
                constraint=models.UniqueConstraint(fields=("sector", "hex"), name="one_world_a_hex"),
            ),
        )
    ]

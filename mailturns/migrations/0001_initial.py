import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import mailturns.models.tokens
from campaign.migrating import AtOnce


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaign", "0001_initial"),
        ("characters", "0001_initial"),
        ("timelines", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        AtOnce(
            migrations.CreateModel(
                name="Door",
                fields=[
                    (
                        "campaign",
                        models.OneToOneField(
                            on_delete=django.db.models.deletion.CASCADE,
                            primary_key=True,
                            related_name="door",
                            serialize=False,
                            to="campaign.campaign",
                        ),
                    ),
                    ("is_open", models.BooleanField(default=False)),
                    ("places", models.PositiveIntegerField(null=True)),
                    ("invitation", models.TextField(blank=True)),
                ],
            ),
            migrations.CreateModel(
                name="IncomingMail",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("lane", models.CharField(max_length=300)),
                    ("due_at", models.DateTimeField(default=django.utils.timezone.now, null=True)),
                    ("claimed", models.BooleanField(default=False)),
                    ("attempts", models.PositiveIntegerField(default=0)),
                    (
                        "state",
                        models.CharField(
                            choices=[
                                ("new", "New"),
                                ("filed", "Filed"),
                                ("duplicate", "Duplicate"),
                                ("refused", "Refused"),
                                ("held", "Held"),
                                ("parked", "Parked"),
                                ("discarded", "Discarded"),
                            ],
                            default="new",
                            max_length=10,
                        ),
                    ),
                    ("stopped_by", models.CharField(blank=True, max_length=30)),
                    ("reason", models.TextField(blank=True)),
                    ("vouched", models.BooleanField(default=False)),
                    ("envelope_to", models.JSONField(default=list)),
                    ("sender", models.CharField(blank=True, max_length=254)),
                    ("subject", models.CharField(blank=True, max_length=300)),
                    ("message_id", models.TextField(blank=True)),
                    ("duplicate_key", models.CharField(max_length=64, null=True, unique=True)),
                    ("received_at", models.DateTimeField(default=django.utils.timezone.now)),
                    ("stored_at", models.DateTimeField(default=django.utils.timezone.now)),
                    (
                        "campaign",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="incoming",
                            to="campaign.campaign",
                        ),
                    ),
                    ("workings", models.ManyToManyField(related_name="+", to="characters.working")),
                ],
                options={
                    "abstract": False,
                },
            ),
            migrations.CreateModel(
                name="Mailbox",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("account", models.CharField(max_length=600, unique=True)),
                    ("fetched_at", models.DateTimeField(null=True)),
                    ("tried_at", models.DateTimeField(null=True)),
                    ("failing_since", models.DateTimeField(null=True)),
                    ("error", models.TextField(blank=True)),
                    ("claimed_until", models.DateTimeField(null=True)),
                ],
            ),
            migrations.CreateModel(
                name="Seat",
                fields=[
                    (
                        "character",
                        models.OneToOneField(
                            on_delete=django.db.models.deletion.CASCADE,
                            primary_key=True,
                            related_name="seat",
                            serialize=False,
                            to="characters.character",
                        ),
                    ),
                    ("standing_orders", models.TextField(blank=True)),
                    ("wants_receipts", models.BooleanField(default=True)),
                    ("wants_nudges", models.BooleanField(default=True)),
                    ("pace_days", models.PositiveSmallIntegerField(null=True)),
                    ("heard_at", models.DateTimeField(default=django.utils.timezone.now)),
                    ("away_since", models.DateTimeField(null=True)),
                    ("away_note", models.CharField(blank=True, max_length=200)),
                    ("left_at", models.DateTimeField(null=True)),
                    ("bounce", models.TextField(blank=True)),
                ],
            ),
            migrations.CreateModel(
                name="Application",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    (
                        "value",
                        models.CharField(
                            default=mailturns.models.tokens.new_token, max_length=24, unique=True
                        ),
                    ),
                    ("email", models.EmailField(max_length=254)),
                    ("name", models.CharField(blank=True, max_length=100)),
                    ("place", models.CharField(blank=True, max_length=200)),
                    (
                        "state",
                        models.CharField(
                            choices=[
                                ("open", "Open"),
                                ("approved", "Approved"),
                                ("rejected", "Rejected"),
                                ("withdrawn", "Withdrawn"),
                            ],
                            default="open",
                            max_length=10,
                        ),
                    ),
                    ("waiting_since", models.DateTimeField(null=True)),
                    ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="applications",
                            to="campaign.campaign",
                        ),
                    ),
                    (
                        "character",
                        models.OneToOneField(
                            null=True,
                            on_delete=django.db.models.deletion.SET_NULL,
                            related_name="application",
                            to="characters.character",
                        ),
                    ),
                ],
                options={
                    "ordering": ["id"],
                },
            ),
            migrations.CreateModel(
                name="Attachment",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("file", models.FileField(max_length=200, upload_to="")),
                    ("name", models.CharField(max_length=200)),
                    ("content_type", models.CharField(max_length=200)),
                    ("size", models.PositiveIntegerField()),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="attachments",
                            to="campaign.campaign",
                        ),
                    ),
                ],
                options={
                    "ordering": ["id"],
                },
            ),
            migrations.CreateModel(
                name="Candidate",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("number", models.PositiveIntegerField(null=True)),
                    (
                        "state",
                        models.CharField(
                            choices=[
                                ("kept-back", "Not offered"),
                                ("shown", "Shown to the applicant"),
                                ("picked", "The applicant’s pick"),
                                ("declined", "Turned down"),
                            ],
                            max_length=10,
                        ),
                    ),
                    (
                        "application",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="candidates",
                            to="mailturns.application",
                        ),
                    ),
                    (
                        "working",
                        models.OneToOneField(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="candidate",
                            to="characters.working",
                        ),
                    ),
                ],
                options={
                    "ordering": ["id"],
                },
            ),
            migrations.CreateModel(
                name="Draft",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("key", models.UUIDField(default=uuid.uuid4, unique=True)),
                    ("version", models.PositiveIntegerField(default=0)),
                    ("prose", models.TextField(blank=True)),
                    ("time", models.TextField(blank=True)),
                    ("place", models.TextField(blank=True)),
                    ("way", models.TextField(blank=True)),
                    ("typed_digest", models.CharField(blank=True, max_length=64)),
                    ("stamp", models.CharField(blank=True, max_length=16)),
                    ("written_for", models.TextField(blank=True)),
                    ("warning", models.TextField(blank=True)),
                    ("send_at", models.DateTimeField(db_index=True, null=True)),
                    ("saved_at", models.DateTimeField(auto_now=True)),
                    (
                        "author",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.PROTECT,
                            related_name="+",
                            to=settings.AUTH_USER_MODEL,
                        ),
                    ),
                    ("charged", models.ManyToManyField(related_name="+", to="characters.character")),
                    ("files", models.ManyToManyField(related_name="+", to="mailturns.attachment")),
                    ("letters", models.ManyToManyField(related_name="+", to="timelines.letter")),
                    ("news", models.ManyToManyField(related_name="+", to="timelines.news")),
                    (
                        "mail",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.SET_NULL,
                            related_name="+",
                            to="mailturns.incomingmail",
                        ),
                    ),
                ],
                options={
                    "ordering": ["id"],
                },
            ),
            migrations.CreateModel(
                name="Aside",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("text", models.TextField()),
                    (
                        "character",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="characters.character",
                        ),
                    ),
                    (
                        "draft",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="asides",
                            to="mailturns.draft",
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Adjustment",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("text", models.TextField()),
                    (
                        "character",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="characters.character",
                        ),
                    ),
                    (
                        "draft",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="adjustments",
                            to="mailturns.draft",
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Erasure",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("asked_at", models.DateTimeField(default=django.utils.timezone.now)),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="campaign.campaign",
                        ),
                    ),
                    (
                        "person",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to=settings.AUTH_USER_MODEL,
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Original",
                fields=[
                    (
                        "mail",
                        models.OneToOneField(
                            on_delete=django.db.models.deletion.CASCADE,
                            primary_key=True,
                            related_name="original",
                            serialize=False,
                            to="mailturns.incomingmail",
                        ),
                    ),
                    ("raw", models.BinaryField()),
                ],
            ),
            migrations.CreateModel(
                name="KnownSender",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("address", models.TextField(db_index=True)),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="campaign.campaign",
                        ),
                    ),
                    (
                        "person",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to=settings.AUTH_USER_MODEL,
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Folder",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("name", models.TextField()),
                    ("uid_validity", models.BigIntegerField()),
                    ("last_uid", models.BigIntegerField(default=0)),
                    (
                        "mailbox",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="folders",
                            to="mailturns.mailbox",
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="MeetRequest",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("name", models.CharField(max_length=100)),
                    ("asked_at", models.DateTimeField(default=django.utils.timezone.now)),
                    ("settled_at", models.DateTimeField(null=True)),
                    (
                        "character",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="meet_requests",
                            to="characters.character",
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Message",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("is_announcement", models.BooleanField()),
                    ("key", models.UUIDField(unique=True)),
                    ("text", models.TextField()),
                    ("sent_at", models.DateTimeField(default=django.utils.timezone.now)),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="messages",
                            to="campaign.campaign",
                        ),
                    ),
                    (
                        "characters",
                        models.ManyToManyField(related_name="messages", to="characters.character"),
                    ),
                ],
                options={
                    "ordering": ["-id"],
                },
            ),
            migrations.CreateModel(
                name="OptOut",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    (
                        "value",
                        models.CharField(
                            default=mailturns.models.tokens.new_token, max_length=24, unique=True
                        ),
                    ),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="campaign.campaign",
                        ),
                    ),
                    (
                        "character",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="characters.character",
                        ),
                    ),
                    (
                        "person",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to=settings.AUTH_USER_MODEL,
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Part",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("number", models.PositiveIntegerField()),
                    ("is_open", models.BooleanField(default=True)),
                    ("aside", models.TextField(blank=True)),
                    ("nudged_at", models.DateTimeField(null=True)),
                    (
                        "character",
                        models.ForeignKey(
                            db_index=False,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="parts",
                            to="characters.character",
                        ),
                    ),
                    ("notes", models.ManyToManyField(related_name="parts", to="campaign.note")),
                    (
                        "span",
                        models.OneToOneField(
                            null=True,
                            on_delete=django.db.models.deletion.SET_NULL,
                            related_name="part",
                            to="timelines.span",
                        ),
                    ),
                ],
                options={
                    "ordering": ["character_id", "number"],
                },
            ),
            migrations.CreateModel(
                name="Leg",
                fields=[
                    (
                        "span",
                        models.OneToOneField(
                            on_delete=django.db.models.deletion.CASCADE,
                            primary_key=True,
                            related_name="leg",
                            serialize=False,
                            to="timelines.span",
                        ),
                    ),
                    (
                        "part",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="legs",
                            to="mailturns.part",
                        ),
                    ),
                ],
                options={
                    "ordering": ["span_id"],
                },
            ),
            migrations.CreateModel(
                name="Question",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("text", models.TextField()),
                    ("answer", models.TextField(blank=True)),
                    ("asked_at", models.DateTimeField(default=django.utils.timezone.now)),
                    ("settled_at", models.DateTimeField(null=True)),
                    (
                        "character",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="questions",
                            to="characters.character",
                        ),
                    ),
                ],
                options={
                    "ordering": ["id"],
                },
            ),
            migrations.CreateModel(
                name="Reply",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("draft_key", models.UUIDField(unique=True)),
                    ("draft_digest", models.CharField(default="", max_length=64)),
                    ("prose", models.TextField()),
                    ("sent_at", models.DateTimeField(default=django.utils.timezone.now)),
                    ("withdrawn_at", models.DateTimeField(null=True)),
                    ("appearances", models.ManyToManyField(related_name="+", to="timelines.appearance")),
                    (
                        "author",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.PROTECT,
                            related_name="+",
                            to=settings.AUTH_USER_MODEL,
                        ),
                    ),
                    ("files", models.ManyToManyField(related_name="replies", to="mailturns.attachment")),
                    ("ties", models.ManyToManyField(related_name="+", to="timelines.tie")),
                ],
            ),
            migrations.CreateModel(
                name="Entry",
                fields=[
                    (
                        "change",
                        models.OneToOneField(
                            on_delete=django.db.models.deletion.CASCADE,
                            primary_key=True,
                            related_name="entry",
                            serialize=False,
                            to="characters.change",
                        ),
                    ),
                    (
                        "span",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.RESTRICT,
                            related_name="entries",
                            to="timelines.span",
                        ),
                    ),
                    (
                        "part",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="entries",
                            to="mailturns.part",
                        ),
                    ),
                    (
                        "reply",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="entries",
                            to="mailturns.reply",
                        ),
                    ),
                ],
                options={
                    "ordering": ["change_id"],
                },
            ),
            migrations.CreateModel(
                name="Sighting",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("travel", models.TextField(blank=True)),
                    ("state", models.TextField(blank=True)),
                    (
                        "before",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.SET_NULL,
                            related_name="+",
                            to="timelines.appearance",
                        ),
                    ),
                    (
                        "draft",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="sightings",
                            to="mailturns.draft",
                        ),
                    ),
                    (
                        "npc",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE, related_name="+", to="timelines.npc"
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Statement",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("from_referee", models.BooleanField(default=False)),
                    ("text", models.TextField()),
                    ("cut", models.TextField(blank=True)),
                    ("remark", models.CharField(blank=True, max_length=200)),
                    ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                    (
                        "application",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="statements",
                            to="mailturns.application",
                        ),
                    ),
                    ("files", models.ManyToManyField(related_name="+", to="mailturns.attachment")),
                    (
                        "mail",
                        models.OneToOneField(
                            null=True,
                            on_delete=django.db.models.deletion.SET_NULL,
                            related_name="+",
                            to="mailturns.incomingmail",
                        ),
                    ),
                ],
                options={
                    "ordering": ["id"],
                },
            ),
            migrations.CreateModel(
                name="Submission",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("text", models.TextField()),
                    ("cut", models.TextField(blank=True)),
                    ("remark", models.CharField(blank=True, max_length=200)),
                    ("received_at", models.DateTimeField(default=django.utils.timezone.now)),
                    ("withdrawn_at", models.DateTimeField(null=True)),
                    ("files", models.ManyToManyField(related_name="submissions", to="mailturns.attachment")),
                    (
                        "mail",
                        models.OneToOneField(
                            null=True,
                            on_delete=django.db.models.deletion.RESTRICT,
                            related_name="submission",
                            to="mailturns.incomingmail",
                        ),
                    ),
                    (
                        "part",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="submissions",
                            to="mailturns.part",
                        ),
                    ),
                    ("workings", models.ManyToManyField(related_name="submissions", to="characters.working")),
                ],
                options={
                    "ordering": ["received_at", "id"],
                },
            ),
            migrations.CreateModel(
                name="RuleRequest",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("rule", models.CharField(max_length=60)),
                    ("arguments", models.JSONField(default=dict)),
                    ("secret", models.BooleanField(default=False)),
                    (
                        "after",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="characters.working",
                        ),
                    ),
                    (
                        "character",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="rule_requests",
                            to="characters.character",
                        ),
                    ),
                    (
                        "submission",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="rule_requests",
                            to="mailturns.submission",
                        ),
                    ),
                ],
                options={
                    "ordering": ["id"],
                },
            ),
            migrations.CreateModel(
                name="Token",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    (
                        "value",
                        models.CharField(
                            default=mailturns.models.tokens.new_token, max_length=24, unique=True
                        ),
                    ),
                    ("stamp", models.CharField(blank=True, max_length=16)),
                    ("used_at", models.DateTimeField(null=True)),
                    ("revoked_at", models.DateTimeField(null=True)),
                    (
                        "character",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="tokens",
                            to="characters.character",
                        ),
                    ),
                    (
                        "part",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="tokens",
                            to="mailturns.part",
                        ),
                    ),
                    (
                        "person",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to=settings.AUTH_USER_MODEL,
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="OutgoingMail",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("lane", models.CharField(max_length=300)),
                    ("due_at", models.DateTimeField(default=django.utils.timezone.now, null=True)),
                    ("claimed", models.BooleanField(default=False)),
                    ("attempts", models.PositiveIntegerField(default=0)),
                    (
                        "state",
                        models.CharField(
                            choices=[
                                ("queued", "Queued"),
                                ("sent", "Sent"),
                                ("practice", "Practice"),
                                ("failed", "Failed"),
                                ("dropped", "Dropped"),
                                ("restored", "Restored"),
                            ],
                            default="queued",
                            max_length=10,
                        ),
                    ),
                    ("kind", models.CharField(max_length=20)),
                    ("automatic", models.BooleanField()),
                    ("to", models.EmailField(max_length=254)),
                    ("subject", models.TextField()),
                    ("text", models.TextField()),
                    ("html", models.TextField()),
                    ("code", models.CharField(max_length=30, unique=True)),
                    ("message_id", models.CharField(max_length=300)),
                    ("provider_id", models.CharField(blank=True, db_index=True, max_length=300)),
                    ("lines", models.JSONField(default=list)),
                    ("references", models.TextField(blank=True)),
                    ("deferrals", models.PositiveIntegerField(default=0)),
                    ("error", models.TextField(blank=True)),
                    ("queued_at", models.DateTimeField(default=django.utils.timezone.now)),
                    ("sent_at", models.DateTimeField(null=True)),
                    (
                        "answers",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.SET_NULL,
                            related_name="+",
                            to="mailturns.incomingmail",
                        ),
                    ),
                    (
                        "application",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="mails",
                            to="mailturns.application",
                        ),
                    ),
                    (
                        "campaign",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="outgoing",
                            to="campaign.campaign",
                        ),
                    ),
                    (
                        "character",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="characters.character",
                        ),
                    ),
                    ("files", models.ManyToManyField(related_name="+", to="mailturns.attachment")),
                    (
                        "opt_out",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.SET_NULL,
                            related_name="+",
                            to="mailturns.optout",
                        ),
                    ),
                    (
                        "wish",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.SET_NULL,
                            related_name="+",
                            to="timelines.wish",
                        ),
                    ),
                    (
                        "part",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.SET_NULL,
                            related_name="mails",
                            to="mailturns.part",
                        ),
                    ),
                    (
                        "token",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.SET_NULL,
                            related_name="mails",
                            to="mailturns.token",
                        ),
                    ),
                ],
                options={
                    "abstract": False,
                },
            ),
            migrations.AddField(
                model_name="incomingmail",
                name="token",
                field=models.ForeignKey(
                    null=True,
                    on_delete=django.db.models.deletion.SET_NULL,
                    related_name="+",
                    to="mailturns.token",
                ),
            ),
            migrations.CreateModel(
                name="Turn",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("is_open", models.BooleanField(default=True)),
                    ("waiting_since", models.DateTimeField(null=True)),
                    ("snoozed_until", models.DateTimeField(null=True)),
                    ("opened_at", models.DateTimeField(default=django.utils.timezone.now)),
                    (
                        "campaign",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="turns",
                            to="campaign.campaign",
                        ),
                    ),
                ],
            ),
            migrations.AddField(
                model_name="reply",
                name="turn",
                field=models.OneToOneField(
                    on_delete=django.db.models.deletion.CASCADE, related_name="reply", to="mailturns.turn"
                ),
            ),
            migrations.AddField(
                model_name="part",
                name="turn",
                field=models.ForeignKey(
                    on_delete=django.db.models.deletion.CASCADE, related_name="parts", to="mailturns.turn"
                ),
            ),
            migrations.AddField(
                model_name="draft",
                name="turn",
                field=models.ForeignKey(
                    on_delete=django.db.models.deletion.CASCADE, related_name="drafts", to="mailturns.turn"
                ),
            ),
            migrations.AddConstraint(
                model_name="attachment",
                constraint=models.UniqueConstraint(fields=("campaign", "file", "name"), name="attached_once"),
            ),
            migrations.AddConstraint(
                model_name="candidate",
                constraint=models.UniqueConstraint(
                    fields=("application", "number"), name="candidate_numbered_once"
                ),
            ),
            migrations.AddConstraint(
                model_name="knownsender",
                constraint=models.UniqueConstraint(
                    fields=("campaign", "person", "address"), name="known_once"
                ),
            ),
            migrations.AddConstraint(
                model_name="folder",
                constraint=models.UniqueConstraint(fields=("mailbox", "name"), name="folder_once"),
            ),
            migrations.AddIndex(
                model_name="outgoingmail",
                index=models.Index(
                    condition=models.Q(("due_at__isnull", False)),
                    fields=["lane", "id"],
                    name="outgoingmail_pending",
                ),
            ),
            migrations.AddIndex(
                model_name="outgoingmail",
                index=models.Index(fields=["campaign", "state"], name="outgoing_by_state"),
            ),
            migrations.AddIndex(
                model_name="outgoingmail",
                index=models.Index(fields=["to", "queued_at"], name="outgoing_by_address"),
            ),
            migrations.AddIndex(
                model_name="outgoingmail",
                index=models.Index(
                    condition=models.Q(("application__isnull", False)),
                    fields=["application"],
                    name="outgoing_by_application",
                ),
            ),
            migrations.AddIndex(
                model_name="outgoingmail",
                index=models.Index(
                    condition=models.Q(("part__isnull", False)), fields=["part"], name="outgoing_by_part"
                ),
            ),
            migrations.AddIndex(
                model_name="outgoingmail",
                index=models.Index(
                    condition=models.Q(("wish__isnull", False)), fields=["wish"], name="outgoing_by_wish"
                ),
            ),
            migrations.AddIndex(
                model_name="outgoingmail",
                index=models.Index(
                    condition=models.Q(("opt_out__isnull", False)),
                    fields=["opt_out"],
                    name="outgoing_by_opt_out",
                ),
            ),
            migrations.AddIndex(
                model_name="incomingmail",
                index=models.Index(
                    condition=models.Q(("due_at__isnull", False)),
                    fields=["lane", "id"],
                    name="incomingmail_pending",
                ),
            ),
            migrations.AddIndex(
                model_name="incomingmail",
                index=models.Index(fields=["campaign", "state"], name="incoming_by_state"),
            ),
            migrations.AddIndex(
                model_name="incomingmail",
                index=models.Index(fields=["sender", "received_at"], name="incoming_by_sender"),
            ),
            migrations.AddIndex(
                model_name="turn",
                index=models.Index(
                    condition=models.Q(("is_open", True)), fields=["campaign"], name="open_turns"
                ),
            ),
            migrations.AddConstraint(
                model_name="part",
                constraint=models.UniqueConstraint(fields=("character", "number"), name="part_numbered_once"),
            ),
            migrations.AddConstraint(
                model_name="part",
                constraint=models.UniqueConstraint(
                    condition=models.Q(("is_open", True)), fields=("character",), name="one_open_part"
                ),
            ),
            migrations.AddConstraint(
                model_name="draft",
                constraint=models.UniqueConstraint(
                    condition=models.Q(("send_at__isnull", False)), fields=("turn",), name="one_on_its_way"
                ),
            ),
        )
    ]

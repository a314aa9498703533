import django.db.models.deletion
from django.db import migrations, models

from campaign.migrating import AtOnce


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaign", "0001_initial"),
        ("mailturns", "0001_initial"),
        ("timelines", "0001_initial"),
    ]

    operations = [
        AtOnce(
            migrations.CreateModel(
                name="SearchEntry",
                fields=[
                    (
                        "id",
                        models.BigAutoField(
                            auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                        ),
                    ),
                    ("text", models.TextField()),
                    (
                        "appearance",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="timelines.appearance",
                        ),
                    ),
                    (
                        "aside",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="mailturns.part",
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
                        "letter",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="timelines.letter",
                        ),
                    ),
                    (
                        "message",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="mailturns.message",
                        ),
                    ),
                    (
                        "news",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="timelines.news",
                        ),
                    ),
                    (
                        "note",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="campaign.note",
                        ),
                    ),
                    (
                        "npc",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="timelines.npc",
                        ),
                    ),
                    (
                        "question",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="mailturns.question",
                        ),
                    ),
                    (
                        "reply",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="mailturns.reply",
                        ),
                    ),
                    (
                        "submission",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="mailturns.submission",
                        ),
                    ),
                ],
                options={
                    "constraints": [
                        models.UniqueConstraint(
                            condition=models.Q(("submission__isnull", False)),
                            fields=("submission",),
                            name="submission_indexed_once",
                        ),
                        models.UniqueConstraint(
                            condition=models.Q(("reply__isnull", False)),
                            fields=("reply",),
                            name="reply_indexed_once",
                        ),
                        models.UniqueConstraint(
                            condition=models.Q(("aside__isnull", False)),
                            fields=("aside",),
                            name="aside_indexed_once",
                        ),
                        models.UniqueConstraint(
                            condition=models.Q(("question__isnull", False)),
                            fields=("question",),
                            name="question_indexed_once",
                        ),
                        models.UniqueConstraint(
                            condition=models.Q(("message__isnull", False)),
                            fields=("message",),
                            name="message_indexed_once",
                        ),
                        models.UniqueConstraint(
                            condition=models.Q(("letter__isnull", False)),
                            fields=("letter",),
                            name="letter_indexed_once",
                        ),
                        models.UniqueConstraint(
                            condition=models.Q(("news__isnull", False)),
                            fields=("news",),
                            name="news_indexed_once",
                        ),
                        models.UniqueConstraint(
                            condition=models.Q(("note__isnull", False)),
                            fields=("note",),
                            name="note_indexed_once",
                        ),
                        models.UniqueConstraint(
                            condition=models.Q(("npc__isnull", False)),
                            fields=("npc",),
                            name="npc_indexed_once",
                        ),
                        models.UniqueConstraint(
                            condition=models.Q(("appearance__isnull", False)),
                            fields=("appearance",),
                            name="appearance_indexed_once",
                        ),
                    ],
                },
            ),
        )
    ]

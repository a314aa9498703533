from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("timelines", "0006_drafted_meeting_times"),
    ]

    operations = [
        migrations.AddField(
            model_name="plan",
            name="avoid_red",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="plan",
            name="by_passage",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="plan",
            name="needs_fuel",
            field=models.BooleanField(default=False),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0004_players_mail"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="rules_off",
            field=models.TextField(blank=True, default=""),
        ),
    ]

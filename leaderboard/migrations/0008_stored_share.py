from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0007_keys"),
    ]

    operations = [
        migrations.AddField(
            model_name="ratewindow",
            name="repaid_at",
            field=models.FloatField(db_default=0),
        ),
    ]

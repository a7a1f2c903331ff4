from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0006_remove_restriction_note"),
    ]

    operations = [
        migrations.CreateModel(
            name="Key",
            fields=[
                ("hash", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("player", models.CharField(max_length=64)),
                ("retired", models.BooleanField(default=False)),
                ("replaced_by", models.CharField(blank=True, max_length=64)),
                ("outlived", models.BooleanField(default=False)),
            ],
            options={
                "default_permissions": (),
                "indexes": [models.Index(fields=["player", "retired"], name="key_by_player")],
            },
        ),
    ]

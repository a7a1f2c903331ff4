import django.db.models.deletion
from django.db import migrations, models

import leaderboard.circles.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Circle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=20)),
                ("name_held", models.BooleanField(default=False)),
                ("name_reviewed", models.BooleanField(default=False)),
                (
                    "invite",
                    models.CharField(
                        default=leaderboard.circles.models.new_invite, max_length=32, unique=True
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [
                    models.Index(
                        condition=models.Q(("name_held", True), ("name_reviewed", False)),
                        fields=["id"],
                        name="circle_name_waits",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=20)),
                ("name_held", models.BooleanField(default=False)),
                ("name_reviewed", models.BooleanField(default=False)),
                ("player", models.CharField(max_length=64)),
                (
                    "circle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="circles.circle",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [
                    models.Index(
                        condition=models.Q(("name_held", True), ("name_reviewed", False)),
                        fields=["id"],
                        name="member_name_waits",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "circle"), name="once_a_circle")
                ],
            },
        ),
    ]

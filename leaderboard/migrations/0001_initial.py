from django.db import migrations, models

import leaderboard.errors


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="RateWindow",
            fields=[
                (
                    "address_hash",
                    models.CharField(max_length=32, primary_key=True, serialize=False),
                ),
                ("closes_at", models.FloatField()),
                ("posts", models.IntegerField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Restriction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("player", models.CharField(max_length=64, unique=True, verbose_name="player")),
                ("blocked", models.BooleanField(default=False, verbose_name="blocked")),
                ("name_hidden", models.BooleanField(default=False, verbose_name="name hidden")),
                ("note", models.TextField(blank=True, verbose_name="note")),
            ],
            options={
                "verbose_name": "restricted player",
                "verbose_name_plural": "restricted players",
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "day",
                        "move_count",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("day", models.DateField()),
                ("move_count", models.PositiveSmallIntegerField()),
                ("players", models.IntegerField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="RejectedReplay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField(verbose_name="day")),
                ("player", models.CharField(max_length=64, verbose_name="player")),
                ("name", models.CharField(blank=True, max_length=20, verbose_name="name")),
                ("line", models.TextField(verbose_name="line")),
                ("line_hash", models.BigIntegerField()),
                (
                    "fault",
                    models.CharField(
                        choices=leaderboard.errors.fault_choices,
                        max_length=20,
                        verbose_name="fault",
                    ),
                ),
                ("move_number", models.PositiveSmallIntegerField(null=True, verbose_name="move")),
                ("release", models.TextField(verbose_name="release")),
                ("arrived_at", models.DateTimeField(db_index=True, verbose_name="arrived")),
                ("times", models.PositiveIntegerField(default=1, verbose_name="times sent")),
                ("reviewed", models.BooleanField(default=False, verbose_name="reviewed")),
            ],
            options={
                "verbose_name": "rejected replay",
                "verbose_name_plural": "rejected replays",
                "default_permissions": ("view", "delete"),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "day", "line_hash"), name="one_row_a_line"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField(verbose_name="day")),
                ("player", models.CharField(max_length=64, verbose_name="player")),
                ("name", models.CharField(blank=True, max_length=20, verbose_name="name")),
                ("line", models.TextField(verbose_name="line")),
                ("line_hash", models.BigIntegerField()),
                ("move_count", models.PositiveSmallIntegerField(verbose_name="move count")),
                ("reached_at", models.DateTimeField(verbose_name="posted")),
                ("removed", models.BooleanField(default=False, verbose_name="removed")),
                ("within_par", models.BooleanField(default=False, verbose_name="at or under par")),
                (
                    "same_as_proof",
                    models.BooleanField(default=False, verbose_name="same line as the proof"),
                ),
                (
                    "same_as_another",
                    models.BooleanField(default=False, verbose_name="same line as another player"),
                ),
                ("reviewed", models.BooleanField(default=False, verbose_name="reviewed")),
            ],
            options={
                "verbose_name": "result",
                "verbose_name_plural": "results",
                "permissions": [("review", "Can act at the review desk")],
                "default_permissions": ("view", "delete"),
                "indexes": [
                    models.Index(
                        condition=models.Q(("removed", False)),
                        fields=["day", "move_count", "reached_at", "id"],
                        name="result_in_ranking_order",
                    ),
                    models.Index(fields=["day", "line_hash"], name="result_by_line"),
                    models.Index(
                        condition=models.Q(("removed", True)), fields=["day"], name="result_removed"
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "day"), name="one_result_a_day")
                ],
            },
        ),
    ]

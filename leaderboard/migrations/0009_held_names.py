import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0008_stored_share"),
    ]

    operations = [
        migrations.CreateModel(
            name="HeldName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("player", models.CharField(max_length=64, verbose_name="player")),
                ("name", models.CharField(max_length=800, verbose_name="name")),
                ("day", models.DateField(verbose_name="day")),
                (
                    "held_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="held since"
                    ),
                ),
                (
                    "verdict",
                    models.CharField(
                        choices=[
                            ("waiting", "Name held"),
                            ("passed", "Name passed"),
                            ("declined", "Name turned down"),
                        ],
                        default="waiting",
                        max_length=8,
                    ),
                ),
                ("decided_at", models.DateTimeField(null=True)),
            ],
            options={
                "verbose_name": "held name",
                "verbose_name_plural": "held names",
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="faultcount",
            name="shortest_not_kept",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="rejectedreplay",
            name="copy_in_doubt",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="rejectedreplay",
            name="move_count",
            field=models.PositiveSmallIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="rejectedreplay",
            name="same_as_another",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="result",
            name="copy_in_doubt",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AlterField(
            model_name="decision",
            name="action",
            field=models.CharField(
                choices=[
                    ("mark_reviewed", "Mark as reviewed"),
                    ("reopen", "Put back for review"),
                    ("replay_again", "Replay again"),
                    ("remove", "Remove from the ranking"),
                    ("restore", "Restore to the ranking"),
                    ("pass_name", "Pass the name"),
                    ("decline_name", "Turn the name down"),
                    ("hold_name", "Hold the name again"),
                    ("hide_name", "Hide the name"),
                    ("show_name", "Show the name again"),
                    ("block", "Block the player"),
                    ("unblock", "Unblock the player"),
                    ("delete", "Delete"),
                    ("note", "Note"),
                ],
                max_length=20,
                verbose_name="decision",
            ),
        ),
        migrations.AlterField(
            model_name="decision",
            name="outcome",
            field=models.CharField(
                blank=True,
                choices=[
                    ("ranked", "Ranked"),
                    ("kept", "No shorter than the player’s best"),
                    ("late", "Arrived after the day had closed"),
                    ("barred", "Player blocked or result removed"),
                    ("fails", "Still fails"),
                    ("no_deal", "The day has no deal"),
                    ("undo", "Undoes a decision"),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="decision",
            name="subject",
            field=models.CharField(
                choices=[
                    ("result", "result"),
                    ("rejectedreplay", "rejected replay"),
                    ("restriction", "player"),
                    ("heldname", "name"),
                    ("circle", "a circle’s name"),
                    ("member", "a name in a circle"),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="rejectedreplay",
            name="name",
            field=models.CharField(blank=True, max_length=800, verbose_name="name"),
        ),
        migrations.AlterField(
            model_name="result",
            name="name",
            field=models.CharField(blank=True, max_length=800, verbose_name="name"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("name_held", True)), fields=["player"], name="result_held_by"
            ),
        ),
        migrations.AddIndex(
            model_name="heldname",
            index=models.Index(fields=["verdict", "held_at", "id"], name="held_name_in_turn"),
        ),
        migrations.AddConstraint(
            model_name="heldname",
            constraint=models.UniqueConstraint(
                fields=("player", "name"), name="one_verdict_a_name"
            ),
        ),
    ]

from typing import Any

from django.db import migrations, models
from django.db.models import F, Q
from django.db.models.functions import Lower
from django.utils import timezone

from leaderboard.errors import fault_choices
from leaderboard.results.tally import install_triggers

MARKED = Q(within_par=True) | Q(same_as_proof=True) | Q(same_as_another=True)
REJECTED_INDEXES = [
    models.Index(name="rejected_by_line", fields=["day", "line_hash"]),
    models.Index(Lower("name"), F("day"), F("id"), name="rejected_by_name"),
    models.Index(name="rejected_by_arrival", fields=["arrived_at", "id", "release", "fault"]),
    models.Index(name="rejected_waits", fields=["arrived_at", "id"], condition=Q(reviewed=False)),
]
RESULT_INDEXES = [
    models.Index(name="result_by_day", fields=["day", "id"]),
    models.Index(Lower("name"), F("day"), F("id"), name="result_by_name"),
    *(
        models.Index(name=f"result_{name}", fields=["day", "id"], condition=condition)
        for name, condition in {
            "within_par": Q(within_par=True),
            "same_as_proof": Q(same_as_proof=True),
            "same_as_another": Q(same_as_another=True),
            "line_waits": MARKED & Q(reviewed=False),
            "name_held": Q(name_held=True),
            "name_waits": Q(name_held=True, name_reviewed=False, removed=False),
        }.items()
    ),
]


def add_flag(model: str, name: str) -> migrations.RunSQL:
    """On SQLite, `AddField` would copy the whole table for each new column."""
    field: models.BooleanField[bool, bool] = models.BooleanField(db_default=False, default=False)
    return migrations.RunSQL(
        f"ALTER TABLE leaderboard_{model} ADD COLUMN {name} boolean DEFAULT FALSE NOT NULL",
        f"ALTER TABLE leaderboard_{model} DROP COLUMN {name}",
        state_operations=[migrations.AddField(model, name, field)],
    )


def put_triggers_back(apps: Any, editor: Any) -> None:
    """On the way down, the triggers' own migration fails unless it finds them there."""
    install_triggers(editor.connection.alias)


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0003_unlogged_rate_windows"),
    ]

    operations = [
        migrations.RunPython(migrations.RunPython.noop, put_triggers_back),
        migrations.CreateModel(
            name="Decision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "made_at",
                    models.DateTimeField(default=timezone.now, verbose_name="decided"),
                ),
                ("reviewer", models.CharField(blank=True, max_length=150, verbose_name="reviewer")),
                (
                    "action",
                    models.CharField(
                        choices=[
                            ("mark_reviewed", "Mark as reviewed"),
                            ("replay_again", "Replay again"),
                            ("remove", "Remove from the ranking"),
                            ("restore", "Restore to the ranking"),
                            ("pass_name", "Pass the name"),
                            ("decline_name", "Turn the name down"),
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
                (
                    "outcome",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("ranked", "Ranked"),
                            ("kept", "No shorter than the player’s best"),
                            ("late", "Arrived after the day had closed"),
                            ("barred", "Player blocked or result removed"),
                            ("fails", "Still fails"),
                            ("no_deal", "The day has no deal"),
                        ],
                        max_length=20,
                    ),
                ),
                ("note", models.TextField(blank=True, verbose_name="note")),
                ("player", models.CharField(blank=True, db_index=True, max_length=64)),
                ("tag", models.CharField(blank=True, db_index=True, max_length=4)),
                (
                    "subject",
                    models.CharField(
                        choices=[
                            ("result", "result"),
                            ("rejectedreplay", "rejected replay"),
                            ("restriction", "player"),
                            ("circle", "a circle’s name"),
                            ("member", "a name in a circle"),
                        ],
                        max_length=20,
                    ),
                ),
                ("day", models.DateField(null=True, verbose_name="day")),
            ],
            options={
                "verbose_name": "decision",
                "verbose_name_plural": "decisions",
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="FaultCount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("arrived_on", models.DateField()),
                ("release", models.TextField()),
                (
                    "fault",
                    models.CharField(choices=fault_choices, max_length=20),
                ),
                ("posts", models.PositiveIntegerField(default=0)),
                ("not_kept", models.PositiveIntegerField(default=0)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="rejectedreplay",
            name="network",
            field=models.CharField(blank=True, db_default="", default="", max_length=4),
        ),
        add_flag("rejectedreplay", "wins_now"),
        add_flag("result", "erased"),
        add_flag("result", "name_held"),
        add_flag("result", "name_reviewed"),
        migrations.AlterField(
            model_name="rejectedreplay",
            name="arrived_at",
            field=models.DateTimeField(verbose_name="arrived"),
        ),
        *(migrations.AddIndex("rejectedreplay", index) for index in REJECTED_INDEXES),
        *(migrations.AddIndex("result", index) for index in RESULT_INDEXES),
        migrations.AddIndex(
            model_name="decision",
            index=models.Index(fields=["made_at", "id"], name="decision_by_time"),
        ),
        migrations.AddIndex(
            model_name="decision",
            index=models.Index(fields=["action", "made_at", "id"], name="decision_by_action"),
        ),
        migrations.AddConstraint(
            model_name="faultcount",
            constraint=models.UniqueConstraint(
                fields=("arrived_on", "release", "fault"), name="one_count_a_fault"
            ),
        ),
    ]

"""A later release can change `Result` by an ordinary migration, and ranking goes on."""

import pytest
from django.core.management import call_command
from django.core.management.base import SystemCheckError
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection, migrations, models
from django.db.migrations.loader import MigrationLoader

from leaderboard.models import Result
from tests.leaderboard.player import Player, standings, win

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def add_column():
    """Adds a field to the model, and its column by a migration, as `migrate` runs one."""
    migration = migrations.Migration("9999_add_order", "leaderboard")
    before = MigrationLoader(connection).project_state()

    def add(field):
        migration.operations = [migrations.AddField("result", "order", field.clone())]
        with connection.schema_editor() as editor:
            migration.apply(before.clone(), editor)
        emit_post_migrate_signal(0, False, connection.alias)
        field.contribute_to_class(Result, "order")

    yield add
    Result._meta.local_fields.remove(Result._meta.get_field("order"))
    del Result.order
    Result._meta._expire_cache()
    with connection.schema_editor() as editor:
        migration.unapply(before, editor)
    emit_post_migrate_signal(0, False, connection.alias)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        (models.IntegerField(default=7), 7),
        (models.TextField(db_default="x"), "x"),
        (models.JSONField(default=list), []),
    ],
    ids=["default", "database default", "json"],
)
def test_posts_rank_after_a_column_is_added(clock, add_column, field, value):
    Player("bom").post(win(5), name="봄이")
    add_column(field)
    assert Player("mina").post(win(9), name="Mina").json()["rank"] == 2
    answer = Player("mina").post(win(2)).json()
    assert (answer["rank"], answer["players"]) == (1, 2)
    assert standings() == [(1, "Mina", 2), (2, "봄이", 5)]
    assert [result.order for result in Result.objects.all()] == [value, value]
    call_command("check", "--database", "default")


@pytest.mark.parametrize("event", ["insert", "update", "delete"])
def test_check_reports_a_missing_trigger_and_migrate_mends_the_tally(clock, event):
    Player("jun").post(win(1))
    table = "ON leaderboard_result" if connection.vendor == "postgresql" else ""
    connection.cursor().execute(f"DROP TRIGGER tally_on_{event} {table}")
    Player("bom").post(win(5), name="봄이")
    Player("bom").post(win(3))
    Player("jun").delete_result()
    with pytest.raises(SystemCheckError, match=f"tally_on_{event} is missing"):
        call_command("check", "--database", "default")

    call_command("migrate", verbosity=0, skip_checks=False)
    call_command("check", "--database", "default")
    assert standings() == [(1, "봄이", 3)]

"""On PostgreSQL, counting a post need not wait for the disk: a crash only resets the windows."""

from typing import Any

from django.db import migrations


def stop_logging(apps: Any, editor: Any) -> None:
    if editor.connection.vendor == "postgresql":
        editor.execute("ALTER TABLE leaderboard_ratewindow SET UNLOGGED")


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0002_tally_triggers")]
    operations = [migrations.RunPython(stop_logging, migrations.RunPython.noop)]

"""Which tables a backup holds, and their shape at any point of the migrations' history."""

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from haru_site.backup.format import BackupError

# Apps and models that no backup holds.
LEFT_OUT = {
    # Log-ins and counters: short-lived, and worthless without the secret key.
    "sessions",
    "axes",
    "leaderboard.ratewindow",
    # Triggers rebuild it as the results are restored.
    "leaderboard.tally",
}


def is_left_out(model: type[Model]) -> bool:
    return not LEFT_OUT.isdisjoint({model._meta.app_label, model._meta.label_lower})


def applied_migrations() -> dict[str, str]:
    """The latest migration of each app that the database has had."""
    loader = MigrationLoader(connection)
    latest = {}
    for app, name in loader.applied_migrations:
        if app in loader.migrated_apps and (app, name) not in loader.disk_migrations:
            raise BackupError(f"The database belongs to a later release ({app}.{name}): upgrade.")
    for leaf in loader.graph.leaf_nodes():
        for app, name in loader.graph.forwards_plan(leaf):
            if app == leaf[0] and (app, name) in loader.applied_migrations:
                latest[app] = name
    return latest


def models_at(migrations: dict[str, str]) -> dict[str, type[Model]]:
    """The models that had a table after those migrations, by label."""
    loader = MigrationLoader(None)
    for app, name in migrations.items():
        if (app, name) not in loader.graph.nodes:
            raise BackupError(f"It was made by a later release ({app}.{name}): upgrade.")
    if not migrations:
        return {}
    apps = loader.project_state(list(migrations.items())).apps
    return {
        model._meta.label_lower: model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }

from typing import Any

from django.core.management.commands import migrate

from haru_site.database import migrating


class Command(migrate.Command):
    def get_check_kwargs(self, options: Any) -> dict[Any, Any]:
        """Migrating is what mends a missing trigger, so that check must not stop it."""
        return {}

    def execute(self, *args: Any, **options: Any) -> None:
        """Takes turns with any server that is starting."""
        with migrating():
            super().execute(*args, **options)

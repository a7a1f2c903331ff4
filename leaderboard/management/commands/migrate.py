from typing import Any

from django.core.management.commands import migrate


class Command(migrate.Command):
    def get_check_kwargs(self, options: Any) -> dict[Any, Any]:
        """Migrating is what mends a missing trigger, so that check must not stop it."""
        return {}

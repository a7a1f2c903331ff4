from typing import Any

from haru_site.database import Migrate, migrating


class Command(Migrate):
    def execute(self, *args: Any, **options: Any) -> None:
        """Takes turns with any server that is starting."""
        with migrating():
            super().execute(*args, **options)

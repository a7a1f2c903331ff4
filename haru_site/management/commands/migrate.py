from typing import Any

from haru_site.database import migrating
from leaderboard.management.commands import migrate


class Command(migrate.Command):
    """Runs in turn with any server that is starting."""

    def execute(self, *args: Any, **options: Any) -> None:
        with migrating():
            super().execute(*args, **options)

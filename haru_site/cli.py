"""The `haru` command: Django's command line, ready to work on a new data folder."""

import os
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError
from django.utils import translation

from haru_site import __version__
from haru_site.database import database_name, prepare_database
from leaderboard.errors import cause_of

# Other apps' commands that expect the tables to be there.
NEED_TABLES = {
    "axes_reset",
    "changepassword",
    "clearsessions",
    "createsuperuser",
    "dumpdata",
    "loaddata",
}
INTERRUPTED = 130


def run(arguments: list[str]) -> None:
    if arguments in (["--version"], ["version"]):
        print(f"Haru Solitaire {__version__}")
        return
    # The rest of the disk may be read-only. SQLite reads this variable once, when it is loaded.
    os.environ.setdefault("TMPDIR", str(settings.HARU_DATA_DIR))
    django.setup()
    translation.activate("en")
    command = arguments[0] if arguments and {"-h", "--help"}.isdisjoint(arguments) else "help"
    if command in NEED_TABLES:
        prepare_database()
    execute_from_command_line([sys.argv[0], *arguments])


def database_trouble(error: DatabaseError) -> str:
    setting = "DATABASE_URL" if os.environ.get("DATABASE_URL", "").strip() else "HARU_DATA_DIR"
    return f"Cannot use the database, {database_name()} ({setting}): {cause_of(error)}"


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "haru_site.settings"
    try:
        run(sys.argv[1:])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(database_trouble(error))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)

"""The `haru` command: Django's command line, ready to work on a new data folder."""

import atexit
import gc
import os
import sys
from contextlib import nullcontext

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError, connection
from django.utils import translation

from haru_site import __version__
from haru_site.database import prepare_database, schema_lock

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
    django.setup()
    translation.activate("en")
    command = arguments[0] if arguments and {"-h", "--help"}.isdisjoint(arguments) else "help"
    if command in NEED_TABLES:
        prepare_database()
    with schema_lock() if command == "migrate" else nullcontext():
        execute_from_command_line([sys.argv[0], *arguments])


def database_trouble(error: DatabaseError) -> str:
    where = connection.settings_dict["NAME"] if connection.vendor == "sqlite" else "DATABASE_URL"
    cause = " ".join(str(error).partition("\n")[0].split())
    return f"Cannot use the database ({where}): {cause}"


def main() -> None:
    # Searching Django's modules for garbage, on the way in and out, is a third of a short command.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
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

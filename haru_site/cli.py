"""The `haru` command."""

import os

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "haru_site.settings")
    execute_from_command_line()

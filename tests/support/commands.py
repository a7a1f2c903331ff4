"""Commands run in this process, as the command line would run them."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from django.core.management import execute_from_command_line


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    def refused(self, status, *words):
        """Whether it ended with this status and a single line that has these words."""
        is_one_line = not self.out and self.err.count("\n") == 1
        return self.status == status and is_one_line and all(word in self.err for word in words)


def haru(*arguments, input=b""):
    status = 0
    with (
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as err,
        mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO(input))),
        mock.patch("django.db.connections.close_all"),  # other tests' connections
    ):
        try:
            execute_from_command_line(["haru", *map(str, arguments)])
        except SystemExit as end:
            status = end.code
    return Outcome(status, out.getvalue(), err.getvalue())

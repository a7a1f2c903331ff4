"""A backup takes the place only of one of the same database."""

import os
import pty
import shutil
import subprocess

import pytest

from haru_site.identity import Lineage, may_be_same
from tests.fixtures import RELEASES
from tests.support.server import PATIENCE, Site

UNNAMED = RELEASES[0] / "haru.backup"


def test_a_site_that_starts_afresh_replaces_no_backup_and_a_restored_one_does(tmp_path, postgres):
    nightly = shutil.copy(UNNAMED, tmp_path / "Mon.backup")
    empty = Site(tmp_path / "empty")
    empty.haru("migrate", "--skip-checks")

    def assert_the_empty_site_is_refused():
        before = nightly.read_bytes()
        assert "backup of another database" in empty.haru("backup", nightly).stderr
        assert nightly.read_bytes() == before

    assert_the_empty_site_is_refused()
    on_postgresql = {"DATABASE_URL": postgres.new_database()}
    for site in (Site(tmp_path / "first"), Site(tmp_path / "second", on_postgresql)):
        assert site.haru("restore", nightly).returncode == 0
        assert site.haru("backup", nightly).returncode == 0
    assert_the_empty_site_is_refused()


def test_the_nightly_backup_goes_on_across_an_upgrade(tmp_path):
    nightly = shutil.copy(UNNAMED, tmp_path / "Mon.backup")
    with (tmp_path / "haru.sqlite3").open("wb") as file:
        subprocess.run(["gzip", "-dc", RELEASES[0] / "haru.sqlite3.gz"], stdout=file, check=True)
    site = Site(tmp_path)
    for command in (["backup", nightly], ["migrate"], ["backup", nightly], ["backup", nightly]):
        assert site.haru(*command).returncode == 0


@pytest.mark.parametrize(
    ("one", "other", "is_allowed"),
    [
        ("new", "new", False),
        ("upgraded", "upgraded", False),
        ("restored", "restored", False),
        ("restored", "new", False),
        # The backup from before an upgrade is restored, and meets the nights since.
        ("upgraded", "restored", True),
    ],
)
def test_databases_with_different_tokens(one, other, is_allowed):
    assert may_be_same(Lineage("a", one), Lineage("b", other)) == is_allowed


@pytest.mark.parametrize(("command", "stream"), [("backup", "stdout"), ("restore", "stdin")])
def test_a_terminal_is_refused(tmp_path, command, stream):
    site, ends = Site(tmp_path), pty.openpty()
    done = subprocess.run(
        [*site.command, command, "-"],
        env=site.environment(),
        stderr=subprocess.PIPE,
        text=True,
        timeout=PATIENCE,
        **{stream: ends[1]},
    )
    for end in ends:
        os.close(end)
    assert (done.returncode, "a terminal" in done.stderr) == (1, True)

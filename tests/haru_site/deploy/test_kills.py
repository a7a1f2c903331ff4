"""A start, an upgrade, a restore and a backup are killed, and the next one finishes the job."""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.support.server import ROOT, Site


@pytest.mark.parametrize("jobs", ["starts()", "restores(); backups()"])
def test_at_every_step(tmp_path, database, jobs):
    script = f"from tests.haru_site.deploy.killing import *; {jobs}"
    done = Site(tmp_path, database).haru("shell", "-c", script, env={"PYTHONPATH": str(ROOT)})
    assert done.returncode == 0, done.stderr


def test_a_database_that_an_earlier_release_left_half_upgraded_says_how_to_go_on(tmp_path):
    site = Site(tmp_path)
    site.haru("migrate", "circles", "0001", "--skip-checks")
    with closing(sqlite3.connect(tmp_path / "haru.sqlite3")) as database, database:
        database.execute("DELETE FROM django_migrations WHERE app = 'circles'")
    [line] = site.haru("serve", "--port=0").stderr.splitlines()
    assert site.haru(*re.search("`haru (.*)`", line)[1].split()).returncode == 0
    assert site.haru("migrate", "--skip-checks").returncode == 0

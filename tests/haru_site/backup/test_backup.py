import gzip
import io
import json
import shutil
import sqlite3
import stat
import subprocess
from contextlib import closing

import psycopg
import pytest

from game.days import calendar
from haru_site import restore_mark
from haru_site.backup.format import BackupError, Reader
from haru_site.backup.schema import models_at
from tests.haru_site import sample
from tests.support.api import post, ranking, win
from tests.support.server import PATIENCE, Site

CROWD = 100  # long lines, more than fit in a pipe


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("origin"))
    sample.fill_site(site, CROWD)
    return site


@pytest.fixture(scope="module")
def backup(origin):
    done = origin.haru("backup", origin.data_dir / "haru.backup")
    assert done.returncode == 0, done.stderr
    assert "Backing up: 100%" in done.stderr
    return origin.data_dir / "haru.backup"


@pytest.fixture(scope="module")
def everything(origin):
    return sample.stored(origin)


def restored(site, backup):
    done = site.haru("restore", backup)
    assert done.returncode == 0, done.stderr
    assert "Restoring: 100%" in done.stderr
    return site


def refusal(done):
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr.splitlines()[-1]


def tables_of(site):
    """Besides the mark that a failed restore leaves."""
    if url := site.env.get("DATABASE_URL"):
        with psycopg.connect(url) as database:
            query = "SELECT tablename FROM pg_tables WHERE schemaname='public'"
            rows = database.execute(query).fetchall()
    else:
        with closing(sqlite3.connect(site.data_dir / "haru.sqlite3")) as database:
            rows = database.execute("SELECT name FROM sqlite_master").fetchall()
    return [name for (name,) in rows if name != restore_mark.TABLE]


def edited(backup, edit):
    lines = gzip.decompress(backup.read_bytes()).splitlines(keepends=True)
    return gzip.compress(b"".join(edit(lines)))


def with_header(backup, **changes):
    def edit(lines):
        return [json.dumps(json.loads(lines[0]) | changes).encode() + b"\n", *lines[1:]]

    return edited(backup, edit)


def test_everything_moves_to_postgresql_and_back(
    origin, backup, everything, postgres, tmp_path, today
):
    there = restored(Site(tmp_path / "there", {"DATABASE_URL": postgres.new_database()}), backup)
    back = Site(tmp_path / "back")
    assert back.haru("restore", "-", input=there.haru("backup", "-", input=b"").stdout).stdout
    assert sample.stored(back) == everything

    with origin, there, back:
        first, *others = (ranking(site.url, sample.DAY, "봄이") for site in (origin, there, back))
        assert [row["name"] for row in first["results"]] == ["👨‍👩‍👧", "R&B <b>\\N", "봄이", "", ""]
        assert others == [first, first]
        # New rows get ids after the restored ones.
        assert post(there.url, "newcomer", today, win(today)).status_code == 201


def test_a_backup_of_a_live_site_is_of_one_moment_and_holds_no_post_up(
    backup, everything, database, tmp_path, today
):
    with restored(Site(tmp_path / "live", database), backup) as live:
        command = [*live.command, "backup", "-", "-v0"]
        with subprocess.Popen(command, env=live.environment(), stdout=subprocess.PIPE) as running:
            start = running.stdout.read(4096)  # it has begun, and now waits for us to read on
            assert post(live.url, "meanwhile", today, win(today)).status_code == 201
            assert post(live.url, "meanwhile", today, ["R"]).status_code == 422
            assert running.poll() is None
            (tmp_path / "live.backup").write_bytes(start + running.stdout.read())
            assert running.wait(PATIENCE) == 0
    assert sample.stored(restored(Site(tmp_path / "copy"), tmp_path / "live.backup")) == everything


def test_restore_takes_a_database_with_empty_tables_but_none_with_data(
    backup, everything, database, tmp_path
):
    site = Site(tmp_path, database)
    site.haru("migrate", "--skip-checks")
    restored(site, backup)
    assert "already has data" in refusal(site.haru("restore", backup))
    assert sample.stored(site) == everything


def test_a_backup_from_before_a_migration_is_upgraded(origin, everything, postgres, tmp_path):
    database = {"DATABASE_URL": postgres.new_database()}
    old = Site(shutil.copytree(origin.data_dir, tmp_path / "old", symlinks=True))
    assert old.haru("migrate", "auth", "0011", "--skip-checks").returncode == 0
    assert old.haru("backup", tmp_path / "old.backup").returncode == 0
    new = restored(Site(tmp_path / "new", database), tmp_path / "old.backup")
    assert new.haru("migrate", "--check", "--skip-checks").returncode == 0
    assert sample.stored(new) == everything


def test_a_cut_backup_changes_nothing(backup, database, tmp_path):
    site = Site(tmp_path, database)
    (tmp_path / "cut").write_bytes(backup.read_bytes()[:-4])  # after the last row, even
    assert "cut short" in refusal(site.haru("restore", tmp_path / "cut"))
    assert tables_of(site) == []


def test_no_site_starts_after_a_failed_restore_until_that_is_cancelled(database, tmp_path):
    site = Site(tmp_path / "site", database)
    # As on a platform, whose commands share only PostgreSQL with the site.
    console = Site(tmp_path / "console", database) if database else site
    assert "No such file" in refusal(console.haru("restore", tmp_path / "missing"))
    assert "Run `haru restore` again" in refusal(site.haru("serve", "--port=0"))
    assert console.haru("restore", "--cancel").returncode == 0
    assert site.haru("migrate", "--skip-checks").returncode == 0


def test_a_failed_restore_does_not_stop_a_site_that_has_data(origin, tmp_path):
    assert "No such file" in refusal(origin.haru("restore", tmp_path / "missing"))
    assert origin.haru("migrate", "--skip-checks").returncode == 0


def test_a_foreign_file_changes_nothing(origin, tmp_path):
    site = Site(tmp_path)
    assert "not a file that" in refusal(site.haru("restore", origin.data_dir / "haru.sqlite3"))
    assert tables_of(site) == []


def test_a_row_that_the_database_refuses_changes_nothing(backup, database, tmp_path):
    site = Site(tmp_path, database)
    (tmp_path / "twice").write_bytes(edited(backup, lambda rows: [*rows[:-1], rows[-2]]))
    assert "database refuses" in refusal(site.haru("restore", tmp_path / "twice"))
    assert tables_of(site) == []


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda file: b"", "not a file that"),
        (lambda file: gzip.compress(b'[{"model": "auth.user"}]'), "not a file that"),
        (lambda file: gzip.compress(b"[" * 100_000), "not a file that"),
        (lambda file: file.read_bytes()[:100], "cut short"),
        (lambda file: file.read_bytes()[:50_000], "cut short"),
        (lambda file: file.read_bytes()[:-8] + bytes(8), "damaged"),
        (lambda file: edited(file, lambda lines: lines[:-1]), "cut short"),
        (lambda file: edited(file, lambda lines: [*lines, lines[-1]]), "damaged"),
        (lambda file: with_header(file, version=2), "later release"),
        (lambda file: with_header(file, migrations={"leaderboard": "0999_x"}), "later release"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(backup, spoil, reason):
    def read_through(file):
        reader = Reader(file)
        models_at(reader.header.migrations)
        for table in reader.header.tables:
            list(reader.rows(table))
        reader.finish()

    with pytest.raises(BackupError, match=reason):
        read_through(io.BytesIO(spoil(backup)))


def test_a_backup_is_private_and_replaces_only_another_backup(origin, backup):
    assert origin.haru("backup", backup).returncode == 0
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    database = origin.data_dir / "haru.sqlite3"
    assert "not a backup" in refusal(origin.haru("backup", database))
    assert database.read_bytes().startswith(b"SQLite")


def test_a_backup_to_a_link_goes_where_that_leads(origin, tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "elsewhere")
    assert origin.haru("backup", tmp_path / "link").returncode == 0
    assert Reader(io.BytesIO((tmp_path / "elsewhere").read_bytes())).header.rows > CROWD


def test_a_mistaken_data_folder_gives_no_empty_backup(tmp_path):
    done = Site(tmp_path / "mistake").haru("backup", tmp_path / "haru.backup")
    assert "No site has used the database" in refusal(done)
    assert not list(tmp_path.glob("haru.backup*"))


def test_added_days_travel_with_the_backup_and_overwrite_no_others(tmp_path):
    origin, new = Site(tmp_path / "origin"), Site(tmp_path / "new")
    origin.haru("migrate", "--skip-checks")
    (origin.data_dir / calendar.EXTENSION_NAME).write_text("2100-01-01 -\n2100-01-02 -\n2100-01-0")
    origin.haru("backup", tmp_path / "haru.backup")

    new.data_dir.mkdir()
    added = new.data_dir / calendar.EXTENSION_NAME
    added.write_text("2099-01-01 -\n")
    assert str(added) in refusal(new.haru("restore", tmp_path / "haru.backup"))
    assert (added.read_text(), tables_of(new)) == ("2099-01-01 -\n", [])

    added.unlink()
    restored(new, tmp_path / "haru.backup")
    assert added.read_text() == "2100-01-01 -\n2100-01-02 -\n"

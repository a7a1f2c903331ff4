"""`haru` on a new data folder, and the starts that cannot succeed."""

import socket
import stat
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.support.api import get
from tests.support.server import HARU, Site, free_port

BEHIND_HTTPS = {
    "HARU_HTTPS": "on",
    "HARU_TRUSTED_PROXIES": "1",
    "HARU_ALLOWED_HOSTS": "solitaire.example.org",
    "HARU_OPERATOR": "봄이네",
    "HARU_CONTACT": "haru@example.org",
}


@pytest.fixture
def new(tmp_path, no_warning):
    return Site(tmp_path / "not" / "there" / "yet", no_warning)


def assert_stops_with_one_line(done, *named):
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    assert all(str(name) in line for name in named), line


def test_the_first_admin_can_be_made_on_a_new_folder_and_is_answered_in_english(new):
    done = new.create_admin("keeper")
    assert (done.stdout, done.stderr) == ("Superuser created successfully.\n", "")
    assert "That username is already taken" in new.create_admin("keeper").stderr


def test_migrate_works_on_a_new_folder_and_no_migration_is_missing(new):
    assert "Applying leaderboard.0001_initial... OK" in new.haru("migrate").stdout
    assert stat.S_IMODE((new.data_dir / "haru.sqlite3").stat().st_mode) == 0o600
    assert new.haru("makemigrations", "--check", "--dry-run").stdout == "No changes detected\n"


def test_the_secret_key_is_generated_once_and_kept_private(new):
    show = ("shell", "-v0", "-c", "from django.conf import settings; print(settings.SECRET_KEY)")
    first = new.haru(*show).stdout
    assert len(first) > 50
    assert new.haru(*show).stdout == first
    assert stat.S_IMODE(new.data_dir.stat().st_mode) == 0o700
    assert stat.S_IMODE((new.data_dir / "secret-key").stat().st_mode) == 0o600


def test_behind_https_the_deployment_check_is_clean(new):
    done = new.haru("check", "--deploy", env=BEHIND_HTTPS)
    assert (done.stdout, done.stderr) == ("System check identified no issues (2 silenced).\n", "")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://localhost/haru"),
        ("HARU_ALLOWED_HOSTS", "https://solitaire.example.org"),
        ("HARU_TRUSTED_PROXIES", "yes"),
        ("HARU_RATE_LIMIT", "60"),
        ("HARU_DATA_DIR", "'/srv/haru'"),
        ("HARU_HTTPS", "on"),  # with no proxy
    ],
)
def test_a_bad_setting_stops_the_start(new, name, value):
    assert_stops_with_one_line(new.haru("serve", "--port=0", env={name: value}), name)


def test_a_port_in_use_stops_the_start(new):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_stops_with_one_line(new.haru("serve", "--port", port), port, "in use")


@pytest.mark.parametrize("option", ["--workers=0", "--port=70000"])
def test_an_impossible_option_stops_the_start(new, option):
    assert_stops_with_one_line(new.haru("serve", option), *option.split("="))


def test_a_data_folder_that_cannot_be_written_stops_the_start(tmp_path):
    (tmp_path / "a-file").touch()  # unlike a permission, this stops root too
    site = Site(tmp_path / "a-file" / "data")
    assert_stops_with_one_line(site.haru("serve", "--port=0"), "HARU_DATA_DIR", site.data_dir)


def test_a_database_that_is_away_stops_the_start(new):
    away = {"DATABASE_URL": f"postgres://haru:hunter2@127.0.0.1:{free_port()}/haru"}
    done = new.haru("serve", "--port=0", env=away)
    assert_stops_with_one_line(done, "DATABASE_URL", "refused")
    assert "hunter2" not in done.stderr


def test_a_file_that_is_no_database_stops_the_start(tmp_path):
    (tmp_path / "haru.sqlite3").write_text("a shopping list\n" * 20)
    done = Site(tmp_path).haru("serve", "--port=0")
    assert_stops_with_one_line(done, tmp_path / "haru.sqlite3", "not a database")


def test_servers_may_start_at_the_same_moment_on_an_empty_database(tmp_path, database, no_warning):
    sites = [Site(tmp_path, database | no_warning) for _ in range(3)]
    with ExitStack() as stack:
        for site in sites:
            site.launch()
            stack.callback(site.stop)
        for site in sites:
            site.wait_until_serving()
            assert (get(f"{site.url}/healthz").text, site.log) == ("ok\n", "")


def test_a_postgresql_database_that_is_not_in_utf8_stops_the_start(new, postgres):
    url = postgres.new_database("ENCODING 'SQL_ASCII' TEMPLATE template0")
    done = new.haru("serve", "--port=0", env={"DATABASE_URL": url})
    assert_stops_with_one_line(done, "DATABASE_URL", "SQL_ASCII", "--encoding=UTF8")


def test_an_old_sqlite_stops_the_start_and_fails_the_check(tmp_path):
    program = "import sqlite3; sqlite3.dbapi2.sqlite_version_info = (3, 34, 1); import manage"
    site = Site(tmp_path, command=(sys.executable, "-c", f"{program}; manage.main()"))
    assert_stops_with_one_line(site.haru("serve", "--port=0"), "SQLite 3.35", "3.34.1")
    assert "haru_site.E001" in site.haru("check").stderr


def test_a_damaged_table_of_days_stops_the_start(new, tmp_path):
    (tmp_path / "days.txt").write_text("2026-01-01 nonsense\n")
    done = new.haru("serve", "--port=0", env={"HARU_DAYS_TABLE": tmp_path / "days.txt"})
    assert_stops_with_one_line(done, "game.E001", "days.txt")


def test_it_serves_both_families_on_the_platforms_port_and_names_its_database(tmp_path):
    port = free_port()
    command = [*HARU, "serve", "--host", "::"]
    hosts = {"HARU_ALLOWED_HOSTS": "127.0.0.1,[::1],하루.한국"}
    site = Site(tmp_path, {"PORT": port} | hosts)
    site.use_shared_static_files()
    with subprocess.Popen(command, env=site.environment(), stdout=subprocess.PIPE) as server:
        try:
            assert f":{port}/".encode() in server.stdout.readline()
            assert f"SQLite at {tmp_path}/haru.sqlite3".encode() in server.stdout.readline()
            assert all(get(f"http://{host}:{port}/").ok for host in ("127.0.0.1", "[::1]"))
            assert get(f"http://127.0.0.1:{port}/", headers={"Host": "하루.한국".encode("idna")}).ok
        finally:
            server.terminate()


def test_a_port_that_cannot_be_read_stops_the_start(new):
    assert_stops_with_one_line(new.haru("serve", env={"PORT": "tcp://10.0.0.1:80"}), "PORT")


def test_a_settings_file_keeps_a_hosts_address_whole_for_every_command(new, postgres, tmp_path):
    url = postgres.new_database()
    (tmp_path / "haru.env").write_text(f"DATABASE_URL={url}?sslmode=disable&connect_timeout=9\n")
    new.env["HARU_ENV_FILE"] = str(tmp_path / "haru.env")
    new.create_admin("keeper")
    made = new.haru("backup", tmp_path / "haru.backup")
    assert f"from PostgreSQL {url.rpartition('/')[2]} at 127.0.0.1" in made.stdout
    assert not (new.data_dir / "haru.sqlite3").exists()


def test_a_command_points_out_a_misspelt_setting(new):
    done = new.haru("check", env={"HARU_ALLOWED_HOST": "solitaire.example.org"})
    assert (done.returncode, "Did you mean HARU_ALLOWED_HOSTS?" in done.stderr) == (0, True)

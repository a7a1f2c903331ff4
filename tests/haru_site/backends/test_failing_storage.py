"""The storage fails under a running site: no win is acknowledged, and the site says why."""

import errno
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from haru_site.static.collect import hashed_files
from tests.support.api import get, post, ranking, win
from tests.support.mounts import after_mounting, as_seen_by, needs_linux
from tests.support.pgbouncer import pgbouncer
from tests.support.server import SHARED_STATIC_FILES, Site, wait_until

NO_LIMIT = {"HARU_RATE_LIMIT": "off", "HARU_TRUSTED_PROXIES": 1}
# `haru` with less patience for a silent PostgreSQL, to keep the test short.
IMPATIENT_HARU = """
from haru_site.backends.postgresql import base
from haru_site.cli import main
base.PATIENCE_SECONDS, base.PAUSE_SECONDS, base.CANCEL_SECONDS = 1.5, 0.5, 0.5
main()
"""


def statuses_of_posts(site, day, players):
    """All at once and from several addresses, so that each of the server's threads gets some."""

    def send(number):
        sender = {"X-Forwarded-For": f"192.0.2.{number % 8}"}
        return post(site.url, number, day, win(day), headers=sender).status_code

    with ThreadPoolExecutor(len(players)) as senders:
        return set(senders.map(send, players))


def health(site):
    answer = get(f"{site.url}/healthz")
    return answer.status_code, answer.text


def test_files_that_are_moved_or_replaced_take_no_win_until_they_are_back(tmp_path, today):
    with Site(tmp_path, NO_LIMIT) as site:
        assert post(site.url, "first", today, win(today)).status_code == 201
        for name in ("haru.sqlite3", "haru.sqlite3-wal"):
            file = tmp_path / name
            away = file.rename(tmp_path / "away")
            assert statuses_of_posts(site, today, range(8)) == {503}
            assert not file.exists()  # An empty one would pass for the database at the next start.

            shutil.copy(away, file)
            assert statuses_of_posts(site, today, range(8)) == {503}
            status, reason = health(site)
            assert (status, "removed or replaced" in reason) == (503, True)
            away.replace(file)

        assert statuses_of_posts(site, today, range(8)) == {201}
        assert health(site) == (200, "ok\n")
        assert f"{tmp_path / 'haru.sqlite3'} or its log was removed" in site.log
        site.kill()
        assert ranking(site.start().url, today)["players"] == 9


def test_with_the_data_folder_gone_all_that_needs_it_answers_503(tmp_path, today):
    folder = tmp_path / "data"
    with Site(folder) as site, (folder / "stderr.log").open() as log:
        assert post(site.url, "first", today, win(today)).status_code == 201
        shutil.rmtree(folder)
        style = next(file for file in hashed_files(SHARED_STATIC_FILES) if file.suffix == ".css")

        assert post(site.url, "second", today, win(today)).status_code == 503
        assert get(f"{site.url}/static/{style.relative_to(SHARED_STATIC_FILES)}").status_code == 503
        status, reason = health(site)
        assert (status, "data folder" in reason) == (503, True)
        assert f"{style.name} is gone" in log.read().replace(".gz", "").replace(".br", "")
        assert not folder.exists()


@needs_linux
def test_a_full_disk_is_named_and_the_site_recovers_once_there_is_room(tmp_path, today):
    mounts = (
        f"mount -t tmpfs -o size=8m tmpfs {tmp_path}/disk; ln -s {tmp_path}/static {tmp_path}/disk"
    )
    (tmp_path / "disk").mkdir()
    settings = NO_LIMIT | {"HARU_DATA_DIR": tmp_path / "disk"}
    with Site(tmp_path, settings, command=after_mounting(mounts)) as site:
        filler = as_seen_by(site, tmp_path / "disk" / "filler")
        with pytest.raises(OSError, match=os.strerror(errno.ENOSPC)):
            filler.write_bytes(bytes(8 << 20))
        assert health(site) == (503, "The disk of the data folder is full.\n")
        statuses = [post(site.url, number, today, win(today)).status_code for number in range(20)]
        assert statuses[-1] == 503

        filler.unlink()
        assert health(site) == (200, "ok\n")
        assert ranking(site.url, today)["players"] == statuses.count(201)


def test_a_database_that_reads_but_takes_no_write_is_unhealthy(tmp_path, postgres, today):
    """Hosts make a database read-only when it outgrows its plan."""
    url = postgres.new_database()
    name = url.rpartition("/")[2]

    def set_read_only(state):
        with psycopg.connect(postgres.url("postgres"), autocommit=True) as admin:
            admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {state}")
            ends = "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = %s"
            admin.execute(ends, [name])

    with Site(tmp_path, {"DATABASE_URL": url}) as site:
        set_read_only("on")
        assert post(site.url, "first", today, win(today)).status_code == 503
        status, reason = health(site)
        assert (status, "read-only" in reason) == (503, True)
        [line] = site.haru("serve", "--port=0").stderr.splitlines()
        assert "read-only" in line

        set_read_only("off")
        assert health(site) == (200, "ok\n")


@pytest.mark.parametrize("pooled", [False, True])
def test_a_frozen_postgresql_is_given_up_and_taken_up_again(tmp_path, own_postgres, today, pooled):
    """The clients wait far longer than the server does: any answer at all shows it gave up."""
    postgres = own_postgres
    with pgbouncer(postgres, size=4) as through_the_pool:
        settings = NO_LIMIT | {
            "DATABASE_URL": through_the_pool if pooled else postgres.new_database()
        }
        with Site(tmp_path, settings, command=(sys.executable, "-c", IMPATIENT_HARU)) as site:
            assert statuses_of_posts(site, today, range(8)) == {201}
            with postgres.frozen():
                assert statuses_of_posts(site, today, range(8, 48)) == {503}
                assert health(site) == (503, "The database does not answer.\n")
                assert get(site.url).ok
            assert "does not answer in time" in site.log
            wait_until(lambda: health(site)[0] == 200, "the site to recover")
            assert post(site.url, "later", today, win(today)).status_code == 201


@pytest.mark.parametrize("pooled", [False, True])
def test_statements_that_wait_for_a_lock_end_with_their_503(tmp_path, postgres, today, pooled):
    waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = %s::regclass"
    with pgbouncer(postgres, size=5) as through_the_pool:
        direct = postgres.url(through_the_pool.rpartition("/")[2])
        settings = NO_LIMIT | {"DATABASE_URL": through_the_pool if pooled else direct}
        site = Site(tmp_path, settings, command=(sys.executable, "-c", IMPATIENT_HARU))
        with site, psycopg.connect(direct) as holder:
            holder.execute("LOCK TABLE leaderboard_result IN EXCLUSIVE MODE")
            assert statuses_of_posts(site, today, range(4)) == {503}
            wait_until(
                lambda: holder.execute(waiting, ["leaderboard_result"]).fetchone() == (0,),
                "the statements to be cancelled",
            )
            holder.commit()
            wait_until(lambda: health(site)[0] == 200, "the site to recover")
            assert ranking(site.url, today)["players"] == 0

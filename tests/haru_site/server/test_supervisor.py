import psutil

from tests.haru_site.server.connections import (
    is_refused,
)
from tests.support.api import get
from tests.support.server import Site, wait_until


def workers_of(site, count):
    def all_there():
        children = psutil.Process(site.process.pid).children()
        alive = [child for child in children if child.status() != psutil.STATUS_ZOMBIE]
        return len(alive) == count and alive

    return wait_until(all_there, f"{count} workers")


def test_a_dead_worker_is_replaced_and_none_outlives_the_supervisor(tmp_path):
    with Site(tmp_path, workers=2) as site:
        victim, _ = workers_of(site, 2)
        victim.kill()
        wait_until(lambda: f"Worker {victim.pid} ended" in site.log, "the supervisor to notice")
        assert victim not in workers_of(site, 2)
        assert get(f"{site.url}/healthz").ok

        site.process.kill()
        wait_until(lambda: is_refused(site), "the workers to leave")

"""The site behind PgBouncer in transaction mode, where no session lasts beyond a transaction."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import requests

from tests.support.api import post, ranking, win
from tests.support.pgbouncer import pgbouncer
from tests.support.server import ADMIN_PASSWORD, ROOT, Site


def test_servers_start_together_and_again_on_a_pool_of_one(tmp_path, postgres, no_warning, today):
    with pgbouncer(postgres, size=1) as url, ExitStack() as stack:
        sites = [Site(tmp_path, {"DATABASE_URL": url} | no_warning) for _ in range(2)]
        for site in sites:
            site.launch()
            stack.callback(site.stop)
        for number, site in enumerate(sites):
            site.wait_until_serving()
            assert post(site.url, number, today, win(today)).status_code == 201
        site.stop()
        assert ranking(site.start().url, today)["players"] == 2
        assert site.log == ""


def test_posts_the_admin_a_backup_and_its_restore_work(tmp_path, postgres, no_warning, today):
    with pgbouncer(postgres, size=3) as url, pgbouncer(postgres, size=3) as empty:
        site = Site(tmp_path, {"DATABASE_URL": url} | no_warning)
        site.create_admin("keeper")
        with site, requests.Session() as browser:
            for number in range(10):
                assert post(site.url, number, today, win(today, number)).status_code == 201
            assert post(site.url, "clumsy", today, ["R"]).status_code == 422

            browser.trust_env = False
            token = browser.get(f"{site.url}/admin/login/").cookies["csrftoken"]
            form = {"username": "keeper", "password": ADMIN_PASSWORD, "csrfmiddlewaretoken": token}
            # A user's form lists the permissions through `iterator()`, outside a transaction.
            page = browser.post(f"{site.url}/admin/login/?next=/admin/auth/user/1/change/", form)
            assert (page.status_code, "user_permissions" in page.text) == (200, True)

            made = site.haru("backup", tmp_path / "haru.backup")
            assert f"from PostgreSQL {url.rpartition('/')[2]} at 127.0.0.1" in made.stdout
            before = ranking(site.url, today)
            assert site.log == ""

        site.env["DATABASE_URL"] = empty
        assert site.haru("restore", tmp_path / "haru.backup").returncode == 0
        with site:
            assert ranking(site.url, today) == before


def test_six_workers_are_served_by_the_pool_that_the_docs_give(tmp_path, postgres, today):
    [pool] = re.findall("```ini\n(.*?)```", (ROOT / "docs/operating.md").read_text("utf-8"), re.S)

    def send(number):
        sender = {"X-Forwarded-For": f"192.0.2.{number}"}
        return post(site.url, number, today, win(today), headers=sender).status_code

    with pgbouncer(postgres, pool=pool) as url:
        settings = {"DATABASE_URL": f"{url}?pgbouncer=true", "HARU_TRUSTED_PROXIES": 1}
        with Site(tmp_path, settings, workers=6) as site, ThreadPoolExecutor(50) as senders:
            assert set(senders.map(send, range(100))) == {201}

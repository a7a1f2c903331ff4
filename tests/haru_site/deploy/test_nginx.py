"""The nginx example in front of two servers that share one PostgreSQL."""

import re
import sys
from contextlib import contextmanager
from datetime import timedelta

import pytest
import requests

from game.days import calendar
from tests.haru_site import sample
from tests.support.api import get, key_of, post, win
from tests.support.nginx import nginx
from tests.support.server import ADMIN_PASSWORD, Site, wait_until

LIMIT = 20
BEHIND_NGINX = {
    "HARU_HTTPS": "on",
    "HARU_TRUSTED_PROXIES": "1",
    "HARU_SECRET_KEY": "the same on both servers",
    "HARU_RATE_LIMIT": f"{LIMIT}/hour",
}
# `haru` with its clock set to the time that a file gives, whenever it looks.
HARU_BY_A_FILE = """
import datetime, pathlib, sys
from django.utils import timezone
from haru_site.cli import main
clock = pathlib.Path(sys.argv.pop(1))
timezone.now = lambda: datetime.datetime.fromisoformat(clock.read_text())
main()
"""


@contextmanager
def deployed(folder, postgres, **options):
    settings = BEHIND_NGINX | {"DATABASE_URL": postgres.new_database()}
    with (
        Site(folder / "first", settings, **options) as first,
        Site(folder / "second", settings, **options) as second,
        nginx(first, second) as proxy,
    ):
        proxy.servers = first, second
        yield proxy


@pytest.fixture(scope="module")
def proxy(tmp_path_factory, postgres):
    folder = tmp_path_factory.mktemp("nginx")
    (folder / "second" / "static").mkdir(parents=True)
    (folder / "second" / "static" / "next-release.css").touch()
    with deployed(folder, postgres) as running:
        yield running


def fetch(proxy, path, **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return get(proxy.url + path, headers=named, verify=proxy.certificate)


def test_each_language_is_cached_apart(proxy):
    readers = [("ko-KR", "/guide/", "ko"), ("en", "/guide/", "en"), ("en", "/guide/?lang=ko", "ko")]
    for accepted, path, language in readers:

        def cached_page(accepted=accepted, path=path, language=language):
            page = fetch(proxy, path, Accept_Language=accepted)
            assert f'<html lang="{language}"' in page.text
            assert "Set-Cookie" not in page.headers
            return page.headers["X-Cache"] == "HIT"

        wait_until(cached_page, "a page from the cache")


def test_static_files_are_cached_by_encoding(proxy):
    path = re.search(r'/static/[^"]+\.js', fetch(proxy, "/").text)[0]
    answers = [fetch(proxy, path, Accept_Encoding=each) for each in ("br", "gzip", "br", "gzip")]
    assert [answer.headers["Content-Encoding"] for answer in answers] == ["br", "gzip"] * 2
    assert [answer.headers["X-Cache"] for answer in answers] == ["MISS", "MISS", "HIT", "HIT"]


def test_a_static_file_that_only_one_server_has_yet_is_found(proxy):
    assert [fetch(proxy, "/static/next-release.css").status_code for _ in range(4)] == [200] * 4


@pytest.mark.parametrize("path", ["/admin/login/", "/healthz"])
def test_the_admin_and_the_health_check_are_never_cached(proxy, path):
    assert [fetch(proxy, path).headers["X-Cache"] for _ in range(2)] == ["MISS", "MISS"]


def test_plain_http_leads_to_https_for_this_host_alone(proxy):
    assert get(proxy.plain_url).headers["Location"].startswith("https://")
    assert fetch(proxy, "/").headers["Strict-Transport-Security"] == "max-age=31536000"


def test_an_admin_logs_in_and_stays_so_on_either_server(proxy):
    proxy.servers[0].create_admin("keeper")
    with requests.Session() as browser:
        browser.trust_env, browser.verify = False, proxy.certificate
        token = browser.get(f"{proxy.url}/admin/login/").cookies["csrftoken"]
        form = {"username": "keeper", "password": ADMIN_PASSWORD, "csrfmiddlewaretoken": token}
        browser.post(f"{proxy.url}/admin/login/?next=/admin/", form, headers={"Origin": proxy.url})
        pages = [browser.get(f"{proxy.url}/admin/", allow_redirects=False) for _ in range(4)]
        assert [page.status_code for page in pages] == [200] * 4
        assert all(cookie.secure for cookie in browser.cookies)


def test_a_day_in_the_life_of_two_servers(tmp_path, postgres):
    """They share the rate limit, stand in for each other, and turn the day through the cache."""
    day, clock = sample.DAY, tmp_path / "clock"
    clock.write_text((calendar.ends_at(day) - timedelta(seconds=3)).isoformat())
    command = (sys.executable, "-c", HARU_BY_A_FILE, str(clock))
    with deployed(tmp_path, postgres, command=command) as proxy:

        def send(number):
            claimed = {"X-Forwarded-For": f"198.51.100.{number}"}  # nginx adds the true one
            options = {"headers": claimed, "verify": proxy.certificate}
            return post(proxy.url, number, day, win(day), **options).status_code

        assert {send(number) for number in range(LIMIT // 2)} == {201}
        proxy.servers[0].kill()
        assert {send(number) for number in range(LIMIT // 2, LIMIT)} == {201}
        assert send(LIMIT) == 429

        wait_until(lambda: fetch(proxy, "/").headers["X-Cache"] == "HIT", "a page from the cache")
        evening = fetch(proxy, "/")
        assert f'"{day}"' in evening.text
        assert "s-maxage=2" in evening.headers["Cache-Control"].split(", ")
        clock.write_text(calendar.ends_at(day).isoformat())
        tomorrow = f'"{day + timedelta(days=1)}"'
        wait_until(lambda: tomorrow in fetch(proxy, "/").text, "the cached page to run out")

        proxy.servers[1].kill()
        assert {fetch(proxy, path).status_code for path in ("/join/SECRET/", "/me/")} == {502}
        wait_until(lambda: proxy.log.read_text().count(" 502 ") >= 2, "the failures' lines")
        log = proxy.log.read_text()
        assert not [word for word in ("SECRET", "client", "198.51.", key_of(0)) if word in log]

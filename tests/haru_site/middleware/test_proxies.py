"""A proxy that is not set up right is named in the log."""

from contextlib import contextmanager

import pytest
import requests

from haru_site.middleware import proxies
from tests.support.daemons import running
from tests.support.server import ADMIN_PASSWORD, Site, free_port, wait_until

CADDYFILE = """
{{
	admin off
	auto_https disable_redirects
	skip_install_trust
	storage file_system {folder}
}}
https://localhost:{port} {{
	bind 127.0.0.1
	reverse_proxy 127.0.0.1:{upstream} {{
		{mistake}
	}}
}}
"""


@pytest.fixture(autouse=True)
def nothing_logged_yet():
    proxies.last_logged.clear()


@contextmanager
def behind_caddy(site, folder, mistake=""):
    """Yields a browser, and the site's address through the proxy."""
    port = free_port()
    folder.mkdir()
    text = CADDYFILE.format(folder=folder, port=port, upstream=site.port, mistake=mistake)
    (folder / "Caddyfile").write_text(text)
    with (
        running("caddy", "run", port=port, cwd=folder, env={"HOME": str(folder)}),
        requests.Session() as browser,
    ):
        wait_until(lambda: list(folder.rglob("localhost.json")), "a certificate")
        browser.trust_env, browser.verify = False, str(folder / "pki/authorities/local/root.crt")
        url = f"https://localhost:{port}"
        wait_until(lambda: answers(browser, f"{url}/healthz"), "Caddy to use it")
        yield browser, url


def answers(browser, url):
    try:
        return browser.get(url).ok
    except requests.exceptions.SSLError:
        return False


def log_in(browser, url):
    token = browser.get(f"{url}/admin/login/").cookies["csrftoken"]
    form = {"username": "keeper", "password": ADMIN_PASSWORD, "csrfmiddlewaretoken": token}
    return browser.post(f"{url}/admin/login/", form, headers={"Origin": url})


def test_an_https_proxy_that_the_site_was_not_told_of(tmp_path):
    with Site(tmp_path) as site, behind_caddy(site, tmp_path / "caddy") as (browser, url):
        refusal = log_in(browser, url)
        assert (refusal.status_code, "DEBUG" in refusal.text) == (403, False)
        assert "HARU_TRUSTED_PROXIES is 0" in site.log


def test_a_proxy_that_drops_the_port_or_the_scheme(tmp_path):
    with Site(tmp_path, {"HARU_TRUSTED_PROXIES": 1, "HARU_HTTPS": "on"}) as site:
        with behind_caddy(site, tmp_path / "one", "header_up Host {host}") as (browser, url):
            assert log_in(browser, url).status_code == 403
        assert "pass Host on as it is, with its port" in site.log
        assert "X-Forwarded-Proto" not in site.log

        mistake = "header_up -X-Forwarded-Proto"
        with (
            behind_caddy(site, tmp_path / "two", mistake) as (browser, url),
            pytest.raises(requests.TooManyRedirects),
        ):
            browser.get(url)
        assert site.log.count("X-Forwarded-Proto") == 1


@pytest.mark.parametrize(
    ("trusted", "headers", "advice"),
    [
        (0, {}, None),
        (0, {"X-Forwarded-For": "198.51.100.7"}, proxies.UNTRUSTED),
        (1, {}, None),  # a look from the machine itself
        (1, {"X-Forwarded-For": "198.51.100.7"}, None),
        (1, {"X-Forwarded-Proto": "https"}, proxies.TOO_FEW_ADDRESSES),
        (2, {"X-Forwarded-For": "198.51.100.7"}, proxies.TOO_FEW_ADDRESSES),
        (2, {"X-Forwarded-For": "198.51.100.7, 192.0.2.1"}, None),
    ],
)
def test_forwarded_addresses_that_do_not_match_the_setting_are_logged_once(
    client, settings, caplog, trusted, headers, advice
):
    settings.HARU_TRUSTED_PROXIES = trusted
    for _ in range(2):
        assert client.get("/robots.txt", headers=headers).status_code == 200
    assert caplog.messages == ([advice] if advice else [])


def test_a_stale_form_is_not_blamed_on_a_proxy(client, caplog):
    client.handler.enforce_csrf_checks = True
    refusal = client.post("/admin/login/?lang=en", headers={"Origin": "http://testserver"})
    assert (refusal.status_code, "reload the page" in refusal.text) == (403, True)
    assert "proxy" not in caplog.text

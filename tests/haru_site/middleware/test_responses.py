"""What the site's middleware does to every answer."""

import gzip
from datetime import UTC, datetime

import pytest
import time_machine

GAME_PAGES = ["/", "/d/2026-01-01/", "/guide/", "/privacy/", "/no/such/page/"]
POLICY = {
    "default-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
}


@pytest.mark.parametrize("path", [*GAME_PAGES, "/ranking/", "/admin/", "/admin/auth/user/"])
def test_every_page_has_the_strict_content_security_policy(admin_client, path):
    assert set(admin_client.get(path)["Content-Security-Policy"].split("; ")) == POLICY


@pytest.mark.parametrize("path", GAME_PAGES)
def test_a_game_page_needs_no_database_and_ignores_cookies(client, path):
    client.cookies["sessionid"] = "x" * 32
    response = client.get(path)  # pytest-django fails any query here
    assert response.status_code in (200, 404)
    assert not response.cookies
    assert "Cookie" not in response["Vary"]


@pytest.mark.parametrize(
    ("accepted", "encoding", "decode"),
    [
        ("gzip, deflate, br, zstd", "gzip", gzip.decompress),
        ("identity", None, bytes),
    ],
)
def test_a_page_is_compressed_as_the_reader_can_take_it(client, accepted, encoding, decode):
    response = client.get("/guide/", headers={"Accept-Encoding": accepted})
    assert response.get("Content-Encoding") == encoding
    assert "Accept-Encoding" in response["Vary"]
    assert int(response["Content-Length"]) == len(response.content)
    assert decode(response.content) == client.get("/guide/").content


def test_a_page_with_secrets_is_not_compressed(admin_client):
    response = admin_client.get("/admin/auth/user/", headers={"Accept-Encoding": "gzip, br"})
    assert b"csrfmiddlewaretoken" in response.content


@pytest.mark.django_db
def test_healthz_answers_a_load_balancer_that_asks_by_address_over_plain_http(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    response = client.get("/healthz", headers={"Host": "192.0.2.7:8000"})
    assert (response.status_code, response["Cache-Control"]) == (200, "no-store")
    assert client.get("/", headers={"Host": "192.0.2.7:8000"}).status_code == 400


@pytest.mark.django_db
@time_machine.travel(datetime(2199, 1, 1, tzinfo=UTC))
def test_healthz_fails_once_the_table_has_run_out(client):
    response = client.get("/healthz")
    assert (response.status_code, response.text) == (
        503,
        "Today is not within the table of days.\n",
    )

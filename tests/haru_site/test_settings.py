"""What the settings make true of every page."""

import pytest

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

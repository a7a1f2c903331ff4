from urllib.robotparser import RobotFileParser


def test_crawlers_get_the_game_and_an_invitations_preview_but_no_names(client):
    answer = client.get("/robots.txt")
    assert answer["Content-Type"] == "text/plain"
    rules = RobotFileParser()
    rules.parse(answer.text.splitlines())
    opened = ["/", "/d/2026-01-01/", "/guide/", "/privacy/", "/join/abc/", "/manifest.webmanifest"]
    closed = ["/admin/", "/api/v1/me/", "/ranking/2026-01-01/", "/me/", "/link/", "/circles/"]
    assert [path for path in opened + closed if rules.can_fetch("*", path)] == opened

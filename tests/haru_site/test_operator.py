"""Who runs the site, and what crawlers are told."""

from urllib.robotparser import RobotFileParser

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from haru_site.checks import check_operator


def contact_line():
    with translation.override("en"):
        return " ".join(render_to_string("haru_site/_contact.html").split())


@pytest.mark.parametrize(
    ("contact", "link"),
    [
        ("haru@example.org", 'href="mailto:haru@example.org"'),
        ("https://example.org/@haru?a=1&b=2", 'href="https://example.org/@haru?a=1&amp;b=2"'),
    ],
)
def test_the_operator_is_shown_as_text_with_a_link_to_them(settings, contact, link):
    settings.HARU_OPERATOR, settings.HARU_CONTACT = "<b>R&B</b>", contact
    assert "Run by &lt;b&gt;R&amp;B&lt;/b&gt;" in contact_line()
    assert link in contact_line()
    assert check_operator() == []


def test_with_no_operator_nothing_is_shown_and_the_deployment_check_warns():
    assert contact_line() == ""
    assert [warning.msg.split()[0] for warning in check_operator()] == [
        "HARU_OPERATOR",
        "HARU_CONTACT",
    ]


def test_crawlers_get_the_game_and_an_invitations_preview_but_no_names(client):
    answer = client.get("/robots.txt")
    assert answer["Content-Type"] == "text/plain"
    rules = RobotFileParser()
    rules.parse(answer.text.splitlines())
    opened = ["/", "/d/2026-01-01/", "/guide/", "/privacy/", "/join/abc/", "/manifest.webmanifest"]
    closed = ["/admin/", "/api/v1/me/", "/ranking/2026-01-01/", "/me/", "/link/", "/circles/"]
    assert [path for path in opened + closed if rules.can_fetch("*", path)] == opened

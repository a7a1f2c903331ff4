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

"""The game's pages. No test here may use the database, and so neither may the pages."""

import json
import re
from datetime import datetime

import pytest
from django.template.loader import render_to_string

from game.days import calendar
from game.pages import guide
from tests.support.positions import first_deal


@pytest.fixture
def gappy_table(settings, tmp_path, time_machine):
    """It is the third of January, the second had no deal, and the table ends on the fourth."""
    proof = first_deal().proof_text
    rows = [
        f"2026-01-01 0 {proof}",
        "2026-01-02 -",
        f"2026-01-03 2 {proof}",
        f"2026-01-04 0 {proof}",
    ]
    settings.HARU_DAYS_TABLE = tmp_path / "days.txt"
    settings.HARU_DAYS_TABLE.write_text("\n".join(rows) + "\n")
    time_machine.move_to(datetime(2026, 1, 3, 12, tzinfo=calendar.SEOUL))


def data_in(response):
    return json.loads(re.search(r'id="page-data"[^>]*>(.*?)</script>', response.text)[1])


@pytest.mark.usefixtures("gappy_table")
def test_a_page_carries_its_days_candidate_and_par_with_its_kinds_of_moves(client):
    proof = first_deal().proof
    data = data_in(client.get("/"))
    assert data["deals"] == {
        "2026-01-03": {
            "candidate": 2,
            "par": len(proof),
            "draws": proof.count("D") + proof.count("R"),
            "columnMoves": sum(move[-1].isdigit() for move in proof),
        }
    }
    assert data["offered"] == {
        "first": "2026-01-01",
        "last": "2026-01-04",
        "except": ["2026-01-02"],
    }


@pytest.mark.parametrize("path", ["/d/2026-01-01/", "/offline/", "/guide/", "/service-worker.js"])
def test_no_proof_is_served_and_no_cookie_set(client, path):
    response = client.get(path)
    assert response.status_code == 200
    assert not re.search(r"\b[A2-9TJQK][SHDC]-[1-7F]\b", response.text)
    assert not response.cookies
    assert "Cookie" not in response["Vary"]


@pytest.mark.usefixtures("gappy_table")
@pytest.mark.parametrize(
    ("day", "reason"),
    [
        ("2026-01-02", "could be verified"),
        ("2026-01-04", "has not come yet"),
        ("9999-12-31", "has not come yet"),
        ("0001-01-01", "before the first deal"),
    ],
)
def test_a_day_that_is_not_offered_gives_its_reason_and_a_way_to_today(client, day, reason):
    response = client.get(f"/d/{day}/?lang=en")
    assert response.status_code == 404
    for part in (reason, 'data-state="no-deal"', 'href="/?lang=en"'):
        assert part in response.text
    assert "unsolvable" not in response.text


@pytest.mark.usefixtures("gappy_table")
@pytest.mark.parametrize(("day", "reason"), [(2, "확인된 배치가 없어서"), (9, "준비되지 않았어요")])
def test_today_without_a_deal_is_a_plain_page(client, time_machine, day, reason):
    time_machine.move_to(datetime(2026, 1, day, tzinfo=calendar.SEOUL))
    response = client.get("/")
    assert response.status_code == 200
    assert reason in response.text


@pytest.mark.parametrize("path", ["/d/2026-02-30/", "/d/20260101/"])
def test_an_impossible_date_is_not_found(client, path):
    assert client.get(path).status_code == 404


@pytest.mark.parametrize(
    ("time", "seconds"), [((12, 0, 0), 60), ((23, 59, 40), 19), ((23, 59, 59), 0)]
)
def test_no_proxy_keeps_a_page_past_midnight(client, time_machine, time, seconds):
    time_machine.move_to(datetime(2026, 1, 1, *time, tzinfo=calendar.SEOUL), tick=False)
    for path in ("/", "/d/2026-01-02/"):
        assert client.get(path)["Cache-Control"] == f"public, max-age=0, s-maxage={seconds}"


@pytest.mark.parametrize(
    ("accepted", "query", "language"),
    [
        ("", "", "ko"),
        ("*", "", "ko"),
        ("ko-KR,en;q=0.8", "", "ko"),
        ("en-GB,ko;q=0.8", "", "en"),
        ("de-DE,fr", "", "en"),
        ("ja,ko;q=0.5", "", "ko"),
        ("ko;q=0,fr", "", "en"),
        ("ko", "?lang=en", "en"),
        ("en", "?lang=xx", "en"),
    ],
)
def test_language(client, accepted, query, language):
    response = client.get(f"/{query}", headers={"Accept-Language": accepted})
    assert f'<html lang="{language}">' in response.text
    assert "Accept-Language" in response["Vary"]


def test_a_days_link_has_a_preview(client):
    page = client.get("/d/2026-01-01/").text
    assert '"og:title" content="하루 솔리테어 · 2026년 1월 1일"' in page
    assert '"og:image" content="http://testserver/static/img/preview.png"' in page


def test_the_guides_values_follow_the_constants(client, monkeypatch):
    monkeypatch.setattr(guide, "CANDIDATES", 77)
    page = client.get("/guide/?lang=en").text
    assert "Shuffles tried for a day, at most</th><td>77<" in page
    assert page.count('class="picture"') == 6


def test_the_error_page_needs_no_request():
    assert "문제가 생겼어요" in render_to_string("500.html")

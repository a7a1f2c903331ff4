"""The privacy page says what is in force. None of these tests may touch the database."""

from tests.leaderboard.pages.html import words


def read(client):
    return words(client.get("/privacy/?lang=en").text)


def test_it_quotes_the_codes_limits(client):
    assert "30 days" in read(client)
    assert "at most 10 such" in read(client)


def test_it_says_how_long_results_are_kept(client, settings):
    assert "for good, unless you delete it" in read(client)
    settings.HARU_KEEP_DAYS = 90
    assert "name and moves for 90 days" in read(client)
    assert "for good, unless you delete it" not in read(client)


def test_it_names_the_operator(client, settings):
    settings.HARU_OPERATOR, settings.HARU_CONTACT = "하루 팀", "haru@example.org"
    assert "Run by 하루 팀 · Contact: haru@example.org" in read(client)


def test_a_korean_reader_meets_no_hash(client):
    assert "해시" not in client.get("/privacy/?lang=ko").text

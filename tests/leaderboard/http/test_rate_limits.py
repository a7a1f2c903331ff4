import re
from datetime import timedelta
from functools import partial

import pytest
from django.db import connection
from django.http import HttpResponse
from django.test import RequestFactory

from haru_site import settings as defaults
from leaderboard.errors import Refusal
from leaderboard.http import rate_limits
from leaderboard.http.addresses import client_address
from leaderboard.models import RateWindow
from tests.leaderboard.player import Player, refusal, served_schema, spoiled, win


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "address"),
    [
        (0, "192.0.2.1", "198.51.100.7", "192.0.2.1"),
        (1, "192.0.2.1", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
        (2, "192.0.2.1", "203.0.113.9, 198.51.100.7,192.0.2.2", "198.51.100.7"),
        (2, "192.0.2.1", "198.51.100.7", "192.0.2.1"),
        (1, "192.0.2.1", "", "192.0.2.1"),
        (1, "192.0.2.1", "unknown", "192.0.2.1"),
        (1, "192.0.2.1", "198.51.100.7:4711", "198.51.100.7"),
        (1, "192.0.2.1", "[2001:db8:0:1::9]:4711", "2001:db8:0:1::"),
        (0, "2001:DB8:0:1:a:b:c:d", "", "2001:db8:0:1::"),
        (0, "fe80::1%eth0", "", "fe80::"),
        (0, "::ffff:192.0.2.1", "", "192.0.2.1"),
        (0, "", "", "0.0.0.0"),
    ],
)
def test_the_clients_address(settings, proxies, peer, forwarded, address):
    settings.HARU_TRUSTED_PROXIES = proxies
    request = RequestFactory().get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)
    assert client_address(request) == address


def test_every_post_of_an_address_counts_until_its_window_ends(bom, mina, settings, clock):
    settings.HARU_RATE_LIMIT = (3, 600)
    first = [bom.post(win(5)), bom.post(spoiled(2)), mina.send("{")]
    assert [response.status_code for response in first] == [201, 422, 400]
    clock.shift(200)
    response = mina.post(win())
    assert refusal(response) == (429, "too_many")
    assert 370 <= int(response["Retry-After"]) <= 400
    assert bom.ranking()["players"] == 1
    assert bom.delete_result().status_code == 204
    clock.shift(int(response["Retry-After"]))
    assert mina.post(win()).status_code == 201


def test_a_window_reopens_without_waiting_for_the_sweep(bom, settings, clock):
    settings.HARU_RATE_LIMIT = (1, 30)
    assert [bom.send("{").status_code for _ in range(2)] == [400, 429]
    clock.shift(31)
    assert [bom.send("{").status_code for _ in range(2)] == [400, 429]


def test_an_ipv6_network_is_one_client_and_headers_do_not_make_it_another(bom, settings):
    settings.HARU_RATE_LIMIT = (1, 60)
    assert bom.send("{", REMOTE_ADDR="2001:db8::1").status_code == 400
    disguised = bom.send("{", REMOTE_ADDR="2001:db8::ffff:2", HTTP_X_FORWARDED_FOR="192.0.2.1")
    assert disguised.status_code == 429
    assert bom.send("{", REMOTE_ADDR="2001:db8:0:1::1").status_code == 400


def test_the_stored_hash_depends_on_the_sites_secret(bom, settings):
    settings.HARU_RATE_LIMIT = (1, 60)
    bom.send("{")
    settings.SECRET_KEY = "another"
    bom.send("{")
    assert RateWindow.objects.count() == 2


def waits_for_the_disk(table):
    ask = connection.connection.execute
    if connection.vendor == "sqlite":
        return ask("PRAGMA synchronous").fetchone()[0] >= 2  # FULL
    return ask(f"SELECT relpersistence = 'p' FROM pg_class WHERE relname = '{table}'").fetchone()[0]


def test_only_the_count_skips_the_disk_and_the_result_does_not(transactional_db, bom, settings):
    settings.HARU_RATE_LIMIT = (5, 60)
    waited = {}

    def note_insert(execute, sql, *rest):
        if inserted := re.search(r"INSERT INTO (\w+)", sql):
            waited[inserted[1]] = waits_for_the_disk(inserted[1])
        return execute(sql, *rest)

    with connection.execute_wrapper(note_insert):
        bom.post(win())
    assert waited == {"leaderboard_ratewindow": False, "leaderboard_result": True}


@pytest.fixture
def two_of_each(settings, monkeypatch):
    settings.HARU_RATE_LIMIT = (2, 60)
    monkeypatch.setattr(rate_limits, "READS_A_MINUTE", 2)
    monkeypatch.setattr(rate_limits, "CHANGES_A_MINUTE", 2)
    monkeypatch.setattr(rate_limits, "_minute_of_reads", rate_limits.MinuteOfReads())


def test_every_route_has_a_limit_which_off_lifts(bom, two_of_each, settings, clock):
    for path, methods in served_schema()["paths"].items():
        for method in methods:
            route = path.removeprefix("/api/v1/")
            ask = partial(bom.ask, method.upper(), route, circle=1, member="me")
            clock.shift(61)
            settings.HARU_RATE_LIMIT = (2, 60)
            assert [ask().status_code == 429 for _ in range(3)] == [False, False, True], route
            settings.HARU_RATE_LIMIT = None
            assert ask().status_code != 429


def test_posts_changes_reads_and_addresses_are_counted_apart(bom, two_of_each):
    for ask in (bom.standing, bom.delete_result, partial(bom.post, win())):
        assert [ask().status_code == 429 for _ in range(3)] == [False, False, True]
    assert bom.client.get("/api/v1/me/", REMOTE_ADDR="192.0.2.1").status_code == 200


def test_a_read_is_counted_and_refused_without_the_database(
    bom, two_of_each, django_assert_num_queries
):
    page = rate_limits.limit_reads(lambda request: HttpResponse("the page"))
    with django_assert_num_queries(0):
        answers = [page(RequestFactory().get("/")) for _ in range(3)]
        assert refusal(bom.standing()) == (429, "too_many")
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert 0 < int(answers[-1]["Retry-After"]) <= 60
    assert "no-store" in answers[-1]["Cache-Control"]


def test_the_other_limits_grow_with_that_of_posts(bom, two_of_each, settings):
    settings.HARU_RATE_LIMIT = (180, 60)
    for ask in (bom.standing, bom.delete_result):
        assert [ask().status_code == 429 for _ in range(7)] == [False] * 6 + [True]


@pytest.mark.parametrize("step_back", [3, 45, 600, 86_400])
@pytest.mark.parametrize("kind", ["post", "change", "read"])
def test_a_window_does_not_outlast_a_clock_that_steps_back(
    bom, two_of_each, clock, kind, step_back
):
    ask = {"post": partial(bom.send, "{"), "change": bom.delete_result, "read": bom.standing}[kind]
    ask()
    clock.shift(-step_back)
    for _ in range(5):
        assert ask().status_code != 429
        clock.shift(61)
    assert [ask().status_code == 429 for _ in range(3)] == [False, False, True]


@pytest.fixture
def default_limits(db, clock, settings, monkeypatch):
    settings.HARU_RATE_LIMIT = defaults.HARU_RATE_LIMIT
    monkeypatch.setattr(rate_limits, "_minute_of_reads", rate_limits.MinuteOfReads())


def request_of(size, method="POST"):
    return RequestFactory().generic(method, "/", b" " * size)


def admitted(count, request, most=10_000):
    """How many of these are let in before one is refused."""
    for number in range(most):
        try:
            count(request)
        except Refusal:
            return number
    return most


def test_three_hundred_players_post_twice_in_a_minute_and_again_all_day(default_limits, clock):
    usual = request_of(1500)  # 250 moves
    for _ in range(4):
        assert admitted(rate_limits.count_post, usual, 600) == 600
        clock.shift(61)


def test_a_very_long_line_counts_as_several_and_fits_any_limit(bom, settings, clock):
    settings.HARU_RATE_LIMIT = (3, 60)
    assert [bom.post(line).status_code for line in (win(9000), win())] == [201, 429]
    clock.shift(61)
    assert [bom.post(win(500)).status_code for _ in range(4)] == [201, 200, 200, 429]


@pytest.mark.parametrize("size", [8000, 128 * 1024])
def test_an_address_that_sends_all_it_may_stores_under_100_mb_a_day(default_limits, clock, size):
    request, requests = request_of(size), 0
    for step in [61] * 8 + [4 * 3600] * 6:
        requests += admitted(rate_limits.count_post, request)
        requests += admitted(rate_limits.count_change, request)
        clock.shift(step)
    assert 40e6 < requests * (2 * size + rate_limits.POSTED_ROW_BYTES) < 100e6


def bytes_of_database():
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute(
                "SELECT (page_count - freelist_count) * page_size "
                "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
            )
        else:
            cursor.execute("SELECT pg_database_size(current_database())")
        return cursor.fetchone()[0]


STORING = {
    "wins": lambda player: player.post(win(), name="가" * 20),
    "wins that fill half a page": lambda player: player.post(win(800)),
    "the longest wins": lambda player: player.post(win(9800)),
    "rejected lines": lambda player: player.post(["KS-1"] * 410),
    "circles": lambda player: player.start_circle("casino777.com", "010-1234-5678"),
    "keys": lambda player: player.merge(Player(f"{player.nickname}other")),
}


@pytest.mark.parametrize("kind", STORING)
def test_a_share_takes_no_more_of_the_disk_than_it_says(default_limits, monkeypatch, kind):
    share = 100_000
    monkeypatch.setattr(rate_limits, "POSTED_BYTES_A_DAY", share)
    monkeypatch.setattr(rate_limits, "CHANGED_BYTES_A_DAY", share)
    STORING[kind](Player("first"))  # Every table and index has its first page.
    before = bytes_of_database()
    answers = (STORING[kind](Player(f"{number}-")) for number in range(200))
    assert any(answer.status_code == 429 for answer in answers)
    assert bytes_of_database() - before <= share


def test_padded_lines_and_circles_leave_room_for_a_neighbours_win(default_limits, bom, clock):
    for _ in range(5):
        admitted(rate_limits.count_post, request_of(100_000))
        admitted(rate_limits.count_change, request_of(100_000))
        clock.shift(61)
    refused = bom.post(win(9000))
    assert (refusal(refused), refusal(bom.start_circle())) == ((429, "too_many"),) * 2
    assert "all that it may" in refused.json()["message"]
    assert bom.post(win()).status_code == 201
    assert bom.delete_everything().status_code == 204
    clock.shift(int(refused["Retry-After"]) + 60)
    assert bom.post(win(9000)).status_code == 201


def test_a_share_that_is_used_up_does_not_outlast_a_clock_that_steps_back(default_limits, clock):
    request = request_of(100_000)
    assert admitted(rate_limits.count_change, request) < 100
    clock.shift(timedelta(days=-400))
    assert admitted(rate_limits.count_change, request) > 10


@pytest.mark.parametrize("path", ["/api/v1/me/", "a page"])
def test_a_long_answer_counts_as_several_reads(bom, two_of_each, path):
    bom.post(win(9000))
    page = rate_limits.limit_reads(lambda request: HttpResponse(b" " * 40_000))
    ask = (
        partial(page, RequestFactory().get("/"))
        if path == "a page"
        else partial(bom.client.get, path)
    )
    assert [ask().status_code for _ in range(2)] == [200, 429]


def test_an_idle_worker_forgets_who_read_once_the_minute_is_over(bom, two_of_each, clock):
    bom.standing()
    for seconds, addresses in [(50, 1), (11, 0)]:
        clock.shift(seconds)
        rate_limits.forget_old_reads()
        assert len(rate_limits._minute_of_reads._reads) == addresses

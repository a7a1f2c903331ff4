"""Whatever is sent, and wherever under /api/, the answer has the documented form."""

import io
import json
import re
import tracemalloc

import pytest
from django.db import OperationalError, connection
from django.test import Client
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.klondike.notation import ALL_MOVES
from leaderboard.models import RejectedReplay, Result
from tests.leaderboard.player import DAY, Player, refusal, served_schema, spoiled, win

KIB_128 = 128 * 1024


def body(**fields):
    return json.dumps({"day": str(DAY), "moves": win(), **fields})


MALFORMED = {
    "empty": b"",
    "not json": b"day=2026-01-02",
    "cut short": body()[:-9],
    "a list": b"[]",
    "null": b"null",
    "no day": b'{"moves": []}',
    "no moves": b'{"day": "2026-01-02"}',
    **{f"day {day!r}": body(day=day) for day in (20260102, None, [], "20260102", "2026-02-30")},
    **{f"moves {moves!r}": body(moves=moves) for moves in ("D D", {"D": 1}, None, 7)},
    **{f"name {name!r}": body(name=name) for name in (7, None, ["a"], True)},
    "deep lists": b"[" * 60_000 + b"]" * 60_000,
    "deep objects": b'{"a":' * 20_000 + b"1" + b"}" * 20_000,
    "a huge number": body()[:-1] + ', "x": ' + "9" * 100_000 + "}",
    "not a number": body(x=float("nan")),
    "utf-16": body().encode("utf-16"),
    "euc-kr": '{"day": "2026-01-02", "moves": [], "name": "봄이"}'.encode("euc-kr"),
}


@pytest.mark.parametrize("case", MALFORMED)
def test_malformed(bom, case):
    assert refusal(bom.send(MALFORMED[case])) == (400, "malformed")
    assert not Result.objects.exists()
    assert not RejectedReplay.objects.exists()


@pytest.mark.parametrize(
    "move", ["d", "10H-3", "7H-8", "7H-0", " D", "D D", "", 1, None, ["D"], {}]
)
def test_a_move_that_is_not_in_the_notation(bom, move):
    response = bom.post(["R", move])
    assert refusal(response) == (400, "malformed")
    assert response.json()["move_number"] == 2


JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(st.characters()),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=4,
)
MOVES = st.lists(st.sampled_from(sorted(ALL_MOVES)) | st.text("ATKSH0178-FDR "), max_size=6)


@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(moves=MOVES | JSON_VALUES, name=st.text(st.characters(exclude_categories=())) | JSON_VALUES)
def test_no_line_or_name_breaks_the_server(bom, moves, name):
    assert bom.post(moves, name=name).status_code in (400, 422)


def test_the_largest_body_and_one_byte_more(bom):
    assert bom.send(body().ljust(KIB_128)).status_code == 201
    assert refusal(bom.send(body().ljust(KIB_128 + 1))) == (413, "too_large")


def test_the_longest_line_and_one_move_more(bom):
    assert refusal(bom.post(["D"] * 10_001)) == (413, "too_large")
    assert not RejectedReplay.objects.exists()
    assert refusal(bom.post(["D"] * 10_000)) == (422, "stock_empty")


def without_length(stream):
    return {"CONTENT_LENGTH": "", "wsgi.input": stream, "wsgi.input_terminated": True}


def test_a_body_without_a_length_is_read(bom):
    assert bom.send("x", **without_length(io.BytesIO(body().encode()))).status_code == 201


def test_an_oversized_body_is_not_read_to_its_end(bom):
    stream = io.BytesIO(b" " * 10 * KIB_128)
    assert refusal(bom.send("x", **without_length(stream))) == (413, "too_large")
    assert stream.tell() == KIB_128 + 1


def test_the_most_wasteful_body_takes_a_few_megabytes(bom):
    bom.post([])
    tracemalloc.start()
    try:
        assert refusal(bom.send("[" + "{}," * 43_000 + "{}]")) == (400, "malformed")
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


def every_route(player):
    sent = {"day": str(DAY), "moves": win(), "name": "봄이", "member_name": "봄이"}
    sent |= {"key": "k" * 32, "invite": "0" * 32}
    return [
        player.ask(method.upper(), path.removeprefix("/api/v1/"), sent, circle=1, member="me")
        for path, methods in served_schema()["paths"].items()
        for method in methods
    ]


@pytest.mark.parametrize(
    "header",
    [
        "",
        "Bearer",
        "Bearer " + "a" * 31,
        "Bearer " + "a" * 65,
        "Basic " + "a" * 32,
        "Bearer " + "é" * 32,
    ],
)
def test_a_bad_key_on_every_route(bom, header):
    bom.client = Client(headers={"Authorization": header})
    for response in every_route(bom):
        assert refusal(response) == (401, "bad_key")
        assert response["WWW-Authenticate"] == "Bearer"


def test_only_the_ranking_needs_no_key(bom):
    bom.client = Client()
    served = [
        answer.request["PATH_INFO"] for answer in every_route(bom) if answer.status_code != 401
    ]
    assert served == [f"/api/v1/days/{DAY}/ranking/"]


@pytest.mark.parametrize("content_type", ["", "text/plain", "application/x-www-form-urlencoded"])
def test_a_body_is_json_whatever_it_is_called(bom, content_type):
    assert bom.send(body(), content_type).status_code == 201


def test_a_post_needs_a_key_of_32_to_64_characters(bom):
    assert Player("-" * 64).post(win()).status_code == bom.post(win()).status_code == 201
    bom.client = Client()
    assert refusal(bom.post(win())) == (401, "bad_key")


@pytest.mark.parametrize("path", ["/api/", "/api/v1/", "/api/v2/results/", "/api/v1/results/7"])
@pytest.mark.parametrize("method", ["GET", "POST"])
def test_an_unknown_path(method, path):
    response = Client(enforce_csrf_checks=True).generic(method, path)
    assert refusal(response) == (404, "not_found")
    assert response["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    ("method", "path", "allowed"),
    [
        ("GET", "results/", "POST"),
        ("PUT", "results", "POST"),
        ("OPTIONS", "me/", "GET, HEAD, DELETE"),
        ("POST", f"days/{DAY}/ranking/", "GET, HEAD"),
        ("BREW", "schema/", "GET, HEAD"),
    ],
)
def test_a_wrong_method(method, path, allowed):
    response = Client(enforce_csrf_checks=True).generic(method, f"/api/v1/{path}")
    assert refusal(response) == (405, "method_not_allowed")
    assert response["Allow"] == allowed


def test_the_last_slash_may_be_missing(bom):
    assert bom.client.post("/api/v1/results", body(), "application/json").status_code == 201
    assert bom.client.get(f"/api/v1/days/{DAY}/ranking?limit=1").json()["me"]["rank"] == 1
    assert bom.client.delete("/api/v1/me").status_code == 204


@pytest.mark.parametrize("accept", ["text/html", "application/xml", "*/*;q=0", "%"])
def test_the_answer_is_json_whatever_is_asked_for(bom, accept):
    assert bom.send(body(), HTTP_ACCEPT=accept, QUERY_STRING="format=xml").status_code == 201


@pytest.mark.parametrize(("language", "is_korean"), [("", True), ("ko-KR", True), ("de", False)])
@pytest.mark.parametrize("sent", ["{", body(moves=spoiled(3)), body(name="Admin")])
def test_messages_are_in_the_readers_language(bom, sent, language, is_korean):
    message = bom.send(sent, HTTP_ACCEPT_LANGUAGE=language).json()["message"]
    assert bool(re.search("[가-힣]", message)) == is_korean
    assert bool(re.search("[a-z]{3}", message)) != is_korean


def failing_with(error):
    def fail(*_):
        raise error

    return connection.execute_wrapper(fail)


def test_every_route_says_when_the_database_is_away(bom, caplog):
    with failing_with(OperationalError("connection lost\nDETAIL: (봄이)")):
        answers = every_route(bom)
        page = bom.client.get("/ranking/")
    for response in answers:
        assert refusal(response) == (503, "unavailable")
        assert response["Retry-After"] == "5"
    assert page.status_code == 503
    assert "cannot be reached" in page.text
    assert "connection lost" in caplog.text
    assert "봄이" not in caplog.text
    assert bom.key not in caplog.text


def test_a_bug_is_logged_and_answered_in_the_same_form(bom, caplog):
    with failing_with(ZeroDivisionError()):
        assert refusal(bom.client.delete("/api/v1/me/")) == (500, "server_error")
    assert "ZeroDivisionError" in caplog.text

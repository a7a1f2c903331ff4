"""What only a real server can show."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game.days.calendar import offered_deal, today
from tests.support.api import ask, key_of, post_line
from tests.support.lines import spoiled, win
from tests.support.server import PATIENCE, ROOT, Site

DEAL = offered_deal(today())


def test_the_example_in_the_docs(site):
    [script] = re.findall("```sh\n(.*?)```", (ROOT / "docs" / "api.md").read_text(), re.DOTALL)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["sh", "-eu", "-c", script],
        env=site.environment({"SITE": site.url, "PATH": path, "no_proxy": "*"}),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert done.returncode == 0, done.stderr
    outcome, ranking, deletion = map(json.loads, done.stdout.splitlines())
    assert (outcome["status"], outcome["rank"]) == ("ranked", 1)
    assert ranking["me"]["name"] == "봄이"
    assert deletion == 204


def post_body(site, body):
    url = f"{site.url}/api/v1/results"
    return ask("POST", url, "sender", {"Accept": "text/html"}, data=body)


def test_a_chunked_post_without_the_last_slash_that_asks_for_html(site):
    body = json.dumps({"day": str(DEAL.day), "moves": win(DEAL)[:-1]}).encode()
    assert post_body(site, iter([body[:50], body[50:]])).json()["code"] == "not_finished"


@pytest.mark.parametrize("is_chunked", [False, True])
@pytest.mark.parametrize("size", [200_000, 1_000_000])
def test_an_oversized_body(site, size, is_chunked):
    response = post_body(site, iter([b" " * size]) if is_chunked else b" " * size)
    assert (response.status_code, response.json()["code"]) == (413, "too_large")


def test_deep_nesting_on_a_servers_thread(site):
    assert post_body(site, b"[" * 130_000).json()["code"] == "malformed"


def test_the_rate_limit_holds_across_workers_and_servers_and_the_log_is_discreet(tmp_path):
    env = {"HARU_RATE_LIMIT": "10/hour"}
    with Site(tmp_path, env, workers=2) as one, Site(tmp_path, env) as other:
        assert post_line(one, "Somebody", win(DEAL), DEAL).status_code == 201

        def post(number):
            return post_line([one, other][number % 2], "Somebody", spoiled(DEAL, 2), DEAL)

        with ThreadPoolExecutor(6) as pool:
            statuses = sorted(response.status_code for response in pool.map(post, range(24)))
    assert statuses == [422] * 9 + [429] * 15
    assert "Somebody" not in one.log
    assert key_of("Somebody") not in one.log

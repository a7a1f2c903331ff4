import json
import resource
import select
from collections import Counter
from contextlib import ExitStack
from socket import create_connection

import pytest

from haru_site.server.connections import MOST_WAITING
from haru_site.server.worker import CONNECTIONS
from tests.haru_site.server.connections import answer_on, post_head
from tests.support.api import connect, key_of, post, ranking, win
from tests.support.mounts import needs_linux
from tests.support.server import PATIENCE, Site


@pytest.fixture
def many_files():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * CONNECTIONS), hard))


@needs_linux  # for the second loopback address
def test_an_address_that_leaves_connections_waiting_loses_its_own(tmp_path, today, many_files):
    head = post_head("Content-Length: 2")
    with Site(tmp_path) as site, ExitStack() as stack:
        slow = create_connection(("127.0.0.1", site.port), PATIENCE, ("127.0.0.2", 0))
        stack.enter_context(slow).sendall(head)
        closed = select.poll()
        for number in range(CONNECTIONS + 500):
            connection = stack.enter_context(connect(site))
            connection.sendall([b"", head[:40], head + b"{"][number % 3])
            closed.register(connection, select.POLLIN)

        assert post(site.url, "of the same address", today, win(today)).status_code == 201
        assert len(closed.poll(0)) >= CONNECTIONS + 500 - MOST_WAITING - 200
        slow.sendall(b"{}")
        assert answer_on(slow)[1]["code"] == "malformed"


def test_three_hundred_players_of_one_address_post_at_once_under_the_default_limits(
    tmp_path, today, many_files
):
    body = json.dumps({"day": str(today), "moves": win(today, 100)}).encode()
    request = post_head(f"Content-Length: {len(body)}") + body
    with Site(tmp_path) as site, ExitStack() as stack:
        players = [stack.enter_context(connect(site)) for _ in range(300)]
        for number, connection in enumerate(players):
            connection.sendall(request.replace(key_of("anyone").encode(), key_of(number).encode()))
        assert Counter(answer_on(each)[0] for each in players) == {201: 300}
        assert ranking(site.url, today)["players"] == 300

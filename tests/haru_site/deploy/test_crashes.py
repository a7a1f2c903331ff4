"""Servers and the database die under the players' hands, and every acknowledged win is kept."""

import random
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import requests

from tests.support.api import get, key_of, post, ranking, win
from tests.support.server import Site

PLAYERS = 60
POSTS_EACH = 5
NO_LIMIT = {"HARU_RATE_LIMIT": "off", "HARU_TRUSTED_PROXIES": 1}


class Crowd:
    """Players who each send several wins at once, to either server."""

    def __init__(self, urls, day):
        chance = random.Random(7)
        wins = [win(day, extra) for extra in range(12)]
        self.day = day
        self.posts = [
            (chance.choice(urls), f"player {number}", chance.choice(wins))
            for number in range(PLAYERS)
            for _ in range(POSTS_EACH)
        ]
        self.statuses = Counter()
        self.acknowledged = {}  # each player's best
        self.lock = threading.Lock()

    def run(self, halfway):
        def send(url, player, moves):
            try:
                # The posts of one address would take turns, and these are to race.
                sender = {"X-Forwarded-For": f"192.0.2.{len(moves) % 256}"}
                status = post(url, player, self.day, moves, player, headers=sender).status_code
            except requests.RequestException:
                status = "no answer"
            with self.lock:
                self.statuses[status] += 1
                if status in (200, 201):
                    best = self.acknowledged.get(player, len(moves))
                    self.acknowledged[player] = min(best, len(moves))
                if self.statuses.total() == len(self.posts) // 2:
                    halfway()

        with ThreadPoolExecutor(20) as senders:
            list(senders.map(send, *zip(*self.posts, strict=True)))

    def assert_nothing_lost(self, url):
        day = ranking(url, self.day)
        stored = {row["name"]: row["move_count"] for row in day["results"]}
        assert len(stored) == len(day["results"]) == day["players"]
        assert len(self.acknowledged) >= PLAYERS // 3
        assert all(stored[player] <= best for player, best in self.acknowledged.items())
        tally = {bar["move_count"]: bar["players"] for bar in day["histogram"]}
        assert tally == Counter(stored.values())


def test_one_of_two_servers_is_killed_under_a_crowd(tmp_path, database, no_warning, today):
    settings = database | no_warning | NO_LIMIT
    with Site(tmp_path, settings, workers=2) as doomed, Site(tmp_path, settings) as survivor:
        crowd = Crowd([doomed.url, survivor.url], today)
        crowd.run(halfway=doomed.kill)
        assert set(crowd.statuses) == {200, 201, "no answer"}
        crowd.assert_nothing_lost(survivor.url)
        assert survivor.log == ""  # "database is locked" least of all


def test_postgresql_crashes_under_a_crowd(tmp_path, own_postgres, today):
    with Site(tmp_path, {"DATABASE_URL": own_postgres.new_database()} | NO_LIMIT) as site:
        crowd = Crowd([site.url], today)
        try:
            crowd.run(halfway=lambda: own_postgres.stop("immediate"))
            assert set(crowd.statuses) == {200, 201, 503}
            refusal = post(site.url, "player 0", today, win(today))
            assert refusal.json().keys() == {"code", "message"}
            assert get(f"{site.url}/healthz").status_code == 503
            assert get(f"{site.url}/ranking/").status_code == 503
            assert all(get(site.url + path).ok for path in ("/", f"/d/{today}/", "/guide/"))
        finally:
            own_postgres.start()

        assert all(get(f"{site.url}/healthz").ok for _ in range(10))
        crowd.assert_nothing_lost(site.url)
        assert "database is unavailable" in site.log
        assert "player 0" not in site.log
        assert key_of("player 0") not in site.log


def test_a_restart_between_two_requests_is_not_even_noticed(tmp_path, own_postgres, today):
    with Site(tmp_path, {"DATABASE_URL": own_postgres.new_database()}) as site:
        assert all(get(f"{site.url}/healthz").ok for _ in range(10))  # every thread is connected
        own_postgres.stop()
        own_postgres.start()
        assert {post(site.url, n, today, win(today)).status_code for n in range(10)} == {201}

"""Whatever a player's browser holds from release 1.0 opens whole: that evening and the next
morning, and also under that release's service worker."""

import json
import lzma
from datetime import datetime, timedelta
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.fixtures import RELEASES
from tests.support import api
from tests.support.board import Board
from tests.support.clocked_site import ClockedSite
from tests.support.server import wait_until

SAMPLE = json.loads((RELEASES[0] / "browser-states.json").read_text(encoding="utf-8"))
STATES = SAMPLE["states"]
WORKER_FILES = json.loads(lzma.decompress((RELEASES[0] / "service-worker.json.xz").read_bytes()))

EVENING = datetime.fromisoformat(SAMPLE["at"]) + timedelta(minutes=30)
DAWN = EVENING.replace(hour=5) + timedelta(days=1)  # The ranking is still open.
MORNING = DAWN.replace(hour=8)
DAY = str(EVENING.date())


@pytest.fixture(scope="module")
def clocked_site(tmp_path_factory):
    with ClockedSite(
        tmp_path_factory.mktemp("site"), EVENING, env={"HARU_RATE_LIMIT": "off"}
    ) as it:
        yield it


class Player:
    """Someone who left release 1.0 in one of the states, and comes back to today's site."""

    def __init__(self, page, site, state):
        self.board = Board(page, site)
        self.page, self.site, self.state = page, site, state
        self.storage = STATES[state]["storage"]
        self.moves = json.loads(self.storage["haru.today"])["moves"]
        self.key = self.storage.get("haru.key")
        site.set_clock(EVENING)
        if self.key:
            self.ask("DELETE", "me/")
        if state == "posted":
            self.ask("POST", "results/", json={"day": DAY, "name": "봄이", "moves": self.moves})

    def ask(self, method, path, **body):
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        answer = api.ask(method, f"{self.site.url}/api/v1/{path}", headers=headers, **body)
        answer.raise_for_status()
        return answer

    def ranking(self):
        return self.ask("GET", f"days/{DAY}/ranking/").json()

    def restore_browser(self, with_worker=False):
        """Today's server is out of reach meanwhile: the release's files answer in its place."""

        def answer_as_the_release(route):
            address = urlsplit(route.request.url)._replace(scheme="", netloc="").geturl()
            content_type, text = WORKER_FILES.get(address, ("text/html", ""))
            route.fulfill(content_type=content_type, body=text)

        self.page.context.route("**/*", answer_as_the_release)
        self.page.goto(f"{self.site.url}/blank")
        self.page.evaluate("storage => void Object.assign(localStorage, storage)", self.storage)
        if with_worker:
            self.page.evaluate("void navigator.serviceWorker.register('/service-worker.js')")
            self.page.wait_for_function("navigator.serviceWorker.controller")
        self.page.context.unroute("**/*")

    def open(self, moment, path):
        self.site.set_clock(moment)
        self.page.clock.set_system_time(moment)
        return self.board.open(path)

    def expect_the_game(self):
        expect(self.board.element).to_have_attribute("data-day", DAY)
        self.board.expect_moves(len(self.moves))
        self.board.expect_state("playing" if self.state == "mid_game" else "won")
        assert self.board.face_up() == STATES[self.state]["face_up"]

    def expect_to_go_on(self, name):
        """The game can be played on, or the win ends up ranked, as the player it was."""
        if self.state == "mid_game":
            return self.expect_the_rest_of_the_game()
        if self.state in ("won", "name_refused"):
            expect(self.page.locator("[data-rank]")).to_have_count(0)
            self.board.post(name)
        name = {"waiting": "가을", "posted": "봄이"}.get(self.state, name)
        expect(self.page.locator("[data-rank]")).to_be_visible()
        expect(self.board.action("post")).to_be_hidden()
        ranking = self.ranking()
        [row] = [row for row in ranking["results"] if row["name"] == name]
        assert row["move_count"] == len(self.moves)
        assert ranking["me"] == (row if self.key else None)
        return self.board.expect_rank(row["rank"])

    def expect_the_rest_of_the_game(self):
        for switch in ("challenge", "sound"):
            expect(self.board.action(switch)).to_have_attribute("aria-pressed", "true")
        self.board.press("redo", "redo")
        self.board.expect_moves(len(self.moves) + 2)
        self.board.press("undo", "undo")
        past = json.loads(self.storage["haru.past"])
        self.board.open(f"/d/{past['day']}/").expect_moves(len(past["moves"]))

    def caches(self):
        return self.page.evaluate("caches.keys()")


@pytest.fixture
def returning(phone, clocked_site):
    def come_back(state, with_worker=False):
        page = phone(service_workers="allow" if with_worker else "block")
        player = Player(page, clocked_site, state)
        player.restore_browser(with_worker)
        return player

    return come_back


@pytest.mark.parametrize("state", STATES)
@pytest.mark.parametrize(
    ("moment", "path", "with_worker"),
    [(EVENING, "/", False), (EVENING, "/", True), (DAWN, f"/d/{DAY}/", True)],
    ids=["evening, no worker", "evening, old worker", "dawn, old worker"],
)
def test_it_opens_whole_and_goes_on(returning, state, with_worker, moment, path):
    player = returning(state, with_worker)
    with player.page.expect_response(player.site.url + path) as page:
        player.open(moment, path)
    assert page.value.from_service_worker == with_worker
    player.expect_the_game()
    # The second load reads what today's code has made of the storage.
    player.board.reload()
    player.expect_the_game()
    player.expect_to_go_on(name=f"{state[:3]} {moment.hour} {with_worker}")


@pytest.mark.parametrize("state", ["mid_game", "posted"])
def test_it_opens_whole_after_the_ranking_has_closed(returning, state):
    player = returning(state)
    player.open(MORNING, f"/d/{DAY}/")
    player.expect_the_game()
    player.expect_to_go_on(name=None)


def test_a_waiting_win_is_sent_from_the_new_days_deal(returning):
    player = returning("waiting")
    with player.page.expect_response("**/api/v1/results/"):
        player.open(DAWN, "/").expect_moves(0)
    row = player.ranking()["me"]
    assert (row["name"], row["move_count"]) == ("가을", len(player.moves))


@pytest.mark.parametrize("state", ["mid_game", "won", "name_refused"])
def test_it_waits_at_its_own_address_once_the_new_deal_is_begun(returning, state):
    player = returning(state)
    player.open(DAWN, "/").play(["D"])
    player.board.expect_moves(1)
    player.board.open(f"/d/{DAY}/")
    player.expect_the_game()
    player.expect_to_go_on(name=f"{state[:3]} later")


def test_todays_worker_takes_over_and_opens_the_game_offline(returning):
    player = returning("mid_game", with_worker=True)
    [old_cache] = player.caches()
    player.open(EVENING, "/")
    wait_until(lambda: old_cache not in player.caches(), "the old cache to go")
    with player.site.stopped():
        player.board.reload()
        player.expect_the_game()
        player.expect_the_rest_of_the_game()

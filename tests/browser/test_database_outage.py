from playwright.sync_api import expect

from tests.support.api import get, ranking
from tests.support.board import Board, todays_deal
from tests.support.postgres import Postgres
from tests.support.server import Site, wait_until


def test_a_win_made_while_postgresql_is_away_is_ranked_once_it_is_back(page, tmp_path):
    deal = todays_deal()
    with Postgres() as postgres, Site(tmp_path, {"DATABASE_URL": postgres.new_database()}) as site:
        assert ranking(site.url, deal.day)["players"] == 0
        postgres.stop()

        board = Board(page, site).open_saved(deal, deal.proof[:-3], challenge=True)
        board.play(deal.proof[-3:])
        board.expect_state("won")
        with page.expect_response("**/api/v1/results/") as answer:
            board.post("봄이")
        assert answer.value.status == 503
        expect(page.locator("[data-rank]")).to_have_count(0)
        expect(page.locator("#remark")).to_contain_text("waits on this device")

        postgres.start()
        wait_until(lambda: get(f"{site.url}/healthz").ok, "the site to reconnect")
        board.reload().expect_rank(1)
        [row] = ranking(site.url, deal.day)["results"]
        assert (row["name"], row["move_count"]) == ("봄이", deal.par)

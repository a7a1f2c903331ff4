"""The package as an operator gets it: built, and installed elsewhere.

The image's test resolves its dependencies afresh, so here they are this environment's.
"""

import subprocess
import sys
import sysconfig
import venv
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.api import get, post
from tests.support.board import Board, todays_deal
from tests.support.lines import spoiled
from tests.support.server import ADMIN_PASSWORD, ROOT, Site

WEIGHTS = ROOT / "static/js/search/solver/weights.js"


def python(*args):
    done = subprocess.run([sys.executable, "-m", *args], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    python("build", "--no-isolation", "--outdir", folder, ROOT)  # by way of the source archive
    [built] = folder.glob("*.whl")
    return built


@pytest.fixture
def installed(wheel, tmp_path):
    venv.create(tmp_path / "venv", symlinks=True)
    programs = tmp_path / "venv" / "bin"
    python("pip", "--python", programs / "python", "install", "--no-deps", wheel)
    # Python searches this folder, but skips the .pth files in it, which name the checkout.
    [packages] = (tmp_path / "venv").glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return Site(tmp_path / "data", command=[programs / "haru"], share_static_files=False)


def test_it_has_the_solvers_weights_and_nothing_stray(wheel):
    with ZipFile(wheel) as archive:
        tops = {name.split("/")[0] for name in archive.namelist()}
        assert archive.read("game/solver/weights.js") == WEIGHTS.read_bytes()
    assert {top for top in tops if not top.endswith(".dist-info")} == {
        "game",
        "haru_site",
        "leaderboard",
    }


def test_it_makes_an_admin_serves_ranks_a_win_and_shows_a_rejected_line(installed, page):
    made = installed.create_admin("keeper")
    assert made.returncode == 0, made.stderr
    deal = todays_deal()
    assert "site-packages" in installed.haru("findstatic", "css/base.css").stdout

    with installed as site:
        assert "하루 솔리테어" in get(site.url).text
        board = Board(page, site).open_saved(deal, deal.proof[:-10], challenge=True)
        board.play(deal.proof[-10:])
        board.expect_state("won")
        board.post("봄이")
        board.expect_rank(1)

        assert post(site.url, "other", deal.day, spoiled(deal, 2), "가을이").status_code == 422
        page.goto(f"{site.url}/admin/leaderboard/rejectedreplay/")
        page.locator("[name=username]").fill("keeper")
        page.locator("[name=password]").fill(ADMIN_PASSWORD)
        page.locator("[type=submit]").click()
        expect(page.locator("#result_list")).to_contain_text("가을이")

import json

import pytest

from tests.fixtures import RELEASES
from tests.support.board import Board


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_the_save_of_an_earlier_release_opens_where_it_was_left(page, site, release):
    kept = json.loads((release / "browser.json").read_text())
    save = kept["save"]
    board = Board(page, site)
    board.store("past", json.dumps(save))
    board.open(f"/d/{save['day']}/")
    board.expect_moves(len(save["moves"]))
    assert board.face_up() == kept["face_up"]
    assert board.action("challenge").get_attribute("aria-pressed") == "true"
    board.press("undo")
    board.expect_moves(len(save["moves"]) - 1)

"""What release 1.1 could have stored, and its sample database happens not to."""

import gzip
import sqlite3
from contextlib import closing

from tests.support.server import ROOT, Site

CHANGES = """
    -- The keeper whose circle's name was turned down has left.
    DELETE FROM circles_member WHERE id = 11;
    -- Release 1.0 published a name that its player had turned down later, in a circle.
    UPDATE leaderboard_result SET name = 'declined-me.com', name_held = 0, name_reviewed = 0
    WHERE id = 9;
    -- A player with a nameless result gave two names, and then none, with their rejected lines.
    UPDATE leaderboard_result
    SET name = '', player = (SELECT player FROM leaderboard_rejectedreplay)
    WHERE id = 16;
    UPDATE leaderboard_rejectedreplay
    SET name = CASE id WHEN 1 THEN 'Old' WHEN 2 THEN 'New' ELSE '' END;
"""


def test_names_stay_with_whoever_may_see_them(tmp_path):
    file = tmp_path / "haru.sqlite3"
    file.write_bytes(
        gzip.decompress((ROOT / "tests/fixtures/1.1/community.sqlite3.gz").read_bytes())
    )
    with closing(sqlite3.connect(file)) as database:
        database.executescript(CHANGES)
    Site(tmp_path).haru("migrate").check_returncode()
    with closing(sqlite3.connect(file)) as database:
        assert [
            database.execute(query).fetchall()
            for query in (
                "SELECT name, name_held, author FROM circles_circle WHERE id = 4",
                "SELECT name_held FROM leaderboard_result WHERE id = 9",
                "SELECT DISTINCT name, move_count FROM leaderboard_rejectedreplay",
            )
        ] == [[("declined-club.com", 1, "")], [(0,)], [("New", 109)]]

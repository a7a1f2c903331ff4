"""What reviewers decided under release 1.0, which kept it in the admin's log, becomes decisions."""

import gzip
import json

from leaderboard.keys import hash_key
from leaderboard.models import tag_of
from tests.fixtures import RELEASES
from tests.support.server import Site

LOOK_AROUND = """
import json
from haru_site.database import prepare_database
from leaderboard.models import Decision, FaultCount, Restriction, Result
prepare_database()
decisions = Decision.objects.order_by("id")
print(json.dumps({
    "decisions": [*decisions.values_list("player", "tag", "reviewer", "action", "outcome", "note")],
    "dates": [*decisions.exclude(reviewer="").values_list("made_at__date", "day").order_by()],
    "erased": [*Result.objects.filter(erased=True).values_list("player", flat=True)],
    "restricted": Restriction.objects.count(),
    "faults": [*FaultCount.objects.values_list("arrived_on", "release", "posts")],
}, default=str))
"""


def player(nickname):
    return hash_key(nickname.ljust(32, "_"))


def about(nickname, *decision):
    return [player(nickname), tag_of(player(nickname)), *decision]


def assert_all_is_migrated(site):
    looked = site.haru("shell", "-v0", "-c", LOOK_AROUND)
    assert looked.returncode == 0, looked.stderr
    found = json.loads(looked.stdout)
    assert found["decisions"] == [
        about("rude", "dawn", "hide_name", "", "An insult · twice"),
        about("rude", "새벽", "block", "", "도배"),
        about("rude", "dawn", "unblock", "", "Said sorry"),
        about("copier", "새벽", "remove", "", ""),
        ["", tag_of(player("deleted")), "dawn", "delete", "", ""],
        about("honest", "새벽", "replay_again", "ranked", "고침"),
        about("cheat", "dawn", "replay_again", "fails", ""),
        # Its row's id has passed to another player's result.
        about("newest", "dawn", "block", "", "Floods"),
        about("orphan", "", "note", "", "Only the restriction has this"),
    ]
    assert {*map(tuple, found["dates"])} == {("2026-01-02", "2026-01-02"), ("2026-01-02", None)}
    assert found["erased"] == [player("copier")]
    assert found["restricted"] == 3
    assert found["faults"] == [["2026-01-02", "1.0.0", 3]]


def test_from_its_database(tmp_path):
    database = gzip.decompress((RELEASES[0] / "desk.sqlite3.gz").read_bytes())
    (tmp_path / "haru.sqlite3").write_bytes(database)
    assert_all_is_migrated(Site(tmp_path))


def test_from_its_backup(tmp_path, database):
    site = Site(tmp_path, database)
    done = site.haru("restore", RELEASES[0] / "desk.backup")
    assert done.returncode == 0, done.stderr
    assert_all_is_migrated(site)

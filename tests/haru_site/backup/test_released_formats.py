import gzip
import json

import pytest

from tests.fixtures import RELEASES
from tests.haru_site import sample
from tests.support.api import post, ranking, win
from tests.support.server import ADMIN_PASSWORD, Site

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)

LOOK_AROUND = f"""
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from haru_site.database import prepare_database
from leaderboard.models import Decision, FaultCount, RejectedReplay, Result
prepare_database()
assert User.objects.get(username="keeper").check_password({ADMIN_PASSWORD!r})
assert User.objects.get(username="reviewer").has_perm("leaderboard.review")
assert LogEntry.objects.get().get_edited_object() == Result.objects.get(removed=True)
assert RejectedReplay.objects.get().fault == "cannot_recycle"
assert FaultCount.objects.get().posts == 1
assert "copy" in Decision.objects.get(player=Result.objects.get(removed=True).player).note
"""
# What only the later formats hold, by the first release that has it.
ADDED = {
    "1.1": """
from leaderboard.circles.models import Member
assert [*Member.objects.order_by("id").values_list("circle__name", "name", "name_held")] == [
    ("가족", "엄마", False), ("가족", "토토 kakao:win77", True)
]
assert Result.objects.get(name_held=True).name == "010-1234-5678"
assert Decision.objects.get(action="remove").reviewer == "keeper"
assert len(RejectedReplay.objects.get().network) == 4
"""
}


def assert_all_is_there(site, release, today):
    added = "".join(script for first, script in ADDED.items() if first <= release.name)
    looked = site.haru(
        "shell", "-c", LOOK_AROUND + added
    )  # before serving sweeps old rejections away
    assert looked.returncode == 0, looked.stderr
    expected = json.loads((release / "ranking.json").read_text())
    with site:
        day = ranking(site.url, sample.DAY)
        assert post(site.url, "newcomer", today, win(today)).status_code == 201
    assert day["players"] == len(expected)
    for row, old_row in zip(day["results"], expected, strict=True):
        assert row.items() >= old_row.items()


def test_its_database_opens(release, tmp_path, today):
    database = gzip.decompress((release / "haru.sqlite3.gz").read_bytes())
    (tmp_path / "haru.sqlite3").write_bytes(database)
    assert_all_is_there(Site(tmp_path), release, today)


def test_its_backup_restores(release, tmp_path, database, today):
    site = Site(tmp_path, database)
    done = site.haru("restore", release / "haru.backup")
    assert done.returncode == 0, done.stderr
    assert_all_is_there(site, release, today)

"""A release's circles, held names and decisions open whole: the site answers as that release did.

Only the API and the pages are asked, so that the tables may change. An answer may gain fields.
`tests/fixtures/capture.py` says what happened to each player.
"""

import gzip
import json
from datetime import datetime

import pytest

from tests.fixtures import COMMUNITIES
from tests.fixtures.capture import VERDICTS, players_page
from tests.support import api
from tests.support.clocked_site import ClockedSite
from tests.support.desk import Desk

pytestmark = pytest.mark.parametrize("release", COMMUNITIES, ids=lambda folder: folder.name)


@pytest.fixture
def then(release):
    """What the release answered, with the changes that were made on purpose since."""
    then = json.loads((release / "community.json").read_text(encoding="utf-8"))
    # Since 1.2, a player whose name is hidden sees it in their own row.
    for body in (asked["body"] for asked in then["api"]):
        for row in body.get("around", []):
            if row.get("me"):
                row["name"] = body["name"]
    if release.name == "1.1":
        with_one_verdict_a_name(then)
    return then


def with_one_verdict_a_name(then):
    """Since 1.2, a name that was turned down anywhere is so everywhere, and waits nowhere."""

    def hold(row, is_own):
        if isinstance(row, dict) and row.get("name") == "disputed.com":
            row |= {"name_held": True} if is_own else {"name": ""}
        for part in row.values() if isinstance(row, dict) else row if isinstance(row, list) else ():
            hold(part, is_own)

    for asked in then["api"]:
        hold(asked["body"], asked["player"] == "disputed")
    for name in ("disputed.com", "half-judged.com"):
        then["waiting_names"].remove(name)
    # A player's page has the held names of their circles too.
    added = {player: [f"{player}-club.com", f"{player}-me.com"] for player in VERDICTS}
    for player, phrases in (added | {"disputed": ["Name turned down"]}).items():
        then["desk"][players_page(player)] += phrases


def without_additions(now, then):
    """Drops the fields that are new, but no new flag on a name or a player."""
    if isinstance(now, dict) and isinstance(then, dict):
        flags = {"name_held", "member_name_held", "name_hidden", "blocked", "removed"}
        kept = [field for field in now if field in then or (field in flags and now[field])]
        return {field: without_additions(now[field], then.get(field)) for field in kept}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


def found(phrases, page):
    return [phrase for phrase in phrases if phrase in page]


def assert_it_answers_as(then, site):
    for asked in then["api"]:
        answer = api.get(f"{site.url}/api/v1/{asked['route']}", asked["player"])
        body = without_additions(json.loads(answer.text.replace(site.url, "")), asked["body"])
        assert asked | {"status": answer.status_code, "body": body} == asked
    for path, names in then["invitations"].items():
        invitation = api.get(site.url + path)
        assert (invitation.status_code, found(then["names"], invitation.text)) == (200, names)

    today = datetime.fromisoformat(then["at"]).date()
    for player in then["barred"]:
        assert api.post(site.url, player, today, api.win(today)).status_code == 403, player

    with Desk(site, then["reviewer"]) as desk:
        assert found(then["names"], desk.held_names()) == then["waiting_names"]
        for path, phrases in then["desk"].items():
            assert found(phrases, desk.read(path)) == phrases, path


def test_from_its_database(release, then, tmp_path):
    database = gzip.decompress((release / "community.sqlite3.gz").read_bytes())
    (tmp_path / "haru.sqlite3").write_bytes(database)
    with ClockedSite(tmp_path, datetime.fromisoformat(then["at"])) as site:
        assert_it_answers_as(then, site)


def test_from_its_backup(release, then, tmp_path, database):
    site = ClockedSite(tmp_path, datetime.fromisoformat(then["at"]), env=database)
    done = site.haru("restore", release / "community.backup")
    assert done.returncode == 0, done.stderr
    with site:
        assert_it_answers_as(then, site)

"""The desk tells our bug from tampering, and no one sender can drown the others."""

import re
from datetime import timedelta
from html import unescape

import pytest

from leaderboard.models import RejectedReplay
from leaderboard.results import rejected_lines
from tests.leaderboard.player import Player, spoiled, win
from tests.leaderboard.reviewer import ROUND, said

OVERVIEW = "/admin/leaderboard/rejectedreplay/overview/"
BUG, TAMPERER, CROWD = "Many players", "One player", "One network"


def player_at(nickname, number):
    player = Player(nickname)
    player.client.defaults["REMOTE_ADDR"] = f"203.0.113.{number}"
    return player


def meet_a_bug(count=5, times=1):
    for number in range(count):
        for _ in range(times):
            player_at(f"honest{number}", 100 + number).post(["R"])


def flood(count):
    keys = [player_at(f"junk{number}", 66) for number in range(count)]
    for key in keys:
        key.post(["R"])
    return keys


def badges(desk):
    """The round and the overview must agree."""
    on_round, on_overview = (
        set(re.findall(r'class="badge \w+">((?:Many|One) \w+)<', desk.client.get(url).text))
        for url in (ROUND, OVERVIEW)
    )
    assert on_round == on_overview
    return on_round


def posts_by(desk, grouping):
    rows = desk.client.get(OVERVIEW).context[grouping]
    return {str(row.label): sum(cell.posts for cell in row.cells if cell) for row in rows}


@pytest.mark.parametrize(("count", "expected"), [(4, set()), (5, {BUG})])
def test_one_fault_on_many_networks_is_a_bug(desk, count, expected):
    meet_a_bug(count)
    assert badges(desk) == expected


def test_players_who_try_again_during_a_bug_are_no_tamperers(desk):
    meet_a_bug(times=6)
    assert badges(desk) == {BUG}


@pytest.mark.parametrize(
    "lines",
    [
        [["R"] * count for count in range(1, 9)],
        [line * count for line in (["R"], ["D"], ["KS-F"]) for count in (1, 2, 3)],
        [["R"]] * 5,
    ],
    ids=["one fault", "three faults", "one line"],
)
def test_a_tamperer_shows_although_another_player_has_the_fault(bom, mina, desk, lines):
    mina.post(["R"])
    for line in lines:
        bom.post(line)
    assert badges(desk) == {TAMPERER}
    desk.form(saying=f"#{bom.tag}").send("mark_reviewed")
    assert RejectedReplay.objects.get(reviewed=False).player == mina.hash
    assert badges(desk) == set()


def test_nobody_is_accused_while_their_fault_is_many_players(bom, desk):
    for count in range(1, 9):
        bom.post(["R"] * count)
    meet_a_bug()
    assert badges(desk) == {BUG}
    desk.act("mark_reviewed", *RejectedReplay.objects.exclude(player=bom.hash))
    assert badges(desk) == set()


def test_a_tamperer_with_another_fault_shows_during_a_bug(bom, desk):
    meet_a_bug()
    for count in range(1, 6):
        bom.post(["D"] * count)
    assert badges(desk) == {BUG, TAMPERER}


@pytest.mark.parametrize("extras", [[5, 4, 3, 2, 1], [3] * 5], ids=["five wins", "one win"])
def test_nobody_is_accused_whose_lines_win(bom, desk, wrongly_reject, extras):
    for extra in extras:
        wrongly_reject(bom, win(extra))
    for number in range(6):
        wrongly_reject(player_at(f"pupil{number}", 66), win(number))
    assert badges(desk) == set()
    bom.client.defaults["REMOTE_ADDR"] = "203.0.113.1"
    RejectedReplay.objects.exclude(player=bom.hash).delete()
    assert badges(desk) == set()


def test_a_block_from_a_card_shows_on_it(bom, desk):
    for number in range(1, 6):
        bom.post(spoiled(number))
    assert "1 row: Done." in said(desk.form(saying="suggest tampering").send("block"))
    card = desk.form(saying="suggest tampering")
    assert ("Blocked" in card.text, card.actions) == (True, {"mark_reviewed"})


def test_a_few_bad_lines_a_day_add_up(bom, desk, clock):
    for number in range(1, 4):
        bom.post(spoiled(number))
    desk.act("mark_reviewed", *RejectedReplay.objects.all())
    clock.shift(timedelta(days=1))
    for number in range(4, 6):
        bom.post(spoiled(number))
    assert badges(desk) == {TAMPERER}


def test_a_line_sent_again_counts_under_the_release_and_the_day_that_met_it(
    bom, desk, settings, clock
):
    settings.HARU_RELEASE = "1.0"
    bom.post(["R"])
    desk.act("mark_reviewed", RejectedReplay.objects.get())
    clock.shift(timedelta(days=1))
    settings.HARU_RELEASE = "1.1"
    bom.post(["R"])
    bom.post(["R"])
    assert posts_by(desk, "by_release") == {"1.1": 2, "1.0": 1}
    assert posts_by(desk, "by_day") == {"2026-01-03": 2, "2026-01-02": 1}
    assert desk.form(saying="Release 1.1")


def test_the_badge_goes_when_all_is_mended(desk, wrongly_reject):
    rows = [wrongly_reject(player_at(f"p{number}", number), win()) for number in range(5)]
    assert badges(desk) == {BUG}
    desk.act("replay_again", *rows)
    assert badges(desk) == set()


def test_one_address_neither_crowds_others_out_nor_passes_for_many(desk, monkeypatch):
    monkeypatch.setattr(rejected_lines, "MOST_A_DAY", 20)
    keys = flood(25)
    assert badges(desk) == {CROWD}
    meet_a_bug()
    flood(30)
    honest = [Player(f"honest{number}").hash for number in range(5)]
    assert RejectedReplay.objects.filter(player__in=honest).count() == 5
    assert RejectedReplay.objects.count() == 20
    assert badges(desk) == {BUG}

    for key in keys:
        key.delete_everything()
    assert badges(desk) == {BUG}
    assert sum(posts_by(desk, "by_day").values()) == 60
    assert "reached the limit" in desk.client.get(ROUND).text


def test_counts_of_faults_outlive_the_rows(desk):
    for key in flood(3):
        key.delete_everything()
    assert "No replay was rejected" not in desk.client.get(OVERVIEW).text
    assert "Cannot turn the waste 3" in desk.client.get(ROUND).text


def test_neighbours_behind_one_carrier_are_no_crowd_in_a_bug(desk):
    flood(5)
    meet_a_bug(6)
    assert badges(desk) == {BUG}


def test_each_count_of_the_overview_leads_to_its_lines(bom, desk, clock):
    meet_a_bug(3)
    clock.shift(timedelta(days=1))
    bom.post(["D"])
    links = re.findall(r'href="([^"]+fault__exact[^"]+)"', desk.client.get(OVERVIEW).text)
    counts = [desk.client.get(unescape(link)).context["cl"].result_count for link in links]
    assert counts == [3, 1, 1, 3]

import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.core.management import call_command

from game.klondike.cards import card_of
from game.klondike.replay import replay
from leaderboard.models import RejectedReplay, Restriction, Result
from tests.leaderboard.player import DAY, DEAL, PAR, spoiled, win
from tests.leaderboard.reviewer import list_url, row_url

OVERVIEW = "/admin/leaderboard/rejectedreplay/overview/"


@pytest.fixture
def rejected(bom):
    bom.post(spoiled(60), name="<b>hi</b>")
    return RejectedReplay.objects.get()


def drawn(response):
    return set(re.findall(r'data-card="(\w+)" data-at="(\w+)"', response.text))


def face_up_after(count):
    position = replay(DEAL.position(), win()[:count]).position
    tops = enumerate(position.foundations)
    return {
        *((card, "waste") for card in position.waste),
        *((card_of(rank + 1, suit), "SHDC"[suit]) for suit, top in tops for rank in range(top)),
        *((card, str(n)) for n, column in enumerate(position.columns, 1) for card in column.up),
    }


def test_the_list_shows_filters_and_searches(rejected, bom, mina, desk):
    mina.post(["R"], name="Mina")
    page = desk.client.get(list_url(RejectedReplay)).text
    for text in ("&lt;b&gt;hi&lt;/b&gt;", "Jan. 2, 2026", "Cannot turn", "60 <code>KS-F</code>"):
        assert text in page
    assert desk.listed(RejectedReplay, q="<b>") == [rejected]
    assert desk.listed(RejectedReplay, q=f"#{bom.tag}") == [rejected]
    assert desk.listed(RejectedReplay, player=bom.hash) == [rejected]
    assert desk.listed(RejectedReplay, fault__exact=rejected.fault) == [rejected]


def test_a_rejected_replay_opens_just_before_the_failing_move(rejected, desk):
    page = desk.client.get(row_url(rejected))
    assert drawn(page) == face_up_after(59)
    assert re.search(r"<code>KS-F</code>\s*Move 60 (takes|puts) a card", page.text)
    assert "<b>hi</b>" not in page.text


@pytest.mark.parametrize(
    ("step", "played"),
    [("0", 0), ("31", 31), ("60", 59), ("9" * 5000, 59), ("-1", 59), ("²", 59)],
    ids=lambda value: str(value)[:5],
)
def test_stepping_stops_at_the_fault(rejected, desk, step, played):
    panel = desk.client.get(row_url(rejected), {"step": step}, headers={"HX-Request": "true"})
    assert drawn(panel) == face_up_after(played)
    assert "<html" not in panel.text
    assert "HX-Request" in panel["Vary"]


@pytest.mark.parametrize("moves", [[], win()[:-1], [*win(), "D"]], ids=["none", "short", "long"])
def test_faults_at_the_end_of_a_line(bom, desk, moves):
    bom.post(moves)
    page = desk.client.get(row_url(RejectedReplay.objects.get()))
    assert drawn(page) == face_up_after(min(len(moves), PAR))
    assert 'class="verdict failing"' in page.text


def test_a_day_that_has_left_the_table(rejected, desk):
    RejectedReplay.objects.update(day=DAY - timedelta(days=400))
    assert "cannot be shown" in desk.client.get(row_url(rejected)).text
    assert "no deal" in desk.act("replay_again", rejected)


def test_the_downloaded_line_is_one_for_haru_replay(bom, desk, tmp_path, capsys):
    bom.post(win(3))
    address = re.search(r'href="([^"]+line.txt)"', desk.client.get(row_url(bom.result())).text)[1]
    download = desk.client.get(address)
    assert download["Content-Disposition"] == f'attachment; filename="{DAY}-{bom.tag}.txt"'
    (tmp_path / "line.txt").write_bytes(download.content)
    call_command("replay", str(DAY), str(tmp_path / "line.txt"))
    assert f"{PAR + 3} moves" in capsys.readouterr().out


@pytest.mark.parametrize("number", ["7", "x", "9" * 30])
def test_a_row_that_is_gone(desk, number):
    page = desk.client.get(f"{list_url(Result)}{number}/change/", follow=True)
    assert "has been deleted" in page.text


def test_marked_results_wait_for_a_look(bom, mina, jun, desk):
    bom.post(win(4), name="봄이")
    mina.post(win(4), name="R&B")
    jun.post(win())
    assert desk.listed(Result, mark="waiting") == [jun.result(), mina.result()]
    assert desk.listed(Result, mark="copy") == [mina.result()]
    assert desk.listed(Result, mark="par") == desk.listed(Result, mark="proof") == [jun.result()]
    page = desk.client.get(row_url(mina.result())).text
    assert re.search("posted this line first.*봄이.*R&amp;B", page, re.DOTALL)
    desk.act("mark_reviewed", jun.result())
    desk.act("remove", mina.result())
    assert desk.listed(Result, mark="waiting") == []


def test_reviewers_can_do_nothing_else(rejected, bom, desk):
    bom.post(win())
    for url in (
        "/admin/auth/user/",
        "/admin/auth/group/",
        *(f"{list_url(model)}add/" for model in (Result, RejectedReplay, Restriction)),
        *(row_url(row).replace("change", "delete") for row in (rejected, bom.result())),
    ):
        assert desk.client.get(url).status_code == 403, url
    desk.act("delete_selected", bom.result(), post="yes")
    assert Result.objects.exists()


def test_other_staff_see_nothing_and_viewers_cannot_act(rejected, desk, client):
    download = f"{list_url(rejected)}{rejected.pk}/line.txt"
    desk.user.groups.clear()
    for url in (list_url(rejected), row_url(rejected), download, OVERVIEW):
        assert desk.client.get(url).status_code == 403
        assert client.get(url).url.startswith("/admin/login/")

    desk.user.user_permissions.add(Permission.objects.get(codename="view_rejectedreplay"))
    assert desk.client.get(row_url(rejected)).status_code == 200
    assert desk.client.post(row_url(rejected), {"action": "block"}).status_code == 403
    desk.act("block", rejected)
    assert not Restriction.objects.exists()


@pytest.mark.parametrize(("place", "is_ringed"), [(-1, True), (0, False)], ids=["top", "buried"])
def test_only_a_card_that_can_be_seen_is_ringed(bom, desk, place, is_ringed):
    draws = ["D"] * 3
    waste = replay(DEAL.position(), draws).position.waste
    bom.post([*draws, f"{waste[place]}-F"])
    page = desk.client.get(row_url(RejectedReplay.objects.get()), {"step": 3})
    ringed = re.findall(r'moving" data-card="(\w+)"', page.text)
    assert ringed == ([waste[place]] if is_ringed else [])
    assert ('class="pile target"' in page.text) == is_ringed

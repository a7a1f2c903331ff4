import pytest

from leaderboard.names.judging import is_forbidden, is_held


def names(text):
    return [name.strip() for name in text.split(",")]


@pytest.mark.parametrize(
    "name",
    names("""
        동아리 운영진, 관리팀, 운영팀, 카페 운영자 모임, 시설관리팀, 고객센터 2팀, 행사 스태프,
        Staff room, Staff, Admin team, The moderators, Support team, Dev team, Tech support,
        WhatsApp family, Discord friends, Telegram gang, 카톡 family, 오픈채팅 친구들,
        2026-2027 3반, Class 3 2026-2027, 2026/27 3-1 12기, 2026~2027 3-2반, 2026 3-1 101 12,
        하루 한 판 운영진
    """),
)
def test_a_team_a_chat_or_a_class_is_shown(name):
    assert not is_held(name, of_circle=True)


@pytest.mark.parametrize(
    "name",
    names("""
        casino777.com, staff.casino.com, 010-1234-5678, 010-2026-2027, 02-2026-2027, 1588-2026,
        +82 10 2026 2027, 2026 010-1234-5678, WhatsApp win77, Telegram @winner, 카톡 id winner,
        Discord win_big, 오픈채팅 win77, 바카라 운영진, 🖕 staff
    """),
)
def test_an_advertisement_is_held(name):
    assert (is_held(name, of_circle=True), is_forbidden(name, of_circle=True)) == (True, False)


@pytest.mark.parametrize(
    "name",
    names("""
        운영자, 관리자님, Admin, 4dm1n, 운 영 자, 하루 운영진, 하루 솔리테어 관리팀, Haru Staff,
        Site admins, Staff of Haru, Official account, 공식 계정, 씨발 운영진, fuck staff
    """),
)
def test_the_sites_own_staff_and_abuse_are_refused(name):
    assert is_forbidden(name, of_circle=True)


def test_only_a_circles_own_name_has_these_rules(bom, mina):
    circle = bom.start_circle("동아리 운영진").json()
    assert mina.join(circle, "동아리 운영진").json()["code"] == "name_not_allowed"
    joined = mina.join(circle, "WhatsApp family").json()
    assert (joined["name"], joined["member_name_held"]) == ("동아리 운영진", True)

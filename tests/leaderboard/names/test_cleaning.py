import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from leaderboard.errors import Refusal
from leaderboard.models import MAX_NAME_BYTES, RejectedReplay, Result
from leaderboard.names.cleaning import clean_name
from tests.leaderboard.player import refusal, standings, win

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
KISS = "👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        *(
            "ㅋㅋㅋ",
            "R&B",
            "<b>hi</b>",
            "two  spaces",
            "가" * 20,
            "😀" * 20,
            "Zoë",
            "محمد",
            "Ｗｉｄｅ",
        ),
        *(FAMILY, SCOTLAND, "❤\ufe0f", "1\ufe0f\u20e3", "👩🏽\u200d💻", "🏳\ufe0f\u200d🌈", "🇰🇷"),
        *(f"{FAMILY} 우리 가족 화이팅 {FAMILY}", FAMILY * 20, KISS * 20, "🇰🇷" * 20, "कि" * 20),
        # Persian, Hindi, Bengali, Sinhala, Malayalam and Mongolian, which spell with joiners.
        *("علی\u200cرضا", "ه\u200d.ش", "क्\u200cष", "क्\u200dष", "র\u200d্যাব", "ශ්\u200dරී"),
        *("അവന്\u200d", "ᠬᠠᠷ\u180eᠠ"),
        *("葛\U000e0100城", "神\ufe00田"),  # surnames, with a chosen form of a character
        *("Badminton", "Brad Minor", "Scunthorpe", "Yamashita", "Stafford", "therapist", "Nazia"),
        *("시발점", "다시 발견", "운영", "하루", "수박씨 발라", "Cass 1004", "this hit"),
    ],
)
def test_kept_exactly_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("\u3164\u3164", ""),
        ("\u115f\u1160\uffa0\u2800", ""),
        ("\u200b\u200c\u200d\u2060\ufeff\ufe0f\u00ad\u034f", ""),
        ("\u200e\u202e \u2066\u3000", ""),
        (unicodedata.normalize("NFD", "봄이"), "봄이"),
        (unicodedata.normalize("NFD", "봄" * 20), "봄" * 20),
        ("\u1107\u200b\u1169\u11b7", "봄"),
        (" \u200b 봄\x00이\n ", "봄이"),
        ("a\u200db\u2028", "ab"),
        ("\u200d😀\u200d", "😀"),
        ("\u200cعلی\u200c\u200b رضا\u200c", "علی رضا"),
        ("क्\u200d\u200d\u200cष", "क्\u200dष"),
        ("봄\u200c이", "봄이"),
        ("葛\U000e0100\U000e0101봄\U000e0100", "葛\U000e0100봄"),
        ("봄\ud83d", "봄"),
        ("a" * 20 + "\u200b" * 9000, "a" * 20),
    ],
    ids=lambda text: ascii(text)[:40],
)
def test_cleaned(typed, name):
    assert clean_name(typed) == name


def code_of(name):
    with pytest.raises(Refusal) as refused:
        clean_name(name)
    return refused.value.code


@pytest.mark.parametrize(
    "name",
    ["가" * 21, FAMILY * 21, "a" + "\u0316" * 20, "a" + "\u0301\u0316" * 30_000],
    ids=["21", "21 families", "one tall letter", "accents"],
)
def test_too_long(name):
    assert code_of(name) == "name_too_long"


@pytest.mark.parametrize(
    "name",
    [
        *(
            "운영자",
            "관리자",
            "Admin",
            "운 영 자",
            "A d m i n",
            "관.리.자",
            "운\u3164영\u200b자",
            "운1영2자",
        ),
        *(
            "하루 운영자님",
            "ADMINISTRATOR",
            "4dm1n",
            "Ａｄｍｉｎ",
            "\u0430dmin",
            "Ádmin",
            "admin01",
            "Haru Staff",
        ),
        *(unicodedata.normalize("NFD", "관리자"), "s t a f f", "badminton admin"),
        *("씨발", "시 발", "병신아", "개새끼", "ㅅㅂ", "fuck you", "F.U.C.K", "bullsh1t"),
    ],
)
def test_not_allowed(name):
    assert code_of(name) == "name_not_allowed"


AWKWARD = st.sampled_from("یرक्\u200c\u200d\ufe0f\u3164\u1107\u1169\u0301 \u20e31😀🏽🏴\U000e0067")


@settings(
    max_examples=400, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(st.text(st.characters(exclude_categories=()) | AWKWARD, max_size=24))
def test_any_text_becomes_a_settled_name_or_a_refusal(typed):
    try:
        name = clean_name(typed)
    except Refusal:
        return
    assert len(name.encode()) <= MAX_NAME_BYTES
    assert name == name.strip() == unicodedata.normalize("NFC", name) == clean_name(name)
    assert not {"Cc", "Cs"} & {unicodedata.category(character) for character in name}


@pytest.mark.parametrize(
    ("name", "code"), [("운영자", "name_not_allowed"), ("가" * 21, "name_too_long")]
)
def test_a_refused_name_stores_nothing_and_the_win_can_go_again(bom, name, code):
    assert refusal(bom.post(win(), name=name)) == (400, code)
    assert not Result.objects.exists()
    assert not RejectedReplay.objects.exists()
    assert bom.post(win(), name=f" {FAMILY}\u3164").status_code == 201
    assert standings() == [(1, FAMILY, 0)]


def test_the_longest_name_fits_wherever_a_name_stands(bom):
    name = KISS * 20
    assert bom.post(["R"], name=name).status_code == 422
    assert bom.post(win(), name=name).status_code == 201
    circle = bom.start_circle(name, name).json()
    assert (standings(), circle["name"], circle["member_name"]) == ([(1, name, 0)], name, name)

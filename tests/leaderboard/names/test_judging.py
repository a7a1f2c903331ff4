"""Which names are shown, held or refused. `benchmarks/names.py` tries whole lists of real ones."""

import pytest

from leaderboard.errors import Refusal
from leaderboard.names.cleaning import clean_name
from leaderboard.names.judging import is_held

SHOWN = {
    "real names": """
        Takeshita, Harshit, Shi Tao, Shi Ting, Kshitij, Ashit, Rakshith, Dikshit, Matsushita, Shito,
        Shitsu, Shitu, Urshit, Fukku, 안티니에미,
        Yoshitaka, Shital, Fukuda, Fuku, Fuxing, Phúc, Bích, Fuk Wing, Supaporn, Pornchai, Titus,
        Dick Van Dyke, Hancock, Cummings, Dickens, Cockburn, Sexton, Assunta, Nigar, Nigel, Nazir,
        Padmini, Kapil Sibal, Go Ok, Na Zi, Wan King, Ana L, Chin K, Whitler, Shota, Line Hansen,
        염병호, 김창년, 이시바, 시바타, 니시바야시, 퍼시발, 조지나, 성기훈, 임신영, 김보지, 변태석
    """,
    "English words": """
        Mother Fox, mother figure, Scunthorpe, classic, assassin, grape, cocktail, Essex, analyst,
        shiitake, sniggering, Pussycat, pen is mighty, the rap is tight, Flagstaff, officially,
        administer, bad mint, who reads, push it, hardcore, cum laude, Moby Dick, Galaxy A55, kkk
    """,
    "Korean words": """
        도시발전, 3시 발표, 3시발표, 도시 발전, 임시발급, 즉시발송, 시발점, 다시 발견, 택시 발견,
        시바견, 시바이누, 새끼손가락, 새끼 고양이, 고양이 새끼, 무지개 새끼손가락, 물개새끼,
        아저씨 발냄새, 아저씨발냄새, 김씨 발표, 날씨 팔월, 수박씨 발라, 보지 마, 자지 않는 밤,
        씹는 맛, 껌 씹기, 병 신고, 질병 신고, 유리병 신상, 감염병, 병신년생, 십팔번, 십년지기,
        5개년 계획, 9시발 열차, 고양이새끼, 미운오리새끼,
        개발자, 개나리, 미친 존재감, 불 꺼져, 등신대, 운영자금, 운영 자금, 관리 자격증, 토토,
        토토로, 카카오, 라인, 솔리테어 고수, 하루 한 판, 오늘도 하루, 조카, 족발, 3시 발, ㅋㅋㅋ,
        ㅎㅇ, ㅠㅠ, ㅇㅅㅇ, ㄱㄱ
    """,
    "dots and numbers": """
        Mr.Kim, Dr.No, J.R.R., minsu.kim, St. John, will.i.am, v1.0, 3.14, 2026-12-25, 20261225,
        1999-2026, 1004, user123456, 010, M@rio, ^.^, o.o, 일이삼사오육칠팔구, 카카오 라이언,
        Line 2, No.1, Mina.K, Tom.Lee, 100점 컴백, cool.guy, 톡톡, 인스타 감성, rom com
    """,
}
HELD = {
    "doubtful": """
        mina_official,
        Staff, Nazi, xXfuckXx, f*ck, sh*t, b*tch, fck you, fu ck, porn, sex, dumbass, big dick, 🖕,
        blow job, adminkim, 카페운영자, 철수병신, 철수시1발놈아, 섹스, 보지, 새끼, 나쁜 새끼, 히틀러
    """,
    "Korean spelt otherwise": """
        쉬발, 슈발, 씨벌, 시팔, 씨바알, 시부랄, 빙신, 븅딱, ㅈ같네, 좇같다, 조까, 게새끼, 개쉐이,
        ㅗㅗ, 새퀴, 색히, ㅅ끼, 시바알, 씨뷰럴, ㅁ친놈, 엿같네,
        ㅈ밥, ㅁㅊ놈, 병시나, 철수새끼, tlqkf, qudtls, ssibal, 시바새끼,
        십새끼, 애미없네, 니에미, 시ㅂ
    """,
    "web addresses": """
        카지노 bit.ly/abc, abc.com, www.win77, https://x, win77.xyz, t.me/win, win77.casino,
        abc。com, ａｂｃ．ｃｏｍ, abc . com, abc(dot)com, abc dot net, 윈77닷컴, abc쩜com, 한글.kr,
        me@mail.net, discord.gg/abc, abc.co.kr, goo.gl, win77.top, abc77 com, 192.0.2.7
    """,
    "messenger ids": """
        토토 kakao:win77, 카톡 win77, 카톡win77, ㅋㅌ abc12, 텔레 @win77, 텔레그램 winner, @win77,
        line id: abc, LINE abc123, telegram winner, wechat abc88, insta: mina, tg:win,
        오픈채팅 오세요,
        kakao_win77, 토토 win77
    """,
    "phone numbers": """
        010-1234-5678, 01012345678, 010 1234 5678, 010.1234.5678, +82 10 1234 5678, (02) 123-4567,
        1588-1234, ０１０１２３４５６７８, O1O-1234-5678, 공일공 1234 5678, 공일공일이삼사오육칠팔,
        010ㅡ1234ㅡ5678, ⓪①⓪①②③④⑤⑥⑦⑧, 555-0123
    """,
    "advertisements": """
        바카라 필승, 먹튀검증, 토토사이트, 출장안마, 대출문의, online casino, bet365
    """,
}
REFUSED = {
    "staff": """
        운영자, 관 리 자, 하루운영팀, [운영자] 봄이, 운영자입니다, ㅇㅜㄴ영자, Admin, ad min,
        HaruAdmin, STAFF, Haru Staff, Moderator, Official, ᴀᴅᴍɪɴ, 🅰🅳🅼🅸🅽, aaadmin, 하루 솔리테어,
        Admin님
    """,
    "English": """
        fuck, FuckYou, motherfucker, fuuuuck, f u c k, shit, $h1t, holy shit, shithead, b1tch, cunt,
        son of a bitch, a$$hole, n1gger, faggot, Hitler, fuck_123, ｆｕｃｋ
    """,
    "Korean": """
        ㅂ신, ㅅㅂ놈, 씹새끼, 씨발놈아, 시발년, 시1발, 씨 1 발, 시~발, 씨이이발, ㅅㅣ발, ㅆㅣㅂㅏㄹ,
        ㅅ ㅣ ㅂ ㅏ ㄹ, 시ㅣ발, ㅆ발, ㅅ1ㅂ, ㅄ, 병ㅅ, ㅂㅕㅇ신, 병 신, 병1신, 븅신아, 개 새 끼,
        개색기, 개새77ㅣ, ㄱㅐ새끼, 개ㅅㄲ, ^^ㅣ발, c발, 18놈, 시8, 지랄하네, 좆까, 미친년, 느금마,
        ㅅㅂㅋㅋ
    """,
}


def verdict(typed):
    try:
        return "held" if is_held(clean_name(typed)) else "shown"
    except Refusal as refusal:
        return refusal.code


def others(names, expected):
    verdicts = {name.strip(): verdict(name) for name in names.split(",")}
    return {name: got for name, got in verdicts.items() if got != expected}


@pytest.mark.parametrize("kind", SHOWN)
def test_shown(kind):
    assert others(SHOWN[kind], "shown") == {}


@pytest.mark.parametrize("kind", HELD)
def test_held(kind):
    assert others(HELD[kind], "held") == {}


@pytest.mark.parametrize("kind", REFUSED)
def test_refused(kind):
    assert others(REFUSED[kind], "name_not_allowed") == {}


def test_no_name_is_not_held():
    assert not is_held("")


def test_a_name_that_was_stored_before_it_was_forbidden_is_held():
    assert is_held("씹새끼")

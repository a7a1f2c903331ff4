"""Korean joins words without spaces, so where a word lies in a name decides.

Abuse that is a whole word, with only its usual prefixes and endings, is refused. Inside a longer
word it is held, unless that word is an ordinary one.
"""

import re
import unicodedata

from leaderboard.names.words import Rating, any_of, compile_any, listed_words, runs_of

_OFFICE = any_of("운영자 운영진 운영팀 관리자 관리팀 어드민 공식계정 고객센터 하루솔리테어")
_STAFF = re.compile(
    f"{any_of('하루 솔리테어 사이트 게임 공식 총 부 최고 진짜 나는 내가 시스템')}*"
    f"(?:{_OFFICE}|스태프|스탭)+"
    f"{any_of('님 들 임 다 야 입니다 이다 예요 에요 계정 공지 일동 공식 팀')}*"
)

# The spellings of 새끼, and the words that turn a curse on a person.
_SAEKKI = "[새세쌔쎄색섹샊쉐섀][끼키퀴뀌]|[색섹샊][기히희]|ㅅㄲ|ㅅ끼|새ㄲ"
_PERSON = f"(?:놈|년|넘|뇬|련|롬|럼|{_SAEKKI})"
_CURSE = any_of(f"""
    [시씨]이*[발빨] 씨이*[팔펄] ㅅㅂ ㅆㅂ ㅂㅅ ㅄ ㅈㄹ [ㅅㅆ]발 씨ㅂ [병븅빙]ㅅ ㅂ신 [병븅][신싄]
    지랄 [개씹](?:{_SAEKKI}|새기|년|놈) [좆좃](?:까|같\\w*|밥|만\\w+|나) 좆 미친{_PERSON}
    [썅쌍샹]{_PERSON} (?:니|느그|너네)애[미비] 느금마? 엠창 창녀
""")
_ENDING = any_of(f"{_PERSON} 아 야 들 이 은 마 라 임 이다 이냐 이네 같은 하네 한다 하지마 ㅋ ㅎ ㅗ")
_ABUSE = re.compile(
    f"{any_of('개 씹 아 야 아오 에이 이런 존나 미친 ㅋ ㅎ ㅗ')}*{_CURSE}+{_ENDING}*"
)

# Doubtful inside a longer word too.
_RESPELLED = f"""
    [씨쒸쓔쉬씌][이히으]*[발빨뻘팔펄] [씨쒸][이히]*[벌불밸볼] [시슈싀]이*[빨뻘] [시씨][바빠][알앙]
    씨바[라루] [시씨쉬][부브뷰][랄럴렬럼] [시씨]방새 시[벌볼]탱 ㅆ[ㅍㅃ]
    [시씨쉬슈십씹야]이*[발벌팔펄바]{_PERSON} 십(?:놈|창|{_SAEKKI})
    [씹씝싑][창할팔치덕물알빨뻐쌔새세선] [좇졷좃죶] 조까(?:라|고|$) [ㅈ족젖젗엿]같 [ㅈ족]까 ㅈ되네
    좁밥 [병븅빙뷩븽뼝][쉰씬딱] [븅뷩븽뼝]신 [쥐즤ㅈ]랄 지[럴ㄹ]$ 옘병 염병(?:할|하[네고])
    [개게걔][쉐쉑색섹][이기]?$ [게걔계괘캐](?:{_SAEKKI}) ㅅㄲ 새끼[야들] 개[같갓][은네아이다]
    (?:[미믜ㅁ][친췬칀틴]|잡){_PERSON} 개[련뇬] [뻐뻑빠뻨][큐킹] 뻑유
    ㅈ밥 미친ㄴ ㅁㅊ{_PERSON} 병시나 (?:뷰웅|벼엉)신 [가-힣]{{2}}새끼$
"""
_INSULTS = """
    [애에][미비](?:없|뒤|디[진졌]) 니[기애에][미믜] 니미[럴랄] 느그에미 앰창 [엠앰]생 느[검개]마
    느개비 개자식 걸레[년같] 화[냥낭]년 호[로래](?:자식|새) 후레[자아새] 또라이 똘아이
    [뒤뒈디][져질](?:라|래|버려) 한남충 맘충 틀딱 김치녀 된장녀 보슬아치 짱[깨께꼴] 쪽[바발][리이]
    조센징 깜둥이 정신병자 섹스 쎅스 야동 딸딸이 강간범 [보자]지[털빨구] 빠구리 사까시
"""
_ADVERTISED = """
    카지노 바카라 먹튀 토토(?:사이트|추천|총판) (?:사설|스포츠|안전)토토 안전놀이터
    (?:슬롯|홀덤|성인)사이트 꽁머니 첫충 출장(?:안마|마사지|샵) 조건만남 비아그라 리딩방
    (?:대출|가입|광고)(?:문의|상담|코드) (?:당일|소액|무직자)대출 고수익 고액알바
"""
_TELLING = compile_any(f"{_CURSE} {_OFFICE} {_RESPELLED} {_INSULTS} {_ADVERTISED}")
# Doubtful only as a whole word, since ordinary words and names contain them.
_DOUBTFUL = compile_any(f"""
    개?(?:[시슈]이*[벌팔펄]|[슈야]발|시ㅂ|ㅅ[바벌팔]|[빙등]신|염병|창[년놈남]|닥쳐)[아야들라ㅋ]*
    (?:존나|ㅈㄴ|ㅁㅊ|ㅗ|씨바|니미)[ㅗㅋ]* 하루(?:공식|매니저|관리인|개발자)
    (?:이|저|그|나쁜|이런|멍청한|더러운|같은|바보|돼지|쓰레기|거지)(?:{_SAEKKI})
    (?!새끼|세[끼키])(?:{_SAEKKI}) 엿먹어라? 짱개 히틀러 공지사항
""")
# Everyday words too ("보지 마", "새끼 고양이"), so doubtful only as the whole name.
_ALONE = frozenset({"보지", "자지", "새끼", "씹", "썅", "자위", "고자", "애자", "걸레", "애미"})
_LISTED = (
    listed_words("ko", except_for="미친 노모 유모 에로 하드코어 호로 망가 야사 육갑 근친 거유")
    - _ALONE
)

# Ordinary words and names that hold one of the above by chance: 도시발전, 아저씨발, 물개새끼.
_HARMLESS = compile_any(r"""
    (?<=[가-힣\d])시발(?=[전표견송급생행매사명달동효령굴언의상휘주권화신포간산열진각음작현족탁췌레])
    시발(?=[점역지]|택시|자동차|주자) 퍼시발 \d시(?=\s|발\s?[열기버첫막]) (?<=\d)개년
    (?<=[저가박과도카망날솜])씨(?=\s?[발팔벌불빨]) 병신(?=년생|일주|정변)
    (?<=[가-힣])병신(?=[고청호약규]) (?<=[솔물조안지날베])개새끼
    (?<=[관운][리영])자(?=[금격료산세율본동]) (?<=운영)진(?=[단행]) (?<=[분평시심])야동
    섹스(?=[턴톤텟투]) (?<=[에웨서들니])섹스 바카라치 (?<=[가-힣])니에미 ^이세키$
    (?:고양이|강아지|호랑이|오리|토끼|사자|다람쥐|펭귄|판다|사슴|우리|내)새끼
""")

# Latin letters, digits and signs that stand in for jamo or for a syllable's sound.
_STAND_INS = [
    (re.compile(pattern), hangul)
    for pattern, hangul in {
        r"\^\^(?=[ㅣl|1i]\W*[발바ㅂ])": "ㅆ",
        r"77(?=[ㅣl|i])": "ㄲ",
        r"(?<=[ㅅㅆㅈㄲ])[l|i](?![a-z])": "ㅣ",
        r"(?<=[ㄱㅅ])h(?![a-z])": "ㅐ",
        r"(?<![a-z])(?:c|s[sh]?i)(?=[발빨팔]\b|[발빨팔][놈년새])": "씨",
        r"(?<=[시씨])(?:bal|8(?!\d)(?=$|[놈년새]))": "발",
        r"(?<=[병븅])sh?in": "신",
        r"(?<![a-z])g(?=랄)": "지",
        r"(?<!\d)1[08](?=놈|새[끼키]|련|년아)": "씹",
        "凸": "ㅗ",
    }.items()
]


def _jamo(kind: str) -> dict[str, str]:
    """The conjoining form of that kind, for each jamo on a keyboard that has one."""
    forms = {unicodedata.name(chr(code)): chr(code) for code in range(0x1100, 0x1200)}
    names = {chr(code): unicodedata.name(chr(code)) for code in range(ord("ㄱ"), ord("ㅣ") + 1)}
    wanted = {jamo: name.replace("LETTER", kind) for jamo, name in names.items()}
    return {jamo: forms[name] for jamo, name in wanted.items() if name in forms}


_INITIALS, _VOWELS, _FINALS = map(_jamo, ("CHOSEONG", "JUNGSEONG", "JONGSEONG"))
_AS_TYPED = str.maketrans(
    {form: jamo for forms in (_INITIALS, _VOWELS, _FINALS) for jamo, form in forms.items()}
    | {"\u1121": "ㅄ"}  # What NFKC makes of ㅄ.
)
_OPEN_SYLLABLE = re.compile(f"([{''.join(_INITIALS)}])([ㅏ-ㅣ])")
_FINAL = re.compile(f"(?<=[가-힣])[{''.join(_FINALS)}]")


def judge(name: str) -> Rating:
    text = unicodedata.normalize("NFKC", name).lower().translate(_AS_TYPED)
    for pattern, hangul in _STAND_INS:
        text = pattern.sub(hangul, text)
    text = _HARMLESS.sub("것", text)
    words = re.findall("[가-힣ㄱ-ㅣ]+", text)
    whole = {spelling for run in runs_of(words) for spelling in _spellings("".join(run))}
    if any(_STAFF.fullmatch(each) or _ABUSE.fullmatch(each) for each in whole):
        return Rating.REFUSED
    # A digit or a sign inside a word hides it, whereas a space may really part two words.
    closed_up = re.sub(r"[^가-힣ㄱ-ㅣ\s]", "", text).split()
    is_doubtful = (
        any(
            each in _LISTED or _DOUBTFUL.fullmatch(each) or _TELLING.fullmatch(each)
            for each in whole
        )
        or any(_TELLING.search(each) for word in closed_up for each in _spellings(word))
        or not _ALONE.isdisjoint(_spellings("".join(words)))
    )
    return Rating.HELD if is_doubtful else Rating.SHOWN


def _spellings(word: str) -> set[str]:
    """As written, and with loose jamo put together: ㅅㅣㅂ may be 시ㅂ or 십."""
    if not re.search("[ㄱ-ㅣ]", word):
        return {word}
    opened = _OPEN_SYLLABLE.sub(lambda pair: _INITIALS[pair[1]] + _VOWELS[pair[2]], word)
    opened = unicodedata.normalize("NFC", opened)
    closed = unicodedata.normalize("NFC", _FINAL.sub(lambda final: _FINALS[final[0]], opened))
    # A vowel that is left over only draws out the one before it: 시ㅣ발.
    drawn_out = re.sub("(?<=[가-힣])[ㅏ-ㅣㅇ]+(?=[가-힣])", "", opened)
    return {word, opened, closed.translate(_AS_TYPED), drawn_out}

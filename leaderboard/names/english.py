"""English is judged by whole words, since names are full of rude syllables."""

import re
import unicodedata
from functools import lru_cache

from leaderboard.names.words import Rating, any_of, compile_any, listed_words, runs_of

_SITE = any_of("haru harusolitaire solitaire site")
_OFFICE = any_of("admins? administrators? moderators? sysop webmaster staff")
_STAFF = compile_any(f"""
    {any_of(f"{_SITE} the real sys system super game head im")}?{_OFFICE}(?:team|account|haru)?
    harusolitaire haru(?:solitaire)?(?:team|support|mod|help) teamharu
    {_SITE}official official(?:team|account|haru)
""")

# Words that are compounded with abuse.
_BEFORE = any_of("""
    mother mutha motha bull horse dog dip ape bat cluster dumb stupid fat big little holy eat
    sonofa pieceof you
""")
_AFTER = any_of("head face hole bag wit tard ass boy lord")
_ABUSE = re.compile(
    f"{_BEFORE}?"
    + any_of("""
        fuck(?:s|e[dr]|ers|ing?|a|off|you|u|this|that|it|me|all)? shit(?:s|ty|ter|ting)?
        bitch(?:es|y|ing)? cunts? whores? slut(?:s|ty)? a(?:ss|rse)holes?
        cocksuck(?:er|ers|ing)? dickheads? puss(?:y|ies)
        nigg(?:er|a)[sz]? faggots? retard(?:s|ed)? rapists? (?:heil|adolf)?hitler
    """)
    + f"{_AFTER}?"
)

# Doubtful as whole words: milder, misspelt, also someone's name, or Korean in Latin letters.
_DOUBTFUL = compile_any(r"""
    (?:neo)?nazis? siegheil kukluxklan chinks? gooks japs chingchong trannies fags
    (?:dumb|jack|fat|kissmy|kickyour)ass(?:es)? ass(?:hat|wipe|clown|face|lick\w*) wank(?:er|ers)
    (?:big|my|suck|suckmy|small|huge)(?:dick|cock|tits|balls)s? dick(?:face|wad|less|pic)s?
    douche(?:bag)?s? scumbags? twats pedos? paedos? kys killyourself stfu gtfo biatch biotch btch
    (?:f[vx]?c?k|fcuk|fuq|phuck)(?:er|ing?|you|u|off|ed) fck fvck fxck fcuk phuck cnut
    fukk?(?:you|off|ing|er) sh[yx]t azzhole niggs? nigg(?:ah|uh|r|let)s?
    s[sh]ibal(?:nom|nyeon)? sibal(?:nom|nyeon) by(?:u|eo)ngsh?in gaesa?ekk?i
    tlqkf\w* qudtls\w* wlfkf\w* rotorl\w* whwrk
    (?:customer|tech)(?:support|service) (?:support|help|dev|mod)(?:team|desk) gamemaster official
""")
# The exceptions are people's names and everyday words.
_LISTED = listed_words(
    "en",
    except_for="""
        anal butt coon coons cumming dick hooker lolita mong negro quim santorum semen shota skeet
        guro kike poon bastardo dommes felch boner spunk swinger cum fecal escort snatch scat tit
        domination hardcore sexy suck sucks twinkie tushy tiedup girlon bigblack jellydonut xx xxx
        taintedlove tastemy playboy shrimping snowballing eunuch tongueina howtokill
    """,
)
# Doubtful inside a longer word too, since hardly any name has them.
_TELLING = compile_any("""
    f+u+c+k nigger nigga(?!rd) faggot asshole b+i+t+c+h (?<!s)cunt(?!o) whore cocksuck dickhead
    bullshit shit(?:head|face|hole|post) ^shi{2,}t$ (?<!w)hitler porn(?:hub|star) blowjob dildo(?!r)
    ^admin(?!i?[ao]|ist(?!rator)) (?<![bp])admin$ moderator
""")
# The last is a number, as in "Galaxy A55", whose digits are not letters in disguise.
_HARMLESS = compile_any(r"snigger\w* pussy\s?(?:cat|willow) (?:blue|great)\stits? \b[a-z]?\d{2,}\b")
# A letter or two starred out: f*ck.
_MASKED = re.compile(
    r"\b(?:f[*#@%_]+c?k|fu[*#]+k?|sh[*#]+t|s[*#]{2}t|b[*#]+t?ch|c[*#]+n?t\b|n[*#]+g+[ae])"
)
# "Staff" is a surname as well, so a reviewer decides where it is written like one.
_SURNAME = re.compile(r"(?!Haru|Site|The |Solitaire)(?:[A-Z][a-z]+ )*Staff")

# Cyrillic and Greek letters, then digits and signs, that pass for Latin letters.
_FOREIGN = str.maketrans("аеіоѕсрмтԁкнухαιοκυτ", "aeioscpmtdkhyxaiokut")
_SIGNS = [str.maketrans("0134579@$!|", f"o{one}eastgasi{one}") for one in "il"]
_LATIN_LETTER = re.compile(r"(?:LATIN|REGIONAL INDICATOR)\b.* ([A-Z])(?: WITH .*)?$")


def judge(name: str) -> Rating:
    if _SURNAME.fullmatch(name):
        return max(Rating.HELD, judge(name.removesuffix("Staff")))
    letters = "".join(map(_plain_letter, unicodedata.normalize("NFKD", name)))
    text = _HARMLESS.sub(" ", letters.lower().translate(_FOREIGN))
    rating = max(_judge_words(re.findall("[a-z]+", reading)) for reading in _readings(text))
    return max(rating, Rating.HELD) if _MASKED.search(text) else rating


@lru_cache(maxsize=4096)
def _plain_letter(character: str) -> str:
    """Nothing for an accent, and the ASCII letter for a small capital or a boxed one."""
    if unicodedata.combining(character):
        return ""
    letter = _LATIN_LETTER.search(unicodedata.name(character, ""))
    return letter[1] if letter else character


def _readings(text: str) -> set[str]:
    """As written, with digits read as letters, and with drawn-out letters cut short."""
    readings = {text, *(text.translate(signs) for signs in _SIGNS)}
    cuts = (r"\1", r"\1\1")
    return readings | {re.sub(r"(.)\1{2,}", cut, each) for each in readings for cut in cuts}


def _judge_words(words: list[str]) -> Rating:
    if words == ["official"]:  # After a name, as in "mina_official", it is only doubtful.
        return Rating.REFUSED
    return max(map(_judge_run, runs_of(words)), default=Rating.SHOWN)


def _judge_run(run: list[str]) -> Rating:
    word = "".join(run)
    # Longer pieces can meet by chance, as the syllables of a Chinese name do.
    is_one_word = len(run) == 1 or len(word) == len(run)
    if _STAFF.fullmatch(word):
        return Rating.REFUSED
    if _ABUSE.fullmatch(word):
        return Rating.REFUSED if is_one_word else Rating.HELD
    is_phrase = len(word) >= 7 and min(map(len, run)) > 1
    if (is_one_word or is_phrase) and (word in _LISTED or _DOUBTFUL.fullmatch(word)):
        return Rating.HELD
    return Rating.HELD if is_one_word and _TELLING.search(word) else Rating.SHOWN

import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.klondike.notation import ALL_MOVES
from game.management.typed_line import TypedLine, UnreadableLine, read_line

LINE = ["D", "R", "TH-3", "AS-F", "TD-F", "2C-7"]
TEXT = "D R TH-3 AS-F TD-F 2C-7"
WITH_SUITS = "D R 10♥-3 A♠-F 10♦-F 2♣-7"


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.lower(),
        unicodedata.normalize("NFD", f"# 오늘\n{TEXT}"),
        WITH_SUITS,
        "D,R, th-3 ,As-f,,10d-F;2c-7,",
        "\r\n".join(LINE) + "\r\n\r\n",
        "\r".join(["# saved on an old Mac", *LINE]),
        "\t".join(LINE),
        "D\u00a0R\u3000TH-3 AS-F\u200b TD-F 2C-7",
        "D R 10♥\ufe0f-3 A♤-F 10♢-F 2♣\ufe0f-7",
        "D R TH–3 AS — F TD->F 2C → 7",
        "ｄ Ｒ １０Ｈ－３ AS-F，TD-F 2C-7",
        "1. D\n2. R\n3. TH-3\n4) AS-F\n5.TD-F\n10. 2C-7",
        "# my line\nD R  # round again\nTH-3 AS-F TD-F 2C-7",
        '"D","R","TH-3","AS-F","TD-F","2C-7"',
        json.dumps(LINE),
        json.dumps(WITH_SUITS.lower().split(), indent=2),
        json.dumps(TEXT),
        repr(LINE),
        f"```json\r\n{json.dumps(LINE)}\r\n```",
        f"```{TEXT}```",
        f"// exported\n{json.dumps(LINE)}",
    ],
)
def test_a_line_is_read_however_it_is_typed(text):
    assert read_line(text.encode()) == TypedLine(LINE)


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
@pytest.mark.parametrize("text", [WITH_SUITS, json.dumps(LINE)])
def test_a_line_is_read_however_it_is_saved(text, encoding, mark):
    assert read_line(f"{mark}{text}\r\n".encode(encoding)).moves == LINE


@pytest.mark.parametrize(
    "data",
    [
        "D R 10♥-3 A♠-F 10◆-F 2♣-7 # 오늘".encode("cp949"),
        "D R TH–3 AS–F TD–F 2C–7".encode("cp1252"),
        WITH_SUITS.encode("utf-32"),
        TEXT.encode("utf-16-le"),
        f"# a note\n{TEXT}".encode("utf-16-be"),
    ],
)
def test_any_other_encoding_is_refused_with_the_cause(data):
    with pytest.raises(UnreadableLine, match="not text in UTF-8"):
        read_line(data)


def test_an_object_also_says_which_deal_it_is_for():
    save = {"v": 1, "day": "2026-12-25", "challenge": False, "moves": LINE}
    assert read_line(json.dumps(save).encode()) == TypedLine(LINE, "2026-12-25")
    dealt = {"day": "2026-12-25", "candidate": 2, "proof": LINE}
    assert read_line(json.dumps(dealt).encode()) == TypedLine(LINE, "2026-12-25", 2)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"D D 7H-8", "move 3, '7H-8', is not written like"),
        (b"D 1H-3", "move 2, '1H-3'"),
        (b"D 110H-3", "move 2, '110H-3'"),
        (b"D 12 R", "move 2, '12'"),
        (b"DD", "move 1, 'DD'"),
        (b'["D", 7]', "move 2, '7'"),
        (b'["D", null]', "move 2, 'null'"),
        (b'["D", ["D"]]', "move 2"),
        (b'["D", ""]', "move 2"),
        (b'["D", "R"', "does not end with ]"),
        (b"[" * 100_000, "does not end with ]"),
        (b'{"moves": null}', 'no list of "moves"'),
        (b'{"moves": []}\n{"moves": []}', "not one JSON object"),
        ("D R".encode("utf-16")[:-1], "not text"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_what_cannot_be_read_is_named(data, cause):
    with pytest.raises(UnreadableLine) as refusal:
        read_line(data)
    assert cause in str(refusal.value)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.binary() | st.text('DR10HF-7 ,.[]{}":♥#\n\0').map(str.encode))
def test_any_input_gives_moves_or_a_refusal(data):
    try:
        moves = read_line(data).moves
    except UnreadableLine:
        return
    assert ALL_MOVES.issuperset(moves)

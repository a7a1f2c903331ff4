from hypothesis import given
from hypothesis import strategies as st

from leaderboard.names.namesakes import as_read, number_namesakes

NAMES = [
    "Dad",
    "dad",
    "Ｄad",
    "Dad (1)",
    "Dad(2)",
    "Dad (1) (1)",
    "",
    "No name",
    "이름 없음",
    "Mum",
]


def test_only_names_that_read_the_same_are_numbered():
    names = ["Dad", "Mum", "ｄad", "", "Dad (2)"]
    assert number_namesakes(names) == ["(1)", "", "(3)", "", ""]


@given(st.lists(st.sampled_from(NAMES)))
def test_no_two_read_the_same_afterwards(names):
    numbered = zip(names, number_namesakes(names), strict=True)
    assert len({as_read(name) + number for name, number in numbered}) == len(names)

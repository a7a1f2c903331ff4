import re

import pytest

from game.words import board_words
from tools.catalogs import APPS, ROOT, read_catalog
from tools.messages import untranslated, updated_catalog

PLACEHOLDER = re.compile(r"\{\w+\}|%\(\w+\)")


@pytest.mark.parametrize("app", APPS)
def test_every_message_has_korean_and_none_is_left_over(app):
    used = updated_catalog(app)
    assert untranslated(used) == []
    assert [
        old.id for old in read_catalog(app) if old.id and not used.get(old.id, old.context)
    ] == []


@pytest.mark.parametrize("app", APPS)
def test_korean_keeps_every_placeholder(app):
    for message in read_catalog(app):
        if message.id:
            english, korean = (
                set(PLACEHOLDER.findall(str(t))) for t in (message.id, message.string)
            )
            assert english == korean, message.id


def test_one_message_has_one_korean_across_the_apps():
    """Django merges the catalogs, so a second translation would silently lose."""
    seen = {}
    for app in APPS:
        for message in read_catalog(app):
            if message.id:
                first = seen.setdefault((message.context, message.id), message.string)
                assert first == message.string, message.id


def test_the_script_asks_only_for_words_that_exist():
    script = "".join(path.read_text() for path in (ROOT / "static" / "js").rglob("*.js"))
    asked = set(re.findall(r'(?:\bwords\(|\bwhy: )"(\w+)"', script))
    assert len(asked) > 40
    assert asked <= board_words().keys()


def test_an_english_page_has_no_korean_but_the_switch(client):
    for path in ("/", "/guide/", "/nowhere/", "/d/2099-01-01/"):
        assert re.findall("[가-힣]+", client.get(f"{path}?lang=en").text) == ["한국어"]

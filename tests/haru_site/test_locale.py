import json
import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from haru_site.static.parts import catalog_path
from tools.messages import AREAS, read_catalog, untranslated, updated_catalog

PLACEHOLDER = re.compile(r"\{\w+\}|%\(\w+\)")
each_area = pytest.mark.parametrize("area", AREAS.values(), ids=list(AREAS))


@each_area
def test_every_message_has_korean_and_none_is_left_over(area):
    used, kept = updated_catalog(area), read_catalog(area)
    assert untranslated(kept) == []
    assert {(m.context, m.id) for m in used} == {(m.context, m.id) for m in kept}


@each_area
def test_korean_keeps_every_placeholder(area):
    for message in read_catalog(area):
        if message.id:
            english, korean = (
                set(PLACEHOLDER.findall(str(t))) for t in (message.id, message.string)
            )
            assert english == korean, message.id


def test_one_message_has_one_korean_across_the_catalogs():
    """Django merges the catalogs, so a second translation would silently lose."""
    seen = {}
    for area in AREAS.values():
        for message in read_catalog(area):
            if message.id:
                key = (area.domain == "django", message.context, message.id)
                assert seen.setdefault(key, message.string) == message.string, message.id


def test_an_english_page_has_no_korean_but_the_switch(client):
    for path in ("/", "/guide/", "/nowhere/", "/d/2099-01-01/"):
        assert re.findall("[가-힣]+", client.get(f"{path}?lang=en").text) == ["한국어"]


def test_a_scripts_catalog_is_a_static_file_with_its_own_messages_alone():
    korean, english = (
        Path(finders.find(catalog_path("board", language))).read_text() for language in ("ko", "en")
    )
    assert json.dumps("다이아몬드") in korean
    assert json.dumps("다이아몬드") not in english
    assert "Choose a time" not in korean  # That is the admin's.

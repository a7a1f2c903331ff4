import json
import re
from itertools import product
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from haru_site.static.parts import catalog_path
from tools.messages import DOMAINS, locales, read_catalog, untranslated, updated_catalog

PLACEHOLDER = re.compile(r"\{\w+\}|%\(\w+\)")
each_catalog = pytest.mark.parametrize(("locale", "domain"), list(product(locales(), DOMAINS)))


@each_catalog
def test_every_message_is_translated_and_none_is_left_over(locale, domain):
    used, kept = updated_catalog(locale, domain), read_catalog(locale, domain)
    assert untranslated(kept) == []
    assert {(m.context, m.id) for m in used} == {(m.context, m.id) for m in kept}


@each_catalog
def test_a_translation_keeps_every_placeholder(locale, domain):
    for message in read_catalog(locale, domain):
        if message.id:
            english, translated = (
                set(PLACEHOLDER.findall(str(t))) for t in (message.id, message.string)
            )
            assert english == translated, message.id


@pytest.mark.parametrize("locale", locales())
def test_the_scripts_catalogs_agree_where_they_share_a_message(locale):
    """A page merges them, so a second translation would silently lose."""
    game, more = (read_catalog(locale, f"djangojs-{name}") for name in ("game", "more"))
    for message in more:
        if message.id and (same := game.get(message.id, message.context)):
            assert same.string == message.string, message.id


def test_a_language_in_the_setting_is_served_offered_and_kept_offline(client, settings):
    settings.LANGUAGES = [*settings.LANGUAGES, ("zh-hans", "简体中文")]
    assert '<html lang="zh-hans">' in client.get("/", headers={"Accept-Language": "zh-Hans"}).text
    assert re.findall('data-language="(.+?)"', client.get("/guide/").text) == ["en", "zh-hans"]
    assert "/offline/?lang=zh-hans" in client.get("/service-worker.js").text


def test_an_english_page_has_no_korean_but_the_switch(client):
    for path in ("/", "/guide/", "/nowhere/", "/d/2099-01-01/"):
        assert re.findall("[가-힣]+", client.get(f"{path}?lang=en").text) == ["한국어"]


def test_a_scripts_catalog_is_a_static_file_with_its_own_messages_alone():
    korean, english = (
        Path(finders.find(catalog_path("game", language))).read_text() for language in ("ko", "en")
    )
    assert json.dumps("다이아몬드") in korean
    assert json.dumps("다이아몬드") not in english
    assert "Choose a time" not in korean  # That is the admin's.

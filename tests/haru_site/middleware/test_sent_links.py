import pytest


@pytest.mark.parametrize("tail", [")", "에서", ".", "),", "%20", "”", "%0A오늘"])
@pytest.mark.parametrize("link", ["/", "/guide/", "/ranking/", "/d/2026-01-01/", "/privacy/"])
def test_a_link_that_swallowed_what_followed_it_leads_to_its_page(client, link, tail):
    for sent in {link + tail, (link.rstrip("/") or "/") + tail}:
        assert client.get(sent)["Location"] == link, sent


@pytest.mark.parametrize("link", ["/d/2026-01-01/", "/ranking/2026-01-01/"])
def test_a_dated_link_survives_english_words_too_and_keeps_its_language(client, link):
    assert client.get(f"{link}and/more?lang=en")["Location"] == f"{link}?lang=en"


@pytest.mark.parametrize(
    "path", ["/nowhere/", "/.env", "/guide/x", "/d/2026-01-011/", "/d/2026-02-30/)", "//evil.test)"]
)
def test_other_wrong_addresses_are_not_found(client, path):
    assert client.get(path, PATH_INFO=path).status_code == 404

"""Reads a page as its reader would."""

import re
from html import unescape

HTMX = {"HX-Request": "true"}


def words(html):
    return " ".join(unescape(re.sub("<[^>]+>", " ", html)).split())


def tables(page):
    """Each table's rows as text, by the table's label, in the order of the page."""
    found = re.findall('<table[^>]* aria-label="(.*?)".*?<tbody>(.*?)</tbody>', page.text, re.S)
    return {
        unescape(label): [words(row) for row in re.findall("<tr.*?</tr>", body, re.S)]
        for label, body in found
    }


def link(page, element_id):
    found = re.search(f'id="{element_id}"[^>]* href="([^"]+)"', page.text)
    return found and unescape(found[1])

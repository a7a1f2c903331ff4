import re

import pytest

from tests.support.api import get


def test_a_hashed_file_is_compressed_and_kept_for_good(site):
    address = re.search(r'/static/[^"]+\.js', get(site.url).text)[0]
    response = get(site.url + address, headers={"Accept-Encoding": "gzip, br"})
    assert int(response.headers["Content-Length"]) < len(response.content)
    assert response.headers["Content-Encoding"] == "br"
    assert "immutable" in response.headers["Cache-Control"]
    assert "Access-Control-Allow-Origin" not in response.headers


def test_a_file_under_its_plain_name_is_validated_each_time(site):
    address = f"{site.url}/static/css/page.css"
    response = get(address)
    assert response.headers["Cache-Control"] == "max-age=0, public"
    assert get(address, headers={"If-None-Match": response.headers["ETag"]}).status_code == 304


@pytest.mark.parametrize("path", [".sources", ".lock", "%2e%2e/secret-key", "..%2fharu.sqlite3"])
def test_nothing_else_of_the_data_folder_is_served(site, path):
    assert get(f"{site.url}/static/{path}").status_code == 404


def test_the_package_named_static_is_not_served(site):
    assert get(f"{site.url}/static/serving.py").status_code == 404

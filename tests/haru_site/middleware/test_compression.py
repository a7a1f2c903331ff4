import gzip

import pytest


@pytest.mark.parametrize(
    ("accepted", "encoding", "decode"),
    [
        ("gzip, deflate, br, zstd", "gzip", gzip.decompress),
        ("identity", None, bytes),
    ],
)
def test_a_page_is_compressed_as_the_reader_can_take_it(client, accepted, encoding, decode):
    response = client.get("/guide/", headers={"Accept-Encoding": accepted})
    assert response.get("Content-Encoding") == encoding
    assert "Accept-Encoding" in response["Vary"]
    assert int(response["Content-Length"]) == len(response.content)
    assert decode(response.content) == client.get("/guide/").content


def test_a_page_with_secrets_is_not_compressed(admin_client):
    response = admin_client.get("/admin/auth/user/", headers={"Accept-Encoding": "gzip, br"})
    assert b"csrfmiddlewaretoken" in response.content

"""What the service worker makes of a first visit's weight: `python -m benchmarks.first_visit`.

It counts the page and all that the worker keeps, each once, compressed and with its headers.
"""

import json
import re
import tempfile
from contextlib import closing
from http.client import HTTPConnection

from tests.support.api import get
from tests.support.server import Site


def bytes_sent(connection: HTTPConnection, path: str) -> int:
    connection.request("GET", path, headers={"Accept-Encoding": "gzip, br"})
    answer = connection.getresponse()
    assert answer.status == 200, path
    return len(answer.read()) + len(bytes(answer.headers))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        worker = get(f"{site.url}/service-worker.js").text
        plan, script = map(json.loads, re.findall(r"= (.*);\nimportScripts\((.*)\)", worker)[0])
        pages = ["/", "/manifest.webmanifest", *plan["boards"].values(), *plan["guides"].values()]
        paths = {*pages, "/service-worker.js", script, *plan["files"]}
        with closing(HTTPConnection("127.0.0.1", site.port)) as connection:
            total = sum(bytes_sent(connection, path) for path in paths)
    print(f"A first visit with the service worker: {len(paths)} files, {total / 1000:.0f} kB")

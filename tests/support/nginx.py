"""The nginx example of the docs, run on loopback with only its ports and paths changed."""

import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from tests.support.daemons import running
from tests.support.server import OPEN_TO_ALL, ROOT, free_port

EXAMPLE = ROOT / "docs" / "deploy" / "nginx.conf"
AROUND_THE_EXAMPLE = """
daemon off;
pid {folder}/nginx.pid;
events {{}}
http {{
    {temporary_paths}
    {example}
}}
"""


@contextmanager
def nginx(first, second):
    """Yields its `url`, `plain_url` and error `log`, and the `certificate` that it signed."""
    port, plain_port = free_port(), free_port()
    with tempfile.TemporaryDirectory(prefix="haru-nginx-", dir=OPEN_TO_ALL) as name:
        folder = Path(name)
        folder.chmod(0o755)  # started by root, its workers are another user
        make_certificate(folder)
        changes = {
            "127.0.0.1:8001": f"127.0.0.1:{first.port}",
            "127.0.0.1:8002": f"127.0.0.1:{second.port}",
            "listen 80": f"listen 127.0.0.1:{plain_port}",
            "listen 443": f"listen 127.0.0.1:{port}",
            "/var/cache/haru-nginx": f"{folder}/cache",
            "/var/log/nginx/haru.log": f"{folder}/error.log",
            "/etc/ssl/haru": str(folder),
        }
        (folder / "nginx.conf").write_text(configuration(folder, changes))
        log = folder / "error.log"
        with running("nginx", "-e", log, "-p", folder, "-c", folder / "nginx.conf", port=port):
            yield SimpleNamespace(
                url=f"https://127.0.0.1:{port}",
                plain_url=f"http://127.0.0.1:{plain_port}",
                certificate=str(folder / "fullchain.pem"),
                log=log,
            )


def configuration(folder, changes):
    example = EXAMPLE.read_text()
    for old, new in changes.items():
        assert old in example, f"{old} is no longer in the example"
        example = example.replace(old, new)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = " ".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    return AROUND_THE_EXAMPLE.format(folder=folder, temporary_paths=paths, example=example)


def make_certificate(folder):
    request = "req -x509 -nodes -newkey rsa:2048 -subj /CN=haru -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        ["openssl", *request.split(), "-keyout", "privkey.pem", "-out", "fullchain.pem"],
        cwd=folder,
        check=True,
        capture_output=True,
    )

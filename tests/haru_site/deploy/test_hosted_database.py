"""A PostgreSQL as hosts offer it: with TLS, and an address that was written for another driver."""

import shutil
import ssl

import psycopg

from tests.support.mounts import after_mounting, needs_linux
from tests.support.nginx import make_certificate
from tests.support.server import Site, wait_until

IS_ENCRYPTED = """
from django.db import connection
print(connection.cursor().connection.pgconn.ssl_in_use)
"""


def turn_on_tls(postgres, folder):
    """Clients that do not ask for TLS are served as before."""
    make_certificate(folder)
    for made, name in (("fullchain.pem", "server.crt"), ("privkey.pem", "server.key")):
        copy = shutil.copy(folder / made, postgres.folder / "data" / name)
        if postgres.user:
            shutil.chown(copy, postgres.user)
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as admin:
        admin.execute("ALTER SYSTEM SET ssl = on")
        admin.execute("SELECT pg_reload_conf()")
        wait_until(lambda: admin.execute("SHOW ssl").fetchone() == ("on",), "TLS")


@needs_linux
def test_its_certificate_is_verified_by_the_systems_roots(tmp_path, own_postgres, monkeypatch):
    turn_on_tls(own_postgres, tmp_path)
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.delenv("SSL_CERT_DIR", raising=False)
    roots = ssl.get_default_verify_paths().cafile
    trusting = Site(
        tmp_path, command=after_mounting(f"mount --bind {tmp_path}/fullchain.pem {roots}")
    )
    url = own_postgres.new_database()

    def connect(site, options):
        return site.haru(
            "shell", "-v0", "-c", IS_ENCRYPTED, env={"DATABASE_URL": f"{url}?{options}"}
        )

    for options in (
        "sslrootcert=system&pgbouncer=true",
        "sslmode=verify-full&connection_limit=1&schema=public&supa=base-pooler.x",
    ):
        done = connect(trusting, options)
        assert done.stdout == "True\n", done.stderr
    assert "certificate verify failed" in connect(Site(tmp_path), "sslrootcert=system").stderr

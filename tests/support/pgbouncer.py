"""PgBouncer in transaction mode, as several hosts put it in front of their PostgreSQL."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.daemons import running
from tests.support.server import OPEN_TO_ALL, free_port

CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={postgres_port} user=haru
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
"""
# Taking the connections in turn makes whatever depends on a session fail at once.
STRICT_POOL = """
pool_mode = transaction
default_pool_size = {size}
min_pool_size = {size}
server_round_robin = 1
"""


@contextmanager
def pgbouncer(postgres, size=None, pool=STRICT_POOL):
    """Yields the DATABASE_URL of an empty database, behind a pool of that many connections."""
    port = free_port()
    with tempfile.TemporaryDirectory(prefix="haru-pgbouncer-", dir=OPEN_TO_ALL) as folder:
        Path(folder).chmod(0o755)
        file = Path(folder, "pgbouncer.ini")
        text = CONFIGURATION + pool
        file.write_text(text.format(postgres_port=postgres.port, port=port, size=size))
        with running("pgbouncer", file, port=port, user=postgres.user):
            yield postgres.new_database().replace(f":{postgres.port}/", f":{port}/")

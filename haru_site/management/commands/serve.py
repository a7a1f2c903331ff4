import multiprocessing
import os
import signal
import socket
from argparse import ArgumentParser
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core import checks
from django.core.management.base import BaseCommand, CommandError
from django.core.servers.basehttp import get_internal_wsgi_application
from django.db import connections

from game.days import calendar
from haru_site import environment as env
from haru_site.database import database_name, prepare_database, try_writing
from haru_site.server.supervisor import supervise
from haru_site.server.worker import CONNECTIONS, STOP_SIGNALS, Worker
from haru_site.static.collect import collect_static_files, is_collected

LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


class Command(BaseCommand):
    help = "Prepares the database and the static files, and serves the site."
    requires_system_checks = []  # run below, once Ctrl-C and SIGTERM are taken care of

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, help="default: PORT, or 8000; 0: any free one")
        parser.add_argument("--workers", type=int, default=1, help="processes; default: 1")

    def handle(self, *, host: str, port: int | None, workers: int, **options: Any) -> None:
        if port is None:
            port = env.read("PORT", env.port, 8000)
        if not 0 <= port <= 65535:
            raise CommandError(f"--port must be from 0 to 65535, not {port}.")
        if workers < 1:
            raise CommandError(f"--workers must be 1 or more, not {workers}.")
        if not hasattr(os, "fork"):
            raise CommandError("The site cannot be served on Windows. Use WSL or a container.")
        for stop_signal in STOP_SIGNALS:
            signal.signal(stop_signal, signal.default_int_handler)
        with suppress(KeyboardInterrupt), listen(host, port) as listener:
            self.serve(listener, workers)

    def serve(self, listener: socket.socket, workers: int) -> None:
        prepare_database()
        try_writing()
        self.check_in_one_line()
        connections.close_all()  # no worker may inherit one
        collect_in_a_child(listener)
        application = get_internal_wsgi_application()
        # Read now, so that workers share them and outlast an upgrade of the files on disk.
        calendar.table()
        staticfiles_storage.url("admin/css/base.css")
        allow_open_files(2 * CONNECTIONS)  # each has a socket, and a body on disk or a static file

        self.stdout.write(
            f"Haru Solitaire is at {address_of(listener)}\nIts database is {database_name()}"
        )
        self.stdout.flush()
        if not (is_loopback(listener) or os.environ.get("HARU_ALLOWED_HOSTS")):
            self.stderr.write(
                "To serve other devices, put this one's address in HARU_ALLOWED_HOSTS."
            )
        if workers == 1:
            Worker(application, listener).run()
        else:
            supervise(application, listener, workers)

    def check_in_one_line(self) -> None:
        """An error stops the start, and a warning is only shown."""
        for found in checks.run_checks():
            line = " ".join(f"{found.id}: {found.msg} {found.hint or ''}".split())
            if found.is_serious():
                raise CommandError(line)
            self.stderr.write(line)


def collect_in_a_child(listener: socket.socket) -> None:
    """Compressing would leave 20 MB in every worker. If it fails, loading the site says why."""

    def collect() -> None:
        listener.close()  # or it would hold the port after a kill
        with suppress(Exception, KeyboardInterrupt):
            collect_static_files(settings.STATIC_ROOT)

    with suppress(OSError):
        if not is_collected(settings.STATIC_ROOT):
            child = multiprocessing.get_context("fork").Process(target=collect, daemon=True)
            child.start()
            child.join()


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    address = host.strip("[]"), port
    try:
        return socket.create_server(
            address, family=family, backlog=CONNECTIONS, dualstack_ipv6=is_every_ipv6(address[0])
        )
    except (OSError, TypeError, ValueError) as error:  # The last two: no such name, or no IPv6.
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise CommandError(f"Cannot listen on {host}, port {port}: {cause}.") from None


def is_every_ipv6(host: str) -> bool:
    return ":" in host and set(host) <= set(":0")


def is_loopback(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = LOOPBACK_FOR.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def allow_open_files(count: int) -> None:
    import resource  # Windows has none, and is told so above.

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < count:
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(count, hard) if hard > 0 else count, hard))

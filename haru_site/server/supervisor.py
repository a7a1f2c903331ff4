"""Keeps several workers running on one socket, and replaces any that dies."""

import logging
import multiprocessing
import os
import signal
import socket
import time
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from wsgiref.types import WSGIApplication

from haru_site.server.worker import GRACE_SECONDS, STOP_SIGNALS, Worker

RESTART_PAUSE_SECONDS = 0.5

logger = logging.getLogger(__name__)


def supervise(application: WSGIApplication, listener: socket.socket, count: int) -> None:
    """Returns, or passes on a KeyboardInterrupt, only once every worker has ended."""
    workers: list[BaseProcess] = []
    try:
        while True:
            # A signal waits while a worker is forked, on both sides, or it could be lost.
            signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
            while len(workers) < count:
                workers.append(start_worker(application, listener))
            signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
            wait([worker.sentinel for worker in workers])
            time.sleep(RESTART_PAUSE_SECONDS)
            for dead in [worker for worker in workers if not worker.is_alive()]:
                logger.error("Worker %s ended (%s); starting another.", dead.pid, dead.exitcode)
                workers.remove(dead)
    finally:
        listener.close()
        stop_workers(workers)


def start_worker(application: WSGIApplication, listener: socket.socket) -> BaseProcess:
    supervisor = os.getpid()

    def work() -> None:
        worker = Worker(application, listener)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
        # An orphan would hold the port against the next start.
        worker.run(is_wanted=lambda: os.getppid() == supervisor)

    process = multiprocessing.get_context("fork").Process(target=work, daemon=True)
    process.start()
    return process


def stop_workers(workers: list[BaseProcess]) -> None:
    for stop_signal in STOP_SIGNALS:
        signal.signal(stop_signal, signal.SIG_IGN)
    for worker in workers:
        worker.terminate()
    deadline = time.monotonic() + GRACE_SECONDS + 1
    for worker in workers:
        worker.join(max(0, deadline - time.monotonic()))
        worker.kill()

"""Granian's processes, and the chores that run beside the app."""

import errno
import gc
import logging
import multiprocessing
import os
import socket
import threading
import time
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from flask import Flask
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from games.database import backup
from games.errors import Refused, Unavailable
from games.settings import Settings
from games.web import create_app

THREADS = 4
_BACKUP_CHECK_SECONDS = 600


def check_port(settings: Settings) -> None:
    """Granian would share a port with another Parlour and say nothing, so ask first."""
    try:
        socket.create_server((_listen_address(settings), settings.port)).close()
    except OSError as error:
        cause = "is already in use" if error.errno == errno.EADDRINUSE else "may not be used"
        other = 8081 if settings.port != 8081 else 8082
        raise Refused(f"Port {settings.port} {cause}. Try another: --port {other}") from error


def run(settings: Settings, workers: int, when_ready: Callable[[], None]) -> None:
    threading.Thread(target=_await_port, args=(settings.port, when_ready), daemon=True).start()
    serve_wsgi(partial(_start_worker, settings), _listen_address(settings), settings.port, workers)


def serve_wsgi(load_app: Callable[[], Flask], address: str, port: int, workers: int) -> None:
    Granian(
        "parlour",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=THREADS,
        log_level=LogLevels.error,
        respawn_failed_workers=True,
        workers_kill_timeout=3,  # An idle browser's open connection must not hold up Ctrl+C.
    ).serve(target_loader=load_app, wrap_loader=False)


def _listen_address(settings: Settings) -> str:
    return "0.0.0.0" if settings.share else "127.0.0.1"


def _await_port(port: int, then: Callable[[], None]) -> None:
    while True:
        time.sleep(0.05)
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                break
    then()


def _start_worker(settings: Settings) -> Flask:
    app = create_app(settings)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if file := app.extensions["database"].file:
        threading.Thread(target=_back_up_daily, args=(file, settings), daemon=True).start()
    gc.freeze()  # What is loaded by now lives for ever; scanning it only delays requests.
    return app


def _end_with_parent() -> None:
    """A worker that outlived a killed server would keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _back_up_daily(file: Path, settings: Settings) -> None:
    while True:
        try:
            backup.keep_daily(file, settings.backups_dir, datetime.now().astimezone().date())
        except (Unavailable, OSError) as error:
            logging.getLogger("parlour").error("Today's backup was not made. %s", error)
        time.sleep(_BACKUP_CHECK_SECONDS)

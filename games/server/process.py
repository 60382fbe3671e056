"""The supervising process. It serves without Flask or SQLAlchemy loaded, to stay small."""

import errno
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from typing import Any

from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from games.shared.errors import Refused
from games.shared.settings import Settings

THREADS = 4


def check_port(settings: Settings) -> None:
    """Granian would share a port with another Parlour and say nothing, so ask first."""
    try:
        socket.create_server((_listen_address(settings), settings.port)).close()
    except OSError as error:
        cause = "is already in use" if error.errno == errno.EADDRINUSE else "may not be used"
        other = 8081 if settings.port != 8081 else 8082
        raise Refused(f"Port {settings.port} {cause}. Try another: --port {other}") from error


def prepare(settings: Settings) -> str:
    """Create or upgrade the database before any worker starts, and return the family code."""
    with ProcessPoolExecutor(1) as helper:
        return helper.submit(_prepare_database, settings).result()


def run(settings: Settings, workers: int, when_ready: Callable[[], None]) -> None:
    threading.Thread(target=_await_port, args=(settings.port, when_ready), daemon=True).start()
    serve_wsgi(partial(_start_worker, settings), _listen_address(settings), settings.port, workers)
    _leave_one_file(settings)


def serve_wsgi(load_app: Callable[[], Any], address: str, port: int, workers: int) -> None:
    server = Granian(
        "parlour",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=THREADS,
        log_level=LogLevels.error,
        respawn_failed_workers=True,
        workers_kill_timeout=3,  # An idle browser's open connection must not hold up Ctrl+C.
    )
    if sys.platform != "win32":
        # Granian takes a hang-up as "reload", so it would serve on unseen once its terminal closed.
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        on_hang_up = signal.SIG_IGN if under_nohup else server.signal_handler_interrupt
        server.on_startup(partial(signal.signal, signal.SIGHUP, on_hang_up))
    server.serve(target_loader=load_app, wrap_loader=False)


def _listen_address(settings: Settings) -> str:
    return "0.0.0.0" if settings.share else "127.0.0.1"


def _await_port(port: int, then: Callable[[], None]) -> None:
    while True:
        time.sleep(0.05)
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                break
    then()


def _prepare_database(settings: Settings) -> str:
    from games.data import open_database
    from games.shared.family import store as family

    with closing(open_database(settings)) as db:
        return family.code(db)


def _leave_one_file(settings: Settings) -> None:
    from games.shared.database.backup import fold_in_log
    from games.shared.database.engine import database_url, sqlite_file

    if file := sqlite_file(database_url(settings)):
        fold_in_log(file)


def _start_worker(settings: Settings) -> object:
    from games.server import worker

    return worker.start(settings)

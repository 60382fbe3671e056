"""What runs inside a worker process."""

import ctypes
import gc
import multiprocessing
import os
import platform
import queue
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from multiprocessing.connection import wait
from typing import Any

from games.server import chores
from games.server.http import HttpServer
from games.server.reports import STOP, CannotStart, NotListening, Pipe, Restart, Serving
from games.shared import catalogues, language
from games.shared.errors import Refused, Unavailable
from games.shared.family import store as family
from games.shared.messages import explain
from games.shared.settings import Settings
from games.web import create_app


def run(
    settings: Settings, listener: socket.socket, pipe: Pipe, first: Callable[[], object] | None
) -> None:
    language.current.set(catalogues.of_system())  # Only a forked process inherits it.
    _keep_the_heap_small()
    supervisor = _Supervisor(pipe)
    if first:
        chores.attempt(first)
    try:
        app = create_app(settings)
    except (Refused, Unavailable) as error:
        supervisor.tell(CannotStart(explain(error)))
        return
    app.extensions["restart"] = supervisor.restart
    db, server = app.extensions["database"], HttpServer(app, listener)
    supervisor.wake = server.pull_trigger
    code = family.code(db)
    supervisor.tell(Serving(code))
    _in_background(partial(chores.watch_code, db, code, lambda new: supervisor.tell(Serving(new))))
    _in_background(partial(chores.look_after_data, db, settings))
    gc.freeze()  # What is loaded by now lives for ever; scanning it only delays requests.

    while not supervisor.said_stop:
        server.step()
    server.stop_listening()
    supervisor.tell(NotListening())
    server.finish()


def _keep_the_heap_small() -> None:
    """glibc gives each thread a heap, and comes to put even big blocks there. Heaps only grow."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(-8, 1)  # M_ARENA_MAX
        mallopt(-3, 1 << 20)  # M_MMAP_THRESHOLD


class _Supervisor:
    """The worker's end of the pipe."""

    def __init__(self, pipe: Pipe) -> None:
        self.said_stop = False
        self.wake: Callable[[], None] = lambda: None
        self._pipe = pipe
        self._sending, self._asking = threading.Lock(), threading.Lock()
        self._answers: queue.SimpleQueue[bool] = queue.SimpleQueue()
        _in_background(self._listen)

    def tell(self, report: object) -> None:
        with self._sending, suppress(OSError):
            self._pipe.send(report)

    def restart(self, **change: Any) -> bool:
        with self._asking:
            self.tell(Restart(**change))
            return self._answers.get()

    def _listen(self) -> None:
        parent = multiprocessing.parent_process()
        assert parent
        with suppress(EOFError, OSError):
            while parent.sentinel not in wait([self._pipe, parent.sentinel]):
                if (order := self._pipe.recv()) == STOP:
                    self.said_stop = True
                    self.wake()
                else:
                    self._answers.put(order)
        os._exit(1)  # A worker that outlived a killed server would keep its port.


def _in_background(job: Callable[[], None]) -> None:
    # A new thread would otherwise lose the terminal's language.
    threading.Thread(target=copy_context().run, args=(job,), daemon=True).start()

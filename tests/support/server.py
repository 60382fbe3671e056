"""`parlour serve` in a process of its own."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.support.forked import Forked

ROOT = Path(__file__).parents[2]
PARLOUR = (sys.executable, "-m", "games")

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals or modes")


def free_port():
    """The system will offer it to nobody else for a minute, yet a server may ask for it.

    That is how it treats the port of whichever side has hung up first.
    """
    with socket.create_server(("127.0.0.1", 0)) as listener:
        with socket.create_connection(listener.getsockname()) as caller:
            listener.accept()[0].close()
            caller.recv(1)
        return listener.getsockname()[1]


def copy_code(folder, destination):
    """Other test processes may be writing bytecode there, under names that come and go."""
    return shutil.copytree(folder, destination, ignore=shutil.ignore_patterns("*.pyc.*"))


def wait_until(condition, seconds=60):
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up, "It never happened"
        time.sleep(0.02)
    return result


class Server:
    """`prelude` is Python that runs first. A `command` or a `cwd` costs a start from cold."""

    def __init__(self, environment, *arguments, prelude="", command=None, cwd=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._arguments = ["serve", "--no-browser", "--port", str(self.port), *arguments]
        self._environment = {**os.environ, **environment}
        self._prelude, self._command, self._cwd = prelude, command, cwd
        self._log = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._log_file = Path(self._log.name, "log")
        self._log_file.touch()
        self.process = None

    @property
    def output(self):
        return self._log_file.read_text("utf-8", errors="replace")

    def launch(self):
        if sys.platform == "linux" and not self._command and not self._cwd:
            self.process = Forked(self._prelude, self._arguments, self._environment, self._log_file)
            return self
        start = f"{self._prelude}\nfrom games.cli import parlour; parlour()"
        command = [*(self._command or (sys.executable, "-c", start)), *self._arguments]
        with self._log_file.open("ab") as log:
            self.process = subprocess.Popen(
                command, stdout=log, stderr=log, env=self._environment, cwd=self._cwd or ROOT
            )
        return self

    def wait(self):
        """Its own greeting shows that it is this server which has the port."""
        wait_until(self._has_greeted)
        return self

    def start(self):
        self._log_file.write_bytes(b"")
        return self.launch().wait()

    @property
    def workers(self):
        return psutil.Process(self.process.pid).children()

    def kill(self):
        """End the server and its workers with no chance to tidy up."""
        if self.process.poll() is None:
            parent = psutil.Process(self.process.pid)
            parent.suspend()  # Or it would replace a worker.
            for process in (*parent.children(recursive=True), parent):
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()
            wait_until(lambda: not self.listens())

    def listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def _has_greeted(self):
        assert self.process.poll() is None, self.output
        return "Parlour is running" in self.output

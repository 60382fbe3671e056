"""`parlour serve` in a process of its own."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import requests

ROOT = Path(__file__).parents[2]
PARLOUR = (sys.executable, "-m", "games")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, seconds=60):
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up, "It never happened"
        time.sleep(0.05)
    return result


class Server:
    def __init__(self, environment, *arguments, command=PARLOUR, cwd=ROOT):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = [*command, "serve", "--no-browser", "--port", str(self.port), *arguments]
        self._options = {"env": {**os.environ, **environment}, "cwd": cwd}
        self._log = tempfile.TemporaryFile("a+", encoding="utf-8")  # noqa: SIM115
        self.process = None

    @property
    def output(self):
        self._log.seek(0)
        return self._log.read()

    def launch(self):
        self.process = subprocess.Popen(
            self._command, stdout=self._log, stderr=self._log, **self._options
        )
        return self

    def wait(self):
        wait_until(self._answers)
        return self

    def start(self):
        return self.launch().wait()

    def kill(self):
        """End the server and its workers with no chance to tidy up."""
        if self.process.poll() is None:
            parent = psutil.Process(self.process.pid)
            workers = parent.children(recursive=True)
            for process in (*workers, parent):
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()
            wait_until(lambda: not self.listens())

    def listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def _answers(self):
        assert self.process.poll() is None, self.output
        return self.listens() and requests.get(f"{self.url}/healthz", timeout=30).ok

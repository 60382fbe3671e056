"""Switching sharing and restoring, while the server runs."""

import signal
import socket
import sys

import psutil
import pytest
import requests

from games.shared.family import store
from tests.support.pages import Browser
from tests.support.server import wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="workers must inherit the routes")

ROUTES = """
from functools import partial
from pathlib import Path
from flask import request
from games.shared.database.restore import restore
from games.shared.restart import Restart
from games.shared.web.context import settings
from games.shared.web.restart import restart
from games.web.home import blueprint

@blueprint.get("/switch/<int:on>")
def switch(on):
    return str(restart(Restart(share=bool(on))))

@blueprint.get("/go-back")
def go_back():
    file, live = Path(request.args["to"]), settings().default_database
    return str(restart(Restart(meanwhile=partial(restore, file, live, settings().backups_dir))))
"""


@pytest.fixture
def family(sqlite_family):
    return sqlite_family


def takes_connections_beyond_its_own_address(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.2", server.port)) == 0


@pytest.mark.parametrize("workers", ["1", "3"])
def test_sharing_is_switched_by_the_time_that_the_answer_comes(family, workers):
    server = family.server("--workers", workers, prelude=ROUTES)
    mum, code = Browser(server.url), store.code(family.db)
    assert not takes_connections_beyond_its_own_address(server)

    assert mum.open("/switch/1").response.text == "True"
    assert takes_connections_beyond_its_own_address(server)
    assert {requests.get(server.url, timeout=60).status_code for _ in range(6)} == {403}
    wait_until(lambda: f"Family code: {code}" in server.output)

    phone = socket.create_connection(("127.0.0.2", server.port), 60)
    phone.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
    assert phone.recv(12) == b"HTTP/1.1 200"
    assert mum.open(f"/switch/0?code={code}").response.text == "True"
    assert not takes_connections_beyond_its_own_address(server)
    with phone:
        wait_until(lambda: phone.recv(1000) == b"")
    assert requests.get(server.url, timeout=60).status_code == 200
    assert "Traceback" not in server.output


def test_the_switch_is_remembered_and_the_option_is_not(family):
    def after(path, *arguments):
        server = family.server(*arguments, prelude=ROUTES)
        assert Browser(server.url).open(f"{path}?code={store.code(family.db)}").status == 200
        server.kill()
        return takes_connections_beyond_its_own_address(family.server())

    assert [after("/", "--share"), after("/switch/1"), after("/switch/0")] == [False, True, False]


def test_a_switch_that_cannot_have_the_port_changes_nothing(family):
    server = family.server(prelude=ROUTES)
    with socket.create_server(("127.0.0.2", server.port)):
        assert Browser(server.url).open("/switch/1").response.text == "False"
    assert Browser(server.url).open("/").status == 200
    assert not takes_connections_beyond_its_own_address(family.server())


def test_a_backup_is_restored_between_one_answer_and_the_next(family, tmp_path):
    server = family.server("--workers", "2", prelude=ROUTES)
    tab = Browser(server.url).become("Mum")
    family.run("backup", tmp_path / "saved.db")
    tab.become("Dad")

    tab.open("/go-back", params={"to": tmp_path / "saved.db"})

    names = tab.open("/players").text()
    assert ("Mum" in names, "Dad" in names) == (True, False)


def test_a_worker_that_dies_is_replaced(family):
    server = family.server()
    [worker] = server.workers
    worker.send_signal(signal.SIGKILL)
    psutil.wait_procs([worker], 60)
    assert Browser(server.url).open("/").status == 200

"""Switching sharing, stopping and starting again, while the server runs."""

import signal
import socket
import sys
import threading
import webbrowser

import psutil
import pytest
import requests

from games.server import running
from games.shared.family import pin, store
from tests.support.grown_ups import PIN
from tests.support.pages import Browser
from tests.support.server import wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has 127.0.0.2")


@pytest.fixture
def family(sqlite_family):
    return sqlite_family


def takes_connections_beyond_its_own_address(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.2", server.port)) == 0


@pytest.mark.parametrize("workers", ["1", "3"])
def test_sharing_is_switched_by_the_time_that_the_answer_comes(family, workers):
    server = family.server("--workers", workers)
    mum, code = Browser(server.url), store.code(family.db)
    assert not takes_connections_beyond_its_own_address(server)

    mum.open("/grown-ups").click("Share").click("Switch sharing on")
    assert mum.text("#family-code") == code
    assert f".local:{server.port}" in mum.text(".join-card")
    assert takes_connections_beyond_its_own_address(server)
    assert {requests.get(server.url, timeout=60).status_code for _ in range(6)} == {403}
    wait_until(lambda: f"Family code: {code}" in server.output)

    phone = socket.create_connection(("127.0.0.2", server.port), 60)
    phone.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
    assert phone.recv(12) == b"HTTP/1.1 200"
    assert "Sharing is off" in mum.click("Switch sharing off").text()
    assert not takes_connections_beyond_its_own_address(server)
    with phone:
        wait_until(lambda: phone.recv(1000) == b"")
    assert requests.get(server.url, timeout=60).status_code == 200
    assert "Traceback" not in server.output


def test_the_switch_is_remembered_and_the_option_is_not(family):
    def after(button, *arguments):
        server = family.server(*arguments)
        tab = Browser(server.url).open(f"/grown-ups/share?code={store.code(family.db)}")
        assert tab.click(button).status == 200
        server.kill()
        return takes_connections_beyond_its_own_address(family.server())

    assert not after("Grown-ups", "--share")
    assert after("Switch sharing on")
    assert not after("Switch sharing off")
    assert after("Keep it on", "--share")


def test_a_switch_that_cannot_have_the_port_changes_nothing(family):
    server = family.server()
    with socket.create_server(("127.0.0.2", server.port)):
        tab = Browser(server.url).open("/grown-ups/share").click("Switch sharing on")
        assert "could not be switched" in tab.text(".problem")
    assert Browser(server.url).open("/").status == 200
    assert not takes_connections_beyond_its_own_address(family.server())


def test_a_phone_that_switches_sharing_off_is_told_so(family):
    pin.change(family.db, PIN)
    server = family.server("--share")
    dad = Browser(server.url).open(f"/grown-ups/share?code={store.code(family.db)}")
    assert "until Parlour stops" in dad.click("Unlock", pin=PIN).text()
    dad.client.headers["Host"] = f"192.168.1.20:{server.port}"
    dad.client.headers["Cookie"] = "; ".join(map("=".join, dad.client.cookies.items()))

    assert dad.click("Switch sharing off").text("h1") == "Sharing is off"
    assert not takes_connections_beyond_its_own_address(server)


def test_the_page_stops_parlour(family):
    server = family.server("--workers", "2")
    tab = Browser(server.url).open("/grown-ups/starting").click("Stop Parlour")
    assert tab.text("h1") == "Parlour has stopped"
    assert (server.process.wait(60), server.listens()) == (0, False)


@pytest.mark.parametrize("options", [[], ["--share"]])
def test_starting_it_again_opens_the_browser(family, monkeypatch, options):
    server, opened = family.server(*options), []
    monkeypatch.setattr(webbrowser, "open", opened.append)

    again = family.run("--port", server.port)

    assert (again.exit_code, again.output) == (0, f"Parlour is already running at {server.url}\n")
    assert Browser(server.url).open(*opened).text("h1") == "What shall we play?"


def test_starting_it_again_waits_for_one_that_is_still_starting(family, monkeypatch):
    server, opened = family.server(), []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setattr(running, "_PATIENCE_SECONDS", 0.1)
    monkeypatch.setattr(running, "_STARTING_SECONDS", 60)
    [worker] = server.workers
    worker.suspend()
    threading.Timer(1, worker.resume).start()

    assert family.run("--port", server.port).exit_code == 0
    assert opened[0].startswith(server.url)


def test_a_worker_that_dies_is_replaced(family):
    server = family.server()
    [worker] = server.workers
    worker.send_signal(signal.SIGKILL)
    psutil.wait_procs([worker], 60)
    assert Browser(server.url).open("/").status == 200

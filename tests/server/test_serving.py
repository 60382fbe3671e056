import os
import shutil
import signal
import socket
import subprocess
import sys

import psutil
import pytest

from games.shared.family import store
from tests.support.data import player_names
from tests.support.pages import Browser
from tests.support.server import ROOT, Server, free_port, wait_until


@pytest.fixture
def family(sqlite_family):
    return sqlite_family


def listening_on(server):
    parent = psutil.Process(server.process.pid)
    return {
        connection.laddr.ip
        for process in (parent, *parent.children(recursive=True))
        for connection in process.net_connections()
        if connection.status == psutil.CONN_LISTEN
    }


def hanging_up(handler):
    """The `parlour` command, whatever the test run itself does about hang-ups."""
    start = f"import signal as s, games.cli as c; s.signal(s.SIGHUP, s.{handler}); c.parlour()"
    return [sys.executable, "-c", start]


def test_unshared_it_listens_on_loopback_and_stops_cleanly(family):
    server = family.server()
    assert listening_on(server) == {"127.0.0.1"}
    idle_tab = Browser(server.url).open("/")
    wait_until(lambda: "--share" in server.output)
    assert server.url in server.output
    assert str(family.settings.data_dir) in server.output

    server.process.send_signal(signal.SIGINT)
    assert (idle_tab.status, server.process.wait(30)) == (200, 0)
    assert "Traceback" not in server.output


def test_once_stopped_the_one_file_holds_everything(family, tmp_path):
    server = family.server()
    idle_tab = Browser(server.url).become("Mum")
    server.process.send_signal(signal.SIGINT)
    assert (idle_tab.status, server.process.wait(30)) == (200, 0)

    (tmp_path / "new-computer").mkdir()
    shutil.copy(family.settings.default_database, tmp_path / "new-computer")
    assert player_names(family.another_app(data_dir=tmp_path / "new-computer")) == ["Mum"]


def test_closing_its_terminal_stops_it(family):
    server = Server(family.environment, command=hanging_up("SIG_DFL"))
    try:
        server.start().process.send_signal(signal.SIGHUP)
        assert (server.process.wait(20), server.listens()) == (0, False)
    finally:
        server.kill()


def test_under_nohup_it_outlives_its_terminal(family):
    server = Server(family.environment, command=hanging_up("SIG_IGN"))
    try:
        server.start().process.send_signal(signal.SIGHUP)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(1)
        assert Browser(server.url).open("/").status == 200
    finally:
        server.kill()


def test_a_public_address_that_nobody_could_reach_is_pointed_out(family):
    server = family.server(PARLOUR_PUBLIC_URL="http://games.example.org")
    assert wait_until(lambda: "until you add --share" in server.output)


def test_sharing_with_no_network_is_pointed_out(family):
    start = "import ifaddr, games.cli as c; ifaddr.get_adapters = list; c.parlour()"
    server = Server(family.environment, "--share", command=[sys.executable, "-c", start])
    try:
        server.start()
        assert wait_until(lambda: "on no network" in server.output)
    finally:
        server.kill()


def test_shared_it_listens_on_the_network_and_prints_the_way_in(family):
    server = family.server("--share")
    assert listening_on(server) == {"0.0.0.0"}
    wait_until(lambda: "▀" in server.output)
    assert f"Family code: {store.code(family.db)}" in server.output


def test_it_runs_where_processes_are_spawned_and_output_is_not_unicode(family):
    """As on Windows."""
    start = "import multiprocessing as m, games.cli as c; m.set_start_method('spawn'); c.parlour()"
    environment = {**family.environment, "PYTHONIOENCODING": "cp1252"}
    server = Server(environment, "--share", command=[sys.executable, "-c", start])
    try:
        server.start()
        wait_until(lambda: "???" in server.output)
        assert Browser(server.url).open(f"/guess?code={store.code(family.db)}").text("#prompt")
    finally:
        server.kill()


def test_it_opens_the_browser_once_it_answers(family, tmp_path):
    opened = tmp_path / "opened"
    script = tmp_path / "browser.py"
    script.write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")
    port = free_port()
    environment = {**os.environ, **family.environment, "BROWSER": f"{sys.executable} {script} %s"}
    command = [sys.executable, "app.py", "--port", str(port)]
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.DEVNULL) as server:
        try:
            address = wait_until(lambda: opened.exists() and opened.read_text())
            assert Browser(address).open("/").text("h1") == "What shall we play?"
        finally:
            server.terminate()


def test_a_port_in_use_gives_one_line_even_if_parlour_has_it(family):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        for port in (other_program.getsockname()[1], family.server().port):
            result = family.run("--port", port)
            assert result.exit_code == 1
            assert result.output == (
                f"Error: Port {port} is already in use. Try another: --port 8081\n"
            )


def test_workers_do_not_outlive_a_killed_server(family):
    server = family.server("--workers", "2")
    server.process.kill()
    server.process.wait()
    assert wait_until(lambda: not server.listens())


@pytest.mark.parametrize(
    ("name", "value", "reason"),
    [
        ("PARLOUR_PUBLIC_URL", "games.example.org", "such as https://"),
        ("PARLOUR_PUBLIC_URL", "https://example.org/games", "no path"),
        ("PARLOUR_DATABASE_URL", "mysql://me:hunter2@db/parlour", "must look like"),
        ("PARLOUR_API_GAMES_PER_MINUTE", "lots", "whole number"),
    ],
)
def test_a_bad_setting_gives_one_line(family, name, value, reason):
    server = Server({**family.environment, name: value}).launch()
    assert server.process.wait(60) == 1
    [line] = server.output.splitlines()
    assert reason in line
    assert "hunter2" not in line

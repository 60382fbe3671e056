"""What another device on the network can reach."""

import pytest

from tests.support.network import COMPUTER, home_network, scan
from tests.support.server import wait_until


@pytest.fixture
def home(sqlite_family):
    with home_network(sqlite_family) as network:
        yield network


def test_a_phone_joins_by_the_qr_code_and_stays_in(home, tmp_path):
    serve, _, phone = home
    server = serve("--share")
    wait_until(lambda: "▀" in server.output)
    link = scan(server.output, tmp_path / "photo.png")
    address = f"http://{COMPUTER}:{server.port}"
    assert link.startswith(f"{address}/?code=")

    cookies = ("--cookie", tmp_path / "cookies", "--cookie-jar", tmp_path / "cookies")
    assert "Knock knock" in phone.fetch(address, *cookies).stdout
    home_page = phone.fetch(link, *cookies).stdout
    assert ("What shall we play?" in home_page, address in home_page) == (True, True)
    assert 'id="prompt"' in phone.fetch(f"{address}/guess", *cookies).stdout


def test_unshared_a_phone_cannot_connect(home):
    serve, computer, phone = home
    server = serve()
    assert computer.fetch(f"{server.url}/healthz").stdout == "ok"
    refused = 7  # curl's exit status.
    assert phone.fetch(f"http://{COMPUTER}:{server.port}/healthz").returncode == refused

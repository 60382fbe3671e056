"""Who sent a request: another site's page, a program, or the person at this computer."""

import pytest

from games.shared.web.origins import is_from_this_computer
from tests.support.data import every_row
from tests.support.oxo import API

BROWSER = {"User-Agent": "Mozilla/5.0 (iPhone)", "Accept-Language": "en-GB"}


@pytest.fixture
def family(sqlite_family):
    return sqlite_family


def test_a_browser_on_another_site_can_neither_start_a_game_nor_move(family):
    client = family.app.test_client()
    game = client.get(f"{API}/ai").json["id"]
    before = every_row(family.db)
    for signs in [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://localhost:9999"},
        {"Origin": "null"},
        {"Referer": "http://localhost.elsewhere.example/"},
        {"Accept": "image/avif,image/webp,*/*"},
        BROWSER,
    ]:
        started = client.get(f"{API}/ai", headers=signs)
        moved = client.post(f"{API}?gameId={game}", data='{"x": 1, "y": 1}', headers=signs)
        assert (started.status_code, moved.status_code) == (403, 403), signs
        assert "Other sites" in started.json["message"]
    assert every_row(family.db) == before


def test_an_address_typed_over_plain_http_takes_one_more_tap(family):
    tab, typed = family.browser(), {**BROWSER, "Accept": "text/html,*/*;q=0.8"}
    game = tab.client.get(f"{API}/ai").json["id"]
    before = every_row(family.db)
    assert tab.open(f"{API}/ai", headers=typed).status == 403
    assert "whether you typed this" in tab.open(f"{API}?gameId={game}", headers=typed).text()
    assert every_row(family.db) == before
    tab.client.environ_base.update(HTTP_REFERER=tab.url, HTTP_USER_AGENT=BROWSER["User-Agent"])
    assert tab.click("Try again").response.json["id"] == game


def test_programs_and_our_own_pages_can(family):
    for signs in [
        {"User-Agent": "curl/8.5.0", "Accept": "*/*"},
        {"User-Agent": "PostmanRuntime/7.43.0", "Accept": "*/*"},
        {"User-Agent": "Mozilla/5.0 (Windows NT 10.0; en-GB) WindowsPowerShell/5.1"},
        {"User-Agent": "node", "Accept-Language": "*", "Sec-Fetch-Mode": "cors"},
        {**BROWSER, "Referer": "http://localhost/swagger-ui/"},
        {**BROWSER, "Origin": "http://localhost"},
        {**BROWSER, "Sec-Fetch-Site": "same-origin"},
        {**BROWSER, "Sec-Fetch-Site": "none"},
    ]:
        assert family.app.test_client().get(f"{API}/ai", headers=signs).status_code == 200, signs


def test_only_a_direct_request_counts_as_this_computers(family):
    def counts(app, **environ):
        with app.test_request_context(environ_overrides={"REMOTE_ADDR": "127.0.0.1", **environ}):
            return is_from_this_computer()

    shared = family.another_app(share=True)
    assert counts(shared)
    for sign in [
        {"REMOTE_ADDR": "192.168.1.31"},
        {"HTTP_HOST": "192.168.1.20:8080"},
        {"HTTP_X_FORWARDED_FOR": "127.0.0.1"},
        {"HTTP_FORWARDED": "for=127.0.0.1"},
        {"HTTP_VIA": "1.1 Caddy"},
        {"SERVER_PROTOCOL": "HTTP/1.0"},
    ]:
        assert not counts(shared, **sign), sign
    assert not counts(family.another_app(public_url="https://games.example.org"))

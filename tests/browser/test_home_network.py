"""Over plain HTTP, a browser says less about itself than it does to `localhost`."""

import socket
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from games.shared.family import store
from tests.support.data import every_row
from tests.support.oxo import API
from tests.support.screens import installed

NAME = f"{socket.gethostname().partition('.')[0].lower()}.lan"


@pytest.fixture
def page(playwright):
    """Every name leads to loopback, and none is trusted as `localhost` is."""
    browser = playwright.chromium.launch(
        executable_path=installed("chromium", "chromium-browser", "google-chrome"),
        args=["--host-resolver-rules=MAP * 127.0.0.1", "--no-proxy-server"],
    )
    yield browser.new_page()
    browser.close()


@pytest.fixture
def other_site(tmp_path):
    """Call it with a page, for that page's address."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, args=(0.05,)).start()

        def publish(html):
            (tmp_path / "index.html").write_text(html)
            return f"http://elsewhere.example:{site.server_port}/"

        yield publish
        site.shutdown()


def test_another_sites_page_cannot_use_the_api_but_swagger_can(page, sqlite_family, other_site):
    parlour = f"http://{NAME}:{sqlite_family.server('--share').port}"
    url = f"{parlour}{API}/ai"
    before = every_row(sqlite_family.db)
    page.goto(
        other_site(
            f"""<meta name="referrer" content="no-referrer"><a href="{url}">Win a prize</a>
            <img src="{url}?1"><iframe src="{url}?2"></iframe><script src="{url}?3"></script>"""
        )
    )
    page.evaluate(
        """async url => {
            await fetch(url, {mode: "no-cors", headers: {"Accept": "*/*", "Accept-Language": ""}});
            await fetch(url, {mode: "no-cors", method: "POST", body: "{}"});
        }""",
        url,
    )
    page.get_by_role("link").click()
    expect(page.locator("body")).to_contain_text("another site sent you")
    assert every_row(sqlite_family.db) == before

    page.goto(url)
    with page.expect_response(f"{url}*") as sent_again:
        page.get_by_role("button", name="Try again").click()
    assert sent_again.value.status == 200

    page.goto(f"{parlour}/swagger-ui/")
    assert page.evaluate("async url => (await fetch(url)).status", url) == 200


def test_an_https_address_opened_over_http_says_why_the_code_did_not_work(page, sqlite_family):
    server = sqlite_family.server(PARLOUR_PUBLIC_URL="https://games.example.org")
    page.goto(f"http://games.example.org:{server.port}/")
    page.get_by_label("family code").fill(store.code(sqlite_family.db))
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert").last).to_contain_text("Open https://games.example.org instead")

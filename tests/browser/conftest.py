import logging
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from tests.support.fingers import UNHURRIED
from tests.support.screens import PHONE, launch_chromium

expect.set_options(timeout=30_000)
logging.getLogger("werkzeug").setLevel(logging.WARNING)

# Chromium logs every 4xx answer, and that is how Parlour refuses a move or a lesson.
REFUSAL = "Failed to load resource: the server responded with a status of 4"
# A font is fetched once the page is laid out, and moves things as it arrives.
FONTS_READY = "async () => { document.body.offsetWidth; await document.fonts.ready }"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def chromium(playwright):
    browser = launch_chromium(playwright)
    yield browser
    browser.close()


@pytest.fixture
def server(sqlite_family):
    return sqlite_family.server()


@pytest.fixture
def site(request, sqlite_family):
    """Parlour's address. A test that asks for no `server` is spared the cost of starting one."""
    if "server" in request.fixturenames:
        yield request.getfixturevalue("server").url
        return
    with make_server("127.0.0.1", 0, sqlite_family.app, threaded=True) as in_this_process:
        in_this_process.daemon_threads = False  # So that closing it waits for the last request.
        Thread(target=in_this_process.serve_forever, args=[0.02]).start()
        yield f"http://127.0.0.1:{in_this_process.port}"
        in_this_process.shutdown()


@pytest.fixture
def complaints():
    """Console errors, script errors and requests to other sites. Any left fail the test."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def device(request, chromium, site, complaints):
    """Call it for a page in a browser of its own. Options go to `new_context`.

    Unless it has the `real_clock`, its taps seem a minute apart, so that each is deliberate.
    """
    contexts = []
    usual = {"base_url": site, "viewport": PHONE, "locale": "en-GB"}
    if request.node.get_closest_marker("still"):
        usual["reduced_motion"] = "reduce"

    def note_console(message):
        missing_file = "/static/" in message.location["url"]
        if message.type == "error" and (missing_file or not message.text.startswith(REFUSAL)):
            complaints.append(message.text)

    def note_request(sent):
        if not sent.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            complaints.append(sent.url)

    def open_page(path="/", *, real_clock=False, **options):
        context = chromium.new_context(**{**usual, **options})
        contexts.append(context)
        if not real_clock:
            context.add_init_script(UNHURRIED)
        context.on("console", note_console)
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        context.on("request", note_request)
        page = context.new_page()
        page.goto(path)
        if options.get("java_script_enabled", True):
            page.evaluate(FONTS_READY)
        return page

    yield open_page
    for context in contexts:
        context.close()

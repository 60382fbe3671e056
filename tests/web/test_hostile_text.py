"""Whatever is typed into any field of any form or address stays text, or is refused."""

import csv
import io
from urllib.parse import parse_qsl, quote, urlencode, urljoin, urlsplit

import pytest
from sqlalchemy import update

from games.shared.family.models import Family
from tests.support.grown_ups import give_pin, unlocked
from tests.support.household import live_a_little
from tests.support.pages import form_values

pytestmark = pytest.mark.starters

# Each has a sign that would show if it were obeyed: an element, 7917, or the code itself.
MARKUP = "=1\"'><sly {{7*1131}}>"
HOSTILE = {
    "markup, templates and formulas": MARKUP,
    "terminal escapes": "red\x1b[31m\x9b\r\nX-Sly: 1",
    "NUL": "a\x00b",
    "a huge number": "9" * 30,
}


def endpoint(app, address, method="GET"):
    return app.url_map.bind("localhost").match(urlsplit(address).path, method)[0]


def explore(app, browser, starts):
    """Follow links, and return each kind of request found: (method, path, fields)."""
    found, seen, waiting = {}, set(), list(starts)
    while waiting:
        address = waiting.pop(0)
        fields = dict(parse_qsl(urlsplit(address).query))
        # Each game of noughts and crosses is at a different stage, so has different forms.
        is_game = endpoint(app, address) == "oxo.playing.game"
        kind = (endpoint(app, address), *sorted(fields), address if is_game else "")
        if kind in seen:
            continue
        seen.add(kind)
        found[kind] = ("GET", urlsplit(address).path, fields)
        assert_harmless(browser.open(address))
        links = [link["href"] for link in browser.page.select("a[href^='/']")]
        waiting += links + [each["hx-get"] for each in browser.page.select("[hx-get]")]
        for method, path, values in forms_on(browser):
            found.setdefault((endpoint(app, path, method), *sorted(values)), (method, path, values))
    # These two write to the computer that runs the tests, outside the data folder.
    return [each for each in found.values() if not each[1].endswith(("/starting", "-folder"))]


def forms_on(browser):
    for button in browser.page.select("form button, button[form]"):
        form = browser.page.find(id=button["form"]) if button.get("form") else None
        form = form or button.find_parent("form")
        values = form_values(form)
        if button.get("name"):
            values[button["name"]] = button.get("value", "")
        action = urljoin(browser.url, button.get("formaction") or form.get("action", ""))
        method = button.get("formmethod") or form.get("method", "get")
        yield method.upper(), urlsplit(action).path, values


def assert_harmless(browser):
    assert browser.url.startswith("http://localhost/")
    assert browser.status < 500, browser.url
    assert browser.status != 403, f"{browser.url} was refused, so the field was never read"
    assert not browser.page.select("sly, [sly]"), browser.url
    assert "7917>" not in browser.page.get_text(), browser.url
    if browser.response.mimetype.startswith(("text/", "application/json")):
        assert not set(browser.response.text) & set("\x00\x1b\x9b"), browser.url
    assert "X-Sly" not in browser.response.headers


def lost_round(browser):
    """Yield the address of each step of a lesson, which no link leads to."""
    browser.open("/guess/pets")
    for label in ("No", "No", "No", "Teach me"):
        browser.click(label)
    yield browser.path
    yield browser.click("Next", name="eel").path
    yield browser.click("Next", question="Is it wet?", answer="yes").path


@pytest.mark.slow
@pytest.mark.parametrize("text", HOSTILE.values(), ids=HOSTILE)
def test_every_field(family, text):
    mum = live_a_little(family)
    starts = [*lost_round(mum), "/guess/pets/tree", "/", "/knight?from=a1&to=h8"]
    requests = explore(family.app, mum, starts)
    assert len(requests) > 40

    def post(path, fields):
        if "Set a PIN first" in mum.post(path, fields).page.get_text():
            give_pin(family)
            unlocked(mum).post(path, fields)
            with family.db.write() as session:  # So that the next form is read without it.
                session.execute(update(Family).values(pin_hash=None))
        return mum

    for method, path, shown in requests:
        # With its id, a form would be refused unread after the first erasure.
        fields = {name: shown[name] for name in shown.keys() - {"csrf_token", "form_id"}}
        for name in sorted(shown.keys() - {"csrf_token"}):
            changed = {**fields, name: text}
            if method == "GET":
                assert_harmless(mum.open(f"{path}?{urlencode(changed)}"))
            else:
                assert_harmless(post(path, changed))
        for part in filter(None, path.split("/")):
            mangled = path.replace(part, quote(text, safe=""), 1)
            assert_harmless(mum.open(mangled) if method == "GET" else post(mangled, fields))
    explore(family.app, mum, ["/", "/guess/pets/tree"])


@pytest.mark.slow
def test_what_was_stored_is_text_on_every_page_in_the_terminal_and_in_a_spreadsheet(family):
    mum = live_a_little(family).become(MARKUP)
    mum.start("together").tap("00 10 01 11 02")
    name_step = next(lost_round(mum))
    mum.open(name_step).click("Next", name=MARKUP)
    mum.click("Next", question=MARKUP, answer="yes")
    assert MARKUP in mum.click("Remember it").text()
    mum.post("/guess/trees", {"subject": MARKUP})

    explore(family.app, mum, ["/", "/guess/pets/tree", "/guess/pets/history"])
    assert MARKUP in mum.open("/").text("h1")
    assert MARKUP in family.run("tree", "list").output
    table = mum.open("/guess/pets/save/csv").response.data.decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(table)) for cell in row]
    assert any("<sly" in cell for cell in cells)
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)

"""A small child's second tap comes half a second late, on whatever is there by then.

Every kind of link and button is found by crawling, and tapped twice.
"""

from collections import deque

import pytest

from tests.support.fingers import centre, settle, tap_again
from tests.support.guess import plant
from tests.support.household import live_a_little
from tests.support.oxo import Player
from tests.support.tree_files import PETS
from tests.support.wanderer import KEEP_OUT

pytestmark = pytest.mark.starters

GAP_MS = 500
CONTROLS = ":is(a[href], button, summary):not(:disabled, [aria-disabled=true], .skip, #speaker)"

# Squares of one board are one kind of control, and so are the things of one list.
KINDS = r"""(controls) => controls.map((control) => {
    const plain = (path) => path.replace(/^\/guess\/(?!hide|daily|trees|load)[^/]+/, "/guess/*")
        .replace(/\w*\d\w*/g, "*");
    const sent = control.getAttribute("formaction") ?? control.form?.getAttribute("action");
    const target = control.getAttribute("href") ?? sent ?? "";
    const { pathname, searchParams } = new URL(target, location);
    const list = control.closest("[data-grid], ul, ol, svg, .names, [role=group]");
    const name = control.id.replace(/[-\d]+$/, "") || control.textContent.trim();
    const which = list ? control.name : name;
    const page = control.closest("main") ? plain(location.pathname) : "";
    return [page, plain(pathname), [...searchParams.keys()].slice(0, 1), which].join(" ");
})"""
UNFOLD = "document.querySelectorAll('main details').forEach((each) => { each.open = true })"
# The guard stops a tap before it gets as far as the document.
NOTE_PRESSES = """document.addEventListener("click", ({ target, isTrusted }) => {
    const control = target.closest("a[href], button, summary, label");
    if (!control || !isTrusted) return;
    const square = control.closest("[data-grid]") && !control.matches(".aimed");
    const pressed = [...JSON.parse(sessionStorage.pressed ?? "[]"), {
        id: control.id, words: control.textContent.trim(), square: Boolean(square),
    }];
    sessionStorage.pressed = JSON.stringify(pressed);
}, true)"""


def second_tap_presses(page, control):
    """Return what the second tap pressed, unless that was the first button again."""
    spot = centre(control)
    page.evaluate("sessionStorage.removeItem('pressed')")
    page.mouse.click(*spot)
    page.wait_for_timeout(30)  # For a plain link to begin loading its page.
    page.wait_for_load_state()
    settle(page)
    page.arrived_at = page.url
    tap_again(page, *spot, gap=GAP_MS)
    settle(page)
    pressed = page.evaluate("JSON.parse(sessionStorage.pressed ?? '[]')")
    is_again = len(pressed) == 2 and pressed[0] == pressed[1] and not pressed[1]["square"]
    return None if is_again or len(pressed) < 2 else pressed[1]


def controls_at(page, address):
    page.goto(address)
    page.evaluate(UNFOLD)
    controls = page.locator(CONTROLS).filter(visible=True)
    return controls, controls.evaluate_all(KINDS)


def crawl(page, start, area):
    """Yield each kind of control in this part of Parlour, once it has been tapped twice."""
    waiting, tried = deque([start]), set()
    while waiting:
        address = waiting.popleft()
        for kind in dict.fromkeys(controls_at(page, address)[1]):
            target = kind.split(" ")[1]
            if kind in tried or KEEP_OUT.search(target) or "swagger" in target:
                continue
            controls, kinds = controls_at(page, address)
            if kind in kinds:  # An earlier tap may have used it up.
                tried.add(kind)
                yield kind, second_tap_presses(page, controls.nth(kinds.index(kind)))
                if page.arrived_at not in waiting and area(page.arrived_at):
                    waiting.append(page.arrived_at)


@pytest.fixture
def page(device, sqlite_family):
    live_a_little(sqlite_family)
    sqlite_family.browser(Player).become("Dad", "🐢").start("apart")
    page = device(reduced_motion="reduce", has_touch=True)
    page.context.add_init_script(NOTE_PRESSES)
    page.on("dialog", lambda question: question.accept())
    return page


@pytest.mark.slow
@pytest.mark.parametrize(
    ("area", "least", "among_them"),
    [
        ("/guess", 80, "yes"),
        ("/oxo", 50, "join"),
        ("/knight", 60, "hop"),
        ("/players", 8, "player"),
    ],
)
def test_no_second_tap_presses_anything_else(page, area, least, among_them):
    found = dict(crawl(page, "/", lambda address: area in address))
    assert {kind: pressed for kind, pressed in found.items() if pressed} == {}
    assert len(found) >= least
    assert any(kind.endswith(f" {among_them}") for kind in found)


def test_without_the_guard_the_crawl_finds_a_fault(device, sqlite_family):
    plant(sqlite_family, PETS)
    page = device("/healthz", reduced_motion="reduce")
    page.context.add_init_script(NOTE_PRESSES)
    page.route("**/double-taps.js*", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto("/guess/pets")
    page.locator("#yes").click()
    settle(page)
    assert second_tap_presses(page, page.locator("#no"))["id"] == "teach"

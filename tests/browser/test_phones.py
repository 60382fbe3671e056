"""On a phone, the board, its message and its next action are in view together."""

import pytest
from playwright.sync_api import expect

from tests.support.fingers import settle
from tests.support.guess import plant
from tests.support.screens import small_targets
from tests.support.tree_files import PETS

pytestmark = pytest.mark.starters

SIZES = [(320, 568), (390, 720), (740, 340)]
X_WINS = [f"#square-{square}" for square in ("0-0", "1-0", "0-1", "1-1", "0-2")]
KNIGHT = "#board, h1, #status"
CUBE = "/knight/puzzle?level=10"

# Each is an address, what to tap there, and what must then be in view.
SCREENS = {
    "guess": [
        ("/guess/pets", [], "#prompt, #yes, #no, #unsure"),
        ("/guess/pets", ["#yes"], "#prompt, #yes, #no"),
        ("/guess/pets", ["#yes", "#no"], "#prompt, #keep-trying, #teach"),
        ("/guess/pets", ["#yes", "#yes"], "#prompt, main .primary"),
        ("/guess", [], "#prompt, #yes, #no"),
        ("/guess/animals/ask?round=000000000000", [], "#prompt, #possible, #offered"),
        ("/guess/pets/ask", ["#hint"], "#prompt, #possible, #suspects"),
        ("/guess/pets/ask", ["#give-up"], "#prompt, main .primary"),
    ],
    "oxo": [
        ("/oxo", [], "#board, #status"),
        ("/oxo?opponent=together", X_WINS[:1], "#board, #status, #hint"),
        ("/oxo?opponent=together", X_WINS, "#board, #status, #rematch"),
        ("/oxo?opponent=together", [*X_WINS, "#replay", "#coach a"], "#picture, #coach, #play-on"),
        ("/oxo?rules=ultimate", ["#square-4-4"], "#board, #status, #detail, #hint"),
        ("/oxo?rules=five", ["#square-5-5"], "#board, #status, #go"),
        ("/oxo/minimax", [], "#level-1, #sentence, #step"),
    ],
    "knight": [
        ("/knight?from=a1&to=h8", [], f"{KNIGHT}, #play"),
        ("/knight?from=a1&to=z26&size=26", [], f"{KNIGHT}, #play"),
        ("/knight?from=a1.1&to=h8.8&size=8x8x8", [], f"{KNIGHT}, #play"),
        ("/knight/puzzle?level=8", [".legal"], f"{KNIGHT}, #hint"),
        ("/knight/puzzle?level=12", [], f"{KNIGHT}, #hint"),
        (CUBE, ["#board .start"], f"{KNIGHT}, .problem, #hint"),
        (CUBE, ["#hint", "#board .hint"] * 4, f"{KNIGHT}, #stars, #next"),
        ("/knight/reach", [], "#board, #verdict, #size-3-3"),
        ("/knight/drill", [], f"{KNIGHT}, #timed"),
        ("/knight/drill", ["#timed"], f"{KNIGHT}, #clock, #stop"),
        ("/knight/tour?mode=try&hops=b3", [], f"{KNIGHT}, #hint"),
    ],
}

FAULTS = """(selectors) => {
    scrollTo(0, 0);
    const faults = selectors.split(",").filter((selector) => {
        const box = document.querySelector(selector)?.getBoundingClientRect();
        return !box?.height || box.bottom > innerHeight || box.right > innerWidth || box.left < 0;
    });
    for (const tabs of document.querySelectorAll(".tabs")) {
        const rows = new Set([...tabs.children].map((tab) => tab.offsetTop));
        if (rows.size > 1 || tabs.scrollWidth > tabs.clientWidth) faults.push("the tabs");
    }
    return document.documentElement.scrollWidth > innerWidth ? [...faults, "sideways"] : faults;
}"""


def faults_at_each_size(page, selectors):
    found = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{page.url} at {width}: {fault}" for fault in page.evaluate(FAULTS, selectors)]
    return found + [f"{page.url}: {fault}" for fault in small_targets(page)]


@pytest.mark.parametrize("game", SCREENS)
@pytest.mark.slow
def test_the_game_fits(device, sqlite_family, game):
    plant(sqlite_family, PETS)
    page, faults = device("/", reduced_motion="reduce", has_touch=True), []
    for address, taps, selectors in SCREENS[game]:
        page.goto(address)
        for selector in taps:
            page.locator(selector).first.click()
            settle(page)
        faults += faults_at_each_size(page, selectors)
    assert not faults, "\n".join(faults)


def test_the_header_shows_the_players_name_and_nothing_scrolls_sideways(device):
    name = "W" * 30
    page, faults = device("/players", reduced_motion="reduce"), []
    page.locator("#name").fill(name)
    page.get_by_role("button", name="That’s me").click()
    expect(page.locator(".who")).to_contain_text(name)
    page.goto("/knight/puzzle?level=1")
    page.locator(".target").click()
    settle(page)
    for address in "/", "/players", "/players/me", "/oxo", "/knight/puzzles":
        page.goto(address)
        faults += faults_at_each_size(page, ".who")
    assert not faults, "\n".join(faults)
    page.set_viewport_size({"width": 320, "height": 568})
    shown = page.locator(".who").get_by_text(name)
    assert shown.bounding_box()["width"] > 45

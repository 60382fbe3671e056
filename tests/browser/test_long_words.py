"""Each language's words fit on the narrowest phone."""

import pytest

from games.shared.catalogues import codes
from tests.support.fingers import settle
from tests.support.guess import plant
from tests.support.screens import NARROWEST, misfits
from tests.support.tree_files import PETS

pytestmark = pytest.mark.starters

X_WINS = [f"#square-{square}" for square in ("0-0", "1-0", "0-1", "1-1", "0-2")]

# An address and what to tap there. The screen after every tap is looked at.
SCREENS = [
    ("/", []),
    ("/players", []),
    ("/players/me", []),
    ("/guess", ["#yes"]),
    ("/guess/pets", ["#yes", "#no", "#teach"]),
    ("/guess/pets", ["#yes", "#yes"]),
    ("/guess/pets/ask", ["#hint", "#give-up"]),
    ("/guess/animals/ask?round=000000000000", []),
    ("/guess/pets/tree", []),
    ("/guess/pets/history", []),
    ("/guess/trees", []),
    ("/oxo?opponent=together", [*X_WINS, "#replay"]),
    ("/oxo", ["#hint"]),
    ("/oxo?rules=ultimate", []),
    ("/oxo?opponent=perfect", ["#square-1-1", "#resign"]),
    ("/oxo/scores", []),
    ("/oxo/minimax", []),
    ("/knight?from=a1&to=h8", []),
    ("/knight/puzzles", []),
    ("/knight/puzzle?level=1", [".target"]),
    ("/knight/drill", []),
    ("/knight/tour?mode=try&hops=b3", []),
    ("/knight/reach", []),
    ("/grown-ups", []),
]


@pytest.mark.slow
@pytest.mark.parametrize("code", codes())
def test_the_main_screens_fit(device, sqlite_family, code):
    plant(sqlite_family, PETS)
    tag = code.replace("_", "-")
    page = device(locale=tag, viewport=NARROWEST, reduced_motion="reduce", has_touch=True)
    assert page.locator("html").get_attribute("lang") == tag
    page.on("dialog", lambda question: question.accept())
    faults = set()
    for address, taps in SCREENS:
        assert page.goto(address).ok, address
        faults |= {f"{address}: {fault}" for fault in misfits(page)}
        for selector in taps:
            page.locator(selector).first.click()
            settle(page)
            faults |= {f"{address}: {fault}" for fault in misfits(page)}
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("tag", ["es", "fr"])
def test_the_header_has_room_for_a_name(device, tag):
    page = device("/players", locale=tag, viewport=NARROWEST)
    page.locator("#name").fill("Sofía")
    page.keyboard.press("Enter")
    page.wait_for_url("**/")
    page.evaluate("document.fonts.ready")
    name = page.locator(".who").get_by_text("Sofía")
    assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth")
    assert misfits(page) == []


@pytest.mark.parametrize("tag", ["es", "fr"])
def test_the_header_of_a_player_with_no_name_fits_every_phone(device, tag):
    page = device(locale=tag)
    page.evaluate("document.fonts.ready")
    for width in (320, 360, 375, 390, 412):
        page.set_viewport_size({"width": width, "height": 740})
        assert misfits(page) == [], width


def test_a_word_that_is_too_long_is_noticed(device):
    page = device("/guess", viewport=NARROWEST)
    assert misfits(page) == []
    long_word = "Donaudampf" * 6
    page.locator("#prompt").evaluate("(prompt, word) => prompt.textContent = word", long_word)
    page.locator(".tabs a").first.evaluate("(tab, word) => tab.textContent = word", long_word)
    found = misfits(page)
    assert {f"“{long_word}” is broken", "the tabs: not on one row"} <= set(found)
    squeezed = "display: block; width: 4rem; text-indent: 9rem; white-space: nowrap"
    page.locator("#yes").evaluate("(button, style) => button.style.cssText = style", squeezed)
    assert "“Yes” does not fit its control" in misfits(page)

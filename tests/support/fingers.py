"""Taps as children make them, and the Wi-Fi that they make them on.

A test says how far apart its taps seem, so a busy computer cannot change what they mean.
"""

from contextlib import contextmanager

UNHURRIED = """addEventListener("pointerdown", (event) => {
    const at = Number(sessionStorage.fingerAt ?? 0) + Number(sessionStorage.fingerGap ?? 60000);
    sessionStorage.fingerAt = at;
    sessionStorage.removeItem("fingerGap");
    Object.defineProperty(event, "timeStamp", { value: at - Date.now() + performance.now() });
}, true)"""


def settle(page):
    """Wait until every tap so far has been answered."""
    page.wait_for_function(
        "() => document.readyState === 'complete' && !document.querySelector('.htmx-request')"
    )


def tap(page, *selectors):
    for selector in selectors:
        page.locator(selector).click()
        settle(page)


def tap_again(page, x, y, gap=200):
    """Tap a spot, `gap` milliseconds after the last tap as the page sees it."""
    page.evaluate("(gap) => { sessionStorage.fingerGap = gap }", gap)
    page.mouse.click(x, y)


def centre(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(control, gap=200):
    """Tap twice with a wobble. The second lands on whatever the first has brought."""
    page = control.page
    x, y = centre(control)
    control.click()
    settle(page)
    tap_again(page, x + 6, y - 5, gap)
    settle(page)


@contextmanager
def slow_link(page):
    """Nothing that is tapped inside the block is answered before the block ends."""
    page.evaluate(
        """() => {
            const send = window.fetch;
            const open = new Promise((resolve) => { window.openLink = resolve });
            window.fetch = (...request) => open.then(() => send(...request));
        }"""
    )
    yield
    page.evaluate("openLink()")
    settle(page)

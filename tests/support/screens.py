"""Real browsers, and what must hold on every screen."""

import shutil
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults

PHONE = {"width": 360, "height": 740}
NARROWEST = {"width": 320, "height": 568}
DESKTOP = {"width": 1280, "height": 800}

_MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"

# The night changes nothing but colours.
_RULES_ON_COLOUR = {"runOnly": ["color-contrast", "link-in-text-block"]}
_VIOLATIONS = """(rules) => axe.run({ ...rules, resultTypes: ["violations"] })
    .then(({ violations }) => ({ violations }))"""

MISFITS = Path(__file__).with_name("misfits.js").read_text("utf-8")

_SMALL_TARGETS = r"""() => {
    const ASIDE = "#board, #picture, [data-grid], svg, .unseen";
    const faults = new Set();
    for (const control of document.querySelectorAll("a[href], button, summary, input, select")) {
        const target = control.closest("label") ?? control;
        const { width, height } = target.getBoundingClientRect();
        const isWord = (node) => node.nodeType === Node.TEXT_NODE && /\p{L}/u.test(node.data);
        const isInSentence = getComputedStyle(control).display === "inline"
            && [...control.parentElement.childNodes].some(isWord);
        if (width <= 1 || isInSentence || control.closest(ASIDE)) continue;
        if (Math.min(width, height) >= 43.5) continue;
        const name = (target.textContent.trim() || control.ariaLabel || control.name).slice(0, 30);
        faults.add(`“${name}” is ${Math.round(width)}×${Math.round(height)}`);
    }
    return [...faults];
}"""


def installed(*names):
    """Return the first of these programs that is on the PATH, or skip the test."""
    for name in names:
        if found := shutil.which(name):
            return found
    pytest.skip(f"{Path(names[0]).name} is not installed")


def launch_chromium(playwright):
    # The shell draws no window around a page, so it opens one in a fifth of the time.
    program = installed(
        "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", _MAC_CHROME
    )
    return playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


def assert_usable(page):
    """Nothing pokes out sideways, and axe finds nothing wrong by day or by night."""
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    # Contrast cannot be judged on something that is still fading in.
    page.evaluate(
        """() => Promise.allSettled(document.getAnimations()
            .filter(animation => animation.effect.getComputedTiming().endTime < 5000)
            .map(animation => animation.finished))"""
    )
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    for scheme, rules in ("dark", _RULES_ON_COLOUR), ("light", {}):
        page.emulate_media(color_scheme=scheme)
        results = AxeResults(page.evaluate(_VIOLATIONS, rules))
        assert results.violations_count == 0, f"{scheme}: {results.generate_report()}"


def misfits(page):
    """Return what overlaps, is cut off or breaks inside a word."""
    return page.evaluate(MISFITS)


def small_targets(page):
    return page.evaluate(_SMALL_TARGETS)

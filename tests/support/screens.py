"""Real browsers, and what must hold on every screen."""

import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}

_MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


def installed(*names):
    """Return the first of these programs that is on the PATH, or skip the test."""
    for name in names:
        if found := shutil.which(name):
            return found
    pytest.skip(f"{Path(names[0]).name} is not installed")


def launch_chromium(playwright):
    program = installed("chromium", "chromium-browser", "google-chrome", _MAC_CHROME)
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
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        results = Axe().run(page)
        assert results.violations_count == 0, f"{scheme}: {results.generate_report()}"

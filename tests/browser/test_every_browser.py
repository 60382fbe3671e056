"""A game of each kind in each engine, with JavaScript doing the swapping."""

import time
from contextlib import contextmanager

import pytest

from tests.support.engines import in_chromium, in_firefox, in_webkit
from tests.support.guess import plant
from tests.support.server import wait_until
from tests.support.tree_files import PETS

pytestmark = pytest.mark.starters


def pause_between_taps():
    time.sleep(0.4)  # Any sooner, the same spot would be a double tap, even on another page.


def see(tab, selector, words):
    def is_there():
        return words in tab.run(f"document.querySelector('{selector}')?.textContent ?? ''")

    assert wait_until(is_there)


@contextmanager
def without_reloading(tab, address):
    pause_between_taps()
    tab.open(address)
    wait_until(lambda: tab.run("!!document.querySelector('[data-htmx-powered]')"))
    tab.run("window.errors = [], addEventListener('error', event => errors.push(event.message))")
    tab.run("addEventListener('securitypolicyviolation', event => errors.push(event.blockedURI))")
    yield
    assert tab.run("window.errors") == []


@pytest.mark.parametrize("engine", [in_chromium, in_firefox, in_webkit])
@pytest.mark.slow
def test_a_game_of_each_kind(engine, playwright, sqlite_family, server):
    plant(sqlite_family, PETS)
    with engine(playwright) as tab:
        with without_reloading(tab, f"{server.url}/guess/pets"):
            for button, then in [("#no", "purr?"), ("#yes", "a cat?"), ("#yes", "I got it")]:
                pause_between_taps()
                tab.click(button)
                see(tab, "#prompt", then)

        with without_reloading(tab, f"{server.url}/guess/pets/tree"):
            wait_until(lambda: tab.run("!!document.querySelector('tree-window:defined')"))
            tab.click("#node-2 .fruit text")
            see(tab, "h1", "an owl")

        with without_reloading(tab, f"{server.url}/oxo?opponent=together"):
            for square in ("0-0", "1-0", "0-1", "1-1", "0-2"):
                tab.click(f"#square-{square}")
                wait_until(
                    lambda at=square: tab.run(f"!!document.querySelector('#square-{at} svg')")
                )
            see(tab, "#status", "wins")

        with without_reloading(tab, f"{server.url}/knight"):
            tab.click("#a1")
            wait_until(lambda: "from=a1" in tab.run("location.search"))
            tab.click("#h8")
            see(tab, "main", "6 moves")
            wait_until(lambda: tab.run("!!document.querySelector('#h8 .piece')"))

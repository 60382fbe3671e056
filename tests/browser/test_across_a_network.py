"""Two browsers, each in a network namespace of its own, over plain HTTP."""

import shlex
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.test_oxo import X_WINS, press, tap
from tests.support.fingers import UNHURRIED
from tests.support.network import COMPUTER, home_network, scan
from tests.support.screens import DESKTOP, PHONE, installed
from tests.support.server import wait_until

pytestmark = pytest.mark.slow


def browser_on(host, playwright, program, viewport):
    chromium = installed("chromium-headless-shell", "chromium")
    program.write_text(f'#!/bin/sh\nexec {shlex.join([*host.enter, chromium])} "$@"\n')
    program.chmod(0o755)
    browser = playwright.chromium.launch(executable_path=program, args=["--no-proxy-server"])
    page = browser.new_page(viewport=viewport, locale="en-GB")
    page.add_init_script(UNHURRIED)
    return page


def test_a_phone_joins_by_the_qr_code_and_plays_a_game(playwright, sqlite_family, tmp_path):
    with home_network(sqlite_family) as (serve, computer, phone):
        server = serve("--share")
        wait_until(lambda: "▀" in server.output)
        link = scan(server.output, tmp_path / "photo.png")
        mum = browser_on(computer, playwright, tmp_path / "computer", DESKTOP)
        sam = browser_on(phone, playwright, tmp_path / "phone", PHONE)
        with closing(mum.context.browser), closing(sam.context.browser):
            sam.goto(link)
            expect(sam.locator("h1")).to_have_text("What shall we play?")
            assert sam.evaluate("[location.hostname, isSecureContext]") == [COMPUTER, False]

            mum.goto(link.replace(COMPUTER, "127.0.0.1"))
            mum.goto(f"{server.url}/oxo")
            mum.locator("#opponent summary").click()
            press(mum, "Play on two devices")
            sam.goto(mum.locator("#invitation").inner_text())
            press(sam, "Join the game")
            expect(mum.locator("#status")).to_have_text("Your turn")
            for number, move in enumerate(X_WINS.split()):
                tap((mum, sam)[number % 2], move)
            expect(sam.locator("#status")).to_have_text("Player X wins!")

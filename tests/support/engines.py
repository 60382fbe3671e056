"""Chromium, Firefox and WebKit, each behind the same three verbs: open, click and run."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By

from tests.support.screens import PHONE, installed, launch_chromium
from tests.support.server import wait_until


class PlaywrightTab:
    def __init__(self, browser):
        page = browser.new_page(viewport=PHONE)
        self.open, self.click, self.run = page.goto, page.click, page.evaluate


class SeleniumTab:
    def __init__(self, driver):
        self._driver = driver
        self.open = driver.get

    def click(self, selector):
        def clicked():
            try:
                self._driver.find_element(By.CSS_SELECTOR, selector).click()
            except WebDriverException:  # Not there yet, or still moving.
                return False
            return True

        wait_until(clicked)

    def run(self, expression):
        return self._driver.execute_script(f"return {expression}")


@contextmanager
def in_chromium(playwright):
    with launch_chromium(playwright) as browser:
        yield PlaywrightTab(browser)


@contextmanager
def in_firefox(playwright):
    program = installed("firefox-esr", "firefox")
    with playwright.firefox.launch(channel="moz-firefox", executable_path=program) as browser:
        yield PlaywrightTab(browser)


@contextmanager
def in_webkit(_playwright):
    driver_program = installed("WebKitWebDriver")
    screen_command = [installed("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(screen_command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            # Xvfb has only Mesa's software OpenGL, which now and then crashes WebKit's compositor.
            environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
            service = webdriver.WebKitGTKService(driver_program, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield SeleniumTab(driver)
        finally:
            screen.terminate()

"""A grown-up at Parlour's own computer, and a phone elsewhere in the house."""

from games.shared.family import store
from tests.support.pages import Browser

PIN = "246810"


def set_pin(browser, pin=PIN):
    return browser.open("/grown-ups/pin").click("Set the PIN", new_pin=pin, again=pin)


def phone(family, address="192.168.1.30"):
    """It has the family code."""
    browser = Browser(family.another_app(share=True))
    browser.client.environ_base["REMOTE_ADDR"] = address
    return browser.open(f"http://192.168.1.20:8080/?code={store.code(family.db)}")


def files_holding(words, *folders):
    files = [file for folder in folders for file in folder.rglob("*") if file.is_file()]
    return sorted(
        file.name for file in files if words.lower().encode() in file.read_bytes().lower()
    )

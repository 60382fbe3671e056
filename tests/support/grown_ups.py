"""A grown-up at Parlour's own computer, and a phone elsewhere in the house."""

from sqlalchemy import update
from werkzeug.security import generate_password_hash

from games.shared.family import store
from games.shared.family.models import Family
from tests.support.pages import Browser

PIN = "246810"


# Checking a real one takes 60 ms, on purpose.
_QUICK_HASH = generate_password_hash(PIN, "pbkdf2:sha256:1")


def give_pin(family):
    with family.db.write() as session:
        session.execute(update(Family).values(pin_hash=_QUICK_HASH))


def unlocked(browser):
    """Give the PIN, unless there is none or it has been given."""
    return browser.click("Unlock", pin=PIN) if browser.open("/grown-ups").status == 403 else browser


def grown_up(family, kind=Browser):
    """Set the PIN, and return a browser that has given it."""
    give_pin(family)
    return unlocked(family.browser(kind))


def set_pin(browser, pin=PIN):
    return browser.open("/grown-ups/pin").click("Set the PIN", new_pin=pin, again=pin)


def phone(family, address="192.168.1.30"):
    """It has the family code."""
    browser = Browser(family.another_app(share=True))
    browser.client.environ_base["REMOTE_ADDR"] = address
    return browser.open(f"http://192.168.1.20:8080/?code={store.code(family.db)}")


def files_holding(words, *folders):
    files = [file for folder in folders for file in folder.rglob("*") if file.is_file()]
    return sorted(file.name for file in files if holds(file.read_bytes(), words))


def holds(data, words):
    """The starters have a Spanish hoverfly, whose name ends like Fido's."""
    return words.lower().encode() in data.lower().replace(b"rfido", b"")

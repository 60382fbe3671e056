import io
import time
from datetime import timedelta

import pytest
import segno
from flask import Flask
from sqlalchemy import update

from games.shared.database.base import now
from games.shared.family import rate_limit, store
from games.shared.family.models import Family
from tests.support.data import player_names
from tests.support.grown_ups import PIN, give_pin
from tests.support.pages import Browser, form_values

PUBLIC_URL = "http://games.example.org"


@pytest.fixture
def shared(family):
    return family.another_app(share=True, public_url=PUBLIC_URL)


@pytest.fixture
def code(family):
    return store.code(family.db)


def is_in(browser):
    return browser.open("/").status == 200


def test_unshared_the_home_page_says_how_to_share_and_shows_no_code(family, code):
    home = family.browser().open("/")
    assert home.control("Let in phones")["href"] == "/grown-ups/share"
    assert code not in home.response.text


def test_a_phone_that_scans_the_qr_code_is_in_and_stays_in(family, shared, code):
    link = f"{PUBLIC_URL}?code={code}"
    qr = Browser(shared).open(f"/?code={code}").page.select_one(".qr")["src"]
    assert qr == segno.make_qr(link).svg_data_uri(scale=6, light="#fff")

    phone = Browser(shared).open(link)
    assert (phone.path, phone.text("#family-code")) == ("/", code)
    cookie = phone.client.get_cookie(
        shared.config["SESSION_COOKIE_NAME"], domain="games.example.org"
    )
    assert cookie.expires > now() + timedelta(days=365)

    phone.client.application = family.another_app(public_url=PUBLIC_URL)
    assert is_in(phone)


def test_a_visitor_sees_only_a_box_and_then_the_page_they_wanted(shared, code):
    visitor = Browser(shared).open("/players?from=here")
    assert (visitor.status, visitor.page.select("a")) == (403, [])
    assert code not in visitor.response.text

    visitor.click("Come in", code="nope")
    assert "not the family code" in visitor.text()
    assert visitor.page.select_one("#code")["value"] == "nope"

    visitor.click("Come in", code=f" {code.lower().replace('-', ' ')} ")
    assert (visitor.status, visitor.unmarked_path) == (200, "/players?from=here")


def test_wrong_codes_are_limited_across_workers(family, shared, code, monkeypatch):
    other_worker = family.another_app(share=True)
    tries = [Browser(app).open("/?code=nope").status for app in (shared, other_worker) * 3]
    assert tries == [403] * 5 + [429]

    guesser = Browser(shared).open(f"/?code={code}")
    assert guesser.status == 429
    assert 0 < int(guesser.response.headers["Retry-After"]) <= 60
    elsewhere = {"REMOTE_ADDR": "127.0.0.2"}
    assert shared.test_client().get(f"/?code={code}", environ_base=elsewhere).status_code == 303

    monkeypatch.setattr(rate_limit, "now", lambda: now() + timedelta(seconds=61))
    assert guesser.reload().status == 200


def test_changing_the_code_shuts_out_every_other_browser(family, shared, code):
    give_pin(family)
    kitchen, visitor = (Browser(shared).open(f"/?code={code}") for _ in range(2))

    new_code = kitchen.click("Make a new code").click("Allow", pin=PIN).text("#family-code")

    assert is_in(kitchen)
    assert not is_in(visitor.open(f"/?code={code}"))
    assert is_in(visitor.open(f"/?code={new_code}"))


def test_a_cookie_from_another_parlour_does_not_get_in(shared, code):
    forged = Flask("other")
    forged.secret_key = "not this family's secret"
    cookie = forged.session_interface.get_signing_serializer(forged).dumps({"code": code})
    visitor = Browser(shared)
    visitor.client.set_cookie("parlour", cookie)
    assert not is_in(visitor)


def test_a_cookie_kept_past_its_400_days_does_not_get_in(family, shared, code, monkeypatch):
    phone = Browser(shared).open(f"/?code={code}")
    phone.client.application = family.another_app(share=True)
    too_late = time.time() + 401 * 86_400
    monkeypatch.setattr(time, "time", lambda: too_late)
    assert not is_in(phone)


def test_an_upload_without_the_code_is_asked_for_it_unread(shared):
    file = (io.BytesIO(b"a" * 1_000_000), "tree.txt")
    response = shared.test_client().post("/guess/load", data={"file": file})
    assert (response.status_code, "family code" in response.text) == (403, True)


def test_a_lost_cookie_loses_no_typed_text(shared, code):
    phone = Browser(shared).open(f"/players?code={code}")
    phone.client.delete_cookie(shared.config["SESSION_COOKIE_NAME"])

    phone.click("That’s me", name="Mum").click("Come in", code=code)

    assert player_names(shared) == ["Mum"]


def test_making_a_new_code_never_locks_out_its_presser(family, shared, code):
    give_pin(family)
    presser, other = (Browser(shared).open(f"/?code={code}") for _ in range(2))
    name = shared.config["SESSION_COOKIE_NAME"]
    cookie = presser.client.get_cookie(name).value
    fields = form_values(presser.control("Make a new code").find_parent("form")) | {"pin": PIN}
    codes = set()
    for _ in range(2):
        presser.client.post("/family-code", data=fields)
        presser.client.set_cookie(name, cookie)  # The answer never arrived.
        codes.add(store.code(family.db))

    assert {presser.open("/").text("#family-code")} == codes != {code}
    assert not is_in(other)
    other.open(f"/?code={codes.pop()}").click("Make a new code").click("Allow", pin=PIN)
    assert not is_in(presser)


def test_setting_the_clock_back_changes_nothing_for_a_browser(shared, code, monkeypatch):
    phone = Browser(shared).open(f"/?code={code}").become("Mum").open("/players")
    earlier = time.time() - 60
    monkeypatch.setattr(time, "time", lambda: earlier)
    assert phone.click("That’s me", name="Dad").text("h1") == "What shall we play, Dad?"


def test_setting_the_clock_back_does_not_lengthen_a_wait(shared, code, monkeypatch):
    guesser = Browser(shared)
    assert [guesser.open("/?code=nope").status for _ in range(6)][-1] == 429
    monkeypatch.setattr(rate_limit, "now", lambda: now() - timedelta(hours=1))
    assert [guesser.open("/?code=nope").status for _ in range(6)] == [403] * 5 + [429]
    assert int(guesser.response.headers["Retry-After"]) <= 60


def test_two_parlours_on_one_computer_each_know_the_browser(family, shared, code):
    with family.db.write() as session:
        session.execute(update(Family).values(secret="another family's"))
    neighbour = family.another_app(share=True)
    phone = Browser(shared).open(f"/?code={code}").become("Mum")

    phone.client.application = neighbour
    phone.open(f"/?code={code}").become("Dad")

    phone.client.application = shared
    assert phone.open("/").text("h1") == "What shall we play, Mum?"


def test_a_cookie_from_the_first_release_still_gets_in(family, shared, code):
    released = Flask("released")
    released.secret_key = store.secret(family.db)
    cookie = released.session_interface.get_signing_serializer(released).dumps({"code": code})
    phone = Browser(shared)
    phone.client.set_cookie("parlour", cookie)
    assert is_in(phone)
    phone.client.delete_cookie("parlour")  # As another, older Parlour might.
    assert is_in(phone)


def test_a_browser_that_keeps_no_cookies_is_told_so(shared, code):
    response = shared.test_client(use_cookies=False).get(f"/?code={code}", follow_redirects=True)
    assert (response.status_code, "Allow cookies" in response.text) == (403, True)

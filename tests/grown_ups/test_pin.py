import io
import time

import pytest

from games.shared.family import pin, store
from games.shared.web import grown_ups
from tests.support.grown_ups import PIN, files_holding, phone, set_pin
from tests.support.pages import Browser


def test_at_first_it_opens_only_on_this_computer(house):
    assert house.browser().open("/").click("For grown-ups").text("h1") == "Grown-ups"
    child = phone(house).click("For grown-ups")
    assert child.status == 403
    assert "only on the computer that runs Parlour" in child.text()


@pytest.mark.parametrize("header", ["X-Forwarded-For", "Forwarded", "Via", "X-Real-IP"])
def test_a_proxy_is_not_this_computer(house, header):
    assert house.browser().open("/grown-ups", headers={header: "127.0.0.1"}).status == 403


def test_a_pin_opens_it_to_a_phone_and_is_asked_for_everywhere(family):
    mum = set_pin(family.browser())
    assert "The PIN is set." in mum.text()
    assert family.browser().open("/grown-ups").status == 403

    dad = phone(family).open("/grown-ups/pin?from=here")
    assert "not the PIN" in dad.click("Unlock", pin=store.code(family.db)).text()
    assert dad.click("Unlock", pin=" 246 810").path == "/grown-ups/pin?from=here"
    assert dad.open("/grown-ups").click("Lock this page").open("/grown-ups").status == 403


def test_the_pin_is_stored_hashed(house):
    set_pin(house.browser())
    assert pin.stored_hash(house.db).startswith("scrypt:")
    assert files_holding(PIN, house.settings.data_dir) == []


@pytest.mark.parametrize(
    ("first", "second", "why"),
    [
        ("123", "123", "4 to 12 digits"),
        ("abcd", "abcd", "digits"),
        ("1234", "1243", "not the same"),
    ],
)
def test_a_bad_pin_is_refused_and_kept_in_its_field(house, first, second, why):
    mum = house.browser().open("/grown-ups/pin").click("Set the PIN", new_pin=first, again=second)
    assert why in mum.text(".problem")
    assert mum.page.select_one("#new_pin")["value"] == first
    assert pin.stored_hash(house.db) is None


def test_after_five_wrong_tries_even_the_right_pin_waits(house):
    pin.change(house.db, PIN)
    child = phone(house).open("/grown-ups")
    assert [child.click("Unlock", pin=f"000{n}").status for n in range(6)] == [403] * 5 + [429]
    assert "Too many tries" in child.click("Unlock", pin=PIN).text()
    assert phone(house, "192.168.1.31").open("/grown-ups").click("Unlock", pin=PIN).status == 200


def test_right_tries_are_not_counted(house):
    mum = set_pin(house.browser())
    for _ in range(6):
        assert mum.click("Lock this page").open("/grown-ups").click("Unlock", pin=PIN).status == 200


def test_an_unlock_lapses_and_what_was_typed_is_kept(house, monkeypatch):
    house.browser().become("Smaa")
    mum = set_pin(house.browser()).click("Players").click("Smaa")
    later = time.time() + grown_ups.UNLOCKED_MINUTES * 60
    monkeypatch.setattr(time, "time", lambda: later)

    assert mum.click("Rename", name="Sam").status == 403
    assert mum.click("Unlock", pin="0000").status == 403
    assert "Sam" in mum.click("Unlock", pin=PIN).text(".jobs")


def test_the_command_resets_the_pin_and_locks_every_browser(house):
    mum = set_pin(house.browser())
    assert "4 to 12 digits" in house.run("pin", typed="12\n12\n").output
    assert house.run("pin", typed="1357\n1357\n").exit_code == 0
    assert mum.reload().click("Unlock", pin=PIN).status == 403
    assert mum.click("Unlock", pin="1357").status == 200

    house.run("pin", "--remove")
    assert house.browser().open("/grown-ups").status == 200


def test_the_command_is_the_way_in_behind_a_proxy(house):
    dad = Browser(house.another_app(public_url="http://localhost"))
    assert "parlour pin" in dad.open(f"/grown-ups?code={store.code(house.db)}").text()
    house.run("pin", typed=f"{PIN}\n{PIN}\n")
    assert dad.reload().click("Unlock", pin=PIN).click("Share").status == 200
    assert "PARLOUR_PUBLIC_URL" in dad.post("/grown-ups/share", {"share": "on"}).text(".problem")


def test_the_family_code_needs_the_pin_once_there_is_one(house):
    dad = phone(house)
    first = dad.text("#family-code")
    second = dad.click("Make a new code").text("#family-code")
    assert second != first

    pin.change(house.db, PIN)
    assert (dad.click("Make a new code").status, store.code(house.db)) == (403, second)
    assert dad.click("Unlock", pin=PIN).text("#family-code") == store.code(house.db) != second


def test_loading_a_file_needs_the_pin_once_there_is_one(house):
    child = phone(house)
    assert child.open("/guess/load").status == 200

    pin.change(house.db, PIN)

    for address in ("/guess/load", "/guess/load/preview"):
        assert child.post(address).text("h1") == "Grown-ups only"
    child.open("/guess/load").click("Unlock", pin=PIN)
    assert (child.path, child.status) == ("/guess/load", 200)


def test_a_locked_browser_cannot_have_a_big_file_stored(house):
    pin.change(house.db, PIN)
    body = io.BytesIO(b"a" * 1_000_000)
    response = house.browser().client.post(
        "/grown-ups/backups/upload",
        input_stream=body,
        content_type="multipart/form-data; boundary=b",
    )
    assert (response.status_code, body.tell()) == (403, 0)

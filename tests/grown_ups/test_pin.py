import io
import time

import pytest

from games.guess.core.engine.rights import Right
from games.guess.core.store import rights
from games.shared.erasing.store import erasing
from games.shared.family import pin, store
from games.shared.players import store as players
from games.shared.web import grown_ups
from tests.support.data import every_row, player_names
from tests.support.grown_ups import PIN, files_holding, give_pin, grown_up, phone, set_pin
from tests.support.oxo import API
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
    assert dad.open("/grown-ups").click("Lock").open("/grown-ups").status == 403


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
    give_pin(house)
    child = phone(house).open("/grown-ups")
    assert [child.click("Unlock", pin=f"000{n}").status for n in range(6)] == [403] * 5 + [429]
    assert "Too many tries" in child.click("Unlock", pin=PIN).text()
    assert phone(house, "192.168.1.31").open("/grown-ups").click("Unlock", pin=PIN).status == 200


def test_right_tries_are_not_counted(house):
    mum = grown_up(house)
    for _ in range(6):
        assert mum.click("Lock").open("/grown-ups").click("Unlock", pin=PIN).status == 200


def test_an_unlock_lapses_and_what_was_typed_is_kept(house, monkeypatch):
    house.browser().become("Smaa")
    mum = grown_up(house).click("Players").click("Smaa")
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


def test_only_a_grown_up_changes_the_code(house):
    child, first = phone(house), store.code(house.db)
    assert child.post("/family-code").text("h1") == "Grown-ups only"
    assert store.code(house.db) == first

    at_the_computer = Browser(house.another_app(share=True)).open(f"/grown-ups/share?code={first}")
    assert at_the_computer.click("Make a new code").text("#family-code") != first


def assert_is_locked(tab):
    assert not tab.open("/").page.select("#unlocked")
    assert tab.open("/grown-ups/pin").status == 403


def test_a_pin_given_for_one_action_allows_only_that(house):
    give_pin(house)
    child, first = phone(house), store.code(house.db)
    assert (child.post("/family-code").status, store.code(house.db)) == (403, first)
    assert child.click("Allow this once", pin=PIN).status == 200
    assert store.code(house.db) != first
    assert_is_locked(child)

    child.open("/guess/trees")
    rights.set_right(house.db, Right.PLAY, None)
    child.click("Start", subject="Boats")
    assert child.press(child.page.select_one("main form button"), pin=PIN).path == "/guess/boats"
    assert_is_locked(child)


def test_a_pin_given_to_load_a_file_opens_nothing_else(house):
    give_pin(house)
    child = phone(house).open("/guess/load").click("Unlock", pin=PIN)
    assert "Unlocked" in child.text("#unlocked")
    assert child.open("/grown-ups").status == 403
    assert child.post("/family-code").status == 403


def test_an_unlocked_browser_says_so_on_every_page(house):
    mum = grown_up(house)
    for address in ("/", "/guess", "/oxo", "/knight", "/players", "/nowhere", "/grown-ups"):
        assert "Unlocked for a grown-up" in mum.open(address).text("#unlocked")
    with erasing(house.db, lambda _session: []):
        pass
    assert_is_locked(mum.click("Lock"))  # Even on a page that is out of date.


@pytest.mark.parametrize("button", ["Set the PIN", "Remove the PIN"])
def test_changing_the_pin_needs_the_present_one(house, button):
    tab, before = grown_up(house).open("/grown-ups/pin"), pin.stored_hash(house.db)
    new = {"new_pin": "1111", "again": "1111"} if button == "Set the PIN" else {}
    for wrong in ("", "0000"):
        assert "not the PIN" in tab.click(button, pin=wrong, **new).text(".problem")
        assert pin.stored_hash(house.db) == before
    twin = tab.twin()
    assert tab.click(button, pin=PIN, **new).text("h1") == "Grown-ups"
    assert pin.stored_hash(house.db) != before
    assert not twin.click(button, pin=PIN, **new).page.select(".problem")


def test_a_pin_is_offered_once_sharing_is_on(house):
    assert "Set the PIN" not in house.browser().open("/grown-ups/share").text()
    mum = Browser(house.another_app(share=True))
    mum.open(f"/grown-ups/share?code={store.code(house.db)}")
    assert mum.click("Set the PIN", new_pin=PIN, again=PIN).path == "/grown-ups/share"
    assert "Set the PIN" not in mum.text()
    assert pin.matches(PIN, pin.stored_hash(house.db))


def test_nothing_that_cannot_be_undone_is_done_without_a_pin(house):
    ann, bob = (players.join(house.db, name).id for name in ("Ann", "Bob"))
    house.app.test_client().get(f"{API}/ai")
    tab, before = house.browser(), every_row(house.db)
    for address, fields in (
        (f"players/{ann}/remove", {}),
        (f"players/{ann}/merge", {"into": bob}),
        (f"players/{ann}/name", {"name": "Cat", "erase": "on"}),
        ("erased", {}),
        ("api-games", {}),
    ):
        assert tab.post(f"/grown-ups/{address}", fields).text("h1") == "Set a PIN first", address
    assert every_row(house.db) == before


def test_the_first_pin_is_set_on_the_way_to_what_needs_it(house):
    ann = players.join(house.db, "Ann")
    tab = house.browser().open(f"/grown-ups/players/{ann.id}/remove").click("Remove for good")
    assert "not the same" in tab.click("go on", first_pin=PIN, first_pin_again="1").text(".problem")
    assert player_names(house.app) == ["Ann"]

    assert tab.click("go on", first_pin=PIN, first_pin_again=PIN).text("h1") == "Erased for good"
    assert player_names(house.app) == []
    assert house.browser().open("/grown-ups/erased").status == 403


def test_loading_a_file_needs_the_pin_once_there_is_one(house):
    child = phone(house)
    assert child.open("/guess/load").status == 200

    give_pin(house)

    for address in ("/guess/load", "/guess/load/preview"):
        assert child.post(address).text("h1") == "Grown-ups only"
    child.open("/guess/load").click("Unlock", pin=PIN)
    assert (child.path, child.status) == ("/guess/load", 200)


def test_a_locked_browser_cannot_have_a_big_file_stored(house):
    give_pin(house)
    body = io.BytesIO(b"a" * 1_000_000)
    response = house.browser().client.post(
        "/grown-ups/backups/upload",
        input_stream=body,
        content_type="multipart/form-data; boundary=b",
    )
    assert (response.status_code, body.tell()) == (403, 0)


def test_each_pin_screen_says_what_it_allows(house):
    give_pin(house)
    tab = house.browser()
    assert "change every tree" in tab.open("/grown-ups").text("#allows")
    assert "load files" in tab.open("/guess/load").text("#allows")
    assert "Every other device is shut out" in tab.post("/family-code").text("#allows")


@pytest.mark.parametrize("rows", [1, 20_000], ids=["small", "too big to be let in"])
def test_a_pin_screen_that_interrupts_an_upload_asks_for_the_file_again(house, rows):
    def file():
        return io.BytesIO(b"name,Can it fly?\ncat,no\n" + b"owl,yes\n" * rows), "pets.csv"

    tab = house.browser().open("/guess/load")
    tab.client.environ_base["HTTP_REFERER"] = tab.url
    give_pin(house)
    assert "I could not keep your file" in tab.click("Load", file=file()).text()
    if rows == 1:
        tab.click("Unlock", pin=PIN, file=file())
    else:
        tab.click("Unlock", pin=PIN).click("Load", file=file())
    assert "Found 2 things" in tab.text()

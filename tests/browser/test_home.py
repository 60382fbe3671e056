import pytest
from playwright.sync_api import expect

from tests.support.fingers import double_tap, settle
from tests.support.screens import DESKTOP, PHONE, assert_usable


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.still
def test_a_player_picks_a_name_and_is_greeted(device, viewport):
    page = device("/", viewport=viewport)
    assert_usable(page)
    page.get_by_role("link", name="Who’s playing?").click()
    page.get_by_label("Your name").fill("Mum")
    page.get_by_label("owl").check()
    assert_usable(page)
    page.get_by_role("button", name="That’s me").click()
    expect(page.locator("h1")).to_have_text("What shall we play, Mum?")
    expect(page.locator(".who")).to_contain_text("🦉")


def test_a_friend_who_is_waiting_is_on_a_phones_first_screen(device):
    inviter = device("/oxo")
    inviter.locator("#opponent summary").click()
    inviter.get_by_role("button", name="Play on two devices").click()
    expect(inviter.locator("#status")).to_have_text("Waiting for a friend")
    expect(device("/").locator("a[href^='/oxo/games/']")).to_be_in_viewport(ratio=1)


def test_no_thanks_twice_puts_away_one_puzzle(device, sqlite_family):
    mum = sqlite_family.browser().become("Mum")
    for plan in "..c.-c...-...F-.N..", "....-c...-...F-.N..":
        mum.open(f"/knight/make?plan={plan}").click("Leave it")
    page = device("/")
    double_tap(page.get_by_role("button", name="No thanks").first, gap=500)
    expect(page.locator(".waiting button:disabled")).to_have_count(1)
    page.reload()
    expect(page.locator(".waiting li")).to_have_count(1)


@pytest.mark.starters
@pytest.mark.still
def test_back_after_a_change_of_player_shows_nothing_that_was_typed(device):
    page = device("/players")
    page.locator("#name").fill("Mia")
    page.keyboard.press("Enter")
    expect(page.locator(".who")).to_contain_text("Mia")
    page.goto("/guess/daily")
    page.locator("[name=typed]").fill("a quokka")
    page.keyboard.press("Enter")
    page.wait_for_url("**quokka**")
    page.locator(".who").click()
    page.locator("#name").fill("Ben")
    page.keyboard.press("Enter")
    expect(page.locator(".who")).to_contain_text("Ben")
    for _ in range(3):
        assert "quokka" not in page.content() + page.url
        page.go_back()
        settle(page)


@pytest.mark.still
def test_a_page_fetches_the_pictures_that_it_shows_and_no_others(device):
    page = device("/players")
    fetched = page.evaluate(
        """async () => {
            document.querySelector("h1").append("\\ue600 🦤 🦊");
            document.body.offsetWidth;
            const fonts = [...(await document.fonts.ready)].filter((it) => it.status === "loaded");
            return fonts.filter((it) => it.family === "Pictures").map((it) => it.unicodeRange);
        }"""
    )
    assert fetched == ["U+E600", "U+1F9A4"]

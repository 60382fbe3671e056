import pytest
from playwright.sync_api import expect

from tests.support.screens import DESKTOP, PHONE, assert_usable


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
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
    inviter.get_by_role("button", name="Play on two devices").click()
    expect(inviter.locator("#status")).to_have_text("Waiting for a friend")
    expect(device("/").locator("a[href^='/oxo/games/']")).to_be_in_viewport(ratio=1)

"""You ask, with real fingers."""

import pytest
from playwright.sync_api import expect

from tests.support.fingers import double_tap, settle, slow_link
from tests.support.screens import assert_usable

pytestmark = pytest.mark.starters


def test_a_whole_round_with_every_tap_doubled(device):
    page = device("/guess")
    page.get_by_role("link", name="You ask").click()
    expect(page.locator("#offered")).to_be_visible()
    assert_usable(page)
    taps = 0
    while not page.locator("[data-celebrate]").count():
        group = "#offered" if page.locator("#offered").count() else "#suspects"
        double_tap(page.locator(f"{group} button").first)
        taps += 1
        expect(page.locator("#answers li")).to_have_count(taps)
    page.reload()
    expect(page.locator("#prompt")).to_contain_text("Yes! It’s")


def test_a_child_who_cannot_read_hides_a_secret_and_another_finds_it(device):
    def tap(page, control):
        """Every choice on the way has a picture and a voice."""
        choices = "main :is(button, .button, summary, .choices label):not(.own-words *)"
        assert page.locator(f"{choices}:not(:has(.picture):has([data-say]))").count() == 0
        assert_usable(page)
        page.locator(control).first.click()
        settle(page)

    hider = device("/guess/hide")
    for control in "#things button", "main .primary":
        tap(hider, control)
    expect(hider.locator("#prompt")).to_contain_text("It’s hidden!")
    seeker = device(hider.url)
    hider.go_back()
    expect(hider.locator("h1")).to_have_text("What will you hide?")
    tap(seeker, "#offered button")
    expect(seeker.locator("#prompt .reply")).to_be_visible()
    for control in ".last-resort summary", "#give-up":
        tap(seeker, control)
    expect(seeker.locator("#prompt")).to_contain_text("I was thinking of")
    tap(seeker, "main .primary")
    expect(seeker.locator("#things")).to_be_visible()


def test_a_typed_question_and_then_a_hint_on_a_slow_link(device):
    page = device("/guess/daily")
    page.get_by_label("Your own question or guess").fill("does it rattle or moo")
    page.keyboard.press("Enter")
    expect(page.locator("#prompt")).to_have_text("Which one do you mean?")
    settle(page)
    assert_usable(page)
    with slow_link(page):
        page.get_by_role("button", name="Does it have a rattle?").click()
        page.get_by_role("button", name="Hint").click()
    expect(page.locator("#answers li")).to_have_count(2)
    expect(page.locator("#answers li").last).to_contain_text("Does it have a rattle?")

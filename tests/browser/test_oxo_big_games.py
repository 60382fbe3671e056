from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.fingers import double_tap, settle, slow_link, tap
from tests.support.screens import DESKTOP, NARROWEST

PLAYABLE = "#board button:not([aria-disabled])"


@pytest.mark.parametrize("java_script", [True, False])
def test_hard_replies_in_ultimate_without_being_asked(device, java_script):
    page = device("/oxo?rules=ultimate&opponent=hard", java_script_enabled=java_script)
    for marks in (2, 4):
        page.locator(PLAYABLE).first.click()
        expect(page.locator("#board .square .mark")).to_have_count(marks)
    expect(page.locator("#status")).to_have_text("Your turn")
    expect(page.locator("#reply")).to_have_count(0)


def test_on_a_phone_neither_a_mis_tap_nor_a_double_tap_moves_in_five_in_a_row(device):
    page = device("/oxo?rules=five&opponent=together")
    page.locator("#square-5-4").click()
    settle(page)
    double_tap(page.locator("#square-5-5"))
    expect(page.locator(".aimed")).to_have_id("square-5-5")
    expect(page.locator(".last")).to_have_count(0)
    double_tap(page.locator("#go"))
    expect(page.locator(".last")).to_have_id("square-5-5")
    expect(page.locator("#status")).to_have_text("Player O’s turn")


def test_a_key_or_a_big_square_moves_at_once_in_five_in_a_row(device):
    page = device("/oxo?rules=five&opponent=together")
    page.locator("#square-5-5").press("Enter")
    expect(page.locator(".last")).to_have_id("square-5-5")
    page.set_viewport_size(DESKTOP)
    page.locator("#square-0-0").click()
    expect(page.locator(".last")).to_have_id("square-0-0")


def test_the_level_that_is_being_explained_stays_in_view(device):
    page = device("/oxo/minimax", reduced_motion="reduce")
    for _ in range(18):
        page.locator("#step").click()
        settle(page)
        expect(page.locator(".present")).to_be_in_viewport(ratio=0.95)
        expect(page.locator("#sentence")).to_be_in_viewport(ratio=1)
    expect(page.locator("#top")).to_contain_text("Draw")


def test_the_big_games_are_named_on_the_start_page_and_unfold_into_view(device):
    page = device("/oxo", viewport=NARROWEST)
    page.get_by_text("Ultimate · Five in a row").click()
    expect(page.locator("#rules-five")).to_be_in_viewport()
    expect(page.locator("#start")).to_be_in_viewport()


def test_the_ultimate_board_stays_put_as_the_rule_above_it_changes(device):
    page = device("/oxo?rules=ultimate&opponent=together", viewport=NARROWEST)
    top = page.locator("#tray").bounding_box()["y"]
    for square in "#square-5-5", "#square-6-6":
        page.locator(square).click()
        expect(page.locator(".last")).to_have_id(square[1:])
        assert page.locator("#tray").bounding_box()["y"] == top


def test_a_move_that_wins_a_small_board_is_still_lit(device):
    page = device("/oxo?rules=ultimate&opponent=together", reduced_motion="reduce")
    for square in "3-3", "1-1", "5-5", "7-7", "4-4":
        tap(page, f"#square-{square}")
    expect(page.locator(".smalls .won")).to_have_count(1)
    square = Image.open(BytesIO(page.locator(".last").screenshot())).convert("RGB")
    gold = sum(count for count, colour in square.getcolors(10**6) if colour == (255, 216, 107))
    assert gold > square.width * square.height / 4


@pytest.mark.parametrize("viewport", [NARROWEST, DESKTOP], ids=["phone", "desktop"])
def test_the_buttons_keep_their_places_through_a_game(device, viewport):
    def places():
        return page.locator("#go, .places > *").evaluate_all(
            "all => all.map(each => [each.offsetLeft, each.offsetTop, each.offsetWidth])"
        )

    page = device("/oxo?rules=five&opponent=easy", viewport=viewport)
    page.on("dialog", lambda dialog: dialog.accept())
    tap(page, "#square-5-5")
    first = places()
    assert len(first) == 4
    for control in "#square-5-5", "#hint", "#take-back", "#square-0-0", "#resign":
        page.locator(control).click(force=True)
        settle(page)
        assert places() == first
    expect(page.locator("#rematch")).to_be_visible()


def test_the_aimed_square_takes_no_taps_from_its_neighbours(device):
    page = device("/oxo?rules=five&opponent=together")
    tap(page, "#square-5-5")
    page.locator("#square-5-6").click(position={"x": 1, "y": 12}, force=True)
    expect(page.locator(".aimed")).to_have_id("square-5-6")


def test_on_a_slow_link_the_strongest_is_still_chosen_although_the_rules_rename_it(device):
    page = device("/oxo")
    page.get_by_text("More ways to play").click()
    page.locator("#opponent summary").click()
    with slow_link(page):
        for control in "#rules-five", "#play-best", "#start":
            page.locator(control).click()
    page.wait_for_url("**/oxo/games/*")
    expect(page.locator(".seat bdi")).to_have_text(["You", "Hard"])


def test_the_choices_of_scores_are_not_cut_short_on_a_small_phone(device):
    page = device("/players", viewport=NARROWEST)
    page.locator("#name").fill("Ada")
    page.keyboard.press("Enter")
    page.wait_for_url("**/")
    page.goto("/oxo/scores")
    whole = page.locator("#player").bounding_box()["width"]
    page.set_viewport_size({**NARROWEST, "width": 600})
    assert page.locator("#player").bounding_box()["width"] == whole

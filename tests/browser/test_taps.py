"""A double tap does what one tap does, and deliberate taps on a slow link count in order."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.data import every_row
from tests.support.fingers import centre, double_tap, settle, slow_link, tap, tap_again
from tests.support.guess import plant
from tests.support.tree_files import PETS

X_WINS = [f"#square-{square}" for square in ("0-0", "1-0", "0-1", "1-1", "0-2")]
TWO_HOPS = "/knight/puzzle?level=2"


def press(page, name):
    return page.get_by_role("link", name=name).or_(page.get_by_role("button", name=name)).first


@pytest.fixture
def pets(device, sqlite_family):
    plant(sqlite_family, PETS)
    return device("/guess/pets")


def test_a_round_of_guess_with_every_tap_doubled(pets):
    for button, then in ("#no", "purr?"), ("#yes", "a cat?"), ("#yes", "I got it"):
        double_tap(pets.locator(button))
        expect(pets.locator("#prompt")).to_contain_text(then)


def test_on_a_slow_link_no_question_is_answered_unseen_by_finger_or_key(pets):
    for button, then in ("#no", "purr?"), ("#yes", "a cat?"), ("#yes", "I got it"):
        with slow_link(pets):
            pets.locator(button).click()
            pets.locator("#yes").click()
            pets.keyboard.press("n")
        expect(pets.locator("#prompt")).to_contain_text(then)


def test_by_the_real_clock_a_double_click_counts_once_and_keys_never_wait(device):
    page = device("/knight/tour?size=5&mode=try&hops=b3+c5+e4+d2", real_clock=True)
    press(page, "Undo").dblclick()
    settle(page)
    expect(page.locator("h1")).to_have_text("4 of 25 squares")
    page.keyboard.type("uu")
    expect(page.locator("h1")).to_have_text("2 of 25 squares")


@pytest.mark.parametrize(("gap", "left"), [(120, 3), (300, 3), (400, 2)])
def test_a_quick_second_tap_is_deliberate_once_it_is_no_double_tap(device, gap, left):
    page = device("/knight/tour?size=5&mode=try&hops=b3+c5+e4")
    double_tap(press(page, "Undo"), gap)
    expect(page.locator("h1")).to_have_text(f"{left} of 25 squares")


def test_yes_to_the_next_question_stays_quick(pets):
    tap(pets, "#no")
    double_tap(pets.locator("#yes"), gap=400)
    expect(pets.locator("#prompt")).to_contain_text("I got it")


def test_a_control_that_comes_late_on_a_slow_link_is_not_pressed_unseen(pets):
    tap(pets, "#yes")
    spot = centre(pets.locator("#no"))
    with slow_link(pets):
        pets.locator("#no").click()
        pets.wait_for_timeout(1500)
    tap_again(pets, *spot, gap=1600)
    settle(pets)
    expect(pets.locator("#keep-trying")).to_be_visible()


@pytest.mark.parametrize("gap", [500, 5000])
def test_a_square_tapped_again_keeps_the_path_and_is_one_mistake(device, gap):
    page = device("/knight?from=a1")
    double_tap(page.locator("#g7"), gap)
    expect(page.locator("h1")).to_have_text("a1 to g7 in 4 moves")
    page.goto("/knight/drill?size=5")
    tap(page, "#untimed")
    double_tap(page.locator("#board .attacked").first, gap)
    expect(page.locator("#board [name=made]")).to_have_value("1")


def test_a_square_that_is_aimed_at_can_be_tapped_again(device):
    page = device("/oxo?opponent=together&rules=five")
    double_tap(page.locator("#square-5-5"), gap=500)
    expect(page.locator("#status")).to_have_text("Player O’s turn")


def test_a_quick_tap_on_the_next_square_counts(device):
    page = device("/knight?tap=block")
    tap(page, "#d4")
    tap_again(page, *centre(page.locator("#e4")), gap=120)
    expect(page.locator("#board .blocked")).to_have_count(2)


def test_the_second_tap_does_not_land_on_a_newly_loaded_page(device):
    page = device("/")
    page.locator("main [href='/oxo']").click(position={"x": 100, "y": 20})
    page.wait_for_url("/oxo")
    settle(page)
    last = page.evaluate("JSON.parse(sessionStorage['last-tap'])")
    page.evaluate("addEventListener('click', () => { window.landed = true })")
    tap_again(page, last["x"], last["y"])
    assert not page.evaluate("window.landed")
    tap_again(page, last["x"], last["y"], gap=700)
    assert not page.evaluate("window.landed")
    tap_again(page, last["x"], last["y"], gap=30_000)
    assert page.evaluate("window.landed")


def test_start_makes_one_tree(device, sqlite_family):
    page = device("/guess/trees")
    page.locator("[name=subject]").fill("Boats")
    with slow_link(page):
        for _ in range(2):
            page.get_by_role("button", name="Start", exact=True).click()
    expect(page).to_have_url(re.compile("/guess/boats$"))
    assert "Boats 2" not in str(every_row(sqlite_family.db))


def test_change_to_no_changes_one_row_and_put_back_stays_put_back(pets, sqlite_family):
    def changes():
        return len(every_row(sqlite_family.db)["change"])

    before = changes()
    pets.goto("/guess/pets/things/1")
    pets.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true })")
    double_tap(pets.locator("form[action$='/answers'] button").first)
    assert changes() == before + 1
    double_tap(press(pets, "Put back"))
    assert changes() == before + 2


def test_noughts_and_crosses_with_every_tap_doubled(device):
    page = device("/oxo?opponent=together")
    for square in X_WINS:
        double_tap(page.locator(square))
        expect(page.locator("#problem")).to_have_count(0)
    expect(page.locator("#status")).to_contain_text("wins")


def test_take_back_undoes_one_turn(device):
    page = device("/oxo?opponent=perfect")
    for marks in 2, 4:
        page.locator("#board button:not([aria-disabled])").first.click()
        expect(page.locator("#board .mark")).to_have_count(marks)
    double_tap(press(page, "Take back"), gap=500)
    double_tap(press(page, "Yes, take back"), gap=500)
    expect(page.locator("#board .mark")).to_have_count(2)
    expect(page.locator("#board .hint")).to_have_count(0)


def test_noughts_and_crosses_played_ahead_of_a_slow_link(device):
    page = device("/oxo?opponent=together")
    with slow_link(page):
        for square in X_WINS:
            page.locator(square).click()
    expect(page.locator("#status")).to_contain_text("wins")
    expect(page.locator("#board .mark")).to_have_count(5)


def test_a_puzzle_with_every_tap_doubled_and_again_ahead_of_a_slow_link(device):
    page, hops = device(TWO_HOPS), []
    for _ in range(2):
        double_tap(press(page, "Hint"))
        hops.append(page.locator("#board .hint").get_attribute("id"))
        double_tap(page.locator(f"#{hops[-1]}"))
        expect(page.locator(".problem")).to_have_count(0)
    expect(page.locator("#status")).to_contain_text("You made it in 2 hops")
    page.goto(TWO_HOPS)
    with slow_link(page):
        for square in hops:
            page.locator(f"#{square}").click()
    expect(page.locator("#status")).to_contain_text("You made it in 2 hops")


def test_a_second_tap_on_hint_never_goes_back_in_a_tour(device):
    page = device("/knight/tour?size=5&mode=try&hops=b3+c5+d3+c1")
    double_tap(press(page, "Hint"))
    expect(press(page, "Go back")).to_be_enabled()
    expect(page.locator("h1")).to_have_text("5 of 25 squares")
    page.go_back()
    expect(press(page, "Go back")).to_be_disabled()
    settle(page)
    with slow_link(page):
        for _ in range(2):
            press(page, "Hint").click()
    expect(press(page, "Go back")).to_be_enabled()
    expect(page.locator("h1")).to_have_text("5 of 25 squares")


def test_a_hop_and_then_hint_keeps_the_hop(device):
    page = device("/knight/tour?mode=try")
    with slow_link(page):
        page.locator("#b3").click()
        press(page, "Hint").click()
    expect(page.locator("#board .hint")).to_be_visible()
    expect(page.locator("h1")).to_have_text("2 of 64 squares")


def test_block_squares_and_then_a_square_blocks_it(device):
    page = device("/knight?from=a1")
    with slow_link(page):
        press(page, "Block squares").click()
        for square in "d4", "e4", "e4":
            page.locator(f"#{square}").click()
    expect(page).to_have_url(re.compile("from=a1&size=8x8&blocked=d4&"))


def test_tapping_the_target_again_while_waiting_does_not_wipe_out_the_path(device):
    page = device("/knight")
    with slow_link(page):
        for square in "a1", "h8", "h8":
            page.locator(f"#{square}").click()
    expect(page.locator("h1")).to_have_text("a1 to h8 in 6 moves")


def test_an_answer_and_then_back_on_a_slow_link_takes_the_answer_back(pets):
    tap(pets, "#no")
    with slow_link(pets):
        pets.locator("#yes").click()
        pets.locator("#back").click()
    expect(pets.locator("#prompt")).to_contain_text("purr?")

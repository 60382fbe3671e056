import re

import pytest
from playwright.sync_api import expect

from tests.support.oxo import X_WINS, squares
from tests.support.screens import DESKTOP, assert_usable


def square(page, move):
    ((row, column),) = squares(move)
    return page.get_by_role("button", name=f"Row {row + 1}, column {column + 1}:")


def tap(page, moves):
    for move in moves.split():
        square(page, move).click()
        expect(square(page, move).locator(".mark")).to_be_visible()


def press(page, name):
    page.get_by_role("link", name=name).or_(page.get_by_role("button", name=name)).first.click()


def choose(page, opponent):
    page.locator("#opponent summary").click()
    press(page, opponent)


def pair(device):
    mum = device("/oxo")
    choose(mum, "Play on two devices")
    sam = device(mum.locator("#invitation").inner_text())
    press(sam, "Join the game")
    expect(mum.locator("#status")).to_have_text("Your turn")
    expect(sam.locator("#board")).to_be_visible()
    return mum, sam


@pytest.mark.parametrize("java_script", [True, False])
@pytest.mark.smoke
def test_a_whole_game_from_the_home_page_to_a_rematch(device, java_script):
    page = device("/", java_script_enabled=java_script)
    press(page, "Noughts and crosses")
    choose(page, "Perfect")
    expect(page.locator(".seats")).to_contain_text("Perfect")
    tap(page, "00 01 10")
    expect(page.locator("#status")).to_have_text("Perfect computer wins!")
    expect(page.get_by_role("button", name="Rematch")).to_be_in_viewport(ratio=1)
    page.reload()
    expect(page.locator(".strike")).to_be_visible()
    press(page, "Rematch")
    expect(page.locator("#board .mark")).to_have_count(1)
    page.go_back()
    expect(page.locator("#board .mark")).to_have_count(6)


def test_the_reply_is_drawn_a_beat_after_the_move_and_old_marks_are_left_alone(device):
    page = device("/oxo?opponent=perfect")
    tap(page, "00")
    page.evaluate("Promise.all(document.getAnimations().map(animation => animation.finished))")
    page.evaluate("new Promise(requestAnimationFrame)")  # Their events wait for a frame.
    page.evaluate(
        """() => { window.drawn = [];
            addEventListener("animationend", ({target, animationName}) => animationName === "draw"
                && drawn.push(target.closest("button").value)); }"""
    )
    tap(page, "01")
    page.wait_for_function("() => drawn.includes('0,2')")
    assert page.evaluate("drawn") == ["0,1", "0,1", "0,2"]


def test_the_keyboard_alone_plays_and_each_move_is_announced(device):
    page = device("/oxo?opponent=perfect", viewport=DESKTOP)
    square(page, "00").focus()
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#announcer")).to_have_text(re.compile(r"O went in row .*Your turn"))
    expect(square(page, "11")).to_be_focused()

    game = page.url
    page.keyboard.press("h")
    expect(page.locator(".hint")).to_have_count(7)
    page.keyboard.press("u")
    expect(page.locator("#announcer")).to_contain_text("Take back?")
    page.keyboard.press("y")
    expect(page.locator("#board .mark")).to_have_count(0)
    expect(square(page, "11")).to_be_focused()
    assert page.url == game


def test_two_devices_see_each_others_moves_and_then_the_rematch(device):
    mum, sam = pair(device)
    for number, move in enumerate(X_WINS.split()):
        tap((mum, sam)[number % 2], move)
    expect(sam.locator("#status")).to_have_text("Player X wins!")
    place = sam.locator("#rematch").bounding_box()
    press(mum, "Rematch")
    expect(sam.locator("#rematch")).to_have_text("Join the rematch")
    assert sam.locator("#rematch").bounding_box() == place
    press(sam, "Join the rematch")
    tap(sam, "11")
    expect(square(mum, "11")).to_have_accessible_name(re.compile("O, last move"))

    mum.on("dialog", lambda dialog: dialog.accept())
    press(mum, "Give up")
    expect(sam.locator("#status")).to_have_text("You win!")


def test_an_invited_guest_picks_a_name_and_joins_and_the_hosts_keys_are_on_the_board(device):
    mum = device("/oxo")
    mum.locator("#opponent summary").press("Enter")
    mum.get_by_role("button", name="Play on two devices").press("Enter")
    sam = device(mum.locator("#invitation").inner_text())
    press(sam, "Pick your name first")
    sam.get_by_role("textbox").fill("Sam")
    sam.keyboard.press("Enter")
    press(sam, "Join the game")
    expect(mum.locator(".seats")).to_contain_text("Sam")
    expect(square(mum, "00")).to_be_focused()


def test_a_friend_and_rules_picked_under_the_board_hold_from_the_first_tap(device, sqlite_family):
    sqlite_family.browser().become("Sam")
    page = device("/oxo")
    choose(page, "2 players")
    page.get_by_label("Your friend is").select_option(label="🦊 Sam")
    expect(page.locator(".seats")).to_contain_text("Sam")
    page.get_by_text("More ways to play").click()
    page.get_by_label("Misère").check()
    expect(page.locator("#detail")).to_contain_text("Three in a row loses")
    expect(page.get_by_label("Misère")).to_be_focused()
    page.reload()
    tap(page, "11")
    expect(page.locator("#status")).to_have_text("Sam’s turn")
    expect(page.locator("#detail")).to_contain_text("Three in a row loses")


def test_the_tabs_stay_put_and_the_next_thing_to_press_is_in_view_on_a_phone(device):
    page = device("/oxo?opponent=perfect", reduced_motion="reduce")
    tabs = page.locator("#tabs").bounding_box()

    def check(words):
        expect(page.get_by_text(words, exact=True)).to_be_in_viewport(ratio=1)
        assert page.locator("#tabs").bounding_box()["y"] == tabs["y"]

    assert tabs["y"] < page.locator("#board").bounding_box()["y"]
    check("Hint")
    tap(page, "00 01 10")
    check("Replay")
    press(page, "Replay")
    press(page, "threw away")
    check("Try that move again")
    press(page, "Scores")
    check("Head to head")
    expect(page.get_by_role("heading", name="Scores")).to_be_focused()


def test_without_javascript_the_other_devices_move_is_one_press_away(device):
    mum = device("/oxo", java_script_enabled=False)
    choose(mum, "Play on two devices")
    sam = device(mum.locator("#invitation").inner_text())
    press(sam, "Join the game")
    expect(sam.locator("#board")).to_be_visible()
    expect(sam.get_by_role("link", name="Look again")).to_be_hidden()
    press(mum, "Look again")
    tap(mum, "11")
    press(mum, "Give up")
    expect(sam.locator("#status")).to_have_text("You win!")


def test_a_slow_poll_never_overwrites_a_newer_board(device):
    mum, _ = pair(device)
    old_board = mum.request.get(mum.url, headers={"HX-Request": "true"}).text()
    held = []
    mum.route("**/poll?*", lambda route: held.append(route))
    while not held:
        mum.wait_for_timeout(100)
    tap(mum, "11")
    held[0].fulfill(body=old_board, content_type="text/html")
    mum.wait_for_timeout(300)
    assert mum.locator("#board .mark").count() == 1


def test_polling_rests_in_a_hidden_tab_and_ends_once_there_is_a_rematch(device):
    player = device("/oxo?opponent=together")
    tap(player, "00")
    watcher = device(player.url)
    # Counted in the page, since news of an earlier poll could reach the test late.
    watcher.evaluate(
        """() => {
            Object.defineProperty(document, "hidden", { value: true, configurable: true });
            const send = window.fetch;
            window.polls = 0;
            window.fetch = (url, options) => (polls += url.includes("/poll"), send(url, options));
        }"""
    )
    tap(player, X_WINS.removeprefix("00"))
    watcher.wait_for_timeout(1500)
    assert watcher.evaluate("polls") == 0

    watcher.evaluate("delete document.hidden")
    expect(watcher.locator("#status")).to_have_text("Player X wins!")
    press(player, "Rematch")
    expect(watcher.get_by_role("link", name="Watch the rematch")).to_be_visible()
    assert watcher.evaluate("polls") > 0
    watcher.evaluate("polls = 0")
    watcher.wait_for_timeout(1500)
    assert watcher.evaluate("polls") == 0


def test_a_replay_steps_by_key_plays_itself_and_is_left_with_one_back(device):
    page = device("/oxo?opponent=together")
    tap(page, X_WINS)
    press(page, "Replay")
    expect(page.locator("#coach")).to_be_visible()
    for key, step in (("ArrowLeft", 4), ("Home", 0), ("ArrowRight", 1), ("ArrowRight", 2)):
        page.keyboard.press(key)
        expect(page).to_have_url(re.compile(f"move={step}$"))
        expect(page.locator("#picture .mark")).to_have_count(step)
    page.keyboard.press("p")
    expect(page.locator("#status")).to_have_text("Player X wins!")
    page.go_back()
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()


def test_two_computers_are_watched(device):
    page = device("/oxo")
    page.get_by_text("More ways to play").click()
    page.get_by_label("Computer X").select_option("perfect")
    press(page, "Watch two computers")
    expect(page.locator("#board .mark").nth(1)).to_be_visible()
    expect(page.locator(".seats")).to_be_in_viewport()


@pytest.mark.slow
def test_every_screen_is_usable(device):
    def check(selector):
        expect(page.locator(selector).first).to_be_visible()
        assert_usable(page)

    page = device("/players", reduced_motion="reduce")
    page.get_by_role("textbox").fill("Wilhelmina-Wolfeschlegelstein")
    page.keyboard.press("Enter")
    expect(page.locator(".who")).to_contain_text("Wilhelmina")
    page.goto("/oxo?opponent=perfect")
    page.get_by_text("More ways to play").click()
    check(".setup")
    tap(page, "00 01")
    press(page, "Hint")
    check(".hint")
    tap(page, "10")
    check(".strike")
    press(page, "Replay")
    press(page, "threw away")
    check(".star")
    press(page, "Past games")
    check(".past")
    press(page, "Scores")
    check(".tally")
    page.goto("/oxo?rules=ultimate&opponent=together")
    tap(page, "01 03 02 06 00")
    check(".smalls .won")
    page.goto("/oxo?rules=five")
    tap(page, "55")
    check(".aimed")
    page.goto("/oxo/opponents?rules=five")
    check(".ladder")
    press(page, "Bolt")
    check("#tip")
    page.goto("/oxo/minimax?path=41&up=1")
    check(".best")
    page.goto("/oxo?rules=4x4")
    choose(page, "Play on two devices")
    check("#invitation")
    page = device(page.url)
    check("#join")


@pytest.mark.slow
def test_try_it_out_in_swagger_ui_makes_a_game_and_is_usable(device):
    page = device("/swagger-ui/", viewport=DESKTOP)
    page.get_by_text("Start a game against the computer").first.click()
    press(page, "Try it out")
    press(page, "Execute")
    expect(page.locator(".live-responses-table")).to_contain_text("AGAINST_AI")
    page.get_by_text("Make a move").click()
    expect(page.locator(".opblock-post.is-open")).to_contain_text('"x": 1')
    press(page, "Try it out")
    expect(page.get_by_role("textbox", name="gameId")).to_be_editable()
    assert_usable(page)

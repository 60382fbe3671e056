import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.fingers import centre, double_tap, slow_link, tap
from tests.support.screens import DESKTOP, PHONE, assert_usable

TRANSLATED = "de", "es", "fr"
CORNERS = "/knight?from=a1&to=h8&size=8x8"


def square(page, name):
    return page.locator(f'[id="{name}"]')


def expect_knight_to_land_on(page, name):
    expect(square(page, name).locator(".piece")).to_be_attached()
    page.wait_for_function("() => !document.querySelector('#board .piece').getAnimations().length")
    landed = page.locator("#board .piece").bounding_box()
    assert landed == pytest.approx(square(page, name).bounding_box(), abs=1)


def steps_shown(page):
    return page.locator("#board b:visible")


@pytest.mark.smoke
def test_the_knight_hops_to_a_tap_and_a_tap_in_mid_flight_wins(device):
    page = device("/knight", has_touch=True)
    square(page, "a1").tap()
    expect(page.locator("h1")).to_have_text("Where shall it go?")
    square(page, "h8").tap()
    expect(page.get_by_label("Pause")).to_be_visible()
    square(page, "e5").tap()
    expect(page.locator("#announcer")).to_contain_text("h8 to e5 in 2 moves")
    expect(page.get_by_label("Play", exact=True)).to_be_visible()
    expect_knight_to_land_on(page, "e5")
    expect(steps_shown(page)).to_have_count(2)
    assert page.url.endswith("/knight?from=h8&to=e5&size=8x8")
    page.go_back()
    expect(page.locator("h1")).to_have_text("a1 to h8 in 6 moves")


def test_a_hop_is_an_l_even_if_the_window_is_resized_in_mid_air(device):
    page = device(f"{CORNERS}&step=0", viewport=DESKTOP)
    page.evaluate(
        """() => {
            document.getElementById("step-on").click();
            window.hop = document.querySelector(".piece").getAnimations()[0];
            hop.pause();
            hop.effect.updateTiming({ easing: "linear", duration: 100 });
        }"""
    )
    page.set_viewport_size(PHONE)
    for moment, over in (0, "a1"), (62, "a3"), (99.9, "b3"):
        page.evaluate("(moment) => { hop.currentTime = moment }", moment)
        piece, below = page.locator(".piece").bounding_box(), square(page, over).bounding_box()
        for edge, length in ("x", "width"), ("y", "height"):
            centre = piece[edge] + piece[length] / 2
            assert centre == pytest.approx(below[edge] + below[length] / 2, abs=1)


def test_the_animation_can_be_stepped_reloaded_played_and_paused(device):
    page = device(f"{CORNERS}&step=2")
    page.get_by_label("Next hop").click()
    expect(steps_shown(page)).to_have_count(3)
    page.reload()
    page.get_by_label("Previous hop").click()
    expect_knight_to_land_on(page, "c5")
    page.get_by_label("Speed").select_option("Zoom")
    page.get_by_label("Play", exact=True).click()
    expect_knight_to_land_on(page, "h8")
    page.get_by_label("Speed").select_option("Slow")
    page.get_by_label("Replay").click()
    page.get_by_label("Pause").click()
    expect(page).to_have_url(re.compile("step=[0-5]$"))


def test_the_buttons_beside_the_board_keep_up_with_it(device):
    page = device(CORNERS)
    for way in 2, 3:
        page.get_by_label("Next path").click()
        expect(page.locator("#ways")).to_contain_text(f"Path {way} of 108")
    page.get_by_role("link", name="Search").click()
    expect(page.get_by_label("Next wave")).to_be_visible()
    page.get_by_role("link", name="Start again").click()
    expect(page.locator("h1")).to_have_text("Put the knight down")

    page.goto("/knight/tour?size=5&hops=b3+c5&mode=try")
    for visited in 2, 1:
        page.get_by_role("link", name="Undo").click()
        expect(page.locator("h1")).to_have_text(f"{visited} of 25 squares")
    page.locator("#move-start").click()
    expect(page.locator("h1")).to_have_text("Put the knight down")
    page.get_by_role("link", name="Watch").click()
    expect(page.get_by_label("Pause")).to_be_visible()


def test_the_search_and_its_tree_grow_together(device):
    page = device(f"{CORNERS}&show=search&step=1")
    page.get_by_label("Next wave").click()
    expect(steps_shown(page)).to_have_count(12)
    expect(page.locator(".move-tree text:not(.count):visible")).to_have_count(12)


def test_with_reduced_motion_the_path_is_simply_there(device):
    page = device(CORNERS, reduced_motion="reduce")
    assert steps_shown(page).count() == 6
    assert page.evaluate("document.getAnimations().length") == 0


def test_the_keyboard_alone_plays_and_focus_stays_on_the_board(device):
    page = device("/knight?from=a1.1&size=4x4x4")
    square(page, "a1.1").focus()
    for key in "ArrowUp", "ArrowUp", "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect(page.locator("h1")).to_have_text("a1.1 to b3.1 in 1 move")
    expect(square(page, "b3.1")).to_be_focused()


def test_the_stack_turns_and_the_knight_flies_up_it(device):
    page = device("/knight?from=a1.1&to=d4.4&size=4x4x4")
    expect(page.locator(".tower > :nth-child(4) .piece")).to_be_attached()
    expect_knight_to_land_on(page, "d4.4")
    before = page.locator(".tower .start").bounding_box()
    page.locator(".turntable").hover()
    page.mouse.down()
    page.mouse.move(40, 250)
    page.mouse.up()
    assert page.locator(".tower .start").bounding_box() != pytest.approx(before, abs=10)


def test_the_turn_of_the_stack_is_kept_in_the_address(device):
    page = device("/knight?from=a1.1&size=4x4x4&turn=1", reduced_motion="reduce")
    for _ in range(2):
        page.get_by_label("Turn right").click()
    square(page, "d4.4").click()
    expect(page).to_have_url(re.compile("to=d4.4.*turn=7"))
    before = page.locator(".tower .target").bounding_box()
    page.reload()
    assert page.locator(".tower .target").bounding_box() == pytest.approx(before, abs=1)


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP])
def test_the_stack_fills_its_frame_and_stays_inside_it(device, viewport):
    page = device("/knight", viewport=viewport, reduced_motion="reduce")
    for size, top in ("4x4x2", "d4.2"), ("4x4x4", "d4.4"), ("8x8x8", "h8.8"):
        for turn in range(2):
            page.goto(f"/knight?from={top}&size={size}&turn={turn}")
            frame = page.locator(".turntable").bounding_box()
            for layer in page.locator(".tower .layer").all():
                box = layer.bounding_box()
                assert 0.5 * frame["width"] < box["width"] < frame["width"]
                assert 0 < box["y"] - frame["y"] < frame["height"] - box["height"]


def test_the_table_of_sizes_stays_under_the_finger(device):
    page = device("/knight/reach?size=6x6")
    before = page.locator("#size-6-1").bounding_box()
    page.locator("#size-6-1").click()
    expect(page.locator("#verdict")).to_contain_text("6 islands")
    assert page.locator("#size-6-1").bounding_box() == before


def test_the_biggest_board_scrolls_to_follow_the_knight_and_stays_easy_to_tap(device):
    page = device("/knight?from=a1&to=z26&size=26", reduced_motion="reduce", has_touch=True)
    expect(square(page, "z26")).to_be_in_viewport()
    assert square(page, "z26").bounding_box()["width"] >= 28
    page.get_by_role("link", name="Block squares").tap()
    expect(page.locator("#board.blocking #z26")).to_be_in_viewport()
    page.get_by_role("link", name="Done blocking").tap()
    expect(page.locator("#board.blocking")).to_have_count(0)
    square(page, "b2").tap()
    expect(page.locator("h1")).to_have_text("z26 to b2 in 16 moves")
    page.get_by_label("See it all").check()
    page.get_by_role("link", name="Heat map").tap()
    expect(page.locator("h1")).to_have_text("How far from z26?")
    for corner in "a1", "z26":
        expect(square(page, corner)).to_be_in_viewport()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_puzzle_is_solved_with_hints(device, scripts):
    page = device("/knight/puzzle?level=2", java_script_enabled=scripts)
    for status in "1 hop so far", "You made it in 2 hops":
        page.get_by_role("button", name="Hint").click()
        page.locator("#board .hint").click()
        expect(page.locator("#status")).to_contain_text(status)
    expect(page.locator("#stars .won")).to_have_count(2)
    expect(page.locator("[data-celebrate]")).to_have_count(int(scripts))
    expect(page.locator("#board .target .piece")).to_be_visible()


def test_without_javascript_it_still_steps_and_hides_what_cannot_work(device):
    page = device(CORNERS, java_script_enabled=False)
    expect(page.get_by_label("Replay")).to_be_hidden()
    page.get_by_label("Previous hop").click()
    expect(steps_shown(page)).to_have_count(5)


def test_the_first_page_is_light(device):
    page = device(CORNERS)
    page.evaluate("document.fonts.ready")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
    assert 20_000 < sum(sizes) <= 80_000


def test_every_dot_on_the_stack_can_be_tapped(device):
    page = device("/knight/puzzle?level=10", has_touch=True, reduced_motion="reduce")
    squares = page.locator("#board .legal").evaluate_all("all => all.map(square => square.id)")
    assert len(squares) > 3
    for name in squares:
        page.touchscreen.tap(*centre(page.locator(f'.dot[for="{name}"]')))
        expect(square(page, name).locator(".piece")).to_be_attached()
        page.keyboard.press("u")
        expect(page.locator("#undo")).to_be_disabled()


def test_the_drills_clock_runs_and_its_knight_hops(device):
    page = device("/knight/drill", real_clock=True)
    page.clock.install()
    page.reload()
    page.get_by_role("button", name="Start the clock").click()
    expect(page.locator("#clock")).to_be_visible()
    page.clock.fast_forward(65_000)
    expect(page.locator("#clock")).to_have_text(re.compile("1:[0-2]"))
    square(page, "g6").click()
    expect_knight_to_land_on(page, "g6")


@pytest.mark.parametrize("address", ["/knight/puzzle?level=7", "/knight/worksheet?level=7"])
def test_a_puzzle_prints_with_its_squares_and_room_to_write(device, address):
    page = device(address, viewport=DESKTOP)
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.locator(".blocked").first).to_have_css("print-color-adjust", "exact")
    expect(page.locator("h1")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator(".blanks").first.locator("i:visible")).to_have_count(8)
    expect(page.locator("nav:visible, #actions:visible")).to_have_count(0)


def printed(page, paper):
    pdf = PdfReader(io.BytesIO(page.pdf(format=paper)))
    return [" ".join(sheet.extract_text().split()) for sheet in pdf.pages]


@pytest.mark.parametrize(
    ("language", "levels"),
    [
        ("en-GB", [64]),
        pytest.param("en-GB", ["", *range(1, 65)], marks=pytest.mark.slow),
        *(pytest.param(each, ["", 12, 52, 64], marks=pytest.mark.slow) for each in TRANSLATED),
    ],
)
def test_a_worksheet_is_one_page_of_puzzles_and_one_of_answers(device, language, levels):
    page = device("/knight", locale=language)
    for level in levels:
        page.goto(f"/knight/worksheet?level={level}")
        tasks, heading = (page.locator(each).all_inner_texts() for each in ("li h2", "#answers h2"))
        for paper in "A4", "Letter":
            puzzles, answers = printed(page, paper)
            assert all(task in puzzles for task in tasks), (level, paper)
            assert answers.startswith(heading[0])


def test_a_sheet_has_a_line_for_a_name_its_rules_and_space_between_its_boards(device):
    page = device("/knight/worksheet?level=12", viewport=DESKTOP)
    puzzles, _ = printed(page, "A4")
    for words in "Name:", "Changing layer", "layers go two ways", "blocked squares", "Layer 2.2":
        assert words in puzzles
    page.emulate_media(media="print")
    first, second = (page.locator(".layer").nth(each).bounding_box() for each in (0, 1))
    assert second["x"] - first["x"] - first["width"] > 10


def test_print_waits_for_the_level_that_was_chosen(device):
    page = device("/knight/worksheet")
    page.evaluate("() => { print = () => (window.sheet = document.title) }")
    with slow_link(page):
        page.get_by_label("Level").select_option("Big maze")
        expect(page.locator("#print")).to_be_disabled()
    page.locator("#print").click()
    assert page.evaluate("sheet").startswith("Big maze")
    first_sheet = page.locator(".worksheet").inner_text()
    tap(page, "#new-sheet")
    expect(page.locator("h1")).to_have_text("Big maze")
    assert page.locator(".worksheet").inner_text() != first_sheet


def test_a_slow_second_tap_never_lands_on_hint(device):
    page = device("/knight/puzzle?level=13")
    tap(page, "#a3")
    double_tap(page.locator("#undo"), gap=500)
    tap(page, "#a3", "#c4", "#d2")
    expect(page.locator("#stars .won")).to_have_count(3)
    double_tap(page.locator("#next"), gap=500)
    expect(page.locator("h1")).to_have_text("Carrot patch 2")
    expect(page.locator("#board .hint")).to_have_count(0)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_puzzle_is_made_by_tapping_and_left(device, scripts):
    page = device("/knight/make?size=5x5", java_script_enabled=scripts)
    for tool, name, picture in ("key", "b3", ".key"), ("rook", "e2", ".rook"):
        page.get_by_role("radio", name=tool).check()
        square(page, name).click()
        expect(square(page, name).locator(picture)).to_be_visible()
        expect(page.get_by_role("radio", name=tool)).to_be_checked()
    page.locator("#leave").click()
    expect(page.locator("h1")).to_contain_text("For everyone")
    expect(page.locator(".squares .thing")).to_have_count(2)


# Axe takes seconds over the big boards, which are the small ones with more squares.
@pytest.mark.parametrize(
    "addresses",
    [
        ["?from=a1.1&to=c3.2&size=3x3x2&blocked=b1.1", "/puzzle?level=51&hint=1", "/make?size=5x5"],
        pytest.param(
            [
                "?from=a1&to=h8&blocked=c5&tap=block",
                "?from=a1&to=h8&show=search",
                "?from=a1&to=z26&size=26",
                "?from=a1.1&to=d4.8&size=4x4x8",
                "?from=a1.1&to=h8.8&size=8x8x8",
                "?from=a1.1.1&size=3x3x3x3&show=heat",
                "/puzzles",
                "/drill?size=5",
                "/puzzle?level=64",
                "/puzzle?level=10&hint=1",
                "/puzzle?level=1&hops=c5",
                "/tour?size=5",
                "/reach?size=3x3x3",
                "/worksheet",
                "?size=99",
            ],
            marks=pytest.mark.slow,
        ),
    ],
    ids=["small", "all"],
)
def test_every_screen_is_usable_on_a_phone(device, addresses):
    page = device("/knight", reduced_motion="reduce")
    for address in addresses:
        page.goto(f"/knight{address}")
        assert_usable(page)

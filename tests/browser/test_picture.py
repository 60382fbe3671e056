"""Moving about the picture of a tree, printing it, and choosing a photo."""

import random
import re

import pytest
from playwright.sync_api import expect

from games.guess.core.engine.tree import Node, Question, Thing, Tree
from tests.support.fingers import settle, slow_link
from tests.support.guess import plant
from tests.support.photos import snapshot
from tests.support.screens import assert_usable
from tests.support.tree_files import PETS

pytestmark = pytest.mark.starters


def box(page):
    return page.locator(".drawing").bounding_box()


def test_the_picture_is_moved_and_zoomed_by_mouse_and_keys(device):
    page = device("/guess/animals/tree")
    assert_usable(page)
    start = box(page)
    page.get_by_role("button", name="Zoom in").click()
    page.keyboard.press("+")
    bigger = box(page)
    assert bigger["width"] > 1.9 * start["width"]

    page.locator(".drawing .fork").first.hover()
    page.mouse.down()
    page.mouse.move(100, 500, steps=3)
    page.mouse.up()
    assert box(page)["x"] < bigger["x"]
    assert "at=" not in page.url
    dragged = box(page)["x"]
    page.keyboard.press("ArrowLeft")
    page.wait_for_function(
        "x => document.querySelector('.drawing').getBoundingClientRect().x > x", arg=dragged
    )

    page.keyboard.press("0")
    assert box(page)["width"] < 360
    page.locator(".bush").first.focus()
    page.keyboard.press("Enter")
    expect(page.locator(".fork[aria-current]")).to_be_focused()
    expect(page.locator(".fork[aria-current]")).to_be_in_viewport()


@pytest.mark.still
def test_two_fingers_zoom_it_and_a_tap_waits_its_turn(device):
    page = device("/guess/animals/tree", has_touch=True, is_mobile=True)
    start, touch = box(page), page.context.new_cdp_session(page)
    for kind, apart in [("touchStart", 40), ("touchMove", 60), ("touchMove", 80)]:
        fingers = [{"x": 180 + side * apart, "y": 300} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function(
        "w => document.querySelector('.drawing').clientWidth > w", arg=1.9 * start["width"]
    )
    assert page.evaluate("visualViewport.scale") == 1

    page.get_by_role("button", name="Show it all").tap()
    first, second = page.locator(".bush").all()[:2]
    wanted = second.get_attribute("href")
    with slow_link(page):
        first.tap()
        second.tap()
    settle(page)
    expect(page.locator(".drawing [aria-current]")).to_have_attribute("href", wanted)


@pytest.mark.still
def test_a_poster_is_one_sheet_turned_to_suit_it(device, sqlite_family):
    for slug, is_sideways in [("animals", True), (plant(sqlite_family, PETS), False)]:
        page = device(f"/guess/{slug}/poster")
        for paper in ("A4", "Letter"):
            [(width, height)] = re.findall(
                rb"/MediaBox \[0 0 (\S+) (\S+)\]", page.pdf(format=paper, prefer_css_page_size=True)
            )
            assert (float(width) > float(height)) == is_sideways
    assert_usable(page)


@pytest.mark.still
def test_choosing_a_photo_sends_it(device, sqlite_family):
    page = device(f"/guess/{plant(sqlite_family, PETS)}/things/3")
    for data, shown in [(b"words", "#problem"), (snapshot(), ".portrait img")]:
        file = {"name": "gran.jpg", "mimeType": "image/jpeg", "buffer": data}
        page.get_by_label("Choose a photo").set_input_files(file)
        expect(page.locator(shown)).to_be_visible()
    expect(page.locator(".portrait img")).to_have_js_property("naturalWidth", 480)
    assert_usable(page)
    expect(page.reload() and page.locator(".portrait img")).to_be_visible()


PARTS = ".drawing a, .drawing .turn, .plain-key .box"
OVERLAPS = """(parts) => {
    const boxes = parts.map((part) => [part.textContent.trim(), part.getBoundingClientRect()]);
    const cross = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
    return boxes.flatMap(([one, a], at) =>
        boxes.slice(0, at).filter(([, b]) => cross(a, b)).map(([other]) => [one, other]));
}"""
WORDS = ["a", "big", "Mammoth", "Grandma’s", "hippopotamus", "WOW", "Donaudampfschifffahrt", "猫"]


def random_tree(seed):
    dice = random.Random(seed)

    def text():
        return " ".join(dice.choices(WORDS, k=dice.choice([1, 2, 4, 20])))

    nodes = {1: Node(1, None, None, None, 1)}
    for _ in range(dice.randint(1, 23)):
        leaves = [node for node in nodes.values() if node.thing]
        leaf, id = leaves[-1] if seed % 4 == 0 else dice.choice(leaves), len(nodes) + 1
        nodes[leaf.id] = leaf._replace(question=leaf.id, thing=None)
        nodes |= {it: Node(it, leaf.id, it == id, None, it) for it in (id, id + 1)}
    things = {it.id: Thing(text(), "🐘") for it in nodes.values() if it.thing}
    questions = {it.id: Question(f"{text()} {it.id}?") for it in nodes.values() if it.question}
    return Tree(f"Random {seed}", things, questions, list(nodes.values()))


@pytest.mark.still
@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 40), marks=pytest.mark.slow)])
def test_nothing_overlaps_and_a_key_fits_one_screen_and_one_sheet(device, sqlite_family, seeds):
    page = device("/healthz", viewport={"width": 1280, "height": 800})
    for slug in "animals", *(plant(sqlite_family, random_tree(seed)) for seed in seeds):
        for shown in ("tree", "poster", "key", "key?blank=1")[: 2 if slug == "animals" else 4]:
            page.goto(f"/guess/{slug}/{shown}")
            page.evaluate("document.fonts.ready")
            assert page.locator(PARTS).count() > 2
            assert page.locator(PARTS).evaluate_all(OVERLAPS) == [], (slug, shown)
            if shown != "tree":
                expect(page.locator(".poster svg")).to_be_in_viewport(ratio=1)
        assert len(re.findall(rb"/MediaBox", page.pdf(prefer_css_page_size=True))) == 1

"""After class, on a phone: a look at the lessons, some erasures and a limit."""

import pytest
from playwright.sync_api import expect

from games.guess.tidying import store as edits
from tests.support.fingers import double_tap
from tests.support.grown_ups import PIN, give_pin
from tests.support.screens import assert_usable
from tests.support.teacher import Teacher


@pytest.fixture
def sqlite_family(small_family):
    give_pin(small_family)
    return small_family


def test_names_and_a_lesson_are_erased_and_a_tree_closed(small_family, device):
    teacher = Teacher(small_family, "Dad")
    teacher.teach("Quentin", "Does it guff?", True)
    teacher.teach("a slug", "Is it slower than Quentin?", True)
    for was, name in [("Dad", "Whiffy"), ("Whiffy", "Zorbo")]:
        teacher.make(edits.rename, thing=teacher.id_of(was), was=was, name=name, emoji="")
    page = device("/grown-ups/guess/lessons")
    page.locator("[name=pin]").fill(PIN)
    page.get_by_role("button", name="Unlock").click()
    page.get_by_role("link", name="Erase: renamed “Dad”").click()
    expect(page.locator("#stays")).to_have_text("“Zorbo” stays in play.")
    assert_usable(page)
    page.get_by_role("button", name="Erase for good").click()
    expect(page.locator("h1")).to_have_text("Erased for good")

    page.goto("/grown-ups/guess/lessons")
    assert_usable(page)
    double_tap(page.get_by_role("link", name="Erase: taught me Quentin"))
    expect(page.locator("#goes")).to_contain_text("Does it guff?")
    assert_usable(page)
    double_tap(page.get_by_role("button", name="Erase for good"))
    expect(page.locator("h1")).to_have_text("Erased for good")

    page.goto("/grown-ups/guess/trees")
    page.locator("#tree-with-dad").get_by_role("button", name="Play only").click()
    expect(page.locator("#tree-with-dad [aria-pressed=true]")).to_have_text("Play only")
    assert_usable(page)

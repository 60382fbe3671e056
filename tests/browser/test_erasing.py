"""After class, on a phone: a look at the lessons, an erasure and a limit."""

from playwright.sync_api import expect

from tests.support.fingers import double_tap
from tests.support.screens import assert_usable
from tests.support.teacher import Teacher


def test_a_lesson_is_erased_and_a_tree_closed(sqlite_family, device):
    teacher = Teacher(sqlite_family, "Dad")
    teacher.teach("Quentin", "Does it guff?", True)
    teacher.teach("a slug", "Is it slower than Quentin?", True)
    page = device("/grown-ups/guess/lessons")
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

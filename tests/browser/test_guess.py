import pytest
from playwright.sync_api import expect

from tests.support.guess import plant
from tests.support.screens import NARROWEST, assert_usable
from tests.support.tree_files import PETS, chain


@pytest.fixture(autouse=True)
def pets(sqlite_family):
    plant(sqlite_family, PETS)


def press(page, label, then=None):
    page.get_by_role("button", name=label, exact=True).click()
    if then:
        expect(page.locator("#prompt")).to_contain_text(then)


def draft_at_the_owl(page, name, question):
    press(page, "Yes", "Is it an owl?")
    press(page, "No", "I got it wrong")
    press(page, "Teach me", "What were you thinking of?")
    page.locator("#name").fill(name)
    press(page, "Next", "from an owl?")
    page.locator("#question").fill(question)
    page.get_by_role("radio", name="Yes").check()
    press(page, "Next", "Have I got this right?")


@pytest.mark.smoke
def test_a_whole_game_by_keyboard_is_announced_and_keeps_focus(device):
    page = device("/guess/pets")
    assert_usable(page)
    expect(page.locator("#back")).to_be_in_viewport(ratio=1)
    for key, prompt in [("y", "Is it an owl?"), ("b", "Can it fly?"), ("n", "Does it purr?")]:
        page.keyboard.press(key)
        expect(page.locator("#announcer")).to_have_text(prompt)
        expect(page.locator("#yes")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#prompt")).to_have_text("Is it a cat?")
    assert_usable(page)
    page.go_back()
    expect(page.locator("#prompt")).to_have_text("Does it purr?")
    page.go_forward()
    expect(page.locator("#prompt")).to_have_text("Is it a cat?")
    page.keyboard.press("y")
    expect(page.locator("#announcer")).to_have_text("I got it! It’s a cat.")
    expect(page.get_by_role("link", name="Play again")).to_be_focused()
    page.reload()
    assert_usable(page)
    page.get_by_role("link", name="Tree", exact=True).click()
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save the tree").click()
    assert saved.value.suggested_filename == "pets.json"


@pytest.mark.still
def test_two_browsers_teach_at_one_leaf_and_one_has_no_javascript(device):
    kitchen, sofa = device("/guess/pets"), device("/guess/pets", java_script_enabled=False)
    draft_at_the_owl(kitchen, "bat", "Is it furry?")
    draft_at_the_owl(sofa, "bee", "Does it buzz?")
    assert_usable(kitchen)
    press(kitchen, "Remember it", "Now I know a bat")
    press(sofa, "Remember it", "Is it furry?")
    press(sofa, "No", "Have I got this right?")
    press(sofa, "Remember it", "Now I know a bee")
    kitchen.get_by_role("link", name="Play again").click()
    press(kitchen, "Yes", "Is it furry?")
    press(kitchen, "No", "Does it buzz?")
    press(kitchen, "Yes", "Is it a bee?")


def test_changing_an_answer_low_on_the_preview_shows_the_top_of_the_next_screen(device):
    page = device("/guess/pets", viewport={"width": 360, "height": 400})
    draft_at_the_owl(page, "goldfish", "Does it swim?")
    press(page, "Change to No: Can it fly?", "Does it purr?")
    expect(page.get_by_role("navigation", name="Parlour")).to_be_in_viewport()


@pytest.mark.still
def test_what_was_typed_survives_the_browsers_back(device):
    page = device("/guess/pets")
    draft_at_the_owl(page, "bat", "Is it furry?")
    page.go_back()
    expect(page.locator("#prompt")).to_contain_text("from an owl?")
    expect(page.locator("#question")).to_have_value("Is it furry?")
    expect(page.get_by_role("radio", name="Yes")).to_be_checked()
    page.go_back()
    expect(page.locator("#prompt")).to_have_text("What were you thinking of?")
    expect(page.locator("#name")).to_have_value("bat")


def test_a_lesson_is_remembered_without_scrolling_on_a_small_phone(device):
    page = device("/guess/pets", viewport=NARROWEST)
    draft_at_the_owl(page, "bat", "Does it hang upside down in a cave all day long?")
    expect(page.locator("#offered-emoji")).to_be_visible()
    expect(page.get_by_role("button", name="Remember it")).to_be_in_viewport(ratio=1)


@pytest.mark.still
def test_a_known_thing_is_suggested_as_it_is_typed_and_can_be_corrected(device):
    page = device("/guess/pets")
    press(page, "Yes", "Is it an owl?")
    press(page, "No", "I got it wrong")
    press(page, "Teach me", "What were you thinking of?")
    onward = page.get_by_role("button", name="Next")
    under_the_finger = onward.bounding_box()
    page.keyboard.type("ca")
    expect(page.get_by_role("link", name="a cat")).to_be_visible()
    assert onward.bounding_box() == under_the_finger
    assert_usable(page)
    page.get_by_role("link", name="a cat").click()
    expect(page.locator("#partings")).to_contain_text("Can it fly?")
    assert_usable(page)
    press(page, "That’s the one", "So it was a cat!")
    press(page, "I’m right about: Can it fly?")
    expect(page.locator("#announcer")).to_contain_text("“Can it fly?” is Yes for a cat")


@pytest.mark.still
def test_the_picture_opens_in_place_and_leads_to_every_kind_of_tidying(device, sqlite_family):
    page = device(f"/guess/{plant(sqlite_family, chain(30))}/tree")
    page.get_by_role("link", name="Open this branch: No: Is it number 4?").click()
    expect(page.get_by_role("link", name="a thing 4")).to_be_visible()
    page.locator("#find").fill("thing 25")
    press(page, "Find")
    expect(page.locator(".leaf.lit")).to_contain_text("a thing 25")
    assert_usable(page)
    page.get_by_role("link", name="No: Is it number 25?").click()
    page.get_by_role("link", name="Change “Is it number 25?”").click()
    press(page, "Swap Yes and No")
    expect(page.locator(".notice")).to_contain_text("swapped the answers")
    assert_usable(page)
    page.get_by_role("link", name="a thing 25").click()
    page.get_by_text("See more, or change it").click()
    page.get_by_text("Forget it").click()
    assert_usable(page)
    press(page, "Forget a thing 25")
    expect(page.locator("#history")).to_contain_text("made me forget a thing 25")
    assert_usable(page)
    page.get_by_role("link", name="More trees").click()
    page.get_by_text("Name, language, save or archive").first.click()
    assert_usable(page)

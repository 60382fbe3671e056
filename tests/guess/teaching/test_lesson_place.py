"""A lesson must go where the next truthful game will look for it."""

import pytest

from tests.support.guess import GuessPlayer, plant, stored
from tests.support.pages import words
from tests.support.tree_files import chain, outline


@pytest.fixture
def family(sqlite_family):
    return sqlite_family


def way(tab):
    return [words(line) for line in tab.page.select("#way li p")]


def test_a_slip_is_put_right_in_the_preview(family, kitchen):
    kitchen.play("pets", "Yes", "No").draft("goldfish", "Does it swim?")
    assert way(kitchen) == ["Can it fly? Yes"]
    assert kitchen.click("Change to No: Can it fly?").prompt == "Does it purr?"
    assert "one more question first" in kitchen.text(".asking")
    assert "Now I would guess Rex" in kitchen.click("No").text("#problem")
    assert way(kitchen.click("Next")) == ["Can it fly? No", "Does it purr? No"]
    assert not kitchen.click("Remember it").page.select("#disagreements")
    assert kitchen.play("pets", "No", "No", "Yes").prompt == "Is it a goldfish?"


def test_an_answer_can_be_changed_back_without_repeating_the_others(kitchen):
    kitchen.play("pets", "No", "No", "No").draft("goldfish", "Does it swim?")
    kitchen.click("Change to Yes: Can it fly?").click("Next")
    kitchen.click("Change to No: Can it fly?").click("Next")
    assert way(kitchen) == ["Can it fly? No", "Does it purr? No"]


def test_an_answer_is_changed_in_a_round_too_long_for_its_address(family):
    tab = family.browser(GuessPlayer).play(plant(family, chain(70)), *["No"] * 71)
    tab.draft("worm", "Does it wriggle?").click("Change to Yes: Is it number 65?")
    assert "Now I would guess a thing 65" in tab.text("#problem")


def test_the_preview_shows_which_way_a_not_sure_went(kitchen):
    kitchen.play("pets", "No", "Not sure", "No").draft("lion", "Does it roar?")
    assert way(kitchen) == ["Can it fly? No", "Does it purr? NoYou were not sure."]


def test_a_lesson_after_keep_trying_goes_beside_the_first_guess(kitchen):
    kitchen.play("pets", "No", "No", "No")
    while kitchen.can("No") or kitchen.can("Keep trying"):
        kitchen.click("No" if kitchen.can("No") else "Keep trying")
    assert "Your first answers lead to Rex" in kitchen.click("Teach me").name_it("fish").text()
    kitchen.click("Next", question="Does it swim?", answer="yes").click("Remember it")
    assert kitchen.play("pets", "No", "No", "Yes").prompt == "Is it a fish?"


def test_a_lesson_follows_its_answers_when_a_fork_above_is_swapped(family, kitchen, sofa):
    sofa.play("pets", "No", "No", "No").draft("goldfish", "Does it swim?")
    kitchen.open("/guess/pets/questions/1").click("Swap Yes and No")
    assert "Now I would guess an owl" in sofa.click("Remember it").text("#problem")
    sofa.click("Next").click("Remember it")
    assert sofa.play("pets", "No", "Yes").prompt == "Is it a goldfish?"


def test_a_question_put_back_above_a_lesson_is_asked_first(kitchen, sofa):
    kitchen.visit("pets", "owl").click("Forget")
    sofa.play("pets", "No", "No").draft("bee", "Does it buzz?")
    assert kitchen.click("Put back").status == 200
    assert sofa.click("Remember it").prompt == "Can it fly?"
    sofa.click("Yes").click("Next").click("Remember it")
    assert sofa.play("pets", "Yes", "Yes").prompt == "Is it a bee?"


MEDDLING = {
    "forget the rival": lambda tab: tab.visit("pets", "Rex").click("Forget"),
    "forget its sibling": lambda tab: tab.visit("pets", "cat").click("Forget"),
    "forget the first fork": lambda tab: tab.visit("pets", "owl").click("Forget"),
    "merge": lambda tab: tab.visit("pets", "Rex").click("Look", merge="cat").click("Merge into"),
    "rename": lambda tab: tab.visit("pets", "Rex").click("Rename", name="Fido"),
    "reword": lambda tab: tab.open("/guess/pets/questions/2").click("Reword", text="Purrs?"),
    "swap": lambda tab: tab.open("/guess/pets/questions/2").click("Swap Yes and No"),
    "archive": lambda tab: tab.open("/guess/trees").click("Archive Pets"),
}


@pytest.mark.parametrize("meddle", MEDDLING.values(), ids=MEDDLING)
def test_a_lesson_in_progress_survives(family, kitchen, sofa, meddle):
    sofa.play("pets", "No", "No", "No").draft("goldfish", "Does it swim?")
    meddle(kitchen)
    if sofa.click("Remember it").can("Next"):
        sofa.click("Next").click("Remember it")
    sofa.play("pets")
    while sofa.prompt != "Does it swim?":
        assert sofa.can("Not sure"), outline(stored(family, "pets"))
        sofa.click("No")
    assert sofa.click("Yes").prompt == "Is it a goldfish?"

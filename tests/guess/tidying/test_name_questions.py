"""A question that Parlour made from names follows a rename or a forget."""

import pytest

from games.guess.core.engine.languages import LANGUAGES
from games.guess.core.engine.name_questions import one_of
from games.guess.core.engine.tree import MAX_TEXT, Thing, Tree
from games.guess.core.store.knowledge import recall
from games.guess.files.engine.tables.twins import with_twins_named
from tests.support.guess import GuessPlayer, contents, plant, stored
from tests.support.meddler import first_guess

COUSINS = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def planted(family, names, language="en"):
    things = dict(enumerate(map(Thing, names), 1))
    plant(family, with_twins_named(Tree("Cousins", things, language=language)))
    return family.browser(GuessPlayer)


def questions(family):
    return [question.text for question in stored(family, "cousins").questions.values()]


@pytest.mark.parametrize("language", ["en", "de"])
def test_it_follows_a_rename_and_its_put_back(family, language):
    tab, before = planted(family, COUSINS, language), questions(family)
    tab.visit("cousins", "Bo").click("Rename", name="Bob, the builder")
    assert (
        questions(family) == [text.replace("Bo", "Bob, the builder") for text in before] != before
    )
    tab.click("Put back")
    assert questions(family) == before


@pytest.mark.parametrize("name", COUSINS[:4])
def test_it_follows_a_forget_and_its_put_back(family, name):
    tab = planted(family, COUSINS)
    before = stored(family, "cousins")
    tab.visit("cousins", name).click("Forget")
    assert not [text for text in questions(family) if name in text]
    tab.click("Put back")
    assert contents(stored(family, "cousins")) == contents(before)


def test_a_name_goes_back_into_a_question_that_has_changed_again(family):
    tab = planted(family, COUSINS)
    tab.visit("cousins", "Cy").click("Forget")
    tab.visit("cousins", "Ann").click("Rename", name="Anna")
    tab.open("/guess/cousins/history").click("Put back: made me forget Cy")
    assert questions(family)[0] == "Is it Anna, Bo or Cy?"
    assert not [text for text in questions(family) if "Ann " in text]


def test_each_of_a_crowd_that_look_alike_is_the_first_guess_even_after_a_rename(family):
    tab = planted(family, [f"{letter}{letter}y" for letter in "abcdefghijklmnopqrstuvwxyz"])
    tab.visit("cousins", "aay").click("Rename", name="Zed")

    belief = recall(family.db, "cousins").belief

    assert [first_guess(belief, thing, {})[1] for thing in belief.things] == [*belief.things]


def test_a_familys_own_question_is_left_alone(family, kitchen):
    kitchen.play("pets", "Yes", "No").teach("bat", "Is it smaller than a cat or a dog?")
    kitchen.visit("pets", "cat").click("Rename", name="a kitten")
    assert kitchen.play("pets", "Yes").prompt == "Is it smaller than a cat or a dog?"


def test_long_names_are_shortened_to_fit():
    assert len(one_of(LANGUAGES["en"], ["a" * 300, "b" * 300])) <= MAX_TEXT

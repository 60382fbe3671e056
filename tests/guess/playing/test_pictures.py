"""A child who cannot read has pictures to go by."""

import re
from dataclasses import replace

import pytest

from games.guess.starters.engine.catalogue import STARTERS
from games.guess.starters.engine.source import packaged_source
from games.guess.teaching.engine.fitting_emoji import fitting_emoji
from tests.support.guess import plant, stored
from tests.support.pages import words
from tests.support.tree_files import PETS

pytestmark = pytest.mark.starters


@pytest.fixture
def family(sqlite_family):
    return sqlite_family


def mood(tab):
    return tab.page.select_one("main .parlour")["data-mood"]


def subjects(tab):
    return [words(link) for link in tab.page.select("#subjects a")]


def picked(tab):
    return tab.page.select_one("#offered-emoji [checked]")["value"]


def draft(tab, name):
    return tab.play("pets", "Yes", "No").draft(name, "Is it small?")


def newest_picture(family):
    things = stored(family, "pets").things
    return things[max(things)].emoji


def test_the_face_grows_sure_and_is_delighted(kitchen):
    moods = [mood(kitchen.play("animals"))]
    while not kitchen.page.select(".asking.guess"):
        moods.append(mood(kitchen.click("Yes")))
    assert list(dict.fromkeys(moods)) == ["ready", "thinking", "hopeful", "sure"]
    assert mood(kitchen.click("Yes")) == "delighted"


def test_the_face_is_surprised_by_a_miss_and_stumped_when_beaten(kitchen):
    assert mood(kitchen.play("pets", "Yes", "No")) == "surprised"
    while not kitchen.prompt.startswith("You beat me"):
        assert not kitchen.page.select("[data-celebrate]")
        kitchen.click("No" if kitchen.can("No") else "Keep trying")
    assert mood(kitchen) == "stumped"
    assert kitchen.page.select("#prompt[data-celebrate]")


@pytest.mark.parametrize(
    ("answer", "reaction"), [("Yes", "nod"), ("No", "shake"), ("Not sure", "shrug")]
)
def test_the_face_reacts_to_each_answer(kitchen, answer, reaction):
    assert kitchen.play("pets", answer).page.select(f".parlour.{reaction}")


def test_the_subject_is_picked_from_pictures_before_the_first_answer(family, kitchen):
    bare = {id: thing._replace(emoji="") for id, thing in PETS.things.items()}
    plant(family, replace(PETS, name="Plain", things=bare))
    kitchen.post("/guess/anything/archive").open("/guess")
    ours = [f"{each.picture} {each.name}" for slug, each in STARTERS.items() if slug != "anything"]
    assert subjects(kitchen) == ["🌳 Plain", *ours, "🦉 Pets", "✂️ Make your own"]
    assert kitchen.click("Food").text("#subjects [aria-current]") == "🍕 Food"
    assert subjects(kitchen.click("Yes")) == []


def test_a_question_and_a_guess_show_their_pictures(kitchen):
    pictures = {question.emoji for question in packaged_source().vocabulary.questions}
    assert kitchen.play("animals").text(".token") in pictures - {"?"}
    assert kitchen.play("pets", "Yes").text(".token") == "🦉"
    assert kitchen.play("pets", "No", "No").text(".token") == "!"


def test_every_starter_thing_has_a_picture_and_only_a_light_is_a_light_bulb():
    pictures = {thing.names[0]: thing.emoji for thing in packaged_source().things()}
    assert all(pictures.values())
    assert pictures["a guinea pig"] != pictures["a hamster"]
    bulbs = [name for name, emoji in pictures.items() if emoji == "💡"]
    lights = re.compile("light|lamp|chandelier|inventor")
    assert [name for name in bulbs if not lights.search(name)] == []


@pytest.mark.parametrize(
    ("name", "best"),
    [
        ("a ladybug", ["🐞"]),  # Another name of a starter's thing.
        ("a love letter", ["💌"]),  # Only Unicode knows it.
        ("a toy fire engine", ["🚒"]),
        ("Grandma Sue", ["👵"]),
        ("strawberries", ["🍓"]),
        ("foxes", ["🦊"]),
        ("James", []),
        ("Uncle Bob", ["👨"]),
    ],
)
def test_a_name_is_offered_an_emoji_that_fits(name, best):
    assert fitting_emoji(name, "en")[:1] == best


@pytest.mark.parametrize(
    ("name", "language", "best"),
    [
        ("eine kleine Rakete", "de", ["🚀"]),
        ("un pingüino bebé", "es", ["🐧"]),
        ("une fusée rouge", "fr-CA", ["🚀"]),
        ("a rocket", "und", []),
    ],
)
def test_a_name_is_understood_in_the_trees_language(name, language, best):
    assert fitting_emoji(name, language)[:1] == best


def test_the_offered_emoji_is_saved_with_the_lesson(family, kitchen):
    draft(kitchen, "baby penguin").click("Remember it")
    assert newest_picture(family) == "🐧"


@pytest.mark.parametrize("choice", ["👶", ""])
def test_another_choice_survives_back(family, kitchen, choice):
    draft(kitchen, "baby penguin").click("Back", picked_emoji=choice).click("Next")
    assert picked(kitchen) == choice
    kitchen.click("Remember it")
    assert newest_picture(family) == choice


def test_a_typed_emoji_wins(family, kitchen):
    draft(kitchen, "baby penguin").click("Remember it", emoji="🐣")
    assert newest_picture(family) == "🐣"


def test_a_different_name_gets_its_own_offer(kitchen):
    draft(kitchen, "baby penguin").say("Back", "Back").name_it("rocket")
    assert picked(kitchen.click("Next", question="Is it small?", answer="no")) == "🚀"

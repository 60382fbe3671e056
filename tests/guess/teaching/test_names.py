"""A name comes out as it was meant."""

from dataclasses import replace

import pytest

from games.guess.core.engine.tree import MAX_OTHER_NAMES
from tests.support.guess import GuessPlayer, contents, plant, stored
from tests.support.pages import words
from tests.support.tree_files import PETS, outline


@pytest.fixture
def family(sqlite_family):
    return sqlite_family


def type_name(tab, name):
    return tab.play("pets", "Yes", "No", "Teach me").click("Next", name=name)


def finish(tab, question="Is it furry?"):
    return tab.click("Next", question=question, answer="yes").click("Remember it")


def known(tab):
    return [words(link) for link in tab.page.select("#known a")]


def start(tab, **fields):
    return tab.open("/guess/trees").click("Start", **fields)


@pytest.mark.parametrize("guess", ["Is it an axolotl?", "Is it Axolotl?", "Is it axolotl?"])
def test_the_likeliest_way_to_say_a_name_is_taken_and_the_preview_corrects_it(kitchen, guess):
    assert type_name(kitchen, "axolotl").prompt == "What can I ask to tell an axolotl from an owl?"
    kitchen.click("Next", question="Is it furry?", answer="yes")
    others = [words(button) for button in kitchen.page.select("#other-ways button")]
    assert others == ["Is it Axolotl?", "Is it axolotl?"]
    (kitchen.click(guess) if guess in others else kitchen).click("Remember it")
    assert kitchen.play("pets", "Yes", "Yes").prompt == guess


def test_a_name_that_can_be_said_only_one_way_is_not_asked_about(kitchen):
    assert type_name(kitchen, "a bee").prompt == "What can I ask to tell a bee from an owl?"


def test_in_a_tree_of_people_a_name_comes_first(kitchen):
    start(kitchen, subject="Us").click("Teach me").name_it("Mum").click("Remember it")
    kitchen.play("us", "No", "Teach me").click("Next", name="uncle bob")
    assert kitchen.prompt == "What can I ask to tell Uncle Bob from Mum?"


CORRECTIONS = {"name": "Tweety", "emoji": "🐤", "question": "Is it yellow?", "answer": "no"}


@pytest.mark.parametrize(
    "buttons",
    [["Show me"], ["Back", "Next"], ["Change to No: Can it fly?", "No", "Next"]],
    ids=lambda buttons: buttons[0],
)
def test_corrections_survive_and_the_preview_shows_them(kitchen, buttons):
    kitchen.play("pets", "Yes", "No").draft("tweety", "Is it blue?")
    kitchen.click(buttons[0], **CORRECTIONS).say(*buttons[1:])
    assert "“Is it yellow?” For Tweety the answer is No" in kitchen.text("#preview")
    assert kitchen.text(".leaf.lit") == "🐤 Tweety"


def test_corrections_survive_going_back_to_the_name(kitchen):
    kitchen.play("pets", "Yes", "No").draft("tweety", "Is it blue?")
    kitchen.click("Back", **CORRECTIONS).click("Back")
    assert (kitchen.field("name"), kitchen.field("emoji")) == ("Tweety", "🐤")
    assert kitchen.name_it("Tweety").field("question") == "Is it yellow?"


def test_a_pet_called_cat_is_not_a_cat(family, kitchen):
    assert known(type_name(kitchen, "Cat")) == ["🐈 Is it a cat?"]
    finish(kitchen.click("Is it Cat?"))
    tree = stored(family, "pets")
    assert outline(tree)[1] == ("Is it furry?", "Cat", "an owl")
    assert tree.things[2] == PETS.things[2]


def test_the_thing_that_was_rejected_is_not_offered_but_its_name_is(kitchen):
    assert not known(type_name(kitchen, "Owl"))
    assert "You told me it is not an owl" in kitchen.text("#problem")
    assert finish(kitchen.click("Is it Owl?")).prompt == "Thank you! Now I know Owl."


def test_two_things_of_one_name_are_told_apart_when_offered_and_when_found(kitchen):
    type_name(kitchen, "Rex").open(kitchen.page.select_one("#ways-to-say a")["href"])
    finish(kitchen)
    kitchen.play("pets", "No", "Yes", "No", "Teach me").click("Next", name="rex")
    assert known(kitchen) == ["Is it Rex? Does it purr? No", "Is it Rex? Is it furry? Yes"]
    kitchen.open("/guess/pets/tree").click("Find", find="Rex")
    first = kitchen.page.select_one(".leaf.lit")["href"]
    kitchen.open(kitchen.page.select_one(".chips a")["href"])
    assert kitchen.page.select_one(".leaf.lit")["href"] != first


def test_a_name_changed_in_the_preview_to_a_known_one_is_asked_about(family, kitchen):
    kitchen.play("pets", "Yes", "No").draft("bat", "Is it furry?")
    assert known(kitchen.click("Remember it", name="a cat")) == ["🐈 Is it a cat?"]
    assert contents(stored(family, "pets")) == contents(PETS)


def test_a_rename_may_keep_both_things(family, kitchen):
    kitchen.visit("pets", "Rex").click("Rename", name="Cat").click("keep both")
    assert outline(stored(family, "pets"))[2] == ("Does it purr?", "a cat", "Cat")
    assert kitchen.click("Rename", emoji="🐕").status == 200


def test_any_of_its_names_finds_a_thing(family, kitchen):
    kitchen.visit("pets", "cat").click(
        "Save the names", names="a moggy\r\n\r\nPuss\r\nMOGGY\r\ncat"
    )
    assert kitchen.text("#other-names") == "Also called a moggy and Puss."
    assert "said that a cat is also called a moggy and Puss" in kitchen.text(".outcome")
    assert kitchen.visit("pets", "mog").text("h1") == "a cat"
    assert known(type_name(kitchen, "puss")) == ["🐈 Is it a cat?"]
    assert "Is it a cat?" in type_name(kitchen, "moggey").text("#look-alikes")
    kitchen.open("/guess/pets/history").click("Put back")
    assert contents(stored(family, "pets")) == contents(PETS)


def test_a_merge_keeps_the_lost_name_and_a_rename_can_promote_it(kitchen):
    kitchen.visit("pets", "cat").click("Look", merge="rex").click("Merge into Rex")
    assert kitchen.visit("pets", "cat").text("#other-names") == "Also called a cat."
    assert kitchen.click("Rename", name="a cat").text("#other-names") == "Also called Rex."


def test_other_names_that_are_refused_are_kept_on_the_page(kitchen, sofa):
    names = "\n".join(f"cat {number}" for number in range(MAX_OTHER_NAMES + 1))
    assert "too many" in kitchen.visit("pets", "cat").click("Save the names", names=names).text()
    assert kitchen.page.select_one("#names").get_text() == names
    sofa.visit("pets", "cat").click("Save the names", names="Puss")
    assert "changed it to “Puss”" in kitchen.click("Save the names", names="Tom").text("#problem")


@pytest.mark.parametrize(
    ("fields", "typed", "guess"),
    [
        ({"language": "de"}, "Katze", "Ist es eine Katze?"),
        ({"language": "de"}, "eine Katze", "Ist es eine Katze?"),
        ({"language": "es"}, "gato", "¿Es un gato?"),
        ({"language": "fr"}, "girafe", "Est-ce que c’est une girafe ?"),
        ({"language": "und", "sentence": "Is het ...?"}, "een kat", "Is het een kat?"),
        ({"language": "und", "sentence": "…ですか"}, "猫", "猫ですか"),
    ],
)
def test_a_trees_language_gives_its_guess_and_its_articles(kitchen, fields, typed, guess):
    start(kitchen, subject="Ours", **fields).click("Teach me").name_it(typed)
    assert guess in kitchen.text("#preview")
    assert kitchen.click("Remember it").play("ours").prompt == guess


def test_a_language_is_changed_and_put_back(kitchen):
    change = "Change the language of Pets"
    kitchen.open("/guess/trees").click(change, language="und", sentence="Is het")
    assert "three dots" in kitchen.text("#tree-pets #problem")
    assert kitchen.page.select_one("#tree-pets [name=sentence]")["value"] == "Is het"
    kitchen.click(change, sentence="Is het …?").click(change, language="de")
    assert kitchen.play("pets", "No", "No").prompt == "Ist es Rex?"
    kitchen.open("/guess/pets/history").click("Put back")
    assert kitchen.play("pets", "No", "No").prompt == "Is het Rex?"


@pytest.mark.parametrize(
    ("language", "typed", "asked"),
    [
        ("fr", "vole-t-il ?", "Vole-t-il\u00a0?"),
        ("fr", "Vole-t-il", "Vole-t-il\u00a0?"),
        ("es", "vuela?", "¿Vuela?"),
        ("es", "¿Vuela?", "¿Vuela?"),
        ("de", "Fliegt es ?", "Fliegt es?"),
    ],
)
def test_a_taught_question_gets_the_marks_of_the_trees_language(family, language, typed, asked):
    slug = plant(family, replace(PETS, language=language))
    family.browser(GuessPlayer).play(slug, "Yes", "No").teach("Zog", typed)
    assert asked in [question.text for question in stored(family, slug).questions.values()]

"""Our dog, my teacher and a singer are taught by name, as one of something that Parlour knows."""

from io import BytesIO

import pytest

from games.guess.core.store.knowledge import recall
from tests.support.guess import GuessPlayer, stored
from tests.support.mystery import think_of
from tests.support.pages import words
from tests.support.photos import colour_at, plain
from tests.support.thinker import Thinker

pytestmark = pytest.mark.starters
WHICH = "Yes, but which?"


@pytest.fixture
def mia(sqlite_family):
    return Thinker.of(sqlite_family).become("Mia", "🐸")


@pytest.fixture
def mum(sqlite_family):
    return Thinker.of(sqlite_family).become("Mum")


def thing(family, name, slug="anything"):
    [it] = [it for it in stored(family, slug).things.values() if it.name == name]
    return it


def teach_by_name(tab, everyday, name, slug="animals"):
    tab.thinking_of(everyday, slug).click(WHICH)
    if not tab.page.select("#name"):
        tab.click("I’ll tell you which")
    return tab.name_it(name).click("Remember it")


@pytest.mark.parametrize(
    ("typed", "said"), [("Snuffles", "Snuffles"), ("snuffles", "Snuffles"), ("Biscuit", "Biscuit")]
)
def test_a_name_is_enough(mia, mum, sqlite_family, typed, said):
    assert mia.thinking_of("a hedgehog").click(WHICH).prompt == "Which one is it?"
    assert mia.name_it(typed).click("Remember it").prompt == f"Thank you! Now I know {said}."
    assert thing(sqlite_family, said).emoji == "🦔"

    assert mum.thinking_of("a hedgehog", "anything").click(WHICH).prompt == f"Is it {said}?"
    assert mum.click("Yes").text("#teacher") == "Mia taught me that one!"


def test_our_own_kinds_are_tried_first_and_then_the_others(mia):
    for name in "Woofy", "Scruff":
        teach_by_name(mia, "a dog", name)
    first = mia.thinking_of("a dog").click(WHICH).prompt
    assert {first, mia.click("No").prompt} == {"Is it Woofy?", "Is it Scruff?"}
    assert mia.click("No").answering_as("a poodle").prompt == "Is it a poodle?"


def test_it_is_found_when_two_answers_differ(mia):
    teach_by_name(mia, "a dog", "Woofy")
    mia.thinking_of("a dog", paws=False, pet=False)
    while mia.prompt != "Is it a dog?":
        mia.say("No", "Keep trying").answering_as("a dog")
    assert mia.click(WHICH).prompt == "Is it Woofy?"


def test_a_question_is_optional(mia):
    mia.thinking_of("a hedgehog").click(WHICH).name_it("Spike")
    mia.click("Remember it", question="Does it live under our shed")
    assert mia.thinking_of("a hedgehog").click(WHICH).prompt == "Does it live under our shed?"
    assert mia.click("Yes").prompt == "Is it Spike?"


def test_you_ask_gives_the_answers_of_what_it_is_one_of(mia, sqlite_family, monkeypatch):
    teach_by_name(mia, "a dog", "Woofy")
    think_of(monkeypatch, sqlite_family, "animals", "Woofy")
    mia.open("/guess/animals/ask")
    typed = "is it a dog", "can it fly", "is it a mammal", "is it black"
    replies = [mia.type(it).page.select_one("#prompt .reply")["class"][-1] for it in typed]
    assert replies == ["yes", "no", "yes", "unsure"]


def test_after_a_no_it_is_one_tap(mia):
    mia.thinking_of("a hedgehog").say("No", "Teach me").click("Next", name="zuzu")
    assert mia.click("Zuzu is a hedgehog").prompt == "Thank you! Now I know Zuzu."
    assert mia.thinking_of("a hedgehog").click(WHICH).prompt == "Is it Zuzu?"
    mia.thinking_of("a hedgehog").say("No", "Keep trying")
    assert mia.answering_as("a hedgehog").prompt == "Is it Zuzu?"


def test_it_may_be_one_of_another_thing(mia):
    mia.thinking_of("a doctor", "anything").say("No", "Teach me").name_it("Mrs Khan")
    assert "I don’t know “zzz”" in mia.click("Find", one_of="zzz").text("#kinds")
    mia.click("Find", one_of="teacher").click("Mrs Khan is a teacher")
    assert mia.thinking_of("a teacher", "anything").click(WHICH).prompt == "Is it Mrs Khan?"


def test_when_the_kinds_run_out_it_goes_back_to_everything_else(mia):
    mia.thinking_of("a shoe", "around-the-house").click(WHICH)
    while mia.answering_as("wellies").prompt != "Is it wellies?":
        mia.say("No", "Keep trying")
    assert len(mia.answers) < 25


def test_with_no_kinds_it_can_still_keep_trying(mia):
    mia.thinking_of("a hedgehog").click(WHICH)
    assert mia.twin().click("Back").prompt == "Is it a hedgehog?"
    assert mia.click("Keep trying").prompt.endswith("?")


@pytest.mark.parametrize("way", [[WHICH], ["No", "Teach me"]])
def test_a_photo_leaves_only_the_name_for_a_grown_up(mia, mum, sqlite_family, way):
    mia.thinking_of("a hedgehog").say(*way, "I can’t type yet")
    assert "not a photo" in mia.click("Use this photo", photo=(BytesIO(b"no"), "a.jpg")).text()
    mia.click("Use this photo", photo=(BytesIO(plain("red")), "a.jpg"))

    shown = mum.open("/").click("Mia needs help").page.select_one(".left-photo")["src"]
    assert colour_at(mum.client.get(shown).data) == "red"
    assert mum.name_it("Zuzu").click("Remember it").text("#sticker") == "Mia wins a gold sticker!"

    assert mum.client.get(shown).status_code == 404
    assert mum.open("/guess/animals/history").text("#history").count("🐸 Mia") == 2
    assert [len(it.open("/players/me").page.select(".shiny")) for it in (mia, mum)] == [1, 0]
    assert list(map(colour_at, stored(sqlite_family, "animals").photos.values())) == ["red"]
    mia.thinking_of("a hedgehog", Zuzu=True)
    assert (mia.click(WHICH) if way == [WHICH] else mia).prompt == "Is it Zuzu?"


def test_a_photo_goes_with_a_lesson_that_is_taken_back(mia):
    mia.thinking_of("a hedgehog").say(WHICH, "I can’t type yet")
    mia.click("Use this photo", photo=(BytesIO(plain("red")), "a.jpg"))
    shown = mia.page.select_one(".thinker img")["src"]
    assert mia.open("/").click("No thanks").client.get(shown).status_code == 404


def test_with_no_table_a_photo_needs_no_question_either(kitchen, sofa):
    kitchen.play("pets", "Yes", "No", "Teach me", "I can’t type yet")
    kitchen.click("Use this photo", photo=(BytesIO(plain("red")), "a.jpg"))
    sofa.open("/").click("A lesson is waiting").name_it("Zuzu").click("Remember it")
    assert kitchen.play("pets", "Yes").prompt == "Is it Zuzu rather than something else?"
    assert kitchen.click("No").prompt == "Is it an owl?"


def test_any_new_thing_has_the_answers_that_are_safe(mia, sqlite_family):
    mia.thinking_of("a grandma", "anything").teaches("Nana Jo", "Does she live in Hull?")
    belief = recall(sqlite_family.db, "anything").belief
    [nana] = [id for id, it in belief.things.items() if it.name == "Nana Jo"]
    said = {belief.questions[id].source: answer for id, answer in belief.answers(nana).items()}
    assert [said.get(key) for key in ("alive", "fly", "specs")] == [True, False, None]


def test_suggested_questions_could_be_yes_for_it(mia):
    mia.thinking_of("a horse").say("No", "Teach me").name_it("Zog")
    ideas = [words(link) for link in mia.page.select("#ideas a")]
    assert all(idea.endswith("? Yes") for idea in ideas)
    mia.thinking_of("a lion").say("No", "Teach me").name_it("tiger")
    assert "Does it live in the jungle? Yes" in map(words, mia.page.select("#ideas a"))


def test_a_name_gives_no_picture(mia):
    mia.thinking_of("a singer", "anything").click("No").click("Teach me").click(
        "Next", name="Swift"
    )
    mia.open(mia.page.select_one("#ways-to-say a")["href"])
    mia.click("Next", question="Is she from Reading?", answer="yes")
    offered = [it["value"] for it in mia.page.select("#offered-emoji input")]
    assert (offered[0], mia.page.select_one("#offered-emoji [checked]")["value"]) == ("👩‍🎤", "")


def test_a_thing_is_not_guessed_just_after_no_to_its_own_question(mia):
    mia.thinking_of("a horse").teaches("Zog", "Is it from Mars?")
    for _ in range(6):
        mia.thinking_of("a horse", Mars=True).click("Yes")
    assert mia.thinking_of("a horse", Mars=False).prompt == "Is it a horse?"


def test_a_new_sticker_and_a_finished_set_are_announced(mia):
    pets = ["a dog", "a cat", "a rabbit", "a hamster", "a goldfish", "a parrot", "a tortoise"]
    for pet in pets:
        mia.thinking_of(pet)
        while mia.prompt != f"Is it {pet}?":
            mia.say("No", "Keep trying").answering_as(pet)
        assert mia.click("Yes").text("#sticker [data-say]") == "You win a sticker!"
    assert not mia.thinking_of("a dog").click("Yes").page.select("#sticker")
    assert "finishes the set: Pets!" in mia.thinking_of("a mouse").click("Yes").text("#sticker")


def test_the_tree_page_has_a_shelf_of_our_things(mia, sqlite_family):
    assert not mia.open("/guess/animals/tree").page.select("#our-things")
    for name in "Woofy", "Scruff":
        teach_by_name(mia, "a dog", name)
    shelf = (
        sqlite_family.browser(GuessPlayer)
        .open("/guess/anything/tree")
        .page.select("#our-things li")
    )
    assert [words(it) for it in shelf] == ["🐕Scruff", "🐕Woofy"]


def test_the_terminal_teaches_by_name_too(mia, sqlite_family):
    turns = mia.thinking_of("a hedgehog").answers
    keys = [{"Yes": "y", "No": "n", "sure": "?"}[turn.split()[-1]] for turn in turns]
    typed = "\n".join([*keys, "w", "t", "Zuzu", "1", "y", "q", ""])
    assert "Zuzu is a hedgehog" in sqlite_family.run("guess", "animals", typed=typed).output
    assert thing(sqlite_family, "Zuzu").emoji == "🦔"

"""What is taught in one place is known in every other, and no change disturbs another lesson."""

from io import BytesIO

import pytest

from games.guess.browsing.store.pictures import picture_of
from games.guess.core.store.knowledge import recall
from games.guess.core.store.transfer import add_tree
from games.guess.files.engine import read_tree, write_tree
from games.guess.shelf.store import start_tree
from tests.support.guess import LABELS, GuessPlayer, stored, ways
from tests.support.meddler import first_guess
from tests.support.photos import plain
from tests.support.thinker import Thinker, id_of

pytestmark = pytest.mark.starters


@pytest.fixture
def child(sqlite_family):
    return Thinker.of(sqlite_family)


def names_in(family, slug):
    return {thing.name for thing in stored(family, slug).things.values()}


def saved_and_loaded(family, slug, format="json"):
    tree = read_tree(write_tree(stored(family, slug), format), "Copy").tree
    with family.db.write() as session:
        return add_tree(session, tree, None)


@pytest.mark.parametrize(("slug", "rival"), [("animals", "a horse"), ("characters", "Elsa")])
def test_what_is_taught_in_one_subject_is_known_in_anything(child, slug, rival):
    child.thinking_of(rival, slug).teaches("Zog", "Is it from Mars?")
    child.click("Use this photo", photo=(BytesIO(plain("red")), "zog.jpg"))

    assert child.thinking_of(rival, "anything", Mars=True).prompt == "Is it Zog?"
    assert child.page.select_one(".thinker img")
    assert child.thinking_of(rival, "anything", Mars=False).prompt == f"Is it {rival}?"
    assert "Zog" not in names_in(child.family, "food")
    assert "taught me Zog" in child.open("/guess/anything/history").text()
    assert "Zog" not in child.open("/guess/food/history").text()


def test_what_is_taught_in_anything_is_known_where_it_belongs(child):
    child.thinking_of("a horse", "anything").teaches("Zog", "Is it from Mars?")

    assert child.thinking_of("a horse", Mars=True).prompt == "Is it Zog?"
    assert "Zog" not in names_in(child.family, "food")


def test_a_thing_from_another_subject_is_not_taught_twice(child):
    size = len(stored(child.family, "anything").things)

    child.thinking_of("a mouse").teaches("Pikachu", "Is it electric?")

    assert child.thinking_of("a mouse", electric=True).prompt == "Is it Pikachu?"
    assert len(stored(child.family, "anything").things) == size


def test_a_sticker_is_the_same_in_every_subject(child):
    for slug in "animals", "anything":
        child.thinking_of("a camel", slug).click("Yes")

    assert child.open("/players/me").text().count("a camel") == 1


def test_a_taught_kind_of_dog_does_not_hide_a_later_lesson_beside_the_dog(child):
    def to_its_kinds():
        return child.thinking_of("a dog").click("Yes, but which?").answering({}, collar=True)

    to_its_kinds().teaches("Woofy", "Has it a blue collar?")
    assert to_its_kinds().prompt == "Is it Woofy?"
    child.click("Yes")

    child.thinking_of("a dog").teaches("Zog", "Is it from Mars?")

    assert child.thinking_of("a dog", Mars=True).prompt == "Is it Zog?"
    assert "Is it from Mars?" in child.asked


def test_a_known_thing_that_is_named_among_another_things_kinds(child):
    child.thinking_of("a dog").click("Yes, but which?").answering({})
    child.say("No", "Teach me").click("Next", name="wolf")
    child.open(child.page.select_one("#look-alikes a")["href"])
    child.click("Next", question="Is it from Mars?", answer="yes").click("Remember it")
    assert child.thinking_of("a dog", Mars=True).prompt == "Is it a wolf?"
    assert child.thinking_of("a dog", Mars=False).prompt == "Is it a dog?"


def test_a_lesson_is_put_back_made_again_and_saved(child):
    child.thinking_of("a horse").teaches("camel", "Does it spit?")
    assert child.puts_back().thinking_of("a horse", spit=True).prompt == "Is it a horse?"
    assert child.puts_back().thinking_of("a horse", spit=True).prompt == "Is it a camel?"

    child.puts_back()

    assert (
        child.thinking_of("a horse", saved_and_loaded(child.family, "animals")).prompt
        == "Is it a horse?"
    )


def test_a_lesson_that_is_put_back_leaves_its_rival_as_it_was(child):
    child.thinking_of("a lion").teaches("goldfish", "Does it blow bubbles?")
    assert not child.visit("animals", "goldfish").can("Take away")

    assert child.puts_back().thinking_of("a lion").prompt == "Is it a lion?"
    assert child.puts_back().thinking_of("a lion", bubbles=True).prompt == "Is it a goldfish?"


def test_a_taught_thing_that_is_merged_into_a_known_one_gives_it_its_lesson(child):
    child.thinking_of("a horse").teaches("Zog", "Is it from Mars?")

    child.visit("animals", "Zog").click("Look", merge="zebra").click("Merge into a zebra")

    assert child.thinking_of("a horse", Mars=True).prompt == "Is it a zebra?"


def test_a_known_thing_outlasts_the_lesson_that_it_was_merged_into(child):
    child.thinking_of("a cow").teaches("Zog", "Is it from Mars?")
    child.visit("animals", "horse").click("Look", merge="Zog").click("Merge into Zog")

    child.puts_back("taught me Zog")

    assert child.thinking_of("a horse").prompt == "Is it a horse?"


def test_a_lesson_beside_one_whose_rival_is_forgotten(child):
    truth = recall(child.family.db, "animals").belief.answers(id_of(child.family, "a goldfish"))
    child.thinking_of("a goldfish").teaches("Ann", "Is it from Mars?")
    child.visit("animals", "goldfish").click("Forget")

    assert child.open("/guess/animals").answering(truth, Mars=True).prompt == "Is it Ann?"
    child.click("No").click("Teach me").name_it("Bo")
    assert child.prompt == "What can I ask to tell Bo from Ann?"
    child.click("Next", question="Is it Belgian?", answer="yes").click("Remember it")

    for is_belgian, guess in (True, "Is it Bo?"), (False, "Is it Ann?"):
        assert (
            child.open("/guess/animals").answering(truth, Mars=True, Belgian=is_belgian).prompt
            == guess
        )


def test_with_no_table_a_correction_moves_the_thing(kitchen, family):
    kitchen.play("pets", "Yes", "No", "Keep trying")
    while kitchen.prompt != "Is it a cat?":
        kitchen.click(
            "Yes" if kitchen.can("Not sure") else "No" if kitchen.can("No") else "Keep trying"
        )
    kitchen.click("Yes").click("I’m right about: Can it fly?")

    for slug in "pets", saved_and_loaded(family, "pets", "qa"):
        tree = stored(family, slug)
        [way] = [way for thing, way in ways(tree) if tree.things[thing].name == "a cat"]
        assert (tree.questions[way[0][0]].text, way[0][1]) == ("Can it fly?", True)
        assert kitchen.play(slug, *(LABELS[answer] for _, answer in way)).prompt == "Is it a cat?"


def test_text_that_is_saved_from_a_starter_has_the_corrected_answer(child):
    first = child.open("/guess/animals").prompt
    child.visit("animals", "horse").open(child.unmarked_path + "?more=1")
    [change] = [
        it for it in child.page.select("button[aria-label]") if it["aria-label"].endswith(first)
    ]
    child.press(change)

    tree = stored(child.family, saved_and_loaded(child.family, "animals", "qa"))

    [way] = [way for thing, way in ways(tree) if tree.things[thing].name == "a horse"]
    assert (tree.questions[way[0][0]].text, way[0][1]) == (first, "Yes" in change.text)


def test_a_lesson_after_not_sure_outlasts_saving(family):
    tab, slug = family.browser(GuessPlayer), start_tree(family.db, None, "Ours")
    tab.play(slug, "Teach me").name_it("cat").click("Remember it")
    tab.play(slug, "No").teach("owl", "Can it fly?")
    tab.play(slug, "Not sure", "No").teach("bat", "Has it leathery wings?")
    tab.play(slug, "Yes", "No").teach("robin", "Is it red?")
    tab.play(slug, "Yes", "No", "No").teach("crow", "Is it black?")

    for each in slug, saved_and_loaded(family, slug):
        assert tab.play(each, "Not sure", "Yes").prompt == "Is it a bat?"


def test_the_picture_has_a_taught_thing_under_its_own_answers(child):
    child.thinking_of("a snake", legs=True).teaches("Zog", "Is it from Mars?")

    (_, _, tree, belief), picture = picture_of(child.family.db, "animals")

    [leaf] = picture.leaves_of([zog := id_of(child.family, "Zog")])
    way = {fork.question: answer for fork, answer in picture.climb(leaf)}
    assert way == {question: belief.answers(zog).get(question) for question in way}
    assert {answer for id, answer in way.items() if "four legs" in tree.questions[id].text} == {
        True
    }


def test_true_rounds_begin_with_the_questions_at_the_top_of_the_picture(child):
    (_, _, _, belief), picture = picture_of(child.family.db, "animals")

    for leaf in picture.leaves_of([id for id, it in belief.things.items() if it.fame > 1]):
        asked = first_guess(belief, leaf.thing, belief.answers(leaf.thing))[0].replies
        top = [fork.question for fork, _ in picture.climb(leaf)][::-1][:4]
        assert [question for question in asked if question in top] == top

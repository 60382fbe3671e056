"""Sorting pictures into a tree, and printing it as a key."""

import random
from io import BytesIO
from itertools import combinations

import pytest

from games.guess.browsing.engine.key import CARD_HEIGHT, Branch, Key, Picture
from games.guess.core.engine.belief import Belief
from games.guess.core.engine.rights import Right
from games.guess.core.store.rights import set_right
from games.guess.hands.engine import Split
from games.guess.sorting.engine import Sorting
from tests.support.guess import GuessPlayer, plant, stored, ways
from tests.support.oxo import at_once
from tests.support.pages import words
from tests.support.photos import colour_at, plain
from tests.support.tree_files import PETS

pytestmark = pytest.mark.starters

SIX = ["a dog", "a cat", "a horse", "a shark", "a duck", "a bee"]


class Sorter(GuessPlayer):
    taps = 0

    def press(self, control, **typed):
        self.taps += 1
        return super().press(control, **typed)

    @property
    def cards(self):
        return {words(each.bdi): each.input for each in self.page.select("#cards label")}

    def tick(self, *names):
        for name in names:
            if name not in self.cards:
                self.click("Find", typed=name)
            self.cards[name]["checked"] = ""
            self.taps += 1
        return self

    def pick(self, names=SIX):
        return self.open("/guess/sort").tick(*names).click("Sort them")

    def split(self, question, *yes):
        return self.click("Ask", question=question).tick(*yes).click("Done")

    @property
    def drawn(self):
        return [
            words(each.select("text")[-1]) for each in self.page.select(".plain-key .box:has(text)")
        ]


@pytest.fixture
def child(family):
    return family.browser(Sorter).become("Mia")


def test_six_things_take_thirty_taps_at_most_and_make_a_tree_that_plays(family, child):
    belief = Belief(stored(family, "animals"))
    ids = {thing.name: id for id, thing in belief.things.items()}
    child.open("/guess/animals").taps = 0
    child.click("Make your own").tick(*map(words, child.page.select("#cards bdi")[:6]))
    child.click("Sort them")
    while offered := child.page.select_one("#offered button"):
        child.press(offered)
        child.tick(
            *(it for it in child.cards if belief.answers(ids[it]).get(int(offered["value"])))
        )
        assert not child.click("Done").page.select("#doubts")
    assert "in 3 questions or fewer. The fewest that I can find is 3." in child.text("#score")
    assert child.click("Keep it").taps <= 30

    assert child.path == "/guess/mias-tree"
    tree = stored(family, "mias-tree")
    for thing, way in ways(tree):
        child.play("mias-tree", *("Yes" if answer else "No" for _, answer in way))
        assert child.prompt == f"Is it {tree.things[thing].name}?"
    child.click("No").teach("Zorblax", "Is it from Mars?")
    assert len(stored(family, "mias-tree").things) == 7
    assert child.open("/guess/animals").text("#subjects a").endswith("Mia’s tree")


def test_the_child_does_the_sorting_and_is_told_kindly_what_parlour_thought(child):
    child.pick().split("can it fly", "a duck", "a horse")
    assert "a horse No" in child.text("#doubts")
    assert "a bee Yes" in child.text("#doubts")
    assert child.drawn[:2] == ["Can it fly?", "Yes"]
    assert set(child.drawn[2:4]) == {"a horse", "a duck"}
    assert child.click("Finish it for me").drawn.count("Can it fly?") == 1


def test_what_is_ticked_is_kept_in_another_subject(child):
    child.open("/guess/sort").tick("a dog", "a cat").click("Food").tick("an apple", "a banana")
    names = {"a dog", "a cat", "an apple", "a banana"}
    assert set(child.click("Sort them").drawn) == names


def test_it_survives_a_reload_and_each_step_can_be_undone(child):
    start = child.pick().drawn
    once = child.split("Is it my friend?", "a dog", "a cat").drawn
    assert child.split("Does it purr?", "a cat").reload().drawn != once
    assert child.click("Undo").drawn == once != start
    assert child.click("Undo").drawn == start


@pytest.mark.parametrize(("yes", "why"), [([], "None is Yes"), (SIX, "all Yes")])
def test_a_question_that_splits_nothing_is_refused_and_kept(child, yes, why):
    assert why in child.pick().split("Is it ours?", *yes).text("#problem")
    assert (child.prompt, len(child.page.select("#cards [checked]"))) == ("Is it ours?", len(yes))


def test_a_question_is_not_asked_twice_on_one_way(child):
    child.pick().split("Is it nice?", "a dog", "a cat").click("Ask", question="is it NICE")
    assert "You asked that" in child.text("#problem")


def test_a_long_way_round_is_shown_beside_the_fewest(child):
    child.pick()
    for name in SIX[:-1]:
        child.split(f"Is it like {name}?", name)
    assert "in 5 questions or fewer. The fewest that I can find is 3." in child.text("#score")


def test_things_are_added_by_name_and_by_photo_and_parlour_can_finish(family, child):
    child.open("/guess/sort").tick("a dog", "a cat").click("Find", typed="Mr <Snuggles>")
    child.click("as a new one").click("Add a photo")
    child.click("Use this photo", photo=(BytesIO(plain("red")), "x.jpg"))
    assert colour_at(child.client.get(child.page.select_one("#cards img")["src"]).data) == "red"
    child.click("Sort them").click("Finish it for me").click("Keep it", name="Toys")
    tree = stored(family, "toys")
    names = {tree.things[thing].name for thing, _ in ways(tree)}
    assert names == {"a dog", "a cat", "Mr <Snuggles>", "Photo 4"}
    assert list(map(colour_at, tree.photos.values())) == ["red"]
    assert family.run("tree", "export", "Toys").exit_code == 0


def test_a_file_that_is_being_loaded_is_not_served_as_a_photo(child):
    child.open("/guess/load").click("Load", file=(BytesIO(b"name,big?\ncat,no\nox,yes"), "a.csv"))
    token = next(it for it in child.path.replace("&", "=").split("=") if len(it) == 32)
    assert child.open(f"/guess/sort/photo/{token}.jpg").status == 404


@pytest.mark.parametrize("count", [3, 25])
def test_too_few_or_too_many_are_refused_and_stay_ticked(child, count):
    cards = "&".join(f"c{number}=:Toy+{number}" for number in range(count))
    assert f"You have picked {count}." in child.open(f"/guess/sort?{cards}&go=1").text("#problem")
    assert len(child.page.select("#cards [checked]")) == count


@pytest.mark.parametrize("query", ["q0=x", "q0=0:0:", "q0=1:0:&q1=1:0:", "c9=999999", "ask=999999"])
def test_a_mangled_address_is_no_fault(child, query):
    assert child.open(f"{child.pick().path}&{query}").status < 500


def test_the_limits_on_adding_a_tree_apply(family, child):
    family.run("pin", typed="1234\n1234\n")
    set_right(family.db, Right.TEACH, None)
    assert "Make your own" not in child.open("/guess/animals").text()
    assert child.pick().click("Finish it for me").click("Keep it").status == 403


@pytest.mark.slow
def test_thirty_children_each_keep_their_own_at_once(family):
    children = [family.browser(Sorter).open("/guess/sort").click("Surprise me") for _ in range(30)]
    for child in children:
        child.click("Sort them").click("Finish it for me")
    slugs = at_once(lambda child: child.click("Keep it").path.split("/")[2], children)
    assert len(set(slugs)) == 30
    assert {len(stored(family, slug).things) for slug in slugs} == {6}


def test_a_tree_has_a_key_filled_in_or_with_cards_to_cut_out(family, child):
    child.open(f"/guess/{plant(family, PETS)}/tree").click("Print a key")
    assert child.drawn == [
        *("Can it fly?", "Yes", "an owl", "No", "Does it purr?", "Yes", "a cat", "No", "Rex")
    ]
    child.click("With cards to cut out")
    assert child.drawn[-4:] == ["No", "a cat", "an owl", "Rex"]
    assert len(child.page.select(".card-box:not(:has(text))")) == 3
    assert "Pick some things" in child.open("/guess/animals/key").text("h1")


def test_the_poster_of_a_big_tree_names_things(family, child):
    names = {thing.name for thing in stored(family, "animals").things.values()}
    bushes = child.open("/guess/animals/poster").page.select(".bush > text")
    assert bushes
    assert all(words(each).partition(",")[0].rstrip("…") in names for each in bushes)


@pytest.mark.parametrize("seed", range(30))
def test_any_hand_is_finished_and_nothing_in_its_key_overlaps(seed):
    dice = random.Random(seed)
    size = dice.randint(4, 24)
    known = dice.getrandbits(size) | dice.getrandbits(size)
    answers = (dice.getrandbits(size) for _ in range(dice.randint(0, 40)))
    splits = [Split(id, yes & known, ~yes & known) for id, yes in enumerate(answers, 1)]
    sorting = Sorting(size).finished(splits)
    assert (len(sorting.forks), sorting.pile) == (size - 1, 0)

    def branch(pile):
        text = " ".join("x" * dice.randint(1, 30) for _ in range(dice.randint(1, 12)))
        if step := sorting.forks.get(pile):
            return Branch(text, [(True, branch(step.yes)), (False, branch(pile & ~step.yes))])
        return Branch(cards=[Picture(text)])

    key = Key(branch(sorting.everything))
    boxes = [
        (it.x - it.width / 2, it.x + it.width / 2, it.y - 30 * bool(it.start), it.y + height)
        for it in key.places
        for height in [it.words.height + 10 if it.words else CARD_HEIGHT]
    ]
    for a, b in combinations(boxes, 2):
        assert a[1] <= b[0] or b[1] <= a[0] or a[3] <= b[2] or b[3] <= a[2]
    assert all(box[0] >= 0 and box[1] <= key.width and box[3] <= key.height for box in boxes)

"""The picture of a tree, its poster, and the top of a thing's page."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from games.guess.browsing.engine.drawing import SPACING, lay_out, lettering
from games.guess.core.engine.tree import Question, Thing, Tree
from tests.support.guess import GuessPlayer, plant
from tests.support.pages import words
from tests.support.tree_files import PETS, chain


def labels(tab, selector="a"):
    return [link["aria-label"] for link in tab.page.select(f".drawing {selector}")]


def test_a_small_tree_is_drawn_whole_as_nested_lists(kitchen):
    kitchen.open("/guess/pets/tree")
    assert labels(kitchen) == [
        *("Can it fly?", "Yes: an owl", "No: Does it purr?"),
        *("Yes: a cat", "No: Rex"),
    ]
    assert labels(kitchen, "[role=list] " * 3 + "a") == ["Yes: a cat", "No: Rex"]
    assert [words(each) for each in kitchen.page.select(".leaf .fruit")] == ["🦉", "🐈", "🍃"]


def test_a_big_one_opens_branch_by_branch_and_search_shows_the_way(family):
    tab = family.browser(GuessPlayer).open(f"/guess/{plant(family, chain(40))}/tree")
    assert labels(tab, ".bush") == ["Open this branch: No: Is it number 4?"]
    assert labels(tab.click("Open this branch"), ".bush")[0].endswith("number 8?")
    tab.click("Find", find="Thing 30")
    way = [words(lit) for lit in tab.page.select(".lit")]
    assert way == [*(f"Is it number {number}?" for number in range(31)), "🍃a thing 30"]
    assert "I don’t know “zebra” yet" in tab.click("Find", find="zebra").text()
    assert labels(tab.open("/guess/chain/tree?at=999999"))[0] == "Is it number 0?"


@pytest.mark.starters
def test_hearts_lead_from_the_trunk_to_what_the_family_taught(family):
    tab = family.browser(GuessPlayer).open("/guess/animals/tree")
    assert labels(tab, "[aria-describedby=ours]") == []
    assert all(bush.select(".fruit") for bush in tab.page.select(".bush"))
    tab.open("/guess/animals")
    while not tab.can("Teach me"):
        tab.click("No")
    tab.teach("zorse", "Is it half a zebra?").open("/guess/animals/tree")
    for _ in range(15):
        [ours] = tab.page.select(".drawing [aria-describedby=ours]")
        if "leaf" in ours["class"]:
            break
        tab.open(ours["href"])
    assert ours["aria-label"].endswith(": a zorse")


def test_names_stay_text_and_the_smallest_trees_are_drawn(sqlite_family):
    markup, tab = '"><b>&amp;', sqlite_family.browser()
    things = dict.fromkeys(PETS.things, Thing(markup, "<b>"))
    questions = {number: Question(f"{markup}{number}?") for number in PETS.questions}
    plant(sqlite_family, replace(PETS, things=things, questions=questions))
    plant(sqlite_family, chain(0))
    plant(sqlite_family, Tree("Empty"))
    for page in ("tree", "poster"):
        assert f"Yes: {markup}" in labels(tab.open(f"/guess/pets/{page}"))
        assert not tab.page.select(".drawing b")
        assert labels(tab.open(f"/guess/chain/{page}")) == ["a last thing"]
        assert "Nothing grows here yet" in tab.open(f"/guess/empty/{page}").text()


def test_a_poster_holds_a_small_tree_or_one_branch(sqlite_family):
    tab = sqlite_family.browser().open(f"/guess/{plant(sqlite_family, chain(12))}/tree")
    assert "does not all fit" in tab.click("Make a poster").text()
    tab.click("Back to the tree").click("Is it number 3?").click("Make a poster of this branch")
    assert (labels(tab)[0], len(labels(tab, ".leaf"))) == ("Is it number 3?", 10)
    assert "does not all fit" not in tab.text()


@pytest.mark.parametrize("seed", range(20))
def test_no_two_nodes_overlap_and_yes_is_on_the_left(seed):
    chance, sides, tips = random.Random(seed), {}, [0]
    for number in range(1, 47, 2):
        sides[tips.pop(chance.randrange(len(tips)))] = number, number + 1
        tips += number, number + 1
    spots = lay_out(0, sides).spots
    assert all(spots[yes].x < spots[fork].x < spots[no].x for fork, (yes, no) in sides.items())
    for one, other in combinations(spots.values(), 2):
        assert one.y != other.y or abs(one.x - other.x) >= SPACING - 1


def test_long_words_are_written_smaller_before_they_are_cut():
    question = "Is it one special kind, like a poodle rather than any dog?"
    assert " ".join(lettering(question, 4).lines) == question
    assert lettering("a Tyrannosauruses", 2).lines == ["a", "Tyrannosauruses"]
    longest = lettering("Is it so? " * 30, 4)
    assert longest.lines[-1].endswith("…")
    assert longest.height <= lettering("x " * 28, 4).height


def telling(tab):
    return [words(fact) for fact in tab.page.select("#telling li")]


@pytest.mark.starters
def test_a_things_page_leads_with_its_telling_facts_and_folds_the_editing_away(kitchen):
    assert any("hoot" in fact for fact in telling(kitchen.visit("animals", "owl")))
    assert len(telling(kitchen)) == 4
    assert not kitchen.page.select_one("#editing").has_attr("open")
    outside = [
        form for form in kitchen.page.select("main form") if not form.find_parent(id="editing")
    ]
    assert [form["class"][0] for form in outside] == ["photo-form"]
    assert telling(kitchen.visit("pets", "cat")) == ["✓ Does it purr? Yes", "✗ Can it fly? No"]
    assert kitchen.click("Rename", name="").page.select_one("#editing").has_attr("open")

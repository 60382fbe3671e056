"""A poodle is a dog."""

import pytest

from games.guess.core.store import history
from games.guess.tidying import store as edits
from tests.support.guess import GuessPlayer, plant, stored
from tests.support.guesser import from_table

CAT, DOG, POODLE = 1, 2, 3
KENNEL = from_table({"a cat": "yn", "a dog": "n.", "a poodle": "ny"}, kinds={"a poodle": "a dog"})


@pytest.fixture
def tab(family):
    plant(family, KENNEL)
    return family.browser(GuessPlayer)


def as_far_as_a_guess(tab, **answers):
    while tab.can("Not sure"):
        tab.click(answers.get(tab.prompt.strip("?").split()[-1], "No"))
    return tab


def test_a_guess_goes_on_among_its_kinds_or_else_asks_which(tab):
    assert tab.play("table", "Yes", "Yes, but which?").prompt == "Which one is it?"
    assert tab.play("table", "No").prompt == "Is it a dog?"
    assert tab.click("Yes, but which?").prompt == "Is it a poodle?"
    assert tab.answers[-1] == "Is it a dog? Yes"
    assert "That took 3 turns" in tab.click("Yes").text()


def test_a_new_kind_is_learnt_and_found_under_its_everyday_thing(tab, family):
    tab.play("table", "No", "Yes, but which?", "No").teach("a beagle", "Does it sniff?")
    [beagle] = [each for each in stored(family, "table").things.values() if not each.table]
    assert beagle[0::7] == ("a beagle", DOG)
    assert as_far_as_a_guess(tab.play("table")).prompt == "Is it a dog?"
    assert as_far_as_a_guess(tab.click("Yes, but which?"), sniff="Yes").prompt == "Is it a beagle?"


def test_a_things_page_sets_what_it_is_a_kind_of(kitchen):
    kitchen.visit("pets", "Rex").click("Search", kind="cat").click("Count it as a cat")
    assert kitchen.text("#kind-of") == "It counts as a cat."
    assert kitchen.visit("pets", "cat").text("#kinds a").endswith("Rex")
    kitchen.click("Search", kind="rex").click("Count it as Rex")
    assert kitchen.text("#problem") == "That would make it a kind of itself."
    assert kitchen.play("pets", "No", "Yes", "Yes, but which?").prompt == "Is it Rex?"
    kitchen.visit("pets", "Rex").click("It is not a kind of anything")
    assert not kitchen.play("pets", "No", "Yes").can("Yes, but which?")
    kitchen.open("/guess/pets/history").click("Put back")
    assert kitchen.play("pets", "No", "Yes").can("Yes, but which?")


def test_kinds_outlast_their_everyday_thing_and_return_to_it(tab):
    tab.visit("table", "dog").click("Forget a dog")
    assert as_far_as_a_guess(tab.play("table"), Q2="Yes").prompt == "Is it a poodle?"
    tab.open("/guess/table/history").click("Put back")
    assert tab.play("table", "No").can("Yes, but which?")


def test_kinds_follow_a_merge_and_its_put_back(family, tab):
    line = history.make(
        family.db, "table", None, lambda it: edits.merge_things(it, thing=DOG, into=CAT)
    )
    assert stored(family, "table").things[POODLE].kind_of == CAT
    history.put_back(family.db, "table", None, line)
    assert stored(family, "table").things[POODLE].kind_of == DOG


def test_the_terminal_goes_on_among_kinds(family, tab):
    played = family.run("guess", "table", typed="n\nw\ny\nq\n").output
    assert played.index("Is it a dog?") < played.index("Is it a poodle?") < played.index("I got it")

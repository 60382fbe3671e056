"""A child who cannot type ends happily, and can leave the lesson for someone who can."""

from games.guess.core.engine.rights import Right
from games.guess.core.store.rights import set_right
from tests.support.grown_ups import PIN, give_pin

WAITING = "A lesson is waiting for someone who can type"
CANNOT_TYPE = "Teach me", "I can’t type yet"


def test_a_miss_can_end_as_a_win(kitchen):
    assert kitchen.play("pets", "Yes", "No", *CANNOT_TYPE).prompt == "You win! That was a hard one."
    assert kitchen.click("Play again").prompt == "Can it fly?"
    assert WAITING not in kitchen.open("/").text()


def test_a_left_lesson_waits_until_it_is_taught_with_the_childs_answers(kitchen, sofa):
    kitchen.play("pets", "Yes", "No", *CANNOT_TYPE, "Ask a grown-up")
    assert not kitchen.can("Ask a grown-up")
    assert WAITING in kitchen.open("/").text()
    sofa.open("/").click(WAITING).name_it("bat")
    sofa.click("Next", question="Is it furry?", answer="yes").click("Remember it")
    assert WAITING not in kitchen.open("/").text() + sofa.open("/").text()
    assert kitchen.play("pets", "Yes", "Yes").prompt == "Is it a bat?"


def test_the_child_can_take_it_back(kitchen, sofa):
    kitchen.play("pets", "Yes", "No", *CANNOT_TYPE, "Ask a grown-up").open("/").click("No thanks")
    assert WAITING not in sofa.open("/").text()


def test_in_a_play_only_tree_it_waits_on_locked_devices_and_takes_one_pin(family, kitchen, sofa):
    kitchen.play("pets", "Yes", "No", *CANNOT_TYPE, "Ask a grown-up")
    give_pin(family)
    set_right(family.db, Right.PLAY, "pets")
    assert "A lesson is waiting for a grown-up" in kitchen.open("/").text()
    sofa.open("/").click("waiting for a grown-up").click("Unlock", pin=PIN).name_it("bat")
    sofa.click("Next", question="Is it furry?", answer="yes").click("Remember it")
    assert kitchen.play("pets", "Yes", "Yes").prompt == "Is it a bat?"

"""After a lesson, up to three more questions about the new thing."""

import pytest

from games.guess.engine.table import grow
from games.guess.engine.tree import NO, YES, Question, Thing
from tests.support.guess import GuessPlayer, plant, stored

# Sixteen things that four questions tell apart, and six more questions that the tree never asks.
QUESTIONS = [Question(f"Has it mark {column}?", column=column) for column in range(10)]
ROWS = [bytes(YES if (n * 65) >> bit & 1 else NO for bit in range(10)) for n in range(16)]


@pytest.fixture
def marks(sqlite_family):
    things = [Thing(f"a shape {number}", table=row) for number, row in enumerate(ROWS)]
    return plant(sqlite_family, grow("Marks", things, QUESTIONS))


@pytest.fixture
def taught(sqlite_family, marks):
    tab = sqlite_family.browser(GuessPlayer).play(marks)
    while not tab.can("Teach me"):
        tab.click("No")
    return tab.teach("a blob", "Is it wobbly?")


def votes_for_the_blob(family):
    tree = stored(family, "marks")
    return {
        tree.questions[question].text: votes.yes > votes.no
        for (thing, question), votes in tree.evidence.items()
        if tree.things[thing].name == "a blob"
    }


def test_three_questions_are_asked_and_their_answers_kept(sqlite_family, taught):
    assert taught.text("h1") == "Thank you! Now I know a blob."
    expected, asked = votes_for_the_blob(sqlite_family), []
    for label in ("Yes", "Not sure", "No"):
        asked.append(taught.prompt)
        taught.click(label)
    assert taught.prompt == "Thank you! Now I know a blob."
    assert len({*asked} - expected.keys()) == 3
    assert votes_for_the_blob(sqlite_family) == {**expected, asked[0]: True, asked[2]: False}


def test_they_can_be_skipped(sqlite_family, taught):
    before = votes_for_the_blob(sqlite_family)
    assert taught.click("Skip").prompt == "Thank you! Now I know a blob."
    assert votes_for_the_blob(sqlite_family) == before


def test_they_end_if_the_thing_is_forgotten_meanwhile(sqlite_family, taught):
    sqlite_family.browser(GuessPlayer).visit("marks", "blob").click("Forget")
    assert taught.click("Yes").prompt == "Thank you for playing!"


def test_the_terminal_asks_them_too(sqlite_family, marks):
    tab, noes = sqlite_family.browser(GuessPlayer).play(marks), 0
    while not tab.can("Teach me"):
        tab.click("No")
        noes += 1
    lines = [*["no"] * noes, "teach me", "a blob", "Is it wobbly", "y", "y", "y", "skip", "quit"]
    output = sqlite_family.run("guess", marks, typed="\n".join(lines) + "\n").output
    assert output.count("(yes, no, not sure, skip)") == 2
    assert sum(votes_for_the_blob(sqlite_family).values()) == 1

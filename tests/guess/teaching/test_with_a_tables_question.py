"""A lesson's question parts its two things, whether it is a table's at first or becomes one."""

import pytest

from games.guess.core.store import history
from games.guess.core.store.knowledge import recall
from games.guess.tidying.store import merge_questions
from tests.support.guess import GuessPlayer, plant, stored
from tests.support.guesser import from_table

Q2 = 2


@pytest.fixture
def teach_a_fox(family):
    """Its rival is a dog, of which the table does not know Q2."""
    plant(family, from_table({"a cat": "yn", "a dog": "n."}))
    tab = family.browser(GuessPlayer).play("table", "No", "No")
    return lambda question, answer: tab.teach("fox", question, answer)


def answers_to_q2(family):
    belief = recall(family.db, "table").belief
    return {thing.name: belief.answers(id).get(Q2) for id, thing in belief.things.items()}


def test_its_answers_go_when_it_is_put_back_and_come_with_it_again(family, teach_a_fox):
    teach_a_fox("Q2?", "yes")
    parted = {"a cat": False, "a dog": False, "a fox": True}
    assert answers_to_q2(family) == parted
    line = history.history(family.db, "table").lines[0].number
    line = history.put_back(family.db, "table", None, line)
    assert answers_to_q2(family) == {"a cat": False, "a dog": None}
    history.put_back(family.db, "table", None, line)
    assert answers_to_q2(family) == parted


def test_its_answers_outlast_a_merge_into_the_tables_question(family, teach_a_fox):
    teach_a_fox("Is it tame?", "no")
    tame = max(stored(family, "table").questions)
    history.make(family.db, "table", None, lambda it: merge_questions(it, tame, Q2))
    assert answers_to_q2(family) == {"a cat": False, "a dog": True, "a fox": False}

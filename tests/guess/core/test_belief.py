"""One chance of Yes for each thing and question, however it is read."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.kinds import Kinds
from games.guess.core.engine.tree import Thing, Votes
from games.guess.core.store import history
from games.guess.core.store.editor import editing
from games.guess.core.store.knowledge import recall
from games.guess.tidying.store import correct
from tests.support.guess import plant, ways
from tests.support.guesser import from_table, taught

ANT, BEE, CAT = 1, 2, 3
INSECTS = from_table({"ant": "yn.", "bee": "yyn", "cat": "nny"})


def random_shape(random, size):
    """Things and questions repeat."""
    yes = random.randrange(1, size) if size > 1 else 0
    if not yes:
        return random.randrange(1, 50)
    return random.randrange(1, 80), random_shape(random, yes), random_shape(random, size - yes)


@pytest.mark.parametrize(
    ("question", "votes", "answer"),
    [
        (1, Votes(0, 0), True),
        (1, Votes(0, 3), True),
        (1, Votes(0, 8), None),
        (1, Votes(0, 30), False),
        (3, Votes(0, 0), None),
        (3, Votes(1, 0), None),
        (3, Votes(2, 0), True),
    ],
)
def test_it_believes_the_table_until_enough_rounds_say_otherwise(question, votes, answer):
    belief = Belief(replace(INSECTS, evidence={(ANT, question): votes}))
    assert belief.answers(ANT).get(question) is answer


def test_a_tree_with_no_table_believes_the_ways_to_each_thing():
    tree = taught(random_shape(Random(1), 200))
    belief, said = Belief(tree), {thing: set() for thing in tree.things}
    for thing, way in ways(tree):
        said[thing].update(way)
    for thing, answers in said.items():
        assert belief.answers(thing) == {q: a for q, a in answers if (q, not a) not in answers}


@pytest.mark.parametrize("tree", [INSECTS, taught(random_shape(Random(2), 100))])
def test_reading_by_thing_and_by_question_agree(tree):
    random = Random(1)
    pairs = [(random.choice([*tree.things]), random.choice([*tree.questions])) for _ in range(40)]
    evidence = {pair: Votes(random.randrange(9), random.randrange(9)) for pair in pairs}
    belief = Belief(replace(tree, evidence=evidence))
    rows, columns = map(belief.row, belief.things), map(belief.column, belief.questions)
    assert np.array_equal(np.stack([*rows]), np.stack([*columns], axis=1))


def test_the_layout_agrees_with_a_plain_walk():
    tree = taught(random_shape(Random(1), 200))
    layout = Belief(tree).layout
    leaves = map(layout.node, layout.ids)
    found = [(leaf.thing, [(f.question, a) for f, a in layout.way_to(leaf)]) for leaf in leaves]
    assert sorted(found) == sorted(ways(tree))


def test_kinds_that_go_round_in_a_loop_or_lead_nowhere_count_for_nothing():
    things = {1: Thing("a", kind_of=2), 2: Thing("b", kind_of=1), 3: Thing("c", kind_of=9)}
    assert Kinds(things).chains == {}


def kept_belief(db, slug):
    return recall(db, slug).belief


def test_it_is_read_again_only_when_the_tree_has_changed(family):
    slug, other_worker = plant(family, INSECTS), family.another_app().extensions["database"]
    assert kept_belief(family.db, slug) is kept_belief(family.db, slug)
    history.make(other_worker, slug, None, lambda it: correct(it, ANT, 1, False))
    assert kept_belief(family.db, slug).answers(ANT)[1] is False


def test_a_change_that_fails_leaves_nothing_believed(family):
    slug = plant(family, INSECTS)

    def change_and_fail():
        with editing(family.db, slug) as editor:
            editor.record(None, correct(editor, ANT, 1, False))
            editor.finish()
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        change_and_fail()
    assert kept_belief(family.db, slug).answers(ANT)[1] is True

"""Changes to a tree that was grown from a table change the table too, and are put back whole."""

import pytest

from games.guess.core.engine.tree import NO, YES, Question, Thing, Tree
from games.guess.core.store import history
from games.guess.core.store.knowledge import recall
from games.guess.tidying import store as edits
from tests.support.guess import contents, plant, stored

OWL, CAT, FISH = 1, 2, 3
FLY, FUR, HOOT = 1, 2, 3
ZOO = Tree(
    "Zoo",
    {
        OWL: Thing("an owl", "🦉", 2, ("an owlet",), 3, "owl", bytes([YES, NO, YES])),
        CAT: Thing("a cat", table=bytes([NO, YES])),
        FISH: Thing("a fish", table=bytes([NO, NO])),
    },
    {
        column + 1: Question(text, "✨", column, 3, 5, 1, f"q{column}")
        for column, text in enumerate(["Can it fly?", "Is it furry?", "Does it hoot?"])
    },
)


@pytest.mark.parametrize(
    ("edit", "values", "thing", "answers"),
    [
        (edits.correct, (OWL, FUR, True), OWL, {FLY: True, FUR: True, HOOT: True}),
        (edits.merge_things, (OWL, CAT), CAT, {FLY: False, FUR: True, HOOT: True}),
        (edits.forget, (OWL,), OWL, {}),
        (edits.merge_questions, (HOOT, FUR), OWL, {FLY: True, FUR: False}),
        (edits.merge_questions, (FUR, HOOT), CAT, {FLY: False, HOOT: True}),
    ],
)
def test_a_change_reaches_the_table_and_is_put_back(family, edit, values, thing, answers):
    slug = plant(family, ZOO)

    line = history.make(family.db, slug, None, lambda it: edit(it, *values))
    assert recall(family.db, slug).belief.answers(thing) == answers

    history.put_back(family.db, slug, None, line)
    assert contents(stored(family, slug)) == contents(ZOO)
    assert not stored(family, slug).corrections


def test_a_kind_is_put_back_though_its_old_one_was_forgotten(family):
    slug = plant(family, ZOO)
    history.make(family.db, slug, None, lambda it: edits.set_kind(it, thing=CAT, was=None, of=OWL))
    history.make(family.db, slug, None, lambda it: edits.forget(it, thing=OWL))
    line = history.make(
        family.db, slug, None, lambda it: edits.set_kind(it, thing=CAT, was=OWL, of=FISH)
    )
    history.put_back(family.db, slug, None, line)
    assert stored(family, slug).things[CAT].kind_of == OWL

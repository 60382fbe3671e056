import random
from dataclasses import replace

import pytest

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.subjects import by_name
from games.guess.core.engine.tree import BY_NAME, Tree
from games.guess.files.engine.branches import with_nodes
from games.guess.files.engine.checks import check_whole
from games.guess.playing.engine.growing import grow
from tests.support.guess import ways
from tests.support.guesser import from_table


def build(**rows):
    return from_table(rows)


def picture(tree):
    """Return a name, or a question and what is under each of its answers."""
    nodes = grow(Belief(tree))

    def below(node):
        if node.thing:
            return tree.things[node.thing].name
        asked = tree.questions.get(node.question) or by_name(tree, [node.question - BY_NAME])
        return asked.text, {it.branch: below(it) for it in nodes if it.parent == node.id}

    return below(nodes[0])


def test_the_question_that_halves_the_things_comes_first():
    assert picture(build(ant="yyn", bee="nyn", cat="nny", dog="nnn")) == (
        "Q2?",
        {True: ("Q1?", {True: "ant", False: "bee"}), False: ("Q3?", {True: "cat", False: "dog"})},
    )


def test_a_question_that_every_thing_answers_beats_one_with_an_unknown():
    assert picture(build(ant="yyn", bee=".yy", cat="nny"))[0] == "Q2?"


def test_a_thing_whose_answer_is_unknown_is_under_not_sure():
    sides = {True: "poodle", None: "dog", False: "pug"}

    assert picture(build(dog=".", poodle="y", pug="n")) == ("Q1?", sides)


def test_things_that_look_alike_are_told_apart_by_name():
    others = "Is it lynx rather than something else?", {True: "lynx", False: "puma"}

    assert picture(build(cat="y", lynx="y", puma="y")) == (
        "Is it cat rather than something else?",
        {True: "cat", False: others},
    )


@pytest.mark.parametrize("unknowns", [0, 1, 3, 12])
def test_a_saved_tree_has_one_leaf_for_each_thing_and_under_no_false_answer(unknowns):
    chance, letters = random.Random(unknowns), "yyynnn" + "." * unknowns
    table = from_table({f"t{number:03}": chance.choices(letters, k=14) for number in range(120)})

    tree, belief = with_nodes(table), Belief(table)

    check_whole(tree)
    assert len(tree.nodes) == 2 * len(table.things) - 1
    for thing, way in ways(tree):
        assert all(belief.answers(thing).get(question, said) == said for question, said in way)


def test_a_table_with_no_rows_gives_an_empty_tree():
    assert not grow(Belief(Tree("Test")))


def test_a_clear_question_comes_before_an_equal_one_that_people_dispute():
    tree = build(ant="yy", bee="nn")
    questions = {id: it._replace(clarity=2 * id - 1) for id, it in tree.questions.items()}

    assert picture(replace(tree, questions=questions))[0] == "Q2?"


def test_a_famous_thing_is_reached_sooner():
    tree = build(ant="yynn", bee="ynyn", cat="nnnn", dog="nyny")
    famous = replace(tree, things={**tree.things, 4: tree.things[4]._replace(fame=3)})

    assert picture(tree)[1][True] != "dog"
    assert picture(famous)[1][True] == "dog"

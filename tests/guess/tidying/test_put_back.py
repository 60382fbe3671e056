"""Put back files nothing under an answer that nobody gave, and is quick however many leaves."""

import pytest
from sqlalchemy import event

from games.guess.core.engine.tree import Node, Question, Thing, Tree, Votes
from games.guess.core.store import history
from games.guess.playing.engine.round import Round
from games.guess.playing.engine.turns import Step
from games.guess.teaching.engine.steps import Typed
from games.guess.teaching.store import learning as teaching
from games.guess.tidying import store as edits
from tests.support.guess import contents, plant, stored, ways
from tests.support.teacher import Teacher, World
from tests.support.tree_files import outline


@pytest.fixture
def relatives(family):
    teacher = Teacher(family, "Dad")
    teacher.teach("Uncle Bob", "Has he a beard?", True)
    return teacher


def test_neither_uncle_bob_nor_grandpa_is_given_an_answer(relatives):
    line = relatives.forget("Uncle Bob")
    relatives.teach("Grandpa", "Does he wear glasses?", True)
    relatives.put_back(line)
    assert outline(relatives.tree) == (
        "Is it Uncle Bob rather than something else?",
        "Uncle Bob",
        ("Does he wear glasses?", "Grandpa", "Dad"),
    )
    relatives.make(edits.rename, relatives.id_of("Uncle Bob"), "Uncle Bob", "Bob", "")
    assert outline(relatives.tree)[0] == "Is it Bob rather than something else?"


def test_its_own_question_comes_back_when_the_lesson_in_its_way_is_put_back(relatives):
    line = relatives.forget("Uncle Bob")
    relatives.teach("Grandpa", "Does he wear glasses?", True)
    lesson = history.history(relatives.db, relatives.slug).lines[0].number
    relatives.put_back(line)

    undone = relatives.put_back(lesson)
    assert outline(relatives.tree) == ("Has he a beard?", "Uncle Bob", "Dad")

    relatives.put_back(undone)
    assert outline(relatives.tree)[:2] == ("Is it Grandpa rather than something else?", "Grandpa")


def test_putting_a_lesson_back_keeps_another_way_that_was_taught_since(relatives):
    lesson = history.history(relatives.db, relatives.slug).lines[0].number
    dad, bob, tree = relatives.id_of("Dad"), relatives.id_of("Uncle Bob"), relatives.tree
    root = next(node for node in tree.nodes if node.parent is None)
    round = Round().then(Step(root.id, root.question, False))
    typed = Typed(thing=bob, question="Is he tall?", answer=True, rival=dad)
    teaching.teach(relatives.db, relatives.slug, None, round, typed)
    relatives.put_back(lesson)
    assert outline(relatives.tree) == ("Is he tall?", "Uncle Bob", "Dad")


def test_two_neighbours_come_back_in_either_order(relatives):
    relatives.teach("Mum", "Is she a woman?", True)
    before = relatives.tree
    for line in [relatives.forget("Mum"), relatives.forget("Dad")]:
        relatives.put_back(line)
    assert contents(relatives.tree) == contents(before)


def test_a_lesson_beside_a_merged_thing_says_nothing_about_the_lost_one(relatives):
    relatives.teach("Mum", "Is she a woman?", True)
    bob, mum = relatives.id_of("Uncle Bob"), relatives.id_of("Mum")
    line = relatives.make(edits.merge_things, bob, mum)
    relatives.teach("Grandpa", "Does he wear glasses?", True, lambda _question: True)
    relatives.put_back(line)
    tree = relatives.tree
    asked = [tree.questions[q].text for thing, way in ways(tree) if thing == bob for q, _ in way]
    assert asked == ["Has he a beard?", "Is it Uncle Bob rather than something else?"]


@pytest.mark.parametrize("loser", ["Dad", "Uncle Bob"])
def test_a_merge_is_put_back_with_its_old_way_when_one_of_the_two_ways_has_gone(relatives, loser):
    relatives.teach("Mum", "Is she a woman?", True)
    bob, dad, lost = map(relatives.id_of, ("Uncle Bob", "Dad", loser))
    leaf = next(node.id for node in relatives.tree.nodes if node.thing == lost)
    line = relatives.make(edits.merge_things, bob, dad)
    relatives.make(edits.cut, leaf)
    relatives.put_back(line)
    tree = relatives.tree
    assert outline(tree) == ("Has he a beard?", "Uncle Bob", ("Is she a woman?", "Mum", "Dad"))


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 50))]
)
def test_true_answers_find_everything_after_any_lessons_forgets_and_put_backs(sqlite_family, seed):
    world, teacher, lines = World(seed), Teacher(sqlite_family, "T00"), []
    for number in range(1, 40):
        names = [thing.name for thing in teacher.tree.things.values()]
        action = world.random.choice(["teach", "teach", "forget", "forget", "put back", "put back"])
        if action == "forget" and len(names) > 1:
            lines.append(teacher.forget(world.random.choice(names)))
        elif action == "put back" and lines:
            teacher.put_back(lines.pop(world.random.randrange(len(lines))))
        else:
            name, question = f"T{number:02}", f"Has it feature {number}?"
            said = world.answer(name, question)
            rival = teacher.teach(name, question, said, lambda q, name=name: world.answer(name, q))
            world.facts[rival, question] = not said
        tree = teacher.tree
        assert [t.name for t in tree.things.values() if not world.finds(tree, t.name)] == []


def comb(leaves):
    """A chain of forks, with a weed on the Yes side of each and a rose at the end."""
    nodes = [Node(2 * leaves + 1, 2 * leaves - 1, False, None, 2)]
    for number in range(1, leaves + 1):
        fork = 2 * number - 1
        above = (fork - 2, False) if number > 1 else (None, None)
        nodes += Node(fork, *above, number, None), Node(fork + 1, fork, True, None, 1)
    questions = {number: Question(f"Is it sign {number}?") for number in range(1, leaves + 1)}
    votes = {(1, question): Votes(2, 1) for question in questions}
    return Tree(f"Comb {leaves}", {1: Thing("a weed"), 2: Thing("a rose")}, questions, nodes, votes)


@pytest.mark.parametrize(
    "change", [lambda it: edits.forget(it, 1), lambda it: edits.merge_things(it, 1, 2)]
)
def test_a_thousand_leaves_go_and_come_back_in_a_few_statements(family, change):
    slug, statements = plant(family, comb(1000)), []
    event.listen(
        family.db.engine, "before_cursor_execute", lambda *call: statements.append(call[2])
    )

    line = history.make(family.db, slug, None, change)
    assert len(statements) < 50
    assert outline(stored(family, slug)) == "a rose"

    statements.clear()
    history.put_back(family.db, slug, None, line)
    assert len(statements) < 50
    assert contents(stored(family, slug)) == contents(comb(1000))


def test_a_thing_with_many_leaves_is_asked_for_by_name_just_once(sqlite_family):
    teacher = Teacher(sqlite_family, "a seed")
    teacher.slug = plant(sqlite_family, comb(100))
    line = teacher.forget("a weed")
    teacher.teach("a tulip", "Is it Dutch?", True)
    teacher.teach("a daisy", "Is it small?", True)
    teacher.put_back(line)
    assert len(ways(teacher.tree)) == 4


@pytest.mark.parametrize("text", ["Vole-t-il\u00a0?", "IS IT BIG", "?"])
def test_a_reworded_question_comes_back_letter_for_letter(sqlite_family, text):
    tree = comb(1)
    tree.questions[1] = Question(text)
    slug = plant(sqlite_family, tree)

    line = history.make(
        sqlite_family.db, slug, None, lambda it: edits.reword(it, 1, text, "Is it wild?")
    )
    history.put_back(sqlite_family.db, slug, None, line)
    assert stored(sqlite_family, slug).questions[1].text == text

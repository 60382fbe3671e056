"""After an erasure, true answers still find everything else, and other changes still go back."""

import pytest

from games.guess.core.store import history
from tests.support.erasing import erase, tables_holding
from tests.support.teacher import Teacher, World


def teach(world, teacher, number):
    name, question = f"T{number:02}", f"Has it feature {number}?"
    said = world.answer(name, question)
    rival = teacher.teach(name, question, said, lambda asked: world.answer(name, asked))
    world.facts[rival, question] = not said


def lost(world, teacher):
    tree = teacher.tree
    return [thing.name for thing in tree.things.values() if not world.finds(tree, thing.name)]


def test_the_first_question_of_a_big_tree_can_go(family):
    world, teacher = World(1), Teacher(family, "T00")
    for number in range(1, 26):
        teach(world, teacher, number)
    erase(family, teacher.slug, name="T01")
    assert tables_holding(family, "T01", "feature 1?") == set()
    assert len(teacher.tree.things) == 25
    assert lost(world, teacher) == []
    assert sum(each.text.startswith("Is it T") for each in teacher.tree.questions.values()) > 1
    lines = history.history(family.db, teacher.slug).lines
    for line in [line for line in lines if line.can_be_put_back][:-1]:
        teacher.put_back(line.number)
        assert lost(world, teacher) == []
    assert len(teacher.tree.things) == 1


@pytest.mark.parametrize("seed", range(36))
@pytest.mark.slow
def test_any_mix_of_lessons_forgets_put_backs_and_erasures(small_family, seed):
    world, teacher, forgotten = World(seed), Teacher(small_family, "T00"), {}
    choose, erased = world.random.choice, []
    for number in range(1, 45):
        names = [thing.name for thing in teacher.tree.things.values()]
        action = choose(["teach"] * 4 + ["forget", "forget", "put back", "erase"])
        if action == "forget" and len(names) > 1:
            name = choose(names)
            forgotten[name] = teacher.forget(name)
        elif action == "put back" and forgotten:
            teacher.put_back(forgotten.pop(choose(list(forgotten))))
        elif action == "erase" and len(names) > 1:
            erase(small_family, teacher.slug, name=(name := choose([*names, *forgotten])))
            forgotten.pop(name, None)
            erased += name, f"feature {int(name[1:])}?"
        else:
            teach(world, teacher, number)
        assert lost(world, teacher) == []
    for line in forgotten.values():
        teacher.put_back(line)
        assert lost(world, teacher) == []
    assert tables_holding(small_family, *erased) <= {"tree"}  # It is named after its first thing.

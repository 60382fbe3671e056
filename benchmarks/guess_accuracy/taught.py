"""Simulated families, who teach a tree from nothing and then play it carelessly."""

from collections.abc import Iterator, Mapping
from random import Random
from statistics import fmean

from benchmarks.guess_accuracy.rounds import SEED, Outcome, Player, play
from games.guess.core.engine.belief import Belief
from games.guess.core.engine.tree import Node, Question, Thing, Tree

THINGS = 150
WRONG = 0.1
IDEAS = 3

Truth = Mapping[int, Mapping[int, bool]]  # By thing, then question.


def careless_rounds(table: Belief, families: int) -> Iterator[Outcome]:
    """Each family has its own opinion on the table's blanks, and thinks of every thing once."""
    random = Random(SEED)
    everyday = [thing for thing in table.things if not table.kinds.above(thing)]

    def careless(answers: Mapping[int, bool]) -> Player:
        return lambda question: answers[question] != (random.random() < WRONG)

    for _ in range(families):
        truth = {
            thing: {q: random.random() < 0.5 for q in table.questions} | table.answers(thing)
            for thing in random.sample(everyday, THINGS)
        }
        belief = Belief(_taught_tree(truth, random))
        yield from (play(belief, [thing], careless(truth[thing]), 20) for thing in truth)


def _taught_tree(truth: Truth, random: Random) -> Tree:
    """For each lesson the family picks the broadest of a few questions that would do."""
    first, *others = truth
    narrowness = {q: abs(fmean(truth[t][q] for t in truth) - 0.5) for q in truth[first]}
    below: dict[tuple[int | None, bool | None], Node] = {}
    below[None, None] = Node(0, None, None, None, first)
    for thing in others:
        node = below[None, None]
        while node.question is not None:
            node = below[node.id, truth[thing][node.question]]
        assert node.thing is not None
        telling = [q for q in narrowness if truth[thing][q] != truth[node.thing][q]]
        question = min(random.choices(telling, k=IDEAS), key=narrowness.__getitem__)
        below[node.parent, node.branch] = node._replace(question=question, thing=None)
        for leaf in thing, node.thing:
            answer = truth[leaf][question]
            below[node.id, answer] = Node(len(below), node.id, answer, None, leaf)
    things, questions = (
        dict.fromkeys(sorted(truth), Thing("")),
        dict.fromkeys(narrowness, Question("")),
    )
    return Tree("Taught", things, questions, [*below.values()])

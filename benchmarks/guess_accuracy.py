"""How often Guess finds the thing when answers go wrong, beside the classic walk."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import repeat
from math import log2
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks.report import Table, at_least, at_most
from games.guess.engine.draft import ROOT, Slot
from games.guess.engine.guesser import (
    TURN_BUDGET,
    Ask,
    Asked,
    Guess,
    Knowledge,
    Rejected,
    Turn,
    unsure_branch,
)
from games.guess.engine.starters import starter_trees
from games.guess.engine.tree import Node, Tree

SEED = 2026
FAMILIES = 24
BARE_LEAVES = 150

Truth = Mapping[int, Mapping[int, bool]]  # By thing, then question.


class Habit(NamedTuple):
    name: str
    wrong: float  # Of the answers that are Yes or No.
    unsure: float
    starter_target: float
    bare_target: float


HABITS = [
    Habit("Truthful", 0, 0, 100, 100),
    Habit("5% of answers wrong", 0.05, 0, 95, 82),
    Habit("10% wrong", 0.1, 0, 88, 65),
    Habit("10% not sure, and 10% of the rest wrong", 0.1, 0.1, 83, 60),
    Habit("10% not sure, 10% wrong, 80% right", 0.1 / 0.9, 0.1, 83, 60),
]


@dataclass(frozen=True)
class Player:
    thing: int
    truth: Mapping[int, bool]
    habit: Habit
    random: Random

    def answer(self, question: int) -> bool | None:
        if self.random.random() < self.habit.unsure:
            return None
        return self.truth[question] != (self.random.random() < self.habit.wrong)


class Game:
    """One tree, with both ways to play it."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.knowledge = Knowledge(tree)
        self._below = {(node.parent, node.branch): node for node in tree.nodes}

    def classic(self, player: Player) -> bool:
        """Walk to one leaf, tossing a coin on Not sure, and say whether it was the thing."""
        node, turns = self._below[ROOT], 1
        while node.question is not None:
            answer = player.answer(node.question)
            node = self._below[node.id, player.random.random() < 0.5 if answer is None else answer]
            turns += 1
        return node.thing == player.thing and turns <= TURN_BUDGET

    def forgiving(self, player: Player) -> int | None:
        """Return the turn on which the thing was found, or None if twenty were not enough."""
        turns: list[Turn] = []
        move: Ask | Guess | None = self._first_pass(player, turns)
        while move and len(turns) < TURN_BUDGET:
            if isinstance(move, Ask):
                turns.append(Asked(move.question, player.answer(move.question)))
            elif move.thing == player.thing:
                return len(turns) + 1
            else:
                turns.append(Rejected(move.thing))
            move = self.knowledge.next_turn(turns)
        return None

    def _first_pass(self, player: Player, turns: list[Turn]) -> Guess:
        """Walk as the store does, without its database. A test holds the two to the same games."""
        node = self._below[ROOT]
        while node.question is not None:
            answer = player.answer(node.question)
            turns.append(Asked(node.question, answer))
            yes, no = self._below[node.id, True], self._below[node.id, False]
            if answer is None:
                answer = unsure_branch(
                    yes_is_leaf=yes.question is None, no_is_leaf=no.question is None
                )
            node = yes if answer else no
        assert node.thing is not None
        return Guess(node.thing)


def opinions(table: Tree, random: Random) -> Truth:
    """Return one family's idea of the truth: the table, with a coin tossed for each blank."""

    def opinion(thing: int, question: int) -> bool:
        votes = table.evidence.get((thing, question))
        return votes.yes > votes.no if votes else random.random() < 0.5

    return {t: {q: opinion(t, q) for q in table.questions} for t in table.things}


def taught_tree(table: Tree, truth: Truth, random: Random, *, ideas: int) -> Tree:
    """Return the tree of a family that teaches things one at a time, and keeps no votes.

    For each lesson it thinks of a few questions that would do, and picks the broadest.
    """
    first, *others = things = random.sample(sorted(table.things), BARE_LEAVES)
    narrowness = {q: abs(fmean(truth[t][q] for t in truth) - 0.5) for q in table.questions}
    below: dict[Slot, Node] = {ROOT: Node(0, *ROOT, None, first)}
    for thing in others:
        node = below[ROOT]
        while node.question is not None:
            node = below[node.id, truth[thing][node.question]]
        assert node.thing is not None
        telling = [q for q in table.questions if truth[thing][q] != truth[node.thing][q]]
        question = min(random.choices(telling, k=ideas), key=narrowness.__getitem__)
        below[node.parent, node.branch] = node._replace(question=question, thing=None)
        for leaf in thing, node.thing:
            answer = truth[leaf][question]
            below[node.id, answer] = Node(len(below), node.id, answer, None, leaf)
    return Tree("Taught", {t: table.things[t] for t in things}, table.questions, [*below.values()])


class Score(NamedTuple):
    classic: float  # Percentages found.
    forgiving: float
    mean_turns: float


def score(families: Iterable[tuple[Game, Truth]], habit: Habit, random: Random) -> Score:
    """Have each family think of every thing in its tree once."""
    players = [
        (game, Player(thing, truth[thing], habit, random))
        for game, truth in families
        for thing in game.tree.things
    ]
    walks = [game.classic(player) for game, player in players]
    turns = [game.forgiving(player) for game, player in players]
    return Score(100 * fmean(walks), 100 * fmean(map(bool, turns)), fmean(filter(None, turns)))


def run() -> list[Table]:
    random = Random(SEED)
    animals = starter_trees()[0]
    truths = [opinions(animals, random) for _ in range(FAMILIES)]

    def taught(ideas: int) -> list[tuple[Game, Truth]]:
        return [(Game(taught_tree(animals, truth, random, ideas=ideas)), truth) for truth in truths]

    starter, bare, hasty = list(zip(repeat(Game(animals)), truths)), taught(3), taught(1)[:10]
    most_turns = log2(len(animals.things)) + 1.7
    rows = []
    for habit in HABITS:
        for name, families, target in (
            ("Starter animals", starter, habit.starter_target),
            ("Bare", bare, habit.bare_target),
            ("Bare and hasty", hasty, None),
        ):
            classic, forgiving, turns = score(families, habit, random)
            found = at_least(forgiving, target, "%") if target else f"{forgiving:.3g}%"
            is_timed = families is starter and not habit.wrong
            length = at_most(turns, most_turns, "") if is_timed else f"{turns:.3g}"
            rows.append([habit.name, name, f"{classic:.3g}%", found, length])
    method = (
        f"Found within twenty turns, guesses included. {FAMILIES} seeded families think of every "
        f"thing once. Each has its own opinion on the blanks in the table of {len(animals.things)} "
        "animals. A player may be not sure, or else answer wrongly, but always knows a right "
        f"guess. A bare tree is {BARE_LEAVES} of the animals taught in random order, with its "
        "paths as its only evidence. Each lesson uses the broadest of three of the table's "
        "questions that would do, or in ten hasty trees the first. The classic walk tosses a coin "
        "on Not sure and guesses once. The last two players are two readings of one target, “10% "
        "wrong and 10% not sure”."
    )
    headings = ["Player", "Tree", "Classic walk", "Parlour", "Mean turns when found"]
    return [Table("Guess: forgiving wrong answers", method, headings, rows)]

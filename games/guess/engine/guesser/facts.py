"""What a tree's paths and votes say about its leaves, indexed in linear time and space.

Leaves are numbered from left to right, so each side of a fork is one range of numbers. A path of
any length therefore costs nothing to store.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from games.guess.engine.tree import Node, Tree

# A path was taught on purpose, so it outweighs a stray game or two.
PATH_VOTES = 3


class Fork(NamedTuple):
    """Leaves `start` to `middle` are on the Yes side, and `middle` to `stop` on the No side."""

    start: int
    middle: int
    stop: int


class Run(NamedTuple):
    """Neighbouring leaves with the same votes on a question."""

    start: int
    stop: int
    yes: int
    no: int


class Facts:
    def __init__(self, tree: Tree) -> None:
        self.leaves: list[Node] = []
        self.things: list[int] = []  # By leaf number.
        self.leaves_of: dict[int, list[int]] = {}
        self._nodes = {node.id: node for node in tree.nodes}
        self._forks: dict[int, list[Fork]] = {}
        self._number_leaves(tree)

        self._evidence = tree.evidence
        self._voted_things: dict[int, list[int]] = defaultdict(list)
        self._voted_questions: dict[int, list[int]] = defaultdict(list)
        for thing, question in tree.evidence:
            self._voted_things[question].append(thing)
            self._voted_questions[thing].append(question)
        self._table_rows = [
            thing
            for thing, questions in self._voted_questions.items()
            if 2 * len(questions) > len(tree.questions)
        ]
        self.table_columns = {
            question
            for question, things in self._voted_things.items()
            if 2 * len(things) > len(tree.things)
        }

    def _number_leaves(self, tree: Tree) -> None:
        yes_child = {node.parent: node for node in tree.nodes if node.branch}
        no_child = {node.parent: node for node in tree.nodes if not node.branch}
        waiting = [node for node in tree.nodes if node.parent is None]
        start: dict[int, int] = {}
        forks: list[tuple[int, int]] = []
        while waiting:
            node = waiting.pop()
            start[node.id] = len(self.things)
            if node.question is not None:
                forks.append((node.id, node.question))
                waiting += no_child[node.id], yes_child[node.id]
            elif node.thing is not None:
                self.leaves_of.setdefault(node.thing, []).append(len(self.things))
                self.things.append(node.thing)
                self.leaves.append(node)

        stop: dict[int, int] = {}
        for fork, question in reversed(forks):
            no_side = no_child[fork].id
            middle = start[no_side]
            stop[fork] = stop.get(no_side, middle + 1)
            self._forks.setdefault(question, []).append(Fork(start[fork], middle, stop[fork]))

    def runs(self, question: int) -> list[Run]:
        """Return every leaf's votes on `question`, from left to right, without gaps."""
        spans = [Run(0, len(self.things), 0, 0)]
        for start, middle, stop in self._forks.get(question, ()):
            spans += Run(start, middle, PATH_VOTES, 0), Run(middle, stop, 0, PATH_VOTES)
        # A gap in a well-filled row means "people disagree", which is more than "nobody has said".
        for thing in {*self._voted_things.get(question, ()), *self._table_rows}:
            yes, no = self._evidence.get((thing, question), (1, 1))
            spans += (Run(leaf, leaf + 1, yes, no) for leaf in self.leaves_of.get(thing, ()))
        return list(_added_up(spans))

    def questions_about(self, leaf: int, *, nearest_forks: int) -> set[int]:
        """Return the table's questions, those with votes on the thing, and those on its way."""
        questions = self.table_columns.union(self._voted_questions.get(self.things[leaf], ()))
        node = self.leaves[leaf]
        for _ in range(nearest_forks):
            if node.parent is None:
                break
            node = self._nodes[node.parent]
            if node.question is not None:
                questions.add(node.question)
        return questions


def _added_up(spans: list[Run]) -> Iterator[Run]:
    """Turn overlapping spans into runs that do not overlap."""
    more_yes: dict[int, int] = defaultdict(int)
    more_no: dict[int, int] = defaultdict(int)
    for start, stop, yes, no in spans:
        more_yes[start] += yes
        more_yes[stop] -= yes
        more_no[start] += no
        more_no[stop] -= no
    yes = no = 0
    for start, stop in pairwise(sorted(more_yes)):
        yes += more_yes[start]
        no += more_no[start]
        yield Run(start, stop, yes, no)

"""The shape of a tree, in linear space however deep it is.

Leaves are numbered from Yes to No, so each side of a fork is one range of numbers.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Numbers: TypeAlias = NDArray[np.int64]
NOTHING = -1  # In place of None.


class Fork(NamedTuple):
    id: int
    question: int
    yes: slice  # Of the leaves.
    no: slice


class Leaf(NamedTuple):
    id: int
    thing: int


class Layout:
    def __init__(self, nodes: Iterable[Sequence[int | None]]) -> None:
        """Each node has the fields of a `Node`."""
        self._nodes = as_lines(nodes, 5)
        ids, parents, branches, questions, things = self._nodes
        everyone = np.arange(len(ids))
        (children,) = (parents != NOTHING).nonzero()
        self._below = np.stack([everyone, everyone])  # By answer. A leaf stands below itself.
        self._below[branches[children], ids.searchsorted(parents[children])] = children
        no, yes = self._below
        (forks,) = (questions != NOTHING).nonzero()
        (leaves,) = (things != NOTHING).nonzero()
        first, last = _ends(yes), _ends(no)
        following = everyone.copy()
        following[last[yes[forks]]] = first[no[forks]]
        number = len(leaves) - 1 - _steps_to_end(following)
        self._start, self._stop = number[first], number[last] + 1
        # By leaf number.
        self.ids, self.things = np.empty((2, len(leaves)), np.int64)
        self.ids[number[leaves]], self.things[number[leaves]] = ids[leaves], things[leaves]
        # By fork.
        self.questions = questions[forks]
        self.starts, self.stops = self._start[forks], self._stop[forks]
        self.middles = self._start[no[forks]]
        self.root = self.node(int(ids[parents.argmin()])) if len(ids) else None

    def node(self, id: int) -> Fork | Leaf | None:
        at = position(self._nodes[0], id)
        return None if at is None else self._node(at)

    def below(self, fork: Fork, answer: bool) -> Fork | Leaf:
        return self._node(self._below[int(answer), self._nodes[0].searchsorted(fork.id)])

    def above(self, node: Fork | Leaf) -> Fork | None:
        fork = self.node(self._nodes[1, self._nodes[0].searchsorted(node.id)])
        return fork if isinstance(fork, Fork) else None

    def way_to(self, node: Fork | Leaf, last: int | None = None) -> list[tuple[Fork, bool]]:
        """Return the forks above a node from the top down, each with the answer towards it."""
        way: list[tuple[Fork, bool]] = []
        while len(way) != last and (fork := self.above(node)):
            way.append((fork, self.below(fork, True).id == node.id))
            node = fork
        return way[::-1]

    def sides(self, amounts: NDArray[np.floating]) -> NDArray[np.float64]:
        """Add up an amount for each leaf, on the Yes side of every fork and on its No side."""
        before = np.concatenate([[0], amounts.cumsum()])
        return np.diff(before[[self.starts, self.middles, self.stops]], axis=0)

    def leaves_under(self, question: int) -> NDArray[np.bool]:
        """By leaf: whether Yes to the question is on its way, and whether No is."""
        forks = self.questions == question
        start, middle, stop = (
            np.bincount(ends[forks], minlength=len(self.ids) + 1)[:-1].cumsum()
            for ends in (self.starts, self.middles, self.stops)
        )
        return np.stack([start > middle, middle > stop])

    def _node(self, at: int) -> Fork | Leaf:
        id, _, _, question, thing = self._nodes[:, at].tolist()
        if question == NOTHING:
            return Leaf(id, thing)
        start, stop = int(self._start[at]), int(self._stop[at])
        middle = int(self._start[self._below[0, at]])
        return Fork(id, question, slice(start, middle), slice(middle, stop))


class Places:
    """Finds ids in a list that may be in any order."""

    def __init__(self, ids: Iterable[int]) -> None:
        self.ids: Numbers = np.fromiter(ids, np.int64)
        self._order = self.ids.argsort()
        self._sorted = self.ids[self._order]

    def of(self, ids: Numbers | Sequence[int]) -> Numbers:
        """All of them must be in the list."""
        return self._order[self._sorted.searchsorted(ids)]

    def get(self, id: int) -> int | None:
        at = position(self._sorted, id)
        return None if at is None else int(self._order[at])


def as_lines(rows: Iterable[Sequence[int | None]], fields: int) -> Numbers:
    """Return a line of numbers for each field, in order of the first."""
    values = (NOTHING if value is None else value for value in chain.from_iterable(rows))
    lines = np.fromiter(values, np.int64).reshape(-1, fields).T
    return np.asarray(lines.take(lines[0].argsort(kind="stable"), axis=1))


def position(ids: Numbers, id: int) -> int | None:
    """Return where `id` is among sorted `ids`."""
    at = int(ids.searchsorted(id))
    return at if at < len(ids) and ids[at] == id else None


def _ends(following: Numbers) -> Numbers:
    """Follow every chain to the item that points at itself, in jumps that double in length."""
    while not np.array_equal(further := following[following], following):
        following = further
    return following


def _steps_to_end(following: Numbers) -> Numbers:
    steps: Numbers = (following != np.arange(len(following))).astype(np.int64)
    while (more := steps[following]).any():
        steps += more
        following = following[following]
    return steps

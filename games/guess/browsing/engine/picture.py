"""Finding one's way among a tree's nodes, without recursion, since it may be any depth."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice

from games.guess.core.engine.tree import Node

_LEFT_TO_RIGHT = True, None, False
_MOST_STEPS = 30
_TURNS = (0b0110100110010110, 0b1001011001101001, 0b0011001100110000, 0b1100110011001111)


class Picture:
    def __init__(self, nodes: Sequence[Node]) -> None:
        self.nodes = {node.id: node for node in nodes}
        self._at = {(node.parent, node.branch): node for node in nodes}
        self.root = self._at.get((None, None))

    def children(self, fork: Node) -> list[Node]:
        """Yes is first, and Not sure is in the middle."""
        return [child for answer in _LEFT_TO_RIGHT if (child := self._at.get((fork.id, answer)))]

    def leaves_of(self, things: Collection[int]) -> list[Node]:
        return [node for node in self.nodes.values() if node.thing in things]

    def climb(self, node: Node) -> Iterator[tuple[Node, bool | None]]:
        """Yield each fork above a node, the nearest first, with the answer that leads to it."""
        while node.parent is not None:
            yield self.nodes[node.parent], node.branch
            node = self.nodes[node.parent]

    def levels(self, top: Node) -> Iterator[list[Node]]:
        level = [top]
        while level:
            yield level
            level = [child for node in level for child in self.children(node)]

    def leading_to(self, things: Collection[int]) -> set[int]:
        """Return the leaves of these things, and the forks not far above them."""
        leaves = self.leaves_of(things) if things else []
        forks = (fork for leaf in leaves for fork, _ in islice(self.climb(leaf), _MOST_STEPS))
        return {node.id for node in (*leaves, *forks)}

    def glimpses(self, fork: Node) -> Iterable[int]:
        """Walk to a few of its things. The bits of `_TURNS` say which way to go at each step."""
        for turns in _TURNS:
            node = fork
            for step in range(_MOST_STEPS):
                if node.thing:
                    yield node.thing
                    break
                node = self.children(node)[0 if turns >> step & 1 else -1]

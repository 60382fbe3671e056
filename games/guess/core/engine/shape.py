"""The nodes of a tree with no table, while they are being moved about."""

from collections.abc import Iterable, Iterator

from games.guess.core.engine.tree import Node


class Shape:
    def __init__(self, nodes: Iterable[Node]) -> None:
        self.nodes = {node.id: node for node in nodes}
        self._places = {(node.parent, node.branch): node.id for node in self.nodes.values()}

    @property
    def root(self) -> Node | None:
        return self.nodes[self._places[None, None]] if self.nodes else None

    def child(self, fork: int, answer: bool) -> Node:
        return self.nodes[self._places[fork, answer]]

    def sibling(self, node: Node) -> Node | None:
        return None if node.parent is None else self.child(node.parent, not node.branch)

    def leaves_below(self, top: Node) -> Iterator[int]:
        waiting = [top]
        while waiting:
            if (node := waiting.pop()).question is None:
                yield node.id
            else:
                waiting += self.child(node.id, True), self.child(node.id, False)

    def put(self, node: Node) -> None:
        self.nodes[node.id] = node
        self._places[node.parent, node.branch] = node.id

    def graft(self, beside: Node, fork: int, question: int, answer: bool, leaf: Node) -> None:
        """Put a fork where `beside` is, with `leaf` on the side of `answer`."""
        self.put(Node(fork, beside.parent, beside.branch, question, None))
        self.put(beside._replace(parent=fork, branch=not answer))
        self.put(leaf._replace(parent=fork, branch=answer))

    def prune(self, leaf: int) -> None:
        """Take away a leaf and the fork above it. The sibling moves up."""
        node = self.nodes.pop(leaf)
        if node.parent is not None and (sibling := self.sibling(node)):
            fork = self.nodes.pop(node.parent)
            self.put(sibling._replace(parent=fork.parent, branch=fork.branch))

    def swap(self, fork: int) -> None:
        if fork in self.nodes:
            for child in self.child(fork, True), self.child(fork, False):
                self.put(child._replace(branch=not child.branch))

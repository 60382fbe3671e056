"""Breadth-first search that keeps its working, for boards small enough to show."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from games.knight.engine.board import Board
from games.knight.engine.notation import Square


@dataclass(frozen=True)
class Search:
    """Everything that can be reached from `source`, in the order that it was found."""

    source: Square
    distance: Mapping[Square, int]
    parent: Mapping[Square, Square]  # The move tree: where each square was first reached from.
    nearer: Mapping[Square, list[Square]]  # The hops that lead towards the source.
    ways: Mapping[Square, int]  # How many shortest paths join each square to the source.

    @classmethod
    def spread(cls, board: Board, source: Square) -> Self:
        distance, ways = {source: 0}, {source: 1}
        parent: dict[Square, Square] = {}
        nearer: dict[Square, list[Square]] = {}
        queue = [source]
        for square in queue:
            nearer[square] = []
            for hop in board.hops(square):
                if hop not in distance:
                    distance[hop], parent[hop] = distance[square] + 1, square
                    queue.append(hop)
                elif distance[hop] < distance[square]:
                    nearer[square].append(hop)
            ways[square] = sum(ways[hop] for hop in nearer[square]) or 1
        return cls(source, distance, parent, nearer, ways)

    @property
    def depth(self) -> int:
        return max(self.distance.values())

    def waves(self) -> list[list[Square]]:
        waves: list[list[Square]] = [[] for _ in range(self.depth + 1)]
        for square, distance in self.distance.items():
            waves[distance].append(square)
        return waves

    def path_from(self, start: Square, index: int = 0) -> list[Square]:
        """Return one of the shortest paths to the source, without listing those before it."""
        if not 0 <= index < self.ways[start]:
            raise IndexError(index)
        path = [start]
        while path[-1] != self.source:
            for hop in self.nearer[path[-1]]:
                if index < self.ways[hop]:
                    path.append(hop)
                    break
                index -= self.ways[hop]
        return path

    def tree_rows(self) -> dict[Square, int]:
        """Lay out the move tree: each leaf has a row, and a parent shares its first child's."""
        children: dict[Square, list[Square]] = {square: [] for square in self.distance}
        for square, parent in self.parent.items():
            children[parent].append(square)
        rows, row, pending = {}, 0, [self.source]
        while pending:
            square = pending.pop()
            rows[square] = row
            row += not children[square]
            pending += reversed(children[square])
        return rows

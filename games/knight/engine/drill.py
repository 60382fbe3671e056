"""The drill: visit each safe square in turn, never landing where the queen attacks."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Self

from games.knight.engine.board import Board
from games.knight.engine.errors import AlreadySolved, Attacked, QueenIsThere
from games.knight.engine.notation import Square
from games.knight.engine.search import Search


@dataclass(frozen=True)
class Drill:
    side: int
    queen: Square

    @cached_property
    def open_board(self) -> Board:
        return Board((self.side, self.side))

    @cached_property
    def safe_board(self) -> Board:
        """The queen's square and all that she attacks are blocked."""
        return self.open_board.blocking(set(self.open_board.squares()) - set(self.course))

    @cached_property
    def course(self) -> list[Square]:
        """The safe squares from right to left, a row at a time from the top."""
        return [square for square in self.open_board.squares() if not self._in_line(square)][::-1]

    @cached_property
    def par(self) -> int:
        legs = pairwise(self.course)
        return sum(Search.spread(self.safe_board, here).distance[there] for here, there in legs)

    def _in_line(self, square: Square) -> bool:
        across, up = abs(square[0] - self.queen[0]), abs(square[1] - self.queen[1])
        return not across or not up or across == up


# By side. The chessboard's is the one that chess teachers set, with the queen on d5.
DRILLS = {drill.side: drill for drill in (Drill(8, (3, 4)), Drill(5, (0, 3)))}


@dataclass(frozen=True)
class DrillRun:
    drill: Drill
    square: Square
    visited: int = 1  # How much of the course is done. The knight starts on its first square.
    hops: int = 0

    @classmethod
    def start(cls, drill: Drill) -> Self:
        return cls(drill, drill.course[0])

    @property
    def target(self) -> Square | None:
        """None once the drill is finished."""
        return self.drill.course[self.visited] if self.visited < len(self.drill.course) else None

    def hop(self, square: Square) -> Self:
        if self.target is None:
            raise AlreadySolved
        self.drill.open_board.check_hops([self.square, square])
        if square == self.drill.queen:
            raise QueenIsThere
        if self.drill.safe_board.is_blocked(square):
            raise Attacked(square)
        visited = self.visited + (square == self.target)
        return replace(self, square=square, visited=visited, hops=self.hops + 1)

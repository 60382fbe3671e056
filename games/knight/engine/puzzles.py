"""Reach the target in the fewest moves. A level and a number always make the same puzzle."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import NamedTuple, Self

from games.knight.engine.board import Board
from games.knight.engine.errors import IllegalHop
from games.knight.engine.notation import Size, Square
from games.knight.engine.search import Search


class Level(NamedTuple):
    title: str
    size: Size
    par: int
    blocked: int = 0
    maze: bool = False


LEVELS = (
    Level("One hop", (5, 5), par=1),
    Level("Two hops", (5, 5), par=2),
    Level("Think ahead", (6, 6), par=3),
    Level("The chessboard", (8, 8), par=4),
    Level("Stepping stones", (6, 6), par=4, blocked=9),
    Level("The long way", (8, 8), par=6, blocked=20),
    Level("Little maze", (8, 8), par=8, maze=True),
    Level("Big maze", (10, 10), par=12, maze=True),
    Level("Upstairs", (4, 4, 2), par=3),
    Level("The cube", (4, 4, 4), par=4),
    Level("Cube maze", (4, 4, 4), par=7, maze=True),
    Level("Fourth dimension", (4, 4, 2, 2), par=4, blocked=16),
)
# From Monday to Sunday, the puzzle of the day grows harder.
DAILY_LEVELS = (4, 5, 6, 6, 7, 8, 11)


@dataclass(frozen=True)
class Puzzle:
    board: Board
    start: Square
    to_target: Search

    @classmethod
    def make(cls, level: Level, seed: str) -> Self:
        """Lay out boards until some square lies exactly par from the target."""
        random, empty = Random(seed), Board(level.size)
        while True:
            # Python promises that random() gives the same numbers in every version; not shuffle().
            target, *squares = sorted(empty.squares(), key=lambda _: random.random())
            walls = _maze(empty, target, squares) if level.maze else squares[: level.blocked]
            board = empty.blocking(walls)
            search = Search.spread(board, target)
            for start in squares:
                if search.distance.get(start) == level.par:
                    return cls(board, start, search)

    @classmethod
    def numbered(cls, level: int, number: int) -> Self:
        return cls.make(LEVELS[level - 1], f"{level}/{number}")

    @classmethod
    def daily(cls, day: date) -> Self:
        return cls.make(LEVELS[DAILY_LEVELS[day.weekday()] - 1], day.isoformat())

    @property
    def target(self) -> Square:
        return self.to_target.source

    @property
    def par(self) -> int:
        return self.to_target.distance[self.start]

    def play(self, hops: Sequence[Square]) -> list[Square]:
        """Return the knight's trail after `hops`."""
        trail = [self.start, *hops]
        self.board.check_hops(trail)
        if self.target in trail[:-1]:
            raise IllegalHop("The puzzle was already solved before that hop.")
        return trail

    def hint(self, square: Square) -> Square:
        return self.to_target.nearer[square][0]

    def stars(self, moves: int) -> int:
        """Colours alternate, so the next best after par is two moves more."""
        return {self.par: 3, self.par + 2: 2}.get(moves, 1)


def _maze(board: Board, entrance: Square, squares: list[Square]) -> list[Square]:
    """Return which `squares` to block so that the rest branch out from `entrance` with no loops."""
    walls, doors = list(squares), Counter(board.hops(entrance))
    while opened := next((wall for wall in walls if doors[wall] == 1), None):
        walls.remove(opened)
        doors.update(board.hops(opened))
    return walls

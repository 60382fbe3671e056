"""Reach the target in the fewest moves. A level and a number always make the same puzzle."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import NamedTuple, Self

from games.knight.engine.board import Board
from games.knight.engine.errors import AlreadySolved
from games.knight.engine.notation import Size, Square
from games.knight.engine.search import Search


class PuzzleLevel(NamedTuple):
    size: Size
    par: int
    blocked: int = 0
    maze: bool = False


LEVELS = (
    PuzzleLevel((5, 5), par=1),
    PuzzleLevel((5, 5), par=2),
    PuzzleLevel((6, 6), par=3),
    PuzzleLevel((8, 8), par=4),
    PuzzleLevel((6, 6), par=4, blocked=9),
    PuzzleLevel((8, 8), par=6, blocked=20),
    PuzzleLevel((8, 8), par=8, maze=True),
    PuzzleLevel((10, 10), par=12, maze=True),
    PuzzleLevel((4, 4, 2), par=3),
    PuzzleLevel((4, 4, 4), par=4),
    PuzzleLevel((4, 4, 4), par=7, maze=True),
    PuzzleLevel((4, 4, 2, 2), par=4, blocked=16),
)
# From Monday to Sunday, the puzzle of the day grows harder.
DAILY_LEVELS = (4, 5, 6, 6, 7, 8, 11)


@dataclass(frozen=True)
class Puzzle:
    board: Board
    start: Square
    to_target: Search

    @classmethod
    def make(cls, level: PuzzleLevel, seed: str) -> Self:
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
            raise AlreadySolved
        return trail

    def hint(self, square: Square) -> Square:
        return self.to_target.nearer[square][0]

    def stars(self, moves: int, *, hinted: bool = False) -> int:
        """Colours alternate, so the next best after par is two moves more."""
        return {self.par: 2 if hinted else 3, self.par + 2: 2}.get(moves, 1)


def next_level(stars: Mapping[int, int]) -> int | None:
    """Given the best stars at each level, go on from the highest, and then fill in the gaps.

    >>> next_level({}), next_level({1: 3, 5: 1}), next_level({1: 3, 12: 3})
    (1, 6, 2)
    """
    levels = range(1, len(LEVELS) + 1)
    unsolved = [level for level in levels if level not in stars]
    ahead = [level for level in unsolved if level > max(stars, default=0)]
    imperfect = [level for level in levels if stars.get(level, 0) < 3]
    return next(iter(ahead or unsolved or imperfect), None)


def _maze(board: Board, entrance: Square, squares: list[Square]) -> list[Square]:
    """Return which `squares` to block so that the rest branch out from `entrance` with no loops."""
    walls, doors = list(squares), Counter(board.hops(entrance))
    while opened := next((wall for wall in walls if doors[wall] == 1), None):
        walls.remove(opened)
        doors.update(board.hops(opened))
    return walls

"""What every kind of noughts and crosses has in common, and the kinds with one plain board."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.oxo.engine.board import Board, Move, Square, Token, squares


class Outcome(NamedTuple):
    winner: Token | None  # None is a draw.
    lines: tuple[tuple[Square, ...], ...] = ()  # One move can finish two.
    resigned: Token | None = None


class SmallBoard(NamedTuple):
    """A part of the board that is won by itself."""

    squares: tuple[Square, ...]
    winner: Token | None
    is_finished: bool


@dataclass(frozen=True)
class Rules:
    key: str  # Stored with each game, and seen in addresses.
    size: int = 3
    in_a_row: int = 3
    line_loses: bool = False

    @property
    def is_solved(self) -> bool:
        """Whether every position can be searched to the end while a player waits."""
        return self.size <= 4

    @cached_property
    def lines(self) -> tuple[int, ...]:
        """Every run of squares that ends the game, as bits."""
        board, steps = Board(self.size), range(self.in_a_row)
        runs = (
            [Square(row + down * step, column + across * step) for step in steps]
            for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
            for row, column in squares(self.size)
        )
        return tuple(sum(map(board.bit, run)) for run in runs if board.has(run[-1]))

    def gaps(self, held: int) -> int:
        """Return the squares, free or not, that would finish a line for the tokens in `held`."""
        gaps = 0
        for line in self.lines:
            if (missing := line & ~held).bit_count() == 1:
                gaps |= missing
        return gaps

    def playable(self, board: Board, last: Square | None) -> int:
        """Return, as bits, where the next token may go after one on `last`."""
        return board.free

    def judge(self, board: Board, last: Move) -> Outcome | None:
        held = board.held_by(last.token)
        if made := [line for line in self.lines if line & held == line]:
            winner = last.token.other if self.line_loses else last.token
            return Outcome(winner, tuple(map(board.squares_in, made)))
        return None if board.free else Outcome(None)

    def small_boards(self, board: Board) -> list[SmallBoard]:
        return []


CLASSIC = Rules("classic")
MISERE = Rules("misere", line_loses=True)
FOUR = Rules("4x4", size=4, in_a_row=4)
FIVE = Rules("five", size=11, in_a_row=5)

"""The computer. A player is a function from an unfinished game to the squares it likes equally."""

import random
from collections.abc import Callable, Sequence
from enum import StrEnum

from games.oxo.engine.board import Square
from games.oxo.engine.rules import Rules
from games.oxo.engine.search import move_values
from games.oxo.engine.search.solver import best_squares
from games.oxo.engine.search.values import LIKELY
from games.oxo.engine.state import GameState

TieBreak = Callable[[Sequence[Square]], Square]


def easy(game: GameState) -> Sequence[Square]:
    """Play anywhere, or on a board so wide that this would look absent-minded, beside a token."""
    squares = game.legal_squares
    if game.rules.is_solved or game.small_boards:
        return squares
    steps = (-1, 0, 1)
    taken = [move.square for move in game.moves]
    near = {(row + y, column + x) for row, column in taken for y in steps for x in steps}
    return [square for square in squares if square in near] or squares


def medium(game: GameState) -> Sequence[Square]:
    """Win now, or else do not lose now. It looks no further, so a fork beats it."""
    if not game.rules.is_solved:
        return _nearly_best(game, effort=0, margin=60)
    board, gaps = game.board, game.rules.gaps
    if game.rules.line_loses:
        return _roomiest(game)
    mine, theirs = (gaps(board.held_by(side)) & board.free for side in (game.turn, game.turn.other))
    return board.squares_in(mine or theirs or board.free)


def hard(game: GameState) -> Sequence[Square]:
    """Look as far ahead as a short think allows."""
    return _nearly_best(game, effort=1, margin=2)


def _roomiest(game: GameState) -> Sequence[Square]:
    """Where a line loses, make none, and keep as many safe squares as can be kept."""
    board, gaps, held = game.board, game.rules.gaps, game.board.held_by(game.turn)
    room = {
        square: (board.free & ~board.bit(square) & ~gaps(held | board.bit(square))).bit_count()
        for square in board.squares_in(board.free & ~gaps(held))
    }
    return [square for square in room if room[square] == max(room.values())] or game.legal_squares


def _nearly_best(game: GameState, effort: float, margin: float) -> Sequence[Square]:
    """The margin varies the play, so that one way of winning does not work every time."""
    values = move_values(game, effort, margin)
    best = max(values.values())
    bar = best if abs(best) >= LIKELY else best - margin
    return sorted(square for square, value in values.items() if value >= bar)


class ComputerLevel(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    PERFECT = "perfect"

    @classmethod
    def offered(cls, rules: Rules) -> list["ComputerLevel"]:
        """From weakest to strongest, which is called Perfect only where it is."""
        return [cls.EASY, cls.MEDIUM, cls.PERFECT if rules.is_solved else cls.HARD]

    def under(self, rules: Rules) -> "ComputerLevel":
        """Hard and Perfect both ask for the strongest that there is."""
        offered = self.offered(rules)
        return self if self in offered else offered[-1]

    @property
    def thinks_long(self) -> bool:
        return self is ComputerLevel.HARD

    def choices(self, game: GameState) -> Sequence[Square]:
        return _PLAYERS[self.under(game.rules)](game)

    def move(self, game: GameState, tie_break: TieBreak = random.choice) -> GameState:
        return game.play(tie_break(self.choices(game)))


_PLAYERS: dict[ComputerLevel, Callable[[GameState], Sequence[Square]]] = {
    ComputerLevel.EASY: easy,
    ComputerLevel.MEDIUM: medium,
    ComputerLevel.HARD: hard,
    ComputerLevel.PERFECT: best_squares,
}

"""The rules of every kind of noughts and crosses.

A player sees a `Game`: its `turn`, `legal_squares`, `gaps`, `play` and `outcome`.

>>> game = Game.new(CLASSIC).play(Square(1, 1))
>>> str(game.turn), len(game.legal_squares), game.outcome
('O', 8, None)
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.oxo.engine.board import Board, Move, Square, Token, squares
from games.shared.errors import Refused


class IllegalMove(Refused):
    """A move that the rules do not allow."""


class OffBoard(IllegalMove):
    def __init__(self) -> None:
        super().__init__("That square is not on the board.")


class SquareTaken(IllegalMove):
    def __init__(self) -> None:
        super().__init__("That square is taken.")


class GameOver(IllegalMove):
    def __init__(self) -> None:
        super().__init__("This game is over.")


@dataclass(frozen=True, eq=False)
class Rules:
    key: str  # Stored with each game, and seen in addresses.
    name: str
    aim: str
    size: int = 3
    in_a_row: int = 3
    line_loses: bool = False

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


CLASSIC = Rules("classic", "Classic", "Three in a row wins")
MISERE = Rules("misere", "Misère", "Three in a row loses", line_loses=True)
FOUR = Rules("4x4", "4×4", "Four in a row wins", size=4, in_a_row=4)
RULES = {rules.key: rules for rules in (CLASSIC, MISERE, FOUR)}


class Outcome(NamedTuple):
    winner: Token | None  # None is a draw.
    lines: tuple[tuple[Square, ...], ...] = ()  # One move can finish two.
    resigned: Token | None = None


class Game(NamedTuple):
    rules: Rules
    board: Board
    turn: Token
    moves: tuple[Move, ...] = ()
    outcome: Outcome | None = None

    @classmethod
    def new(
        cls, rules: Rules = CLASSIC, first: Token = Token.X, played: Iterable[Square] = ()
    ) -> "Game":
        game = cls(rules, Board(rules.size), first)
        for square in played:
            game = game.play(square)
        return game

    @property
    def first(self) -> Token:
        return self.moves[0].token if self.moves else self.turn

    @property
    def legal_squares(self) -> tuple[Square, ...]:
        return () if self.outcome else self.board.squares_in(self.board.free)

    def gaps(self, token: Token) -> tuple[Square, ...]:
        """Return the free squares where `token` would finish a line."""
        return self.board.squares_in(self.rules.gaps(self.board.held_by(token)) & self.board.free)

    def play(self, square: Square) -> "Game":
        """Return the game after the side to move marks `square`."""
        if not self.board.has(square):
            raise OffBoard
        if self.board.at(square):
            raise SquareTaken
        if self.outcome:
            raise GameOver
        move = Move(square, self.turn)
        board = self.board.place(move)
        outcome = self._judge(board)
        return Game(self.rules, board, self.turn.other, (*self.moves, move), outcome)

    def resign(self, token: Token) -> "Game":
        if self.outcome:
            raise GameOver
        return self._replace(outcome=Outcome(token.other, resigned=token))

    def rewind(self, moves: int) -> "Game":
        """Return the game as it stood after its first `moves` moves."""
        return Game.new(self.rules, self.first, (move.square for move in self.moves[:moves]))

    def _judge(self, board: Board) -> Outcome | None:
        held = board.held_by(self.turn)
        if made := [line for line in self.rules.lines if line & held == line]:
            winner = self.turn.other if self.rules.line_loses else self.turn
            return Outcome(winner, tuple(map(board.squares_in, made)))
        return None if board.free else Outcome(None)

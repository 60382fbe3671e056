"""The computer. A player is a function from an unfinished game to the squares it likes equally."""

import random
from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import pairwise

from games.oxo.engine import characters
from games.oxo.engine.board import Square, Token
from games.oxo.engine.rules import Rules
from games.oxo.engine.search import nearly_best
from games.oxo.engine.search.solver import best_squares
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
        return nearly_best(game, effort=0, margin=35 if game.small_boards else 60)
    board, gaps = game.board, game.rules.gaps
    if game.rules.line_loses:
        return _roomiest(game)
    mine, theirs = (gaps(board.held_by(side)) & board.free for side in (game.turn, game.turn.other))
    return board.squares_in(mine or theirs or board.free)


def hard(game: GameState) -> Sequence[Square]:
    """Look as far ahead as a short think allows."""
    return nearly_best(game, effort=1, margin=2)


def _roomiest(game: GameState) -> Sequence[Square]:
    """Where a line loses, make none, and keep as many safe squares as can be kept."""
    board, gaps, held = game.board, game.rules.gaps, game.board.held_by(game.turn)
    room = {
        square: (board.free & ~board.bit(square) & ~gaps(held | board.bit(square))).bit_count()
        for square in board.squares_in(board.free & ~gaps(held))
    }
    return [square for square in room if room[square] == max(room.values())] or game.legal_squares


class ComputerLevel(StrEnum):
    """Who is in the computer's seat: Parlour at one of its levels, or one of its family."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    PERFECT = "perfect"

    PIP = "pip"
    DOT = "dot"
    BOLT = "bolt"
    BISCUIT = "biscuit"
    OTTO = "otto"
    DOZY = "dozy"
    EDIE = "edie"
    QUEENIE = "queenie"

    @classmethod
    def offered(cls, rules: Rules) -> list["ComputerLevel"]:
        """From weakest to strongest, which is called Perfect only where it is."""
        return [cls.EASY, cls.MEDIUM, cls.PERFECT if rules.is_solved else cls.HARD]

    @classmethod
    def characters(cls, rules: Rules) -> list["ComputerLevel"]:
        """From weakest to strongest: those whose weakness means something under these rules."""
        return [cls(name) for name in _LADDERS[rules.key].split()]

    @property
    def is_character(self) -> bool:
        return self in CHARACTERS

    def under(self, rules: Rules) -> "ComputerLevel":
        """One who does not play by these rules gives way to the next up, or to the strongest."""
        peers = self.characters(rules) if self.is_character else self.offered(rules)
        if self in peers:
            return self
        order = list(ComputerLevel).index
        return next((other for other in peers if order(other) > order(self)), peers[-1])

    def next_up(self, rules: Rules) -> "ComputerLevel | None":
        return dict(pairwise(self.characters(rules))).get(self)

    def must_start(self, rules: Rules) -> Token | None:
        """Who has to start, if this character at O cannot always be beaten otherwise."""
        if rules.key == "misere" and self is ComputerLevel.EDIE:
            return Token.O
        return Token.X if rules.key == "classic" and self in _SAFE_WHEN_THEY_START else None

    def thinks_long(self, rules: Rules) -> bool:
        """Whether it would hold up a server's other requests."""
        slow = (ComputerLevel.HARD, ComputerLevel.EDIE, ComputerLevel.QUEENIE)
        return self in slow and not rules.is_solved

    def is_sleepy(self, game: GameState) -> bool:
        return self is ComputerLevel.DOZY and characters.is_bedtime(game)

    def choices(self, game: GameState) -> Sequence[Square]:
        return _PLAYERS[self.under(game.rules)](game)

    def move(self, game: GameState, tie_break: TieBreak = random.choice) -> GameState:
        return game.play(tie_break(self.choices(game)))


_PLAYERS: dict[ComputerLevel, Callable[[GameState], Sequence[Square]]] = {
    ComputerLevel.EASY: easy,
    ComputerLevel.MEDIUM: medium,
    ComputerLevel.HARD: hard,
    ComputerLevel.PERFECT: best_squares,
    ComputerLevel.PIP: characters.pip,
    ComputerLevel.DOT: characters.dot,
    ComputerLevel.BOLT: characters.bolt,
    ComputerLevel.BISCUIT: characters.biscuit,
    ComputerLevel.OTTO: characters.otto,
    ComputerLevel.DOZY: characters.dozy,
    ComputerLevel.EDIE: characters.edie,
    ComputerLevel.QUEENIE: hard,
}
_LADDERS = {
    "classic": "pip dot bolt biscuit edie otto",
    "misere": "bolt edie",
    "4x4": "pip dot bolt biscuit",
    "ultimate": "pip dot bolt biscuit otto dozy edie queenie",
    "five": "pip dot bolt otto dozy edie queenie",
}
_SAFE_WHEN_THEY_START = ("bolt", "biscuit", "edie", "otto")
CHARACTERS = [ComputerLevel(name) for name in _LADDERS["ultimate"].split()]

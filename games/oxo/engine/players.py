"""The computer. A player is a function from an unfinished game to the squares it likes equally."""

import random
from collections.abc import Callable, Sequence
from enum import StrEnum

from games.oxo.engine.board import Square
from games.oxo.engine.rules import Game
from games.oxo.engine.search import best_squares

Player = Callable[[Game], Sequence[Square]]
TieBreak = Callable[[Sequence[Square]], Square]


def easy(game: Game) -> Sequence[Square]:
    """Play anywhere."""
    return game.legal_squares


def medium(game: Game) -> Sequence[Square]:
    """Win now, or else do not lose now. It looks no further, so a fork beats it."""
    squares, mine = game.legal_squares, game.gaps(game.turn)
    if game.rules.line_loses:
        return [square for square in squares if square not in mine] or squares
    return mine or game.gaps(game.turn.other) or squares


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    PERFECT = "perfect"

    def move(self, game: Game, tie_break: TieBreak = random.choice) -> Game:
        return game.play(tie_break(PLAYERS[self](game)))


PLAYERS: dict[Level, Player] = {Level.EASY: easy, Level.MEDIUM: medium, Level.PERFECT: best_squares}

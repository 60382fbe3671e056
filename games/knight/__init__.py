"""Knight: shortest ways on boards of any size and dimension."""

from games.knight.engine.errors import (
    BadNotation,
    BlockedSquare,
    BoardTooBig,
    KnightError,
    NoRoute,
    OffBoard,
)
from games.knight.library import knight_moves
from games.shared.game import Game

GAME = Game(
    pages="games.knight.views:PAGES",
    storage="games.knight.store:STORAGE",
    commands={"knight": "games.knight.cli:knight"},
)

__all__ = [
    "BadNotation",
    "BlockedSquare",
    "BoardTooBig",
    "KnightError",
    "NoRoute",
    "OffBoard",
    "knight_moves",
]

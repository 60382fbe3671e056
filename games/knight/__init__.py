"""Knight: shortest ways on boards of any size and dimension."""

from games.knight.errors import (
    BadNotation,
    BlockedSquare,
    BoardTooBig,
    KnightError,
    NoRoute,
    OffBoard,
)
from games.knight.paths import knight_moves

__all__ = [
    "BadNotation",
    "BlockedSquare",
    "BoardTooBig",
    "KnightError",
    "NoRoute",
    "OffBoard",
    "knight_moves",
]

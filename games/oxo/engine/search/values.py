"""One scale for what a position is worth to the side to move.

A proved win is `WIN` less the number of moves to its end, and a proved loss is the negative of
that. Anything smaller is a draw in a solved game, and only an opinion in any other, where 100 is
about the difference between a good move and a poor one.
"""

from enum import IntEnum

from games.oxo.engine.rules import Rules

WIN = 1_000_000
PROVED = WIN - 1_000
LIKELY = 10_000  # Every defence that was tried loses, but some were not tried.


class Result(IntEnum):
    LOSE = -1
    DRAW = 0
    WIN = 1


def proved_result(value: float, rules: Rules) -> Result | None:
    if abs(value) > PROVED:
        return Result.WIN if value > 0 else Result.LOSE
    return Result.DRAW if rules.is_solved else None


def a_move_earlier(value: float) -> float:
    """Return what a position is worth to the side that has just moved into it."""
    return -value + (1 if value > PROVED else -1 if value < -PROVED else 0)

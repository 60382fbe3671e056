"""Help with the move to come. A result is given only where it is proved."""

from typing import NamedTuple

from games.oxo.engine.board import Square
from games.oxo.engine.search import move_values
from games.oxo.engine.search.values import WIN, Result, proved_result
from games.oxo.engine.state import GameState


class MoveHint(NamedTuple):
    result: Result | None  # If both sides then play perfectly. None is the computer's opinion.
    turns: int | None = None  # The mover's own turns to go, counting this one, if that is known.


def hints(game: GameState) -> dict[Square, MoveHint]:
    """Return a hint for every legal square of a solved game, or for the best of any other.

    >>> hints(GameState.new().play(Square(1, 1)))[Square(0, 1)]
    MoveHint(result=<Result.LOSE: -1>, turns=3)
    """
    values = move_values(game)
    if not game.rules.is_solved:
        best = max(values, key=values.__getitem__)
        return {best: MoveHint(proved_result(values[best], game.rules))}
    found = {}
    for square, value in values.items():
        moves = int(WIN - abs(value)) if value else len(values)
        found[square] = MoveHint(proved_result(value, game.rules), (moves + 1) // 2)
    return found

"""Looking for good moves: to the end of the game where that is quick, and else for a while."""

from collections.abc import Callable, Collection

from games.oxo.engine.board import Square
from games.oxo.engine.rules import FIVE, Rules
from games.oxo.engine.search import five, solver, ultimate
from games.oxo.engine.search.lookahead import Lookahead, SearchPosition
from games.oxo.engine.search.values import WIN
from games.oxo.engine.state import GameState
from games.oxo.engine.ultimate import ULTIMATE

# How each unsolved game is searched, and how many positions are looked at for one move.
_SEARCHES: dict[Rules, tuple[Callable[[GameState], SearchPosition], int]] = {
    FIVE: (five.FivePosition.of, 2_500),
    ULTIMATE: (ultimate.UltimatePosition.of, 12_000),
}


def move_values(
    game: GameState, effort: float = 1, margin: float = 0, skip: Collection[Square] = ()
) -> dict[Square, float]:
    """Return what moves are worth to the side to move, for at least those near the best.

    "Near" is within `margin`, and squares in `skip` are left out. `effort` scales the work done on
    an unsolved game: even at 0 a win in one is seen, for either side.
    """
    if game.rules.is_solved:
        return {at: value for at, value in solver.values(game).items() if at not in skip}
    if wins := [square for square in game.winning_squares() if square not in skip]:
        return dict.fromkeys(wins, WIN - 1)
    position_of, work = _SEARCHES[game.rules]
    return Lookahead(int(work * effort)).values(position_of(game), margin, skip)

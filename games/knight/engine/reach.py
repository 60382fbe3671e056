"""On which boards can the knight reach every square?"""

from games.knight.engine.board import Board
from games.knight.engine.notation import Size, Square
from games.knight.engine.search import Search


def reaches_everywhere(size: Size) -> bool:
    """Answer by rule, for a board with nothing blocked.

    >>> reaches_everywhere((3, 4)), reaches_everywhere((3, 3, 3))
    (True, False)
    """
    longest, second, *_ = sorted((*size, 1), reverse=True)
    return longest == 1 or (longest >= 4 and second >= 3)


def islands(board: Board) -> list[list[Square]]:
    """Answer by search: return the groups of free squares that hops join together."""
    found: list[list[Square]] = []
    seen = set(board.blocked())
    for square in board.squares():
        if square not in seen:
            found.append(list(Search.spread(board, square).distance))
            seen.update(found[-1])
    return found

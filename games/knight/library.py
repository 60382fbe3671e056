"""Knight for other programs."""

from collections.abc import Iterable

from games.knight.engine.errors import BadNotation, BlockedSquare, BoardTooBig, NoRoute, OffBoard
from games.knight.engine.notation import Written
from games.knight.engine.paths import shortest_path
from games.knight.messages import explain

_KINDS = (BadNotation, BoardTooBig, OffBoard, BlockedSquare, NoRoute)


def knight_moves(
    start: Written,
    end: Written,
    size: Written | int = (8, 8),
    blocked: Iterable[Written] = (),
) -> list[list[int]]:
    """Return a shortest path from `start` to `end`, with both in it. It is always the same one.

    >>> knight_moves([0, 0], [3, 3])
    [[0, 0], [1, 2], [3, 3]]
    >>> knight_moves("a1", "d4", size="4x4", blocked=["b3"])
    [[0, 0], [2, 1], [3, 3]]

    Raises BadNotation, BoardTooBig, OffBoard, BlockedSquare or NoRoute, with a sentence.
    """
    try:
        return shortest_path(start, end, size, blocked)
    except _KINDS as error:
        kind = next(kind for kind in _KINDS if isinstance(error, kind))
        raise kind(explain(error)) from None

"""Alpha-beta search for games too big to solve. It counts its work, so it always repeats itself."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from math import inf
from typing import Protocol, Self

from games.oxo.engine.board import Square
from games.oxo.engine.search.values import LIKELY, PROVED, WIN, a_move_earlier

MAX_DEPTH = 40
FULLY_SEARCHED = 2  # The moves after these get a quick look first.


class SearchPosition(Protocol):
    """A game in the form that is quickest to search, seen by the side to move."""

    def estimate(self) -> float:
        """Return a value without searching. It must be `WIN - 1` if there is a win in one."""

    def moves(self) -> tuple[list[int], bool]:
        """Return moves, likeliest first, and whether any that are left out are sure to lose."""

    def after(self, move: int) -> Self: ...

    def square(self, move: int) -> Square: ...


class _OutOfWork(Exception):
    pass


class Lookahead:
    def __init__(self, work: int) -> None:
        self._work_left = work
        self._best_reply: dict[tuple[int, ...], int] = {}  # By the moves that led there.

    def values(
        self, position: SearchPosition, margin: float, skip: Collection[Square]
    ) -> dict[Square, float]:
        """Look one move further each time, until the work is spent or the result is proved."""
        moves, is_complete = position.moves()
        moves = [move for move in moves if position.square(move) not in skip]
        if not moves:
            return {}
        found = at_a_glance = {
            move: a_move_earlier(position.after(move).estimate()) for move in moves
        }
        with suppress(_OutOfWork):
            for depth in range(1, MAX_DEPTH):
                if abs(max(found.values())) > PROVED:
                    break
                moves.sort(key=lambda move: -found.get(move, -inf))
                # A round that is cut short still counts, since it begins with the best so far.
                for tried, deeper in enumerate(self._round(position, moves, depth, margin), 1):
                    found = deeper
                    if max(deeper.values()) <= -LIKELY:
                        found = deeper | {move: at_a_glance[move] for move in moves[tried:]}
        best = max(found, key=found.__getitem__)
        if not is_complete and found[best] < -LIKELY:
            found = {best: -LIKELY}
        return {position.square(move): value for move, value in found.items()}

    def _round(
        self, position: SearchPosition, moves: Sequence[int], depth: int, margin: float
    ) -> Iterator[dict[int, float]]:
        """After each move, yield the values so far of those that were near the best."""
        found, bar = {}, -inf
        for move in moves:
            value = -self._search(position.after(move), (move,), depth, -inf, -bar)
            if value > bar:
                found[move], bar = value, max(bar, value - margin)
            yield found

    def _search(
        self, position: SearchPosition, path: tuple[int, ...], depth: int, alpha: float, beta: float
    ) -> float:
        self._work_left -= 1
        estimate = position.estimate()
        if abs(estimate) > PROVED:
            return estimate - len(path) if estimate > 0 else estimate + len(path)
        if depth <= 0:
            return estimate
        if self._work_left < 0:
            raise _OutOfWork
        moves, is_complete = position.moves()
        if not moves:
            return 0
        if (first := self._best_reply.get(path)) is not None:
            moves.remove(first)
            moves.insert(0, first)
        if len(moves) > 1:  # A forced move is followed for nothing.
            depth -= 1
        best: float = -WIN if is_complete else -LIKELY
        for index, move in enumerate(moves):
            after, on = position.after(move), (*path, move)
            is_long_shot = index >= FULLY_SEARCHED and depth >= 2
            value = -self._search(after, on, depth - is_long_shot, -beta, -alpha)
            if is_long_shot and value > alpha:
                value = -self._search(after, on, depth, -beta, -alpha)
            if value > best:
                best, alpha, self._best_reply[path] = value, max(alpha, value), move
                if best >= beta:
                    break
        return best

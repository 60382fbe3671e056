"""One go at a puzzle: the hops so far, and whether there has been a hint."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from games.knight.engine.errors import TooManyHops
from games.knight.engine.notation import Square
from games.knight.engine.puzzles import Position, Puzzle

MAX_HOPS = 1_000


@dataclass(frozen=True)
class Go:
    puzzle: Puzzle
    hops: tuple[Square, ...] = ()
    hinted: bool = False  # It counts until the puzzle is solved, whatever is undone.
    hint_showing: bool = False

    @cached_property
    def position(self) -> Position:
        return self.puzzle.play(self.hops)

    @property
    def solved(self) -> bool:
        return self.puzzle.is_won(self.position)

    @property
    def stars(self) -> int:
        return self.puzzle.stars(len(self.hops), hinted=self.hinted)

    @cached_property
    def _way(self) -> list[Square] | None:
        return self.puzzle.way(self.position)

    @property
    def is_lost(self) -> bool:
        """A hop that takes nothing can always be hopped back, so most need no search."""
        return bool(self.position.taken) and self._way is None

    @property
    def hint(self) -> Square | None:
        """The next hop of a shortest win from here, if a hint is showing."""
        return self._way[0] if self.hint_showing and self._way else None

    def hop(self, square: Square) -> Self:
        if len(self.hops) >= MAX_HOPS:
            raise TooManyHops(MAX_HOPS)
        self.puzzle.play([*self.hops, square])
        return replace(self, hops=(*self.hops, square), hint_showing=False)

    def undo(self) -> Self:
        return replace(self, hops=self.hops[:-1], hint_showing=False)

    def again(self) -> Self:
        return replace(self, hops=(), hint_showing=False)

    def resumed(self) -> Self:
        """After a solve, a new go begins, with no hint counted."""
        return type(self)(self.puzzle) if self.solved else self

    def with_hint(self) -> Self:
        return replace(self, hinted=True, hint_showing=True) if self._way else self

"""Ultimate, as the search sees it.

Each side has a chance of winning each small board. A line of boards is worth the product of its
three chances, and a position is worth my lines less theirs. A move is `9 * board + cell`.
"""

from dataclasses import dataclass
from functools import cache
from statistics import fmean
from typing import NamedTuple

from games.oxo.engine.board import Square
from games.oxo.engine.rules import CLASSIC
from games.oxo.engine.search.values import WIN
from games.oxo.engine.state import GameState
from games.oxo.engine.ultimate import ALL_CELLS, HAS_LINE, NINE, square_at

SCALE = 600
SKILL = 0.5  # How often a side that gets to play in a small board can take its best cell.
TEMPO = 0.6  # The share of the best next move that the side to move is credited with.
# Moves are tried in order of what they gain, less what they hand to the other side.
GIFT = 0.3
FREE_CHOICE = 0.8

_MOVES = {square_at(*divmod(move, 9)): move for move in range(81)}
# For each board, the pairs of boards that make a line with it.
_PARTNERS = [
    [
        tuple(other for other in NINE if line >> other & 1 and other != board)
        for line in CLASSIC.lines
        if line >> board & 1
    ]
    for board in NINE
]


class Prospects(NamedTuple):
    """One small board, for the side that is about to play in it."""

    mine: float  # My chance of winning it.
    theirs: float
    cells: tuple[tuple[int, float, float], ...] = ()  # What each adds to mine and takes off theirs.
    best_gain: float = 0
    best_denial: float = 0
    can_win: bool = False


@cache
def prospects(mine: int, theirs: int) -> Prospects:
    """Work out the chances as if a coin were tossed for who plays in this board next."""
    if HAS_LINE[mine] or HAS_LINE[theirs] or mine | theirs == ALL_CELLS:
        return Prospects(HAS_LINE[mine], HAS_LINE[theirs])
    free = [cell for cell in NINE if not (mine | theirs) >> cell & 1]
    my_moves = [prospects(mine | 1 << cell, theirs) for cell in free]
    their_moves = [prospects(mine, theirs | 1 << cell) for cell in free]
    my_best = max(my_moves, key=lambda after: after.mine - after.theirs)
    their_best = max(their_moves, key=lambda after: after.theirs - after.mine)
    best, every = [my_best, their_best], my_moves + their_moves
    me = SKILL * fmean(p.mine for p in best) + (1 - SKILL) * fmean(p.mine for p in every)
    them = SKILL * fmean(p.theirs for p in best) + (1 - SKILL) * fmean(p.theirs for p in every)
    cells = tuple(
        (cell, after.mine - me, them - after.theirs)
        for cell, after in zip(free, my_moves, strict=True)
    )
    can_win = any(HAS_LINE[mine | 1 << cell] for cell in free)
    return Prospects(me, them, cells, my_best.mine - me, them - my_best.theirs, can_win)


@dataclass(slots=True)
class UltimatePosition:
    mine: list[int]  # The cells held on each board, as bits.
    theirs: list[int]
    my_chances: list[float]
    their_chances: list[float]
    sent_to: int | None  # None when any unfinished board may be played.
    balance: float  # My lines less theirs.

    @classmethod
    def of(cls, game: GameState) -> "UltimatePosition":
        chances = [prospects(0, 0).mine] * 9
        position = cls([0] * 9, [0] * 9, chances, chances, None, 0)
        for square, _ in game.moves:
            position = position.after(_MOVES[square])
        return position

    def estimate(self) -> float:
        best = 0.0
        for board in NINE if self.sent_to is None else (self.sent_to,):
            here = prospects(self.mine[board], self.theirs[board])
            if here.cells:
                to_gain, to_deny = self._stakes(board)
                if here.can_win and to_gain >= 1 and self._would_finish_a_line(board):
                    return WIN - 1
                gain = here.best_gain * to_gain + here.best_denial * to_deny
                if gain > best:
                    best = gain
        return SCALE * (self.balance + TEMPO * best)

    def moves(self) -> tuple[list[int], bool]:
        mine, theirs, ranked = self.mine, self.theirs, []
        for board in NINE if self.sent_to is None else (self.sent_to,):
            to_gain, to_deny = self._stakes(board)
            for cell, gain, denial in prospects(mine[board], theirs[board]).cells:
                there = prospects(theirs[cell], mine[cell])
                gift = there.best_gain + there.best_denial if there.cells else FREE_CHOICE
                ranked.append((gift * GIFT - gain * to_gain - denial * to_deny, 9 * board + cell))
        ranked.sort()
        return [move for _, move in ranked], True

    def after(self, move: int) -> "UltimatePosition":
        board, cell = divmod(move, 9)
        mine, my_chances, their_chances = self.mine[:], self.my_chances[:], self.their_chances[:]
        mine[board] |= 1 << cell
        now = prospects(mine[board], self.theirs[board])
        to_gain, to_deny = self._stakes(board)
        change = (now.mine - my_chances[board]) * to_gain
        change += (their_chances[board] - now.theirs) * to_deny
        my_chances[board], their_chances[board] = now.mine, now.theirs
        sent_to = cell if prospects(self.theirs[cell], mine[cell]).cells else None
        balance = -self.balance - change
        return UltimatePosition(self.theirs, mine, their_chances, my_chances, sent_to, balance)

    def square(self, move: int) -> Square:
        return square_at(*divmod(move, 9))

    def _stakes(self, board: int) -> tuple[float, float]:
        """Return what winning this board would be worth to me, and to them."""
        mine, theirs = self.my_chances, self.their_chances
        to_me = to_them = 0.0
        for one, other in _PARTNERS[board]:
            to_me += mine[one] * mine[other]
            to_them += theirs[one] * theirs[other]
        return to_me, to_them

    def _would_finish_a_line(self, board: int) -> bool:
        mine = self.mine
        return any(HAS_LINE[mine[one]] and HAS_LINE[mine[other]] for one, other in _PARTNERS[board])

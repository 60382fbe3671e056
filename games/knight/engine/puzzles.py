"""A puzzle's rules: eat every carrot and stand on the flag, in the fewest hops.

A gate opens for any key, and uses it up. A chess piece guards squares until it is taken.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple, Self

from games.knight.engine import errors
from games.knight.engine.board import Board
from games.knight.engine.notation import Size, Square

EMPTY, BLOCK, KNIGHT, FLAG, CARROT, KEY, GATE, ROOK, BISHOP, QUEEN = ".xNFckgRBQ"
GUARDS = ROOK + BISHOP + QUEEN
THINGS = CARROT + KEY + GATE + GUARDS  # What is gone once the knight has landed on it.

_STRAIGHT, _SLANTED = [(1, 0), (0, 1), (-1, 0), (0, -1)], [(1, 1), (-1, 1), (-1, -1), (1, -1)]
_DIRECTIONS = {ROOK: _STRAIGHT, BISHOP: _SLANTED, QUEEN: _STRAIGHT + _SLANTED}


class Position(NamedTuple):
    """Squares are known here by number, and a set of them is the bits of an integer."""

    at: int
    taken: int = 0


@dataclass(frozen=True)
class Puzzle:
    size: Size
    cells: str  # A letter for each square, in order of number.

    @cached_property
    def board(self) -> Board:
        return Board(self.size, walls=self.where(BLOCK))

    @property
    def start(self) -> Square:
        return self.board.square(self.cells.index(KNIGHT))

    @property
    def target(self) -> Square:
        return self.board.square(self.cells.index(FLAG))

    @property
    def opening(self) -> Position:
        return Position(self.cells.index(KNIGHT))

    @cached_property
    def solution(self) -> list[Square]:
        return self.prove()

    @property
    def par(self) -> int:
        return len(self.solution)

    def prove(self) -> list[Square]:
        """Return the hops of a shortest win, or raise Unwinnable with the reason."""
        if self.guarded(0) & self.where(KNIGHT):
            raise errors.StartGuarded
        if way := self.way(self.opening):
            return way
        for number, cell in enumerate(self.cells):
            if cell in (CARROT, FLAG) and number not in self._reached:
                square, is_flag = self.board.square(number), cell == FLAG
                raise errors.OutOfReach(square, is_flag, self._in_the_way_of(number))
        raise errors.TooFewKeys

    def where(self, kinds: str) -> int:
        return sum(1 << number for number, cell in enumerate(self.cells) if cell in kinds)

    def putting(self, number: int, cell: str) -> Self:
        return replace(self, cells=self.cells[:number] + cell + self.cells[number + 1 :])

    def carrots_left(self, taken: int) -> int:
        return (self._carrots & ~taken).bit_count()

    def keys_held(self, taken: int) -> int:
        return (taken & self._keys).bit_count() - (taken & self._gates).bit_count()

    def guarded(self, taken: int) -> int:
        squares = 0
        for guard, lines in self._lines_of_fire.items():
            if not taken >> guard & 1:
                squares |= lines
        return squares

    def is_won(self, position: Position) -> bool:
        return self.cells[position.at] == FLAG and not self.carrots_left(position.taken)

    def hops(self, position: Position) -> list[Square]:
        shut = self._shut(position.taken)
        landings = _landings(self.size)[position.at]
        return [self.board.square(number) for number in landings if not shut >> number & 1]

    def play(self, hops: Sequence[Square]) -> Position:
        """Return the position after `hops` from the start."""
        position = self.opening
        for square in hops:
            if self.is_won(position):
                raise errors.AlreadySolved
            if square not in self.hops(position):
                raise self._refusal(position, square)
            number = self.board.number(square)
            position = Position(number, position.taken | self._things & 1 << number)
        return position

    def way(
        self, start: Position, *, avoiding: int = 0, within: int | None = None
    ) -> list[Square] | None:
        """Return the hops of a shortest win from `start`, or None if there is none."""
        came_from: dict[tuple[int, int], tuple[int, int]] = {}
        flag = self.cells.index(FLAG)
        for length, wave in enumerate(self._waves(start, came_from, avoiding)):
            for state in wave:
                if state[0] == flag and not self.carrots_left(state[1]):
                    way = []
                    while state != start:
                        way.append(self.board.square(state[0]))
                        state = came_from[state]
                    return way[::-1]
            if length == within:
                break
        return None

    def stars(self, moves: int, *, hinted: bool = False) -> int:
        """Colours alternate, so the next best after par is two moves more."""
        return {self.par: 2 if hinted else 3, self.par + 2: 2}.get(moves, 1)

    def _waves(
        self, start: Position, came_from: dict[tuple[int, int], tuple[int, int]], avoiding: int = 0
    ) -> Iterator[list[tuple[int, int]]]:
        """Yield every position that can be reached, the nearest first. Bare pairs are quicker."""
        landings, things, shut_after = _landings(self.size), self._things, cache(self._shut)
        came_from[start] = start
        wave: list[tuple[int, int]] = [start]
        while wave:
            yield wave
            sources, wave = wave, []
            for source in sources:
                at, taken = source
                shut = shut_after(taken) | avoiding
                for number in landings[at]:
                    if not shut & (bit := 1 << number):
                        state = number, taken | things & bit
                        if state not in came_from:
                            came_from[state] = source
                            wave.append(state)

    def _shut(self, taken: int) -> int:
        """Return the squares that the knight may not land on."""
        locked = 0 if self.keys_held(taken) else self._gates & ~taken
        return self.board.walls | locked | self.guarded(taken)

    def _refusal(self, position: Position, square: Square) -> errors.IllegalHop:
        """What is wrong with the square itself comes first, however far away it is."""
        number = self.board.number(square)
        if not self._shut(position.taken) >> number & 1:
            return errors.NotAHop(self.board.square(position.at), square)
        if self.cells[number] == BLOCK:
            return errors.Blocked()
        is_guarded = self.guarded(position.taken) >> number & 1
        return errors.Guarded(square) if is_guarded else errors.GateLocked()

    def _in_the_way_of(self, number: int) -> str:
        """Take things off, a kind at a time, and return the kind that lets the knight through."""
        cells = self.cells
        for kind in GATE, GUARDS, BLOCK:
            cells = "".join(EMPTY if cell in kind else cell for cell in cells)
            if number in Puzzle(self.size, cells)._reached:
                return kind
        return ""

    @cached_property
    def _reached(self) -> set[int]:
        return {at for wave in self._waves(self.opening, {}) for at, _taken in wave}

    @cached_property
    def _lines_of_fire(self) -> dict[int, int]:
        """No line ever grows: a piece that stops one is guarded by it, so cannot go first."""
        guards = [number for number, cell in enumerate(self.cells) if cell in GUARDS]
        return {guard: sum(1 << number for number in self._in_sight(guard)) for guard in guards}

    def _in_sight(self, guard: int) -> Iterator[int]:
        """A guard sees along its own layer, as far as a block or another guard."""
        width, height = self.size[:2]
        for across, up in _DIRECTIONS[self.cells[guard]]:
            x, y, *layer = self.board.square(guard)
            while 0 <= (x := x + across) < width and 0 <= (y := y + up) < height:
                number = self.board.number((x, y, *layer))
                if self.cells[number] != BLOCK:
                    yield number
                if self.cells[number] in BLOCK + GUARDS:
                    break

    @cached_property
    def _things(self) -> int:
        return self.where(THINGS)

    @cached_property
    def _carrots(self) -> int:
        return self.where(CARROT)

    @cached_property
    def _keys(self) -> int:
        return self.where(KEY)

    @cached_property
    def _gates(self) -> int:
        return self.where(GATE)


@lru_cache(maxsize=32)
def _landings(size: Size) -> list[list[int]]:
    board = Board(size)
    return [list(board.landings(number)) for number in range(board.area)]

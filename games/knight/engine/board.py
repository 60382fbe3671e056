"""A board of any dimension, and the knight's moves on it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, combinations, pairwise, product, repeat
from math import prod
from operator import add, lt, mul
from typing import Any, Literal, Self

from games.knight.engine.bits import IN, OUT, members, to_bits, to_digits
from games.knight.engine.errors import (
    EndBlocked,
    NoSuchSquare,
    NotAHop,
    SideTooLong,
    SideTooShort,
    TooManySquares,
)
from games.knight.engine.notation import Size, Square, Written, read_square

MAX_SIDE = 1_000
MAX_SQUARES = 1_000_000

# Among equally short paths, the one that tries moves in this order is chosen.
MOVES = ((1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1), (2, 1))


def is_dark(square: Square) -> bool:
    """Every hop changes colour, in any dimension."""
    return sum(square) % 2 == 0


@dataclass(frozen=True)
class Board:
    """Squares are also known by number, counting from a1 along the first row."""

    size: Size
    walls: int = 0  # One bit for each blocked square's number.

    def __post_init__(self) -> None:
        squares = 1
        for side in self.size:
            if side < 1:
                raise SideTooShort(side)
            if side > MAX_SIDE:
                raise SideTooLong(side, MAX_SIDE)
            if (squares := squares * side) > MAX_SQUARES:
                raise TooManySquares(MAX_SQUARES)

    @cached_property
    def area(self) -> int:
        return prod(self.size)

    @cached_property
    def strides(self) -> tuple[int, ...]:
        """How far a square's number moves with one step along each axis."""
        return tuple(accumulate(self.size[:-1], mul, initial=1))

    @cached_property
    def axes(self) -> list[tuple[int, int]]:
        """The side and stride of each axis that has room to move along."""
        return [axis for axis in zip(self.size, self.strides, strict=True) if axis[0] > 1]

    @cached_property
    def planes(self) -> list[tuple[tuple[int, int], tuple[int, int]]]:
        return list(combinations(self.axes, 2))

    def number(self, square: Square) -> int:
        return sum(map(mul, square, self.strides))

    def square(self, number: int) -> Square:
        places = []
        for side in self.size:
            places.append(number % side)
            number //= side
        return tuple(places)

    def squares(self) -> list[Square]:
        """Return every square, blocked or not, in order of number."""
        return [square[::-1] for square in product(*map(range, self.size[::-1]))]

    def blocked(self) -> list[Square]:
        return [self.square(number) for number in members(to_digits(self.walls, self.area))]

    def is_blocked(self, square: Square) -> bool:
        return bool(self.walls and self.walls >> self.number(square) & 1)

    def find(self, written: Written) -> Square:
        """Read a square, and check that this board has it."""
        square = read_square(written)
        if len(square) == len(self.size) and min(square) >= 0 and all(map(lt, square, self.size)):
            return square
        raise NoSuchSquare(square, self.size, written if isinstance(written, str) else None)

    def find_free(self, written: Written, end: Literal["start", "target"]) -> Square:
        """Read a square for the knight to stand on."""
        square = self.find(written)
        if self.is_blocked(square):
            raise EndBlocked(end, square)
        return square

    def blocking(self, squares: Iterable[Written]) -> Self:
        """Return this board with `squares` as its blocked ones."""
        if not (squares := list(squares)):
            return replace(self, walls=0) if self.walls else self
        try:
            walls = self._mark(squares)
        except (LookupError, TypeError, ValueError):
            # Some are text or mistaken. Reading each one is slower, but can say what is wrong.
            walls = self._mark(list(map(self.find, squares)))
        return replace(self, walls=to_bits(walls))

    def toggling(self, square: Square) -> Self:
        return replace(self, walls=self.walls ^ 1 << self.number(square))

    def hops(self, square: Square) -> list[Square]:
        """Return the free squares one move from `square`, in the order of MOVES."""
        landings = self.landings(self.number(square))
        return [self.square(number) for number in landings if not self.walls >> number & 1]

    def check_hops(self, trail: Iterable[Square]) -> None:
        for here, there in pairwise(trail):
            if there not in self.hops(here):
                raise NotAHop(here, there)

    def landings(self, number: int) -> Iterator[int]:
        """Yield the numbers of the squares one move away, blocked or not."""
        for (width, across), (height, up) in self.planes:
            x, y = number // across % width, number // up % height
            for dx, dy in MOVES:
                if 0 <= x + dx < width and 0 <= y + dy < height:
                    yield number + dx * across + dy * up

    def _mark(self, squares: list[Any]) -> bytes | bytearray:
        """Return digits with `squares` in. Raises unless all are coordinates on the board."""
        if len(self.size) == 2:  # The usual case, and twice as quick.
            rows = [bytearray([OUT]) * self.size[0] for _ in range(self.size[1])]
            for x, y in squares:
                if x < 0 or y < 0:
                    raise IndexError(x, y)
                rows[y][x] = IN
            return b"".join(rows)
        numbers: Iterable[int] = repeat(0)
        columns = zip(*squares, strict=True)
        for places, side, stride in zip(columns, self.size, self.strides, strict=True):
            offsets = {place: place * stride for place in range(side)}
            numbers = list(map(add, numbers, map(offsets.__getitem__, places)))
        digits = bytearray([OUT]) * self.area
        for number in numbers:
            digits[number] = IN
        return digits

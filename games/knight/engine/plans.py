"""A puzzle as text, which is how levels are drawn and how a child's own is built and kept.

Rows run from the top with `-` between them, and layers from the bottom with `_`.
"""

import re
from functools import lru_cache
from math import prod

from games.knight.engine import errors
from games.knight.engine.notation import Size, Square
from games.knight.engine.puzzles import BLOCK, EMPTY, FLAG, KNIGHT, THINGS, Puzzle

# Each thing doubles the positions that a hint may have to search.
MAX_THINGS = 8
MAX_SIDE = 8
MAX_SQUARES = 64

_EMPTY_IN_ADDRESS = "o"  # Chat apps drop dots from the end of a link.
_ROW = f"[{EMPTY}{BLOCK}{KNIGHT}{FLAG}{THINGS}]{{1,{MAX_SIDE}}}"
_PLAN = re.compile(f"{_ROW}(?:[-_]{_ROW}){{1,{MAX_SQUARES}}}")


@lru_cache(maxsize=256)  # So that par is searched for once, and not at every hop.
def read_plan(text: str) -> Puzzle:
    """
    >>> read_plan(".F-..-N.").solution
    [(1, 2)]
    """
    if not _PLAN.fullmatch(text := text.replace(_EMPTY_IN_ADDRESS, EMPTY)):
        raise errors.BadPlan
    layers = [layer.split("-")[::-1] for layer in text.split("_")]
    size = len(layers[0][0]), len(layers[0]), len(layers)
    cells = "".join(row for layer in layers for row in layer)
    puzzle = Puzzle(size if len(layers) > 1 else size[:2], cells)
    fits = len(cells) == prod(size) <= MAX_SQUARES and max(size) <= MAX_SIDE
    if not (fits and cells.count(KNIGHT) == cells.count(FLAG) == 1 and plan_of(puzzle) == text):
        raise errors.BadPlan
    return _within_limit(puzzle)


def plan_of(puzzle: Puzzle) -> str:
    width, height = puzzle.size[:2]
    cells = puzzle.cells
    rows = [cells[first : first + width] for first in range(0, len(cells), width)]
    layers = [rows[first : first + height] for first in range(0, len(rows), height)]
    return "_".join("-".join(layer[::-1]) for layer in layers)


def for_address(puzzle: Puzzle) -> str:
    return plan_of(puzzle).replace(EMPTY, _EMPTY_IN_ADDRESS)


def blank(size: Size) -> Puzzle:
    """Return a board with the knight in its first corner and the flag in its last."""
    return Puzzle(size, KNIGHT + EMPTY * (prod(size) - 2) + FLAG)


def put(puzzle: Puzzle, square: Square, cell: str) -> Puzzle:
    """There is always one knight and one flag, so putting either down moves it."""
    number = puzzle.board.number(square)
    if puzzle.cells[number] in (KNIGHT, FLAG) and puzzle.cells[number] != cell:
        raise errors.SquareInUse(is_flag=puzzle.cells[number] == FLAG)
    if cell in (KNIGHT, FLAG):
        puzzle = puzzle.putting(puzzle.cells.index(cell), EMPTY)
    return _within_limit(puzzle.putting(number, cell))


def _within_limit(puzzle: Puzzle) -> Puzzle:
    if puzzle.where(THINGS).bit_count() > MAX_THINGS:
        raise errors.TooManyThings(MAX_THINGS)
    return puzzle

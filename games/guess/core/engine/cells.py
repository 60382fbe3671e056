"""The packed answers of many things, as one array."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.guess.core.engine.tree import BLANK, LEAST_YES, MOST_NO, NO, YES

Cells: TypeAlias = NDArray[np.uint8]
EITHER = (YES + NO) // 2


def stacked(tables: Sequence[bytes], columns: Sequence[int]) -> Cells:
    """Return a row for each `Thing.table`, with its cells in these columns."""
    width, blank = max(columns, default=-1) + 1, bytes([BLANK])
    rows = bytearray().join([table[:width].ljust(width, blank) for table in tables])
    cells = np.frombuffer(rows, np.uint8).reshape(len(tables), width)
    return cells if list(columns) == list(range(width)) else cells.take(columns, axis=1)


def says_yes(cells: Cells) -> NDArray[np.bool]:
    return cells >= LEAST_YES


def says_no(cells: Cells) -> NDArray[np.bool]:
    return np.asarray((cells != BLANK) & (cells <= MOST_NO))


def signs(cells: Cells) -> NDArray[np.int8]:
    """1 for Yes, −1 for No and 0 for not sure."""
    return np.subtract(says_yes(cells), says_no(cells), dtype=np.int8)

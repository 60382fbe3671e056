"""Finds the table in a CSV file: its separator, its headings and its rows."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from games.guess.engine.formats.reading import BadFile

MAX_COLUMNS = 16_384  # As many as a spreadsheet has.

ANSWERS: dict[str, bool | None] = {
    **dict.fromkeys(("yes", "y", "1", "1.0", "\uff11", "true"), True),
    **dict.fromkeys(("no", "n", "0", "0.0", "\uff10", "false"), False),
    **dict.fromkeys(("", "?"), None),
}
NAME_HEADING = re.compile(r"(\w+[ _])?names?|(thing|animal)s?", re.IGNORECASE)

_SEPARATORS = ",;\t"
_ROWS_SEARCHED = 100


class Line(NamedTuple):
    number: int
    cells: list[str]


class Grid(NamedTuple):
    separator: str
    headings: Line
    sample: list[str]  # The first row that has an answer in it.

    @property
    def lacks_headings(self) -> bool:
        return 2 * _answers(self.headings.cells) >= _filled(self.headings.cells)


def find_grid(lines: list[str]) -> Grid | None:
    """Return the widest table that any separator gives."""
    grids = [grid for separator in _SEPARATORS if (grid := _grid(lines, separator))]
    return max(grids, key=lambda grid: (_answers(grid.sample), _rank(grid.headings)), default=None)


def rows(lines: list[str], separator: str) -> Iterator[Line]:
    """Yield the rows that are not blank."""
    reader = csv.reader(
        _narrow(lines, separator), delimiter=separator, skipinitialspace=True, strict=True
    )
    number = 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                yield Line(number, cells)
            number = reader.line_num + 1
    except csv.Error as error:
        cause = "a cell is far too long, or " if "limit" in str(error) else ""
        raise BadFile(
            f"Line {number:,}: {cause}a quotation mark is out of place, or the file is cut off."
        ) from error


def _narrow(lines: list[str], separator: str) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        if line.count(separator) >= MAX_COLUMNS:
            raise BadFile(f"Line {number:,} has too many columns: {MAX_COLUMNS:,} is the most.")
        yield line + "\n"


def _grid(lines: list[str], separator: str) -> Grid | None:
    """The headings are the fullest row above the first answer. A title may be above them."""
    above: list[Line] = []
    with suppress(BadFile):  # This may be the wrong separator. The right one's faults come later.
        for row in islice(rows(lines, separator), _ROWS_SEARCHED):
            if above and _answers(row.cells) and _filled(row.cells) > 1:
                return Grid(separator, max(above, key=_rank), row.cells)
            if len(row.cells) > 1:
                above.append(row)
    named = [row for row in above if NAME_HEADING.fullmatch(row.cells[0].strip())]
    return Grid(separator, named[0], []) if named else None


def _rank(row: Line) -> tuple[int, int, int]:
    asks = sum(cell.endswith("?") or bool(NAME_HEADING.fullmatch(cell)) for cell in row.cells)
    return asks, _filled(row.cells), row.number


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _answers(cells: list[str]) -> int:
    return sum(ANSWERS.get(cell.strip().lower()) is not None for cell in cells)

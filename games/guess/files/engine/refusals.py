"""How big a file may be, and why one is refused, as facts."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from games.guess.core.engine.tree import MAX_NODES, MAX_OTHER_NAMES
from games.shared.errors import Refused
from games.shared.text import BadText

MAX_BYTES = 50_000_000  # Parlour's own JSON may be as big as a tree: MAX_TREE_BYTES.

Place: TypeAlias = int | str  # A line, or words that show where in a file that has no lines.


class BadFile(Refused):
    """A file that is not a whole tree, or a tree that a format cannot hold."""


class Fault(Enum):
    NOTHING = auto()
    PICTURE = auto()
    DOCUMENT = auto()
    BINARY = auto()
    MARKUP = auto()
    OTHER_TEXT = auto()
    OTHER_JSON = auto()
    SEVERAL_TREES = auto()
    LONG_NUMBER = auto()
    UNREADABLE_WORKBOOK = auto()
    STATEMENT = auto()
    CUT_OFF = auto()
    NO_MARKER = auto()
    AFTER_THE_END = auto()
    NO_YES_SIDE = auto()
    NO_NO_SIDE = auto()
    BROKEN_JSON = auto()
    KEY_TWICE = auto()
    LEFT_AND_RIGHT = auto()
    NO_TEXT = auto()
    TWO_TEXTS = auto()
    STRAY_QUOTE = auto()
    EXTRA_CELL = auto()
    NO_TABLE = auto()
    NO_HEADINGS = auto()
    NO_HEADING = auto()
    NO_THINGS = auto()
    NO_NAMES = auto()
    NO_NAME = auto()
    NO_QUESTIONS = auto()


@dataclass
class Faulty(BadFile):
    fault: Fault | BadText
    place: Place = ""
    text: str = ""  # The part of the file that shows it.


class SaveFault(Enum):
    NEWER_VERSION = auto()
    BAD_KEY = auto()
    BAD_ROW = auto()
    BAD_CELL = auto()
    SAME_ID = auto()
    UNKNOWN_ID = auto()
    SAME_COLUMN = auto()
    NOT_FORK_OR_LEAF = auto()
    BAD_PARENT = auto()
    SAME_PLACE = auto()
    ONE_SIDED = auto()
    CYCLE = auto()
    NO_LEAF = auto()
    ENDLESS_KIND = auto()


@dataclass
class BadSave(BadFile):
    """Parlour's own JSON, which something has changed."""

    fault: SaveFault | BadText
    part: str = ""
    number: int = 0  # A row, an id or a version.
    text: str = ""


@dataclass
class NoSuchChoice(BadFile):
    key: str
    value: str


class EmptyTree(BadFile):
    """Only JSON can hold a tree that knows nothing."""


class Measure(Enum):
    BYTES = auto()
    UNPACKED_BYTES = auto()
    LINES = auto()
    NODES = auto()
    COLUMNS = auto()
    CELLS = auto()
    JSON_VALUES = auto()
    JSON_BRACKETS = auto()
    JSON_DEPTH = auto()
    OTHER_NAMES = auto()


MOST = {
    Measure.BYTES: MAX_BYTES,
    Measure.UNPACKED_BYTES: 2 * MAX_BYTES,
    Measure.LINES: 4 * MAX_NODES,  # Two for each node, double spaced.
    Measure.NODES: MAX_NODES,
    Measure.COLUMNS: 16_384,  # As many as a spreadsheet has.
    Measure.CELLS: 25_000_000,
    Measure.JSON_VALUES: 10 * MAX_NODES,
    Measure.JSON_BRACKETS: 2 * MAX_NODES,
    Measure.JSON_DEPTH: 500,  # `json` recurses, and Python allows a thousand calls.
    Measure.OTHER_NAMES: MAX_OTHER_NAMES,
}


@dataclass
class TooBig(BadFile):
    measure: Measure
    most: int


def check_size(measure: Measure, amount: int) -> None:
    if amount > MOST[measure]:
        raise TooBig(measure, MOST[measure])


def check_table_size(rows: int, columns: int) -> None:
    check_size(Measure.NODES, 2 * rows - 1)
    check_size(Measure.COLUMNS, columns)
    check_size(Measure.CELLS, rows * columns)

"""Keeps every tree small enough for its saved JSON to load again."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import SQLColumnExpression, Text, cast, func, select
from sqlalchemy.orm import Session

from games.guess.core.engine.tree import BY_NAME, BYTES_PER_ROW, MAX_TEXT, MAX_TREE_BYTES
from games.guess.core.models import (
    ChangeRow,
    EvidenceRow,
    GivenRow,
    NodeRow,
    PhotoRow,
    QuestionRow,
    ThingRow,
    TreeRow,
)
from games.shared.errors import Refused

# No change adds more than this, so a tree that is far from full is seldom measured.
MOST_BYTES_PER_CHANGE = 2_000_000

# The most bytes of a saved file that one character of each column can become.
_SAVED_TEXT: dict[Any, list[tuple[SQLColumnExpression[Any], int]]] = {
    ThingRow: [
        (ThingRow.name, 4),
        (ThingRow.emoji, 4),
        (ThingRow.other_names, 4),
        (ThingRow.source, 4),
    ],
    QuestionRow: [(QuestionRow.text, 4), (QuestionRow.emoji, 4), (QuestionRow.source, 4)],
    NodeRow: [],
    EvidenceRow: [],
    # Its fields are stored as JSON in ASCII. They are saved once, and may be mentioned again.
    ChangeRow: [(ChangeRow.who, 4), (ChangeRow.kind, 4), (cast(ChangeRow.fields, Text), 2)],
    GivenRow: [(cast(GivenRow.lessons, Text), 2), (cast(GivenRow.corrections, Text), 2)],
}
_BYTES_PER_TABLE_CELL = 2
_BYTES_PER_TEXT = 4 * MAX_TEXT + BYTES_PER_ROW
_BYTES_PER_PLAYER_NAME = 200
_BYTES_OF_SETTINGS = 10_000


@dataclass
class TreeFull(Refused):
    most_bytes: int


def check_room(session: Session, tree: TreeRow) -> None:
    """Call this after a change and before its commit."""
    tree.room -= MOST_BYTES_PER_CHANGE
    if tree.room < 0:
        tree.room = MAX_TREE_BYTES - size_when_saved(session, tree.id)
    if tree.room < 0:
        raise TreeFull(MAX_TREE_BYTES)


def size_when_saved(session: Session, tree_id: int) -> int:
    """Return a number of bytes that the tree's JSON cannot exceed."""

    def measure(table: Any, *amounts: SQLColumnExpression[Any], where: Any = ()) -> list[int]:
        row = session.execute(select(*amounts).where(table.tree_id == tree_id, *where)).one()
        return [int(amount or 0) for amount in row]

    size = _BYTES_OF_SETTINGS
    for table, columns in _SAVED_TEXT.items():
        texts = (func.sum(func.length(column)) * weight for column, weight in columns)
        size += sum(measure(table, func.count() * BYTES_PER_ROW, *texts))
    # These are stored without their words: a change mentions two texts, and a question has one.
    [changes] = measure(ChangeRow, func.count(ChangeRow.is_on) + func.count(ChangeRow.switches))
    [by_players] = measure(ChangeRow, func.count(ChangeRow.player_id))
    [by_name] = measure(NodeRow, func.count(), where=[NodeRow.question_id > BY_NAME])
    [of_names] = measure(QuestionRow, func.count(), where=[QuestionRow.text == ""])
    size += (2 * changes + by_name + of_names) * _BYTES_PER_TEXT
    # The guesser gives every thing the whole width of the table, however short its own row is.
    things, longest_row = measure(ThingRow, func.count(), func.max(func.length(ThingRow.table)))
    [columns_asked] = measure(QuestionRow, func.max(QuestionRow.column) + 1)
    size += things * max(longest_row, columns_asked) * _BYTES_PER_TABLE_CELL
    if columns_asked:  # Its picture is drawn when it is saved, and may ask for each thing by name.
        [names] = measure(ThingRow, func.sum(func.length(ThingRow.name)))
        size += things * 5 * BYTES_PER_ROW + 4 * names
    size += sum(measure(PhotoRow, func.sum(func.length(PhotoRow.jpeg) // 3 * 4 + 4)))
    return size + by_players * _BYTES_PER_PLAYER_NAME

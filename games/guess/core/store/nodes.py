"""A tree's adjacency rows: reading them all, and writing back those that differ."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple, TypeVar

from sqlalchemy import delete, insert, select
from sqlalchemy.orm import Session

from games.guess.core.engine.arranging import arrange
from games.guess.core.engine.memory import Memory
from games.guess.core.engine.shape import Shape
from games.guess.core.engine.tree import Node
from games.guess.core.engine.ways import Ways
from games.guess.core.models import NodeRow
from games.guess.core.store.given import given_nodes

T = TypeVar("T")

_BATCH = 10_000  # A statement can have only so many values.


class StoredNode(NamedTuple):
    id: int
    parent_id: int | None
    branch: bool | None
    question_id: int | None
    thing_id: int | None
    merged_from: int | None = None


_COLUMNS = [getattr(NodeRow, field) for field in StoredNode._fields]


def read_nodes(session: Session, tree_id: int) -> list[Node]:
    query = select(*_COLUMNS[:-1]).filter_by(tree_id=tree_id).order_by(NodeRow.id)
    return list(map(Node._make, session.connection().execute(query).all()))


def stored_nodes(session: Session, tree_id: int) -> set[StoredNode]:
    query = select(*_COLUMNS).filter_by(tree_id=tree_id)
    return set(map(StoredNode._make, session.connection().execute(query).all()))


def arranged(
    session: Session,
    tree_id: int,
    before: Collection[StoredNode],
    memory: Memory,
    new_id: Callable[[], int],
    reshape: Callable[[Shape], None] | None = None,
) -> list[StoredNode]:
    """Return the nodes of a tree with no table, in line with `memory`."""
    shape = Shape(Node(*it[:3], it.merged_from or it.question_id, it.thing_id) for it in before)
    if reshape:
        reshape(shape)
    arrange(shape, Ways(memory, given_nodes(session, tree_id)), new_id)
    return [
        StoredNode(id, parent, branch, asked, thing, None if asked == first else first)
        for id, parent, branch, first, thing in shape.nodes.values()
        for asked in [first and memory.question(first)]
    ]


def write_nodes(
    session: Session, tree_id: int, before: set[StoredNode], after: Collection[StoredNode]
) -> None:
    """A node that moves is deleted and added again, since two cannot share a place for a moment."""
    for ids in batches(node.id for node in before.difference(after)):
        session.execute(delete(NodeRow).where(NodeRow.tree_id == tree_id, NodeRow.id.in_(ids)))
    if added := [node._asdict() | {"tree_id": tree_id} for node in after if node not in before]:
        session.connection().execute(insert(NodeRow), added)


def batches(values: Iterable[T]) -> Iterator[list[T]]:
    listed = list(values)
    return (listed[start : start + _BATCH] for start in range(0, len(listed), _BATCH))

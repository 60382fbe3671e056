"""The nodes that a tree is drawn from. With a table, they are grown again when it has changed."""

import threading
from collections.abc import Iterable, Iterator
from itertools import count

from cachetools import LRUCache
from sqlalchemy import select

from games.guess.browsing.engine.picture import Picture
from games.guess.core.engine.tree import Node
from games.guess.core.models import TreeRow
from games.guess.core.store.knowledge import Knowledge, recall
from games.guess.core.store.nodes import StoredNode, read_nodes, stored_nodes, write_nodes
from games.guess.playing.engine.growing import grow
from games.shared.database import Database

_kept = LRUCache[tuple[int, str], Picture](2)  # By tree and revision.
_drawing = threading.Lock()  # A class that looks at one picture should grow it once.


def picture_of(db: Database, slug: str) -> tuple[Knowledge, Picture]:
    with _drawing:
        known = recall(db, slug)
        if (key := (known.label.id, known.label.revision)) not in _kept:
            _kept[key] = Picture(known.tree.nodes or _grown(db, known))
        return known, _kept[key]


def _grown(db: Database, known: Knowledge) -> list[Node]:
    tree = known.label
    with db.read() as session:
        if session.scalar(select(TreeRow.drawn).filter_by(id=tree.id)) == tree.revision:
            return read_nodes(session, tree.id)
    nodes = grow(known.belief)
    with db.write(safe_to_repeat=True) as session:
        session.execute(select(TreeRow.id).filter_by(id=tree.memory_id).with_for_update())
        before = stored_nodes(session, tree.id)
        nodes = list(_with_the_ids_of(before, nodes))
        if (row := session.get(TreeRow, tree.id)) and row.revision == tree.revision:
            write_nodes(session, tree.id, before, [StoredNode(*node) for node in nodes])
            row.drawn = tree.revision
    return nodes


def _with_the_ids_of(before: set[StoredNode], nodes: Iterable[Node]) -> Iterator[Node]:
    """Each place keeps its id, so that a link to a branch still opens it and few rows change."""
    old = {(node.parent_id, node.branch): node.id for node in before}
    spare, ids = count(max(old.values(), default=0) + 1), dict[int | None, int]()
    for node in nodes:
        parent = ids.get(node.parent)
        ids[node.id] = old.get((parent, node.branch)) or next(spare)
        yield node._replace(id=ids[node.id], parent=parent)

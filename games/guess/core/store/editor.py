"""Writing to a memory. All that follows from a change is worked out here, whatever its kind."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from games.guess.core.engine import changes
from games.guess.core.engine.changes import Change, Switch
from games.guess.core.engine.memory import Memory
from games.guess.core.engine.shape import Shape
from games.guess.core.engine.subjects import things_in_play
from games.guess.core.engine.tree import MAX_NODES
from games.guess.core.models import ChangeRow, QuestionRow, ThingRow, TreeRow, new_revision
from games.guess.core.store.capacity import check_room
from games.guess.core.store.knowledge import Knowledge, knowledge_of, read_memory
from games.guess.core.store.nodes import arranged, stored_nodes, write_nodes
from games.guess.core.store.trees import NoSuchTree, tree_label
from games.shared.database import Database
from games.shared.errors import Refused
from games.shared.players.models import Player


@dataclass
class TooManyNodes(Refused):
    limit: int


class Editor:
    """It holds the memory's lock, so writers take turns and each sees all that came before."""

    def __init__(self, session: Session, slug: str) -> None:
        memory_id = tree_label(session, slug).memory_id
        lock = select(TreeRow).filter_by(id=memory_id).with_for_update()
        if not (root := session.scalar(lock)):
            raise NoSuchTree
        self.session, self.root, self.label = session, root, tree_label(session, slug)
        self.has_changed = False
        self.reshape: Callable[[Shape], None] | None = None  # Done before the nodes are arranged.

    @cached_property
    def known(self) -> Knowledge:
        """As it was before this write, so ask for it first."""
        return knowledge_of(self.session, self.label)

    def new_id(self) -> int:
        return self.root.new_id()

    def add(self, row: ThingRow | QuestionRow) -> int:
        row.tree_id, row.id = self.root.id, self.new_id()
        self.session.add(row)
        self.session.flush()
        return row.id

    def record(self, player: Player | None, change: Change) -> int:
        """Add a change that is on, and return its line."""
        return self._add_line(player, change, change, is_on=True)

    def switch(self, player: Player | None, line: int, change: Change, *, on: bool) -> int:
        self.session.get_one(ChangeRow, (self.root.id, line)).is_on = on
        return self._add_line(player, Switch(on), change, switches=line)

    def _add_line(
        self, player: Player | None, it: Change | Switch, about: Change, **columns: Any
    ) -> int:
        if isinstance(about, changes.Swap):  # Whole branches change places, and keep their shapes.
            self.reshape = lambda shape: shape.swap(about.fork)
        self.has_changed = True
        self.root.last_line += 1
        row = ChangeRow(tree_id=self.root.id, line=self.root.last_line, **columns)
        row.kind, row.fields = type(it).__name__, asdict(it)
        row.thing_id = next(iter(changes.things_in(about)), None)
        row.player_id, row.shown_in = player.id if player else None, self.label.id
        self.session.add(row)
        return row.line

    def finish(self) -> None:
        trees = trees_of(self.session, self.root)
        revision = new_revision()
        if self.has_changed:
            memory = read_memory(self.session, self.label._replace(edition=self.root.edition))
            if not self.root.has_table:
                self._arrange(memory)
            for tree in trees:
                _sum_up(tree, memory, is_its_own=tree.id == self.label.id)
        for tree in trees:
            tree.revision, tree.edition = revision, self.root.edition

    def _arrange(self, memory: Memory) -> None:
        before = stored_nodes(self.session, self.root.id)
        after = arranged(self.session, self.root.id, before, memory, self.new_id, self.reshape)
        if len(after) > max(MAX_NODES, len(before)):
            raise TooManyNodes(MAX_NODES)
        write_nodes(self.session, self.root.id, before, after)


def trees_of(session: Session, root: TreeRow) -> list[TreeRow]:
    """Return the trees that share a memory."""
    if not root.world_id:
        return [root]
    return list(session.scalars(select(TreeRow).filter_by(world_id=root.world_id)))


def _sum_up(tree: TreeRow, memory: Memory, *, is_its_own: bool) -> None:
    things = things_in_play(memory, tree.starter if tree.world_id else "")
    tree.size = len(things)
    if not tree.world_id:
        tree.picture = next((thing.emoji for thing in things.values() if thing.emoji), "")
        tree.language, tree.guess_sentence = (
            memory.settings.language,
            memory.settings.guess_sentence,
        )
    if is_its_own:
        on = (change for _, change, is_on in memory.entries.values() if is_on)
        is_renamed = any(isinstance(change, changes.RenameTree) for change in on)
        tree.name = memory.settings.name if is_renamed or not tree.world_id else ""
        tree.archived = memory.archived


@contextmanager
def editing(db: Database, slug: str) -> Iterator[Editor]:
    with db.write() as session:
        yield (editor := Editor(session, slug))
        editor.finish()
        check_room(session, editor.root)


def arrange_upgraded_trees(db: Database) -> None:
    """A migration only stores facts, and leaves `drawn` empty for what follows from them."""
    with db.read() as session:
        slugs = session.scalars(select(TreeRow.slug).filter_by(drawn="", world_id=None)).all()
    for slug in slugs:
        with db.write() as session:
            editor = Editor(session, slug)
            editor.has_changed, editor.root.drawn = True, editor.root.revision
            editor.finish()

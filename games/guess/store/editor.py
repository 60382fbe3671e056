"""The few moves that every change to a tree is made of. Each leaves the tree whole."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import ColumnElement, exists, func, select
from sqlalchemy.orm import Session

from games.guess.engine.tree import MAX_NODES, MAX_NUMBER, Votes
from games.guess.engine.wording import question_key, thing_key
from games.guess.models import EvidenceRow, NodeRow, QuestionRow, ThingRow, TreeRow
from games.guess.store.lookup import question_worded
from games.guess.store.trees import changing
from games.shared.database import Database
from games.shared.errors import Refused

FULL = f"This tree is full: it can have {MAX_NODES:,} questions and guesses at the most."


class Stale(Refused):
    """The change was made on a tree that somebody else has changed since."""


@dataclass(frozen=True)
class Editor:
    session: Session
    tree: TreeRow  # Locked.

    def thing(self, thing: int) -> ThingRow:
        if row := self.session.get(ThingRow, (self.tree.id, thing)):
            return row
        raise Stale("That thing is not in the tree any more. The history says what happened.")

    def question(self, question: int) -> QuestionRow:
        if row := self.session.get(QuestionRow, (self.tree.id, question)):
            return row
        raise Stale("That question is not in the tree any more. The history says what happened.")

    def node(self, node: int | None) -> NodeRow | None:
        return None if node is None else self.session.get(NodeRow, (self.tree.id, node))

    def nodes(self, *which: ColumnElement[bool]) -> Sequence[NodeRow]:
        query = select(NodeRow).where(NodeRow.tree_id == self.tree.id, *which)
        return self.session.scalars(query).all()

    def child(self, fork: int, answer: bool) -> NodeRow:
        return self.nodes(NodeRow.parent_id == fork, NodeRow.branch == answer)[0]

    def sibling(self, node: NodeRow) -> NodeRow | None:
        return None if node.parent_id is None else self.child(node.parent_id, not node.branch)

    def evidence(self, which: ColumnElement[bool]) -> Sequence[EvidenceRow]:
        query = select(EvidenceRow).where(EvidenceRow.tree_id == self.tree.id, which)
        return self.session.scalars(query).all()

    def is_full(self) -> bool:
        if self.tree.last_id + 2 < MAX_NODES:  # Each node has an id, so there is no need to count.
            return False
        nodes = select(func.count()).where(NodeRow.tree_id == self.tree.id)
        return self.session.execute(nodes).scalar_one() + 2 > MAX_NODES

    def add_thing(self, name: str, emoji: str, *, old_id: int | None = None) -> ThingRow:
        thing = ThingRow(id=self._id(old_id), name=name, key=thing_key(name), emoji=emoji, plays=0)
        self._add(thing)
        return thing

    def add_question(self, text: str, *, old_id: int | None = None) -> QuestionRow:
        """Return the question that the tree has under this id or in these words, or a new one."""
        question = None if old_id is None else self.session.get(QuestionRow, (self.tree.id, old_id))
        question = question or question_worded(self.session, self.tree.id, text)
        if not question:
            question = QuestionRow(id=self._id(old_id), text=text, key=question_key(text))
            self._add(question)
        return question

    def drop_if_unused(self, question: int) -> None:
        uses = (
            exists().where(table.tree_id == self.tree.id, table.question_id == question)
            for table in (NodeRow, EvidenceRow)
        )
        if not any(self.session.scalar(select(use)) for use in uses):
            self.remove(self.question(question))

    def set_votes(self, thing: int, question: int, votes: Votes) -> Votes:
        """Return the votes that these replace."""
        row = self.session.get(EvidenceRow, (self.tree.id, thing, question))
        before = Votes(row.yes, row.no) if row else Votes(0, 0)
        if row and any(votes):
            row.yes, row.no = votes
        elif row:
            self.remove(row)
        elif any(votes):
            self._add(EvidenceRow(thing_id=thing, question_id=question, yes=votes.yes, no=votes.no))
        return before

    def add_votes(self, thing: int, question: int, votes: Votes) -> None:
        """Negative votes take some away."""
        row = self.session.get(EvidenceRow, (self.tree.id, thing, question))
        yes, no = (row.yes, row.no) if row else (0, 0)
        self.set_votes(thing, question, Votes(_counted(yes + votes.yes), _counted(no + votes.no)))

    def add_plays(self, thing: ThingRow, plays: int) -> None:
        thing.plays = _counted(thing.plays + plays)

    def plant(self, leaf: int, thing: int) -> None:
        """Give an empty tree its first leaf."""
        self._add(NodeRow(id=leaf, thing_id=thing))

    def graft(self, beside: NodeRow, fork: NodeRow, leaf: NodeRow) -> None:
        """Put a new fork where `beside` is, with `leaf` on its own branch and `beside` opposite."""
        if self.is_full():
            raise Refused(FULL)
        fork.parent_id, fork.branch = beside.parent_id, beside.branch
        leaf.parent_id = beside.parent_id = fork.id
        beside.branch = not leaf.branch
        self.session.flush()  # The place must be empty before the fork can take it.
        self._add(fork)
        self._add(leaf)

    def prune(self, leaf: NodeRow) -> None:
        """Take away a leaf and the fork above it. The sibling moves up."""
        fork, sibling = self.node(leaf.parent_id), self.sibling(leaf)
        self.remove(leaf)
        if fork and sibling and fork.question_id is not None:
            self.remove(fork)
            sibling.parent_id, sibling.branch = fork.parent_id, fork.branch
            self.drop_if_unused(fork.question_id)

    def swap(self, fork: NodeRow) -> None:
        yes, no = self.child(fork.id, True), self.child(fork.id, False)
        # Two nodes cannot share a place even for a moment, so one waits under no real parent.
        yes.parent_id = -fork.id - 1
        self.session.flush()
        no.branch = True
        self.session.flush()
        yes.parent_id, yes.branch = fork.id, False
        fork.version += 1

    def remove(self, row: NodeRow | ThingRow | QuestionRow | EvidenceRow) -> None:
        self.session.delete(row)
        self.session.flush()

    def _id(self, old_id: int | None) -> int:
        return self.tree.new_id() if old_id is None else old_id

    def _add(self, row: NodeRow | ThingRow | QuestionRow | EvidenceRow) -> None:
        row.tree_id = self.tree.id
        self.session.add(row)
        self.session.flush()


def _counted(total: int) -> int:
    return min(max(total, 0), MAX_NUMBER)


@contextmanager
def editing(db: Database, slug: str) -> Iterator[Editor]:
    with changing(db, slug) as (session, tree):
        yield Editor(session, tree)


def thing_called(session: Session, tree_id: int, name: str) -> ThingRow | None:
    return session.scalar(select(ThingRow).filter_by(tree_id=tree_id, key=thing_key(name)))

"""Reading what a memory was given: a loaded file, or the starters' text."""

import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import ColumnElement, select, true
from sqlalchemy.orm import Session

from games.guess.core.engine.tree import Lesson, Node, Question, Thing, Tree
from games.guess.core.models import GivenRow, QuestionRow, ThingRow
from games.guess.core.store.trees import TreeLabel

_THINGS = select(ThingRow.id, *(getattr(ThingRow, field) for field in Thing._fields))
_QUESTIONS = select(QuestionRow.id, *(getattr(QuestionRow, field) for field in Question._fields))


class Given(NamedTuple):
    tree: Tree
    own_wordings: Mapping[str, Mapping[int, Question]] = {}  # By starter.

    def as_in(self, subject: str) -> Tree:
        questions = {**self.tree.questions, **self.own_wordings.get(subject, {})}
        return replace(self.tree, questions=questions)


def read_things(session: Session, memory: int, *which: ColumnElement[bool]) -> dict[int, Thing]:
    query = _THINGS.where(ThingRow.tree_id == memory, *which).order_by(ThingRow.place, ThingRow.id)
    return {row[0]: Thing._make(row[1:]) for row in session.connection().execute(query)}


def read_questions(
    session: Session, memory: int, *which: ColumnElement[bool]
) -> dict[int, Question]:
    query = _QUESTIONS.where(QuestionRow.tree_id == memory, *which)
    rows = session.connection().execute(query.order_by(QuestionRow.place, QuestionRow.id))
    return {row[0]: Question._make(row[1:]) for row in rows}


def read_given(session: Session, memory: int) -> Tree:
    """Its nodes are left out, and a starter's words are English."""
    row = session.get(GivenRow, memory) or GivenRow(lessons=[], corrections=[])
    return Tree(
        "",
        read_things(session, memory, ThingRow.place.is_not(None)),
        read_questions(session, memory, QuestionRow.place.is_not(None)),
        lessons=[*map(_lesson, row.lessons)],
        corrections={(thing, question): answer for thing, question, answer in row.corrections},
    )


def _lesson(stored: list[Any]) -> Lesson:
    """Each mapping is stored as a list of pairs."""
    fields: list[Any] = [dict(it) if type(it) is list else it for it in stored]
    return Lesson(*fields)


def translated(session: Session, label: TreeLabel, tree: Tree, *, whole: bool = True) -> Given:
    """Return part or the whole of the starters' world in the reader's words."""

    def words(table: Any, ids: Collection[int]) -> Iterator[tuple[int, Any]]:
        query = select(table.id, table.translations[label.words])
        query = query.where(
            table.tree_id == label.memory_id, true() if whole else table.id.in_(ids)
        )
        return ((id, texts) for id, texts in session.execute(query) if texts and id in ids)

    things, questions = dict(tree.things), dict(tree.questions)
    for id, (name, *others) in words(ThingRow, things):
        things[id] = things[id]._replace(name=name, other_names=tuple(others))
    by_starter: dict[str, dict[int, Question]] = {}
    for id, texts in words(QuestionRow, questions) if questions else ():
        for starter, text in texts.items():
            by_starter.setdefault(starter, {})[id] = questions[id]._replace(text=text)
    questions |= by_starter.pop("", {})
    return Given(replace(tree, things=things, questions=questions), by_starter)


def given_row(tree_id: int, tree: Tree) -> GivenRow:
    numbers = np.array([[it or 0 for it in node] for node in tree.nodes], "<i4")
    return GivenRow(
        tree_id=tree_id,
        nodes=zlib.compress(numbers.tobytes(), 1),
        lessons=[
            [[*it.items()] if isinstance(it, Mapping) else it for it in each]
            for each in tree.lessons
        ],
        corrections=[(*pair, answer) for pair, answer in tree.corrections.items()],
    )


def given_nodes(session: Session, memory: int) -> Sequence[Node]:
    packed = session.scalar(select(GivenRow.nodes).filter_by(tree_id=memory))
    numbers = np.frombuffer(zlib.decompress(packed) if packed else b"", "<i4").reshape(-1, 5)
    return [
        Node(id, parent or None, bool(branch) if parent else None, question or None, thing or None)
        for id, parent, branch, question, thing in numbers.tolist()
    ]

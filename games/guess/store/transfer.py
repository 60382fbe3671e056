"""Whole trees into and out of the database."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any, cast

from sqlalchemy import Row, insert, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import InstrumentedAttribute, Session

from games.guess.engine.tree import Lesson, Node, Thing, Tree, Votes
from games.guess.engine.wording import question_key, thing_key
from games.guess.models import EvidenceRow, LessonRow, NodeRow, QuestionRow, ThingRow, TreeRow
from games.guess.store.trees import insert_tree, record
from games.shared.players.models import Player

_Columns = Sequence[InstrumentedAttribute[Any]]

_THING = (ThingRow.id, ThingRow.name, ThingRow.emoji, ThingRow.plays)
_QUESTION = (QuestionRow.id, QuestionRow.text)
_NODE = (NodeRow.id, NodeRow.parent_id, NodeRow.branch, NodeRow.question_id, NodeRow.thing_id)
_EVIDENCE = (EvidenceRow.thing_id, EvidenceRow.question_id, EvidenceRow.yes, EvidenceRow.no)
_LESSON = (LessonRow.at, LessonRow.who, LessonRow.kind, LessonRow.summary, LessonRow.thing_id)


def add_tree(session: Session, tree: Tree, player: Player | None) -> str:
    """Store `tree` as a new tree, with the ids that it has, and return its slug."""
    row = insert_tree(session, tree.name)
    things = ((number, *thing, thing_key(thing.name)) for number, thing in tree.things.items())
    questions = ((number, text, question_key(text)) for number, text in tree.questions.items())
    _insert(session, row.id, (*_THING, ThingRow.key), things)
    _insert(session, row.id, (*_QUESTION, QuestionRow.key), questions)
    _insert(session, row.id, _NODE, tree.nodes)
    _insert(session, row.id, _EVIDENCE, (pair + votes for pair, votes in tree.evidence.items()))
    node_ids = (node.id for node in tree.nodes)
    row.last_id = max(chain(tree.things, tree.questions, node_ids, [len(tree.history)]))
    if tree.history:
        # Nothing is added to a saved history, so that saving again gives the same file.
        names = [column.key for column in _LESSON]
        lessons = [
            dict(zip(names, lesson, strict=True), tree_id=row.id, id=number)
            for number, lesson in enumerate(tree.history, 1)
        ]
        session.connection().execute(insert(LessonRow), lessons)
    else:
        record(session, row, player, "start", "started this tree")
    return row.slug


def load_tree(session: Session, tree_id: int) -> Tree:
    """Return everything about a stored tree, with the ids that it has in the database."""

    def rows(columns: _Columns) -> Iterable[Row[*tuple[Any, ...]]]:
        table = columns[0].class_.__table__
        query = select(*columns).where(table.c.tree_id == tree_id).order_by(*table.primary_key)
        return session.connection().execute(query).all()

    session.flush()
    return Tree(
        name=session.get_one(TreeRow, tree_id).name,
        things={number: Thing(*thing) for number, *thing in rows(_THING)},
        questions={row.id: row.text for row in rows(_QUESTION)},
        nodes=list(map(Node._make, rows(_NODE))),
        evidence={(thing, asked): Votes(yes, no) for thing, asked, yes, no in rows(_EVIDENCE)},
        history=tuple(map(Lesson._make, rows(_LESSON))),
    )


def _insert(
    session: Session, tree_id: int, columns: _Columns, rows: Iterable[Sequence[object]]
) -> None:
    """Stream rows to the driver. SQLAlchemy would first make a dictionary of every one."""
    connection = session.connection()
    names = ", ".join(f'"{column.key}"' for column in columns)
    table = columns[0].class_.__tablename__
    target = f"{table} (tree_id, {names})"
    driver = cast(Any, connection.connection.driver_connection)
    if connection.dialect.name == "sqlite":
        with _roomy_cache(driver):
            marks = ", ?" * len(columns)
            driver.executemany(f"INSERT INTO {target} VALUES ({tree_id}{marks})", rows)
        return
    statement, failure = f"COPY {target} FROM STDIN", connection.dialect.loaded_dbapi.Error
    try:
        with driver.cursor() as cursor, cursor.copy(statement) as copy:
            for row in rows:
                copy.write_row((tree_id, *row))
        # Until it is told, the planner takes a new tree for empty, and reads all of it for each
        # foreign key that it checks and each step that it climbs.
        driver.execute(f"ANALYZE {table}")
    except failure as error:  # As SQLAlchemy would, so that a full disk is explained.
        raise DBAPIError.instance(statement, None, error, failure) from error


@contextmanager
def _roomy_cache(connection: sqlite3.Connection) -> Iterator[None]:
    """In its usual 2 MB, SQLite would write a big tree's index pages out again and again."""
    (usual,) = connection.execute("PRAGMA cache_size").fetchone()
    connection.execute("PRAGMA cache_size = -32000")
    try:
        yield
    finally:
        connection.execute(f"PRAGMA cache_size = {usual}")

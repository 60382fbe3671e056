"""Making a change, reading who did what, and putting a change back."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import and_, exists, select
from sqlalchemy.orm import aliased

from games.guess.models import FinishedRoundRow, LessonRow, ThingRow, TreeRow
from games.guess.store.changes import Change
from games.guess.store.editor import Editor, Stale, editing
from games.guess.store.lessons import record
from games.guess.store.trees import find_tree
from games.shared.database import Database
from games.shared.errors import NotFound, Refused
from games.shared.players.models import Player

PAGE = 30


class Line(NamedTuple):
    id: int
    at: datetime
    who: str
    summary: str
    has_undo: bool
    was_put_back: bool


class History(NamedTuple):
    tree: TreeRow
    lines: list[Line]
    has_older: bool


class News(NamedTuple):
    at: datetime
    who: str
    summary: str
    emoji: str
    slug: str
    thing: int | None


_later = aliased(LessonRow)
_LINES = select(
    *(LessonRow.id, LessonRow.at, LessonRow.who, LessonRow.summary),
    LessonRow.undo.is_not(None),
    exists().where(_later.tree_id == LessonRow.tree_id, _later.puts_back == LessonRow.id),
)


def make(db: Database, slug: str, player: Player | None, change: Change) -> int:
    """Return the new line of history."""
    with editing(db, slug) as editor:
        return _apply(editor, player, change)


def put_back(db: Database, slug: str, player: Player | None, line: int) -> int:
    with editing(db, slug) as editor:
        lesson = editor.session.get(LessonRow, (editor.tree.id, line))
        if not lesson:
            raise NotFound("That is not in this tree’s history.")
        if not lesson.undo:
            raise Refused("That cannot be put back.")
        undoing = select(LessonRow.id).filter_by(tree_id=editor.tree.id, puts_back=line)
        if editor.session.scalar(undoing):
            raise Stale("That has already been put back.")
        return _apply(editor, player, Change.from_stored(lesson.undo), puts_back=line)


def _apply(
    editor: Editor, player: Player | None, change: Change, puts_back: int | None = None
) -> int:
    done = change.apply(editor)
    line = record(
        editor.session,
        editor.tree,
        player,
        change.kind,
        thing=done.thing,
        undo=done.undo.stored(),
        puts_back=puts_back,
    )
    editor.session.get_one(LessonRow, (editor.tree.id, line)).summary = done.summary
    return line


def history(db: Database, slug: str, before: int | None = None) -> History:
    """Return a page of lines, newest first."""
    query = _LINES if before is None else _LINES.where(LessonRow.id < before)
    with db.read() as session:
        tree = find_tree(session, slug)
        query = query.where(LessonRow.tree_id == tree.id).order_by(LessonRow.id.desc())
        lines = [Line._make(row) for row in session.execute(query.limit(PAGE + 1))]
        return History(tree, lines[:PAGE], has_older=len(lines) > PAGE)


def one_line(db: Database, slug: str, line: int) -> Line | None:
    with db.read() as session:
        query = _LINES.where(LessonRow.tree_id == find_tree(session, slug).id, LessonRow.id == line)
        return next(map(Line._make, session.execute(query)), None)


def news(db: Database, limit: int) -> list[News]:
    """Return the latest changes and the latest rounds of all trees, up to `limit` of each."""
    kinds = (
        (LessonRow, LessonRow.summary, LessonRow.kind != "start"),
        (FinishedRoundRow, "thought of " + ThingRow.name, ThingRow.id.is_not(None)),
    )
    found: list[News] = []
    with db.read() as session:
        for table, summary, is_news in kinds:
            its_thing = and_(ThingRow.tree_id == table.tree_id, ThingRow.id == table.thing_id)
            rows = session.execute(
                select(table.at, table.who, summary, ThingRow.emoji, TreeRow.slug, ThingRow.id)
                .join_from(table, TreeRow)
                .outerjoin(ThingRow, its_thing)
                .where(is_news)
                .order_by(table.at.desc())
                .limit(limit)
            )
            # A lesson also ends a round, and that is one piece of news.
            told = {(item.who, item.slug, item.thing) for item in found}
            items = map(News._make, rows)
            found += [item for item in items if (item.who, item.slug, item.thing) not in told]
    return found

"""Making a change, reading who did what, and putting a change back."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Text, exists, func, select, true, type_coerce
from sqlalchemy.orm import Session

from games.guess.core.engine import changes, lines
from games.guess.core.engine.changes import Change, Entry
from games.guess.core.engine.memory import Memory
from games.guess.core.engine.refusals import Stale, ThingGone
from games.guess.core.engine.tree import Line, Mention
from games.guess.core.models import ChangeRow, ThingRow
from games.guess.core.store.editor import Editor, editing
from games.guess.core.store.knowledge import known_to, memory_about
from games.guess.core.store.trees import TreeLabel, tree_label
from games.shared.database import Database
from games.shared.errors import NotFound, Refused
from games.shared.players.models import Player

Edit = Callable[[Editor], Change]  # It checks what was asked for, and returns the change.

PAGE = 30
# The lesson that brought a thing, or a loaded file's note of one.
BROUGHT_A_THING = ChangeRow.kind.in_(["teach", "teach first"]) | (
    (ChangeRow.kind == changes.Teach.__name__) & ChangeRow.fields["is_new"].as_boolean()
)


class NoSuchLine(NotFound):
    pass


class CannotBePutBack(Refused):
    pass


class AlreadyPutBack(Stale):
    pass


class LaterChangeInTheWay(Stale):
    pass


class HistoryLine(NamedTuple):
    number: int
    line: Line
    can_be_put_back: bool
    was_put_back: bool
    is_a_switch: bool  # It put another line back, and has no words of its own.


class History(NamedTuple):
    tree: TreeLabel
    lines: list[HistoryLine]
    has_older: bool


def make(db: Database, slug: str, player: Player | None, edit: Edit) -> int:
    """Store the change that `edit` returns, unless it refuses. Return the new line of history."""
    with editing(db, slug) as editor:
        return editor.record(player, edit(editor))


def put_back(db: Database, slug: str, player: Player | None, line: int) -> int:
    """Putting back a line that put something back makes that change again."""
    with editing(db, slug) as editor:
        session, memory = editor.session, editor.known.memory
        if not (row := session.get(ChangeRow, (editor.root.id, line))):
            raise NoSuchLine
        entry = memory.entries.get(row.switches or line)
        if not entry:
            raise CannotBePutBack
        if line != _last_switches(session, editor.root.id, [row]).get(entry.line, entry.line):
            raise AlreadyPutBack
        _check_nothing_is_in_the_way(memory, entry)
        return editor.switch(player, entry.line, entry.change, on=not entry.is_on)


def _check_nothing_is_in_the_way(memory: Memory, entry: Entry) -> None:
    """Switching must do what its line will say, and nothing else."""
    line, change, is_on = entry
    if place := changes.place_of(change):
        later = (it.change for it in memory.entries.values() if it.is_on and it.line > line)
        if place in map(changes.place_of, later):
            raise LaterChangeInTheWay
    takes_away = isinstance(change, changes.Forget | changes.MergeThings)
    if takes_away and not is_on and not all(map(memory.knows, changes.things_in(change))):
        raise ThingGone


def history(db: Database, slug: str, before: int | None = None) -> History:
    """Return a page of lines, newest first."""
    older = [] if before is None else [ChangeRow.line < before]
    with db.read() as session:
        tree = tree_label(session, slug)
        found = newest_lines(session, tree, is_about(tree), *older, limit=PAGE + 1)
        return History(tree, found[:PAGE], has_older=len(found) > PAGE)


def one_line(db: Database, slug: str, line: int) -> HistoryLine | None:
    with db.read() as session:
        found = newest_lines(session, tree_label(session, slug), ChangeRow.line == line, limit=1)
        return found[0] if found else None


def is_about(tree: TreeLabel) -> ColumnElement[bool]:
    """A starter's history has what was done in it, and what was done to its things elsewhere."""
    if not tree.world_id:
        return true()
    its_thing = exists().where(
        ThingRow.tree_id == ChangeRow.tree_id,
        ThingRow.id == ChangeRow.thing_id,
        type_coerce(ThingRow.subjects, Text).contains(tree.subject),
    )
    return (ChangeRow.shown_in == tree.id) | its_thing


def newest_lines(
    session: Session, tree: TreeLabel, *which: ColumnElement[bool], limit: int
) -> list[HistoryLine]:
    query = select(ChangeRow).filter_by(tree_id=tree.memory_id).where(known_to(tree), *which)
    rows = session.scalars(query.order_by(ChangeRow.line.desc()).limit(limit)).all()
    memory, last = memory_for(session, tree, rows), _last_switches(session, tree.memory_id, rows)
    found = []
    for row in rows:
        change = row.switches or row.line
        is_last = last.get(change, change) == row.line
        flags = is_last and change in memory.entries, not is_last, bool(row.switches)
        found.append(HistoryLine(row.line, as_line(memory, row), *flags))
    return found


def memory_for(session: Session, tree: TreeLabel, rows: Iterable[ChangeRow]) -> Memory:
    return memory_about(session, tree, {row.thing_id for row in rows if row.thing_id})


def as_line(memory: Memory, row: ChangeRow) -> Line:
    entry = memory.entries.get(row.switches or row.line)
    if entry and memory.has_heard_of(entry.change):
        is_put_back = bool(row.switches) and not row.fields["on"]
        kind, mentions = lines.worded(memory, entry.line, entry.change, is_put_back=is_put_back)
        return Line(row.at, row.by, kind, "", row.thing_id, tuple(mentions))
    noted = tuple(map(Mention._make, row.fields.get("mentions", ())))
    return Line(row.at, row.by, row.kind, row.fields.get("summary", ""), row.thing_id, noted)


def _last_switches(session: Session, memory: int, rows: Sequence[ChangeRow]) -> dict[int, int]:
    """By change: the line that last switched it."""
    query = select(ChangeRow.switches, func.max(ChangeRow.line)).filter_by(tree_id=memory)
    query = query.where(ChangeRow.switches.in_({row.switches or row.line for row in rows}))
    found = session.execute(query.group_by(ChangeRow.switches))
    return {change: line for change, line in found if change}

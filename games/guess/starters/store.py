"""Storing the starters' text as what their memory is given. The family's changes are untouched."""

from itertools import count
from typing import Any, TypeVar

import numpy as np
from sqlalchemy import delete, func, select, union
from sqlalchemy.orm import Session

from games.guess.core.engine.cells import stacked
from games.guess.core.engine.rights import Right
from games.guess.core.engine.wording import thing_key
from games.guess.core.models import ChangeRow, QuestionRow, ThingRow, TreeRow, new_revision
from games.guess.core.store.editor import Editor
from games.guess.core.store.trees import unused_slug
from games.guess.starters.engine.catalogue import STARTERS, WHOLE_WORLD
from games.guess.starters.engine.words import files_checksum
from games.guess.starters.engine.world import World, mark_of, packaged_world
from games.guess.starters.models import ErasedThingRow, StarterTextRow
from games.shared.database import Database
from games.shared.database.base import Base

Row = TypeVar("Row", ThingRow, QuestionRow)


def store_starters(db: Database) -> None:
    """It looks again once it holds the lock, since two programs may start at once."""
    checksum = files_checksum()
    with db.read() as session:
        if session.get(StarterTextRow, checksum):
            return
    world = packaged_world()
    with db.write(alone=True) as session:
        if not session.get(StarterTextRow, checksum):
            store_world(session, world)
            session.execute(delete(StarterTextRow))
            session.add(StarterTextRow(checksum=checksum))


def store_world(session: Session, world: World) -> None:
    editor = Editor(session, _trees(session, world).slug)
    columns = _store_questions(editor, world)
    _store_things(editor, world, columns)
    editor.root.edition, editor.root.room, editor.has_changed = new_revision(), 0, True
    editor.finish()


def _trees(session: Session, world: World) -> TreeRow:
    """Return the one under which their memory is kept."""
    starters = select(TreeRow).where(TreeRow.world_id.is_not(None))
    trees = {tree.starter: tree for tree in session.scalars(starters)}
    most = session.scalar(select(func.max(TreeRow.children_may)))
    right = min((tree.children_may for tree in trees.values()), default=most)
    for starter, about in STARTERS.items():
        if starter not in trees:
            trees[starter] = TreeRow(slug=unused_slug(session, starter), starter=starter, name="")
            trees[starter].children_may = int(Right.EDIT) if right is None else right
        tree = trees[starter]
        tree.has_table, tree.first_words, tree.picture = True, world.titles[starter], about.picture
        session.add(tree)
        session.flush()
    for tree in trees.values():
        tree.world_id = trees[WHOLE_WORLD].id
    session.flush()
    return trees[WHOLE_WORLD]


def _store_questions(editor: Editor, world: World) -> list[int]:
    """Return the column that each has here. None is given a second meaning."""
    rows = _rows(editor, QuestionRow)
    spare = count(max((row.column or 0 for row in rows.values()), default=-1) + 1)
    columns = []
    for place, it in enumerate(world.tree.questions.values()):
        row = rows.pop(it.source, None) or _new(editor, QuestionRow)
        row.text, row.emoji, row.clarity, row.source = it.text, it.emoji, it.clarity, it.source
        row.place, row.subjects, row.translations = place, it.subjects, world.wordings[it.source]
        row.column = next(spare) if row.column is None else row.column
        columns.append(row.column)
    for row in rows.values():  # These are asked only if the family has taught or corrected them.
        row.subjects = ()
    return columns


def _store_things(editor: Editor, world: World, columns: list[int]) -> None:
    things, rows = world.tree.things, _rows(editor, ThingRow)
    erased = set(editor.session.scalars(select(ErasedThingRow.mark)))
    # Renaming a thing in the text changes its key, so it is known by the name that it had too.
    keys = {thing.source for thing in things.values()}
    renamed = {thing_key(row.name): key for key, row in rows.items() if key not in keys}
    found: dict[int | None, ThingRow] = {}
    for id, it in things.items():
        old_keys = (renamed.get(thing_key(name), "") for name in (it.name, *it.other_names))
        if key := next((key for key in (it.source, *old_keys) if key in rows), None):
            found[id] = rows.pop(key)
        elif mark_of(it.source) not in erased:
            found[id] = _new(editor, ThingRow)

    tables = np.zeros((len(things), max(columns) + 1), np.uint8)
    tables[:, columns] = stacked([it.table for it in things.values()], range(len(columns)))
    for place, (id, it) in enumerate(things.items()):
        if row := found.get(id):
            row.name, row.emoji, row.fame, row.source = it.name, it.emoji, it.fame, it.source
            row.place, row.subjects, row.table = place, it.subjects, tables[place].tobytes()
            row.kind_of = found[it.kind_of].id if it.kind_of in found else None
            row.other_names, row.translations = it.other_names, world.names[it.source]
    touched = _touched(editor) if rows else set()
    for place, row in enumerate(rows.values(), len(things)):
        row.place = place if row.id in touched or row.plays else None


def _touched(editor: Editor) -> set[int]:
    """Return the things that the family has changed, won or taught beside. Those stay in play."""
    trees = select(TreeRow.id).filter_by(world_id=editor.root.id)
    tables = (it for it in Base.metadata.sorted_tables if "thing_id" in it.c and it.name != "node")
    about = [select(it.c.thing_id).where(it.c.tree_id.in_(trees)) for it in tables]
    named = (ChangeRow.fields[field].as_integer() for field in ("rival", "into", "of"))
    about += (select(other).where(ChangeRow.tree_id == editor.root.id) for other in named)
    return set(editor.session.scalars(union(*about)))


def _rows(editor: Editor, model: type[Row]) -> dict[str, Row]:
    ours: Any = select(model).where(model.tree_id == editor.root.id, model.source != "")
    return {row.source: row for row in editor.session.scalars(ours.order_by(model.place, model.id))}


def _new(editor: Editor, model: type[Row]) -> Row:
    editor.session.add(row := model(tree_id=editor.root.id, id=editor.new_id()))
    return row

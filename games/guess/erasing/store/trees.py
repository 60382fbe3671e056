"""Erasing a whole tree, or all that the family has done in the starters."""

from typing import NamedTuple

from sqlalchemy import delete, func, select

from games.guess.core.models import ChangeRow, PhotoRow, QuestionRow, ThingRow
from games.guess.core.store.editor import Editor, trees_of
from games.guess.core.store.trees import TreeLabel, tree_label
from games.guess.ending.models import StickerRow
from games.guess.ending.store import left
from games.guess.erasing.store.texts import erasable_texts
from games.guess.files.store.uploads import Uploads
from games.guess.starters.engine.world import packaged_world
from games.guess.starters.store import store_world
from games.guess.you_ask.store import hiding
from games.shared.challenges.models import Challenge
from games.shared.database import Database
from games.shared.database.base import Base
from games.shared.erasing.store import erasing


class TreeErasure(NamedTuple):
    tree: TreeLabel
    things: int
    questions: int
    photos: int
    lines: int
    stickers: int


def what_would_go(db: Database, slug: str) -> TreeErasure:
    with db.read() as session:
        tree = tree_label(session, slug)
        counts = []
        for table in (ThingRow, QuestionRow, PhotoRow, ChangeRow, StickerRow):
            query = select(func.count()).where(table.tree_id == tree.memory_id)
            if tree.world_id and table in (ThingRow, QuestionRow):
                query = query.where(table.__table__.c.source == "")
            counts.append(session.scalars(query).one())
        return TreeErasure(tree, *counts)


def erase(db: Database, uploads: Uploads, slug: str) -> None:
    with erasing(db, erasable_texts) as session:
        trees = trees_of(session, root := Editor(session, slug).root)
        ids = [tree.id for tree in trees]
        hiding.erase(session, ids)
        for table in reversed(Base.metadata.sorted_tables):
            if "tree_id" in table.c:
                session.execute(delete(table).where(table.c.tree_id.in_(ids)))
        for tree in trees:
            its_lessons = Challenge.task.startswith(f"{tree.id} ")
            session.execute(delete(Challenge).where(Challenge.game == left.GAME, its_lessons))
        if root.world_id:
            for tree in trees:
                tree.name, tree.archived = "", False
            store_world(session, packaged_world())
        else:
            session.delete(root)
        uploads.discard_all()

"""The trees that a new box comes with."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from games.guess.engine.starters import starter_trees
from games.guess.models import TreeRow
from games.guess.store.transfer import add_tree
from games.shared.database import Database


def plant_starters(db: Database) -> None:
    """Trees are never deleted, so a database with none has never had one."""
    with db.read() as session:
        if _has_trees(session):
            return
    trees = starter_trees()
    with db.write(alone=True) as session:
        if not _has_trees(session):
            for tree in trees:
                add_tree(session, tree, None)


def _has_trees(session: Session) -> bool:
    return session.scalar(select(TreeRow.id).limit(1)) is not None

"""Who may change each tree. The starters have one memory, and so one limit."""

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from games.guess.core.engine.rights import Right
from games.guess.core.models import TreeRow
from games.guess.core.store.trees import NoSuchTree, tree_label
from games.shared.database import Database

_MEMORY = func.coalesce(TreeRow.world_id, TreeRow.id)


def childrens_right(db: Database, slug: str | None) -> Right:
    """With no such tree, it is the most that they may do in any."""
    with db.read() as session:
        try:
            return Right(tree_label(session, slug or "").children_may)
        except NoSuchTree:
            return Right(max(session.scalars(select(TreeRow.children_may)), default=Right.EDIT))


def set_right(db: Database, right: Right, slug: str | None) -> None:
    """With no slug, for every tree."""
    with db.write(alone=True) as session:
        which = [] if slug is None else [_MEMORY.in_([tree_label(session, slug).memory_id])]
        session.execute(update(TreeRow).where(*which).values(children_may=int(right)))


def keep_limits(present: Session, restored: Session) -> None:
    """A tree that has gone since is as open as a new one would be."""
    rows = present.execute(select(TreeRow.slug, TreeRow.id, TreeRow.children_may, TreeRow.world_id))
    by_slug, by_id, of_starters = {}, {}, []
    for slug, id, right, world in rows:
        by_slug[slug] = by_id[id] = right  # Erasing a name changes the slug.
        of_starters += [right] if world else []
    most = max(by_id.values(), default=int(Right.EDIT))
    for tree in restored.scalars(select(TreeRow)):
        own = by_slug.get(tree.slug, by_id.get(tree.id, most))
        now = min(of_starters, default=most) if tree.world_id else own
        tree.children_may = min(tree.children_may, now)

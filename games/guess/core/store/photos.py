"""Keeping photos. A thing shows one; a few earlier ones wait unseen, so they can be put back."""

import hashlib
from itertools import islice

from sqlalchemy import and_, delete, select
from sqlalchemy.orm import Session

from games.guess.core.models import PhotoRow
from games.guess.core.store.knowledge import memory_about, with_secrets
from games.guess.core.store.trees import tree_label
from games.shared.database import Database
from games.shared.database.base import now
from games.shared.errors import NotFound

KEPT_PER_THING = 3


class NoSuchPhoto(NotFound):
    pass


def photo_key(photo: bytes) -> str:
    return hashlib.sha256(photo).hexdigest()[:16]


def find_photo(db: Database, slug: str, key: str, *, even_if_hidden: bool) -> bytes:
    """One is hidden when it has been taken off, or its thing is forgotten."""
    with db.read() as session:
        tree = tree_label(session, slug)
        its = {"tree_id": tree.memory_id, "key": key}
        things = session.scalars(select(PhotoRow.thing_id).filter_by(**its)).all()
        # Only a page that may show a secret has the key of its photo.
        views = (memory_about(session, it, things) for it in (tree, with_secrets(session, tree)))
        shown = (
            it.things[id].photo for it in views for id in map(it.thing, things) if it.knows(id)
        )
        if things and (even_if_hidden or key in shown):
            return session.scalars(select(PhotoRow.jpeg).filter_by(**its).limit(1)).one()
    raise NoSuchPhoto


def keep(session: Session, memory: int, thing: int, photo: bytes) -> None:
    key = photo_key(photo)
    session.merge(PhotoRow(tree_id=memory, key=key, thing_id=thing, at=now(), jpeg=photo))
    others = and_(PhotoRow.tree_id == memory, PhotoRow.thing_id == thing, PhotoRow.key != key)
    newest_first = session.scalars(select(PhotoRow.key).where(others).order_by(PhotoRow.at.desc()))
    if too_old := list(islice(newest_first, KEPT_PER_THING - 1, None)):
        session.execute(delete(PhotoRow).where(others, PhotoRow.key.in_(too_old)))

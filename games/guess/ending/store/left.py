"""Lessons that a child who cannot type has left for a grown-up."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.orm import Session

from games.guess.core.models import TreeRow
from games.guess.core.store.photos import NoSuchPhoto
from games.guess.core.store.trees import tree_label
from games.guess.ending.models import LeftPhotoRow
from games.guess.playing.engine.round import Round
from games.shared.challenges import store as challenges
from games.shared.challenges.models import Challenge
from games.shared.database import Database
from games.shared.players.models import Player

GAME = "lesson"


class LeftLesson(NamedTuple):
    id: str
    at: datetime
    child: Player
    slug: str
    round: str
    has_photo: bool


def leave(db: Database, slug: str, child: Player, round: Round, photo: bytes = b"") -> None:
    """Leaving it again keeps its photo, unless there is a new one."""
    with db.write(alone=True) as session:
        tree = tree_label(session, slug)
        photo = photo or photo_of(session, tree.id, round)
        stop_waiting(session, tree.id, round)
        lesson = challenges.leave(session, GAME, f"{tree.id} {round}", child, None)
        if photo:
            session.add(LeftPhotoRow(challenge_id=lesson.id, jpeg=photo))


def child_of(session: Session, tree_id: int, round: Round) -> Player | None:
    """Whoever left the round gets the credit for it, and not the grown-up who finishes it."""
    lesson = session.scalar(select(Challenge).where(_is_of(tree_id, round)))
    return lesson.setter if lesson else None


def photo_of(session: Session, tree_id: int, round: Round) -> bytes:
    photos = select(LeftPhotoRow.jpeg).join(Challenge)
    return session.scalar(photos.where(_is_of(tree_id, round))) or b""


def find_photo(db: Database, slug: str, round: Round) -> bytes:
    with db.read() as session:
        if photo := photo_of(session, tree_label(session, slug).id, round):
            return photo
    raise NoSuchPhoto


def stop_waiting(session: Session, tree_id: int, round: Round) -> None:
    session.execute(delete(Challenge).where(_is_of(tree_id, round)))


def _is_of(tree_id: int, round: Round) -> ColumnElement[bool]:
    return (Challenge.game == GAME) & Challenge.task.startswith(f"{tree_id} {round.token}")


def waiting_for(db: Database, player: Player | None) -> list[LeftLesson]:
    """The child sees theirs too, since they may hand over the device."""
    left = [*challenges.left_by(db, GAME, player), *challenges.left_for(db, GAME, player)]
    if not left:
        return []
    with db.read() as session:
        slugs = dict(session.execute(select(TreeRow.id, TreeRow.slug)).all())
        with_photos = set(session.scalars(select(LeftPhotoRow.challenge_id)))
    return [
        LeftLesson(each.id, each.at, each.setter, slugs[int(tree)], round, each.id in with_photos)
        for each in left
        for tree, round in [each.task.split()]
        if int(tree) in slugs
    ]

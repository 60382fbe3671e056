"""Lessons that a child who cannot type has left for a grown-up."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from games.guess.core.models import TreeRow
from games.guess.core.store.trees import tree_label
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


def leave(db: Database, slug: str, child: Player, round: Round) -> None:
    with db.write(alone=True) as session:
        tree = tree_label(session, slug)
        stop_waiting(session, tree.id, round)
        challenges.leave(session, GAME, f"{tree.id} {round}", child, None)


def stop_waiting(session: Session, tree_id: int, round: Round) -> None:
    is_its = Challenge.task.startswith(f"{tree_id} {round.token}")
    session.execute(delete(Challenge).where(Challenge.game == GAME, is_its))


def waiting_for(db: Database, player: Player | None) -> list[LeftLesson]:
    """The child sees theirs too, since they may hand over the device."""
    left = [*challenges.left_by(db, GAME, player), *challenges.left_for(db, GAME, player)]
    if not left:
        return []
    with db.read() as session:
        slugs = dict(session.execute(select(TreeRow.id, TreeRow.slug)).all())
    return [
        LeftLesson(each.id, each.at, each.setter, slugs[int(tree)], round)
        for each in left
        for tree, round in [each.task.split()]
        if int(tree) in slugs
    ]

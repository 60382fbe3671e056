"""Keeping each player's best result at each puzzle and drill."""

from collections.abc import Sequence
from typing import TypeVar

from sqlalchemy import delete, select
from sqlalchemy.orm import Session, class_mapper

from games.knight.models import DrillRecord, Solve
from games.shared.database import Database
from games.shared.players.models import Player
from games.shared.storage import Storage

Best = TypeVar("Best", Solve, DrillRecord)


def keep_if_best(db: Database, result: Best) -> None:
    with db.write(alone=True) as session:
        if session.get(Player, result.player_id):  # A grown-up may have just removed them.
            _keep_if_best(session, result)


def bests_of(db: Database, table: type[Best], player: Player | None) -> Sequence[Best]:
    if player is None:
        return []
    with db.read() as session:
        return session.scalars(select(table).filter_by(player_id=player.id)).all()


def ranking(db: Database, table: type[Best], **which: object) -> list[Best]:
    """Return everyone's best at one thing, the best first. A tie goes to whoever was first."""
    with db.read() as session:
        rows = session.scalars(select(table).filter_by(**which).order_by(table.at))
        return sorted(rows, key=lambda row: row.rank)


def latest(db: Database, table: type[Best], limit: int) -> Sequence[Best]:
    with db.read() as session:
        return session.scalars(select(table).order_by(table.at.desc()).limit(limit)).all()


def _keep_if_best(session: Session, result: Best) -> None:
    table = type(result)
    key = class_mapper(table).primary_key_from_instance(result)
    best = session.get(table, key)
    if best is None or result.rank < best.rank:
        session.merge(result)


def _merge_players(session: Session, lost: Player, kept: Player) -> None:
    _copy_bests(session, Solve, lost, kept)
    _copy_bests(session, DrillRecord, lost, kept)
    _remove_player(session, lost)


def _copy_bests(session: Session, table: type[Best], lost: Player, kept: Player) -> None:
    rows = session.execute(select(table.__table__).filter_by(player_id=lost.id))
    for row in rows.mappings().all():
        _keep_if_best(session, table(**{**row, "player_id": kept.id}))


def _remove_player(session: Session, player: Player) -> None:
    for table in Solve, DrillRecord:
        session.execute(delete(table).filter_by(player_id=player.id))


STORAGE = Storage(merge_players=_merge_players, remove_player=_remove_player)

"""What Knight keeps, and how it follows a player."""

from collections.abc import Iterator
from typing import TypeVar

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from games.knight.models import DrillGo, DrillRecord, PuzzleGo, Solve
from games.knight.store import bests, drills, puzzles
from games.shared.players.models import Player
from games.shared.storage import Storage

Row = TypeVar("Row", Solve, DrillRecord, PuzzleGo, DrillGo)


def _give_rewards(session: Session, giver: Player, taker: Player) -> None:
    for solve in _copies(session, Solve, giver, taker):
        bests.keep_if_best(session, solve)
    for record in _copies(session, DrillRecord, giver, taker):
        bests.keep_if_best(session, record)
    for table in Solve, DrillRecord:
        session.execute(delete(table).filter_by(player_id=giver.id))


def _merge_players(session: Session, lost: Player, kept: Player) -> None:
    _give_rewards(session, lost, kept)
    for go in _copies(session, PuzzleGo, lost, kept):
        puzzles.take_over(session, go)
    for run in _copies(session, DrillGo, lost, kept):
        drills.take_over(session, run)
    _remove_player(session, lost)


def _copies(session: Session, table: type[Row], lost: Player, kept: Player) -> Iterator[Row]:
    rows = session.execute(select(table.__table__).filter_by(player_id=lost.id))
    return (table(**{**row, "player_id": kept.id}) for row in rows.mappings().all())


def _remove_player(session: Session, player: Player) -> None:
    for table in Solve, DrillRecord, PuzzleGo, DrillGo:
        session.execute(delete(table).filter_by(player_id=player.id))


STORAGE = Storage(
    merge_players=_merge_players, give_rewards=_give_rewards, remove_player=_remove_player
)

"""Lessons and rounds follow their player."""

from sqlalchemy import update
from sqlalchemy.orm import Session

from games.guess.models import FinishedRoundRow, LessonRow
from games.shared.players.models import Player


def merge_players(session: Session, lost: Player, kept: Player) -> None:
    _hand_over(session, lost, kept.id)


def remove_player(session: Session, player: Player) -> None:
    """What they taught stays, as taught by someone."""
    _hand_over(session, player, None)


def _hand_over(session: Session, player: Player, to: int | None) -> None:
    for table in (LessonRow, FinishedRoundRow):
        session.execute(update(table).where(table.player_id == player.id).values(player_id=to))

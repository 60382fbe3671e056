"""Lessons and rounds follow their player."""

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from games.guess.core.models import ChangeRow, FinishedRoundRow
from games.shared.players.models import Player
from games.shared.players.names import name_key


def erase_name(session: Session, name: str) -> None:
    """History that came in a file has a name, after a picture, in place of a player."""
    for table in (ChangeRow, FinishedRoundRow):
        for who in session.scalars(select(table.who).distinct()).all():
            if name_key(name) in (name_key(who), name_key(who.partition(" ")[2])):
                session.execute(update(table).where(table.who == who).values(who=""))


def hand_over(session: Session, player: Player, to: int | None) -> None:
    for table in (ChangeRow, FinishedRoundRow):
        session.execute(update(table).where(table.player_id == player.id).values(player_id=to))

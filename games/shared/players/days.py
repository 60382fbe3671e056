"""The days on which each player has played."""

from datetime import date, datetime, timedelta

from sqlalchemy import literal, select
from sqlalchemy.orm import Session

from games.shared.database import Database
from games.shared.database.base import upsert
from games.shared.players.models import PlayedDay, Player


def today() -> date:
    """The server's calendar decides, so that the whole family is on the same day."""
    return datetime.now().astimezone().date()


def note(db: Database, player: Player, day: date) -> None:
    with db.write(safe_to_repeat=True) as session:
        still_here = select(Player.id, literal(day)).where(Player.id == player.id)
        insert = upsert(session, PlayedDay).from_select(["player_id", "day"], still_here)
        session.execute(insert.on_conflict_do_nothing())


def in_a_row(db: Database, player: Player, day: date) -> int:
    """Count back from `day`. A run that reached the day before is not broken yet."""
    with db.read() as session:
        days = set(session.scalars(select(PlayedDay.day).where(PlayedDay.player_id == player.id)))
    last = day if day in days else day - timedelta(1)
    count = 0
    while last - timedelta(count) in days:
        count += 1
    return count


def merge(session: Session, lost: Player, kept: Player) -> None:
    days = select(literal(kept.id), PlayedDay.day).where(PlayedDay.player_id == lost.id)
    insert = upsert(session, PlayedDay).from_select(["player_id", "day"], days)
    session.execute(insert.on_conflict_do_nothing())

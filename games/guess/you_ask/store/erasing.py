"""What an erasure takes from You ask, the daily mystery and hidden secrets."""

from collections.abc import Collection

from sqlalchemy import delete
from sqlalchemy.orm import Session

from games.guess.you_ask.models import DailySecretRow, MysteryRow
from games.guess.you_ask.store import hiding


def erase(session: Session, trees: Collection[int], things: Collection[int]) -> None:
    """Other rounds hold only ids, and a clue about what has gone is not shown."""
    hiding.erase(session, trees, things)
    for table in (MysteryRow, DailySecretRow):
        session.execute(delete(table).where(table.tree_id.in_(trees), table.thing_id.in_(things)))

"""Rate limits counted in the database, so that they hold across workers and servers."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete

from games.shared.database import Database
from games.shared.database.base import now, upsert
from games.shared.errors import Refused
from games.shared.family.models import Allowance
from games.shared.text import count_of

WINDOW = timedelta(minutes=1)


class TooOften(Refused):
    def __init__(self, action: str, renews_at: datetime) -> None:
        self.retry_after = max(1, math.ceil((renews_at - now()).total_seconds()))
        seconds = count_of(self.retry_after, "second")
        super().__init__(f"Too many {action}. Wait {seconds}, then try again.")


@dataclass(frozen=True)
class RateLimit:
    action: str  # A plural, as in "Too many new games".
    per_minute: int

    def check(self, db: Database, address: str) -> None:
        """Refuse an address that has nothing left to spend. This only reads."""
        with db.read() as session:
            allowance = session.get(Allowance, (self.action, address))
        if allowance and allowance.spent >= self.per_minute and allowance.renews_at > now():
            raise TooOften(self.action, allowance.renews_at)

    def spend(self, db: Database, address: str) -> None:
        self.check(db, address)  # A flood is turned away without taking the write lock.
        with db.write(alone=True) as session:
            session.execute(delete(Allowance).where(Allowance.renews_at <= now()))
            spent, renews_at = session.execute(
                upsert(session, Allowance)
                .values(action=self.action, address=address, spent=1, renews_at=now() + WINDOW)
                .on_conflict_do_update(
                    index_elements=["action", "address"], set_={"spent": Allowance.spent + 1}
                )
                .returning(Allowance.spent, Allowance.renews_at)
            ).one()
            if spent > self.per_minute:
                raise TooOften(self.action, renews_at)

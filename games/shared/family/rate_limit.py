"""Rate limits counted in the database, so that they hold across workers and servers."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, delete, select, update

from games.shared.database import Database
from games.shared.database.base import now, upsert
from games.shared.errors import Refused
from games.shared.family.models import Allowance

WINDOW = timedelta(minutes=1)


@dataclass
class TooOften(Refused):
    retry_after: int  # Seconds.


@dataclass(frozen=True)
class RateLimit:
    action: str  # Tells this limit's counts from the others'.
    per_minute: int
    refusal: type[TooOften] = TooOften  # A subclass can have a sentence of its own.

    def check(self, db: Database, address: str) -> None:
        """Refuse an address that has nothing left to spend. This only reads."""
        used_up = select(Allowance.renews_at).filter_by(action=self.action, address=address)
        with db.read() as session:
            renews_at = session.scalar(used_up.where(Allowance.spent >= self.per_minute, _counts()))
        if renews_at:
            raise self._refused_until(renews_at)

    def spend(self, db: Database, address: str) -> None:
        self.check(db, address)  # A flood is turned away without taking the write lock.
        with db.write(alone=True, safe_to_repeat=True) as session:
            session.execute(delete(Allowance).where(~_counts()))
            spent, renews_at = session.execute(
                upsert(session, Allowance)
                .values(action=self.action, address=address, spent=1, renews_at=now() + WINDOW)
                .on_conflict_do_update(
                    index_elements=["action", "address"], set_={"spent": Allowance.spent + 1}
                )
                .returning(Allowance.spent, Allowance.renews_at)
            ).one()
            if spent > self.per_minute:
                raise self._refused_until(renews_at)

    def refund(self, db: Database, address: str) -> None:
        spent = update(Allowance).filter_by(action=self.action, address=address)
        with db.write(safe_to_repeat=True) as session:
            session.execute(spent.values(spent=Allowance.spent - 1))

    def _refused_until(self, renews_at: datetime) -> TooOften:
        return self.refusal(max(1, math.ceil((renews_at - now()).total_seconds())))


def _counts() -> ColumnElement[bool]:
    """A window that ends further off than it is long began before the clock was set back."""
    return Allowance.renews_at.between(now(), now() + WINDOW)

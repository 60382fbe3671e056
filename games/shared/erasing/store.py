"""SQLite leaves what was deleted in its free pages and its log, until they are written afresh."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timedelta

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from games.shared.database import Database
from games.shared.database.base import now, upsert
from games.shared.database.engine import LOCK_SECONDS, open_file
from games.shared.database.failures import Locked, recognised
from games.shared.erasing.marks import mark_of, phrases
from games.shared.erasing.models import ErasedMark
from games.shared.errors import Unavailable
from games.shared.family import store as family
from games.shared.family.models import Family
from games.shared.storage import Texts


@contextmanager
def erasing(db: Database, texts: Texts) -> Iterator[Session]:
    """A write after which nothing that was deleted or overwritten is left in the file.

    Whichever of the `texts` it takes away are marked, to be looked for in backups.
    """
    with db.write(alone=True) as session:
        before = phrases(texts(session))
        yield session
        if marks := [{"mark": mark_of(gone)} for gone in before - phrases(texts(session))]:
            session.execute(upsert(session, ErasedMark).on_conflict_do_nothing(), marks)
        at, last = now(), session.scalar(select(Family.erased_at))
        if last and last >= at:  # After the clock is set back, older backups would pass for newer.
            at = last + timedelta(seconds=1)
        session.execute(update(Family).values(erased_at=at, needs_wiping=bool(db.file)))
        family.begin_epoch(session)
    try_to_wipe(db)


def try_to_wipe(db: Database) -> None:
    """After a kill, a full disk or a long read, the server calls this again."""
    with suppress(Unavailable):
        wipe(db)


def wipe(db: Database) -> None:
    """Finish an erasure, or raise what prevents it."""
    if db.file and needs_wiping(db):
        erased_at = last_erased(db)
        with recognised(), closing(open_file(db.file, LOCK_SECONDS)) as connection:
            connection.execute("VACUUM")
            _empty_the_log(connection)
        with db.write(safe_to_repeat=True) as session:
            wiped = update(Family).where(Family.erased_at == erased_at)
            session.execute(wiped.values(needs_wiping=False))


def _empty_the_log(connection: sqlite3.Connection) -> None:
    """After a vacuum, any commit starts a checkpoint. SQLite does not wait for that, so we do."""
    give_up = time.monotonic() + LOCK_SECONDS
    while connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        if time.monotonic() > give_up:
            raise Locked
        time.sleep(0.05)


def needs_wiping(db: Database) -> bool:
    with db.read() as session:
        return session.scalars(select(Family.needs_wiping)).one()


def last_erased(db: Database) -> datetime | None:
    with db.read() as session:
        return session.scalars(select(Family.erased_at)).one()

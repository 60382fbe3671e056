"""A backup is an SQLite file, whichever database it is made from."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

from sqlalchemy import func, select, update

from games.data.storages import metadata
from games.data.transfer import copy_to_sqlite
from games.shared.database import Database, backup
from games.shared.database.files import make_private_file
from games.shared.database.upgrade import upgrade
from games.shared.family.models import Family
from games.shared.settings import Settings

_BACKING_UP = int.from_bytes(b"backup")  # Any number that other programs do not lock.


@contextmanager
def as_file(db: Database, settings: Settings) -> Iterator[Path]:
    """Yield SQLite's own file, or a passing copy of what PostgreSQL holds at one moment."""
    if db.file:
        yield db.file
        return
    with backup.scratch_in(settings.data_dir) as scratch:
        make_private_file(file := Path(scratch, "parlour.db"))
        with closing(Database.in_file(file)) as copy:
            upgrade(copy, file.parent)
            copy_to_sqlite(db, copy, metadata)
            with copy.write() as session:  # Wherever it is restored, that day's is still to make.
                session.execute(update(Family).values(backed_up_on=None))
        yield file


def keep_daily(db: Database, settings: Settings, today: date) -> None:
    """Servers that share PostgreSQL take turns here, so only the first makes the day's backup."""
    if db.file:
        backup.keep_daily(db.file, settings.backups_dir, today)
        return
    with db.write() as session:
        session.execute(select(func.pg_advisory_xact_lock(_BACKING_UP)))
        if session.scalar(select(Family.backed_up_on)) != today:
            with as_file(db, settings) as file:
                backup.keep_daily(file, settings.backups_dir, today)
            session.execute(update(Family).values(backed_up_on=today))
    backup.remove_abandoned(settings.data_dir)


def last_daily(db: Database) -> date | None:
    """Return the day of the last that any server made of PostgreSQL."""
    with db.glance() as connection:
        return connection.scalar(select(Family.backed_up_on))

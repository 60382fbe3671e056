"""Opening a backup once it is proved whole, and putting it in the SQLite database's place."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import select, text
from sqlalchemy.exc import SQLAlchemyError

from games.data.storages import metadata
from games.shared.database import Database, backup, checksum
from games.shared.database.engine import is_open_elsewhere
from games.shared.database.failures import Damaged, writing_to
from games.shared.database.files import companions, put_in_place
from games.shared.database.upgrade import PATIENCE_SECONDS, upgrade
from games.shared.errors import Refused, Unavailable
from games.shared.family.models import Family

_OTHER_PARLOURS = text("""
    SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
    AND application_name LIKE 'Parlour %' AND pid <> pg_backend_pid()
""")


@dataclass
class UnusableBackup(Refused):
    file: Path
    trouble: Unavailable


class DatabaseInUse(Refused):
    pass


@contextmanager
def checked_copy(file: Path, folder: Path) -> Iterator[Database]:
    """Open a copy of `file`, upgraded to this version, in a scratch folder inside `folder`."""
    scratch = backup.scratch_in(folder)
    copy = Path(scratch.name, "parlour.db")
    with scratch, closing(Database.in_file(copy)) as db:
        try:
            backup.check_length(file)
            backup.copy(file, copy)
            checksum.check(file)
            upgrade(db, Path(scratch.name))
            _read_every_row(db)
        except Unavailable as error:
            raise UnusableBackup(file, error) from error
        except (SQLAlchemyError, TypeError, ValueError) as error:  # As for a date that is none.
            raise UnusableBackup(file, Damaged()) from error
        yield db


def _read_every_row(db: Database) -> None:
    """SQLite's own check is of the file's structure, and not of the values in it."""
    with db.read() as session:
        session.execute(select(Family)).one()
        if session.execute(text("PRAGMA foreign_key_check")).first():
            raise Damaged
        for table in metadata.tables.values():
            for _row in session.connection().execute(select(table)):
                pass


def put_back(copy: Database, live: Path, backups_dir: Path) -> Path | None:
    """Replace `live` with `copy`, and return where the old database is kept.

    The last step is one rename, so a kill leaves all of the old data or all of the new.
    """
    with writing_to(live):
        copy.close()
        assert copy.file
        kept = _set_aside(live, backups_dir) if live.exists() else None
        for leftover in companions(live):
            leftover.unlink(missing_ok=True)
        put_in_place(copy.file, live)
    return kept


def _set_aside(live: Path, backups_dir: Path) -> Path:
    """The log goes first, so that the database is never listed without it."""
    refuse_if_open(live)
    kept = backup.unused_name(backups_dir, "before-restore")
    for old, new in zip((*companions(live), live), (*companions(kept), kept), strict=True):
        if old.exists():
            backup.copy_bytes(old, new)
    return kept


def refuse_if_open(live: Path) -> None:
    """A running server would go on writing to the old file."""
    if is_open_elsewhere(live, seconds=1):
        raise DatabaseInUse


def refuse_if_connected(postgres: Database) -> None:
    """A running server would keep the old secret. One that has just stopped soon lets go."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while True:
        with postgres.glance() as connection:
            if not connection.scalar(_OTHER_PARLOURS):
                return
        if time.monotonic() > give_up:
            raise DatabaseInUse
        time.sleep(0.1)

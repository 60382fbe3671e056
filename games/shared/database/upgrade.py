"""Checking a database and bringing it to this version's schema."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from games.shared.database import backup
from games.shared.database.engine import LOCK_SECONDS, open_file
from games.shared.database.failures import Damaged, recognised
from games.shared.database.schema import known_revision, revisions
from games.shared.database.transactions import Database
from games.shared.resources import MIGRATIONS


def revision_of(connection: Connection) -> str | None:
    tables = inspect(connection).get_table_names()
    return known_revision(tables, lambda query: connection.scalar(text(query)))


def _checked_revision(db: Database) -> str | None:
    with db.read() as session:
        if db.file and session.scalar(text("PRAGMA quick_check(1)")) != "ok":
            raise Damaged
        return revision_of(session.connection())


def upgrade(db: Database, backups_dir: Path) -> None:
    """Migrate in one transaction. Of two servers that start together, one does the work."""
    revision = _checked_revision(db)
    if db.file:
        _use_write_ahead_log(db.file)
    if revision == revisions()[-1]:
        return
    if db.file:
        # Altering an SQLite table means dropping it, which would cascade to its children. The
        # pool hands this same connection to the migration.
        with db.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
    try:
        with db.write(alone=True) as session:
            revision = revision_of(session.connection())
            if db.file and revision not in (None, revisions()[-1]):
                backup.keep_before("upgrade", db.file, backups_dir)
            _migrate(session.connection())
            if db.file and session.execute(text("PRAGMA foreign_key_check")).first():
                raise Damaged
    finally:
        db.close()


def _migrate(connection: Connection) -> None:
    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")


def _use_write_ahead_log(file: Path) -> None:
    # SQLite does not wait for its turn to change the journal mode, so we do.
    give_up = time.monotonic() + LOCK_SECONDS
    with recognised(), closing(open_file(file)) as connection:
        while True:
            try:
                connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                    raise
                time.sleep(0.05)

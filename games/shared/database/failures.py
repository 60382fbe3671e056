"""Turning a database's own failures into sentences that say what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError, OperationalError

from games.shared.errors import Unavailable

FULL = "The disk is full, so nothing was saved. Free some space, then try again."
READ_ONLY = "Parlour may not write to its data folder or database. Make it writable and try again."
LOCKED = "The database is locked by another program or a long job. Try again in a moment."
DAMAGED = (
    "The database is damaged, and Parlour has left it as it is. "
    "`parlour restore FILE` puts a backup in its place."
)
DISK_FAULT = "The disk could not be read or written. Check that it is not full or failing."
NO_POSTGRES = (
    "Parlour cannot reach its PostgreSQL database. Check that it is running, "
    "and that PARLOUR_DATABASE_URL has the right host, user, password and database."
)

_SQLITE_CODES = {
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_CANTOPEN: READ_ONLY,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: DISK_FAULT,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_READONLY: READ_ONLY,
}
_POSTGRES_STATES = {
    "25006": READ_ONLY,
    "40P01": LOCKED,
    "42501": READ_ONLY,
    "53100": FULL,
    "55P03": LOCKED,
}


class Damaged(Unavailable):
    """The one kind of trouble that callers have more to say about."""

    def __init__(self, message: str = DAMAGED) -> None:
        super().__init__(message)


@contextmanager
def explained() -> Iterator[None]:
    """Raise `Unavailable` for trouble with the database. A fault in our SQL passes through."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        if message := _message(error):
            raise (Damaged() if message is DAMAGED else Unavailable(message)) from error
        raise


def _message(error: Exception) -> str | None:
    cause = error.orig if isinstance(error, DBAPIError) else error
    if isinstance(cause, sqlite3.Error):
        # The low byte of an extended result code is its primary code.
        return _SQLITE_CODES.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF)
    lost = NO_POSTGRES if isinstance(error, OperationalError) else None
    return _POSTGRES_STATES.get(getattr(cause, "sqlstate", ""), lost)

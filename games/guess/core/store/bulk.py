"""Inserting very many rows."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, cast

from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from games.shared.database.base import Base


def insert_many(
    session: Session,
    model: type[Base],
    tree_id: int,
    columns: Sequence[str],
    rows: Iterable[Sequence[object]],
) -> None:
    """Stream rows to the driver. SQLAlchemy would first make a dictionary of every one."""
    connection = session.connection()
    names = ", ".join(f'"{column}"' for column in columns)
    table = model.__tablename__
    target = f"{table} (tree_id, {names})"
    driver = cast(Any, connection.connection.driver_connection)
    if connection.dialect.name == "sqlite":
        with _roomy_cache(driver):
            marks = ", ?" * len(columns)
            driver.executemany(f"INSERT INTO {target} VALUES ({tree_id}{marks})", rows)
        return
    statement, failure = f"COPY {target} FROM STDIN", connection.dialect.loaded_dbapi.Error
    try:
        with driver.cursor() as cursor, cursor.copy(statement) as copy:
            for row in rows:
                copy.write_row((tree_id, *row))
        # Until it is told, the planner takes a new tree for empty, and reads all of it for each
        # foreign key that it checks and each step that it climbs.
        driver.execute(f"ANALYZE {table}")
    except failure as error:  # As SQLAlchemy would, so that a full disk is explained.
        raise DBAPIError.instance(statement, None, error, failure) from error


@contextmanager
def _roomy_cache(connection: sqlite3.Connection) -> Iterator[None]:
    """In its usual 2 MB, SQLite would write a big tree's index pages out again and again."""
    (usual,) = connection.execute("PRAGMA cache_size").fetchone()
    connection.execute("PRAGMA cache_size = -32000")
    try:
        yield
    finally:
        connection.execute(f"PRAGMA cache_size = {usual}")

"""Copying everything between SQLite and PostgreSQL."""

from sqlalchemy import Connection, MetaData, Table, func, inspect, select, text
from sqlalchemy.schema import AddConstraint, DropConstraint

from games.shared.database.transactions import Database
from games.shared.errors import Refused

_BATCH = 500  # A row may be a photo.


class TargetNotEmpty(Refused):
    pass


def copy_to_postgres(
    source: Database, target: Database, metadata: MetaData, *, replace: bool
) -> dict[str, int]:
    """Copy in one transaction between databases of one schema. Return the rows in each table."""
    tables = list(metadata.tables.values())
    references = [key for table in tables for key in table.foreign_key_constraints]
    with source.read() as reading, target.write(alone=True) as writing:
        old, new = reading.connection(), writing.connection()
        if not replace and any(new.execute(select(table).limit(1)).first() for table in tables):
            raise TargetNotEmpty
        # Rows may refer to each other in any order, so they are checked once all are in.
        for key in references:
            new.execute(DropConstraint(key))
        counts = {table.name: _copy_table(table, old, new) for table in tables}
        for table in tables:
            _get_ready(table, old, new)
        for key in references:
            new.execute(AddConstraint(key, isolate_from_table=False))
    return counts


def copy_to_sqlite(source: Database, target: Database, metadata: MetaData) -> None:
    with source.read() as reading, target.write() as writing:
        writing.execute(text("PRAGMA defer_foreign_keys = ON"))
        for table in metadata.sorted_tables:
            _copy_table(table, reading.connection(), writing.connection())


def _copy_table(table: Table, old: Connection, new: Connection) -> int:
    new.execute(table.delete())
    copied = 0
    for rows in (
        old.execute(select(table).execution_options(yield_per=_BATCH)).mappings().partitions()
    ):
        new.execute(table.insert(), [dict(row) for row in rows])
        copied += len(rows)
    return copied


def _get_ready(table: Table, old: Connection, new: Connection) -> None:
    new.execute(text(f'ANALYZE "{table.name}"'))  # Or queries are planned for an empty table.
    if (column := table.autoincrement_column) is not None:
        highest = max(new.scalar(select(func.max(column))) or 0, _highest_ever(table, old))
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        new.execute(select(func.setval(sequence, highest + 1, False)))


def _highest_ever(table: Table, old: Connection) -> int:
    """The ids of deleted rows may still be in someone's address bar, and are never reused."""
    if not inspect(old).has_table("sqlite_sequence"):
        return 0
    query = text("SELECT seq FROM sqlite_sequence WHERE name = :name")
    return old.scalar(query, {"name": table.name}) or 0

"""Connecting to SQLite or PostgreSQL, with the settings that keep data safe."""

import sqlite3
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from games.shared.errors import Refused
from games.shared.settings import Settings

# Long enough to wait out the import of the largest tree.
LOCK_SECONDS = 20
CONNECTIONS = 10


def database_url(settings: Settings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite", database=str(settings.default_database))
    return parse_url(settings.database_url)


def parse_url(typed: str) -> URL:
    try:
        url = make_url(typed)
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg")
        if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
            return url.set(drivername="sqlite")
    except (ArgumentError, ValueError):
        pass
    # The address is not repeated, because it may hold a password.
    raise Refused(
        "A database address must look like postgresql://user:password@host/parlour "
        "or sqlite:////full/path/to/parlour.db."
    )


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database) if url.drivername == "sqlite" and url.database else None


def connect(url: URL) -> Engine:
    return _sqlite_engine(url) if sqlite_file(url) else _postgres_engine(url)


def _sqlite_engine(url: URL) -> Engine:
    # With no isolation level the driver leaves BEGIN to us.
    arguments = {"timeout": LOCK_SECONDS, "isolation_level": None}
    engine = create_engine(url, connect_args=arguments, pool_size=CONNECTIONS, pool_use_lifo=True)

    @event.listens_for(engine, "connect")
    def make_safe(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync stops at the cache.
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def _postgres_engine(url: URL) -> Engine:
    defaults = {"connect_timeout": "5", "options": f"-c lock_timeout={LOCK_SECONDS}s"}
    try:
        # The ping replaces connections that died when PostgreSQL restarted.
        return create_engine(
            url.set(query={**defaults, **url.query}), pool_size=CONNECTIONS, pool_pre_ping=True
        )
    except ImportError as error:
        raise Refused(
            "PostgreSQL needs Parlour's postgres extra. In Parlour's folder, run: "
            'pip install ".[postgres]"'
        ) from error

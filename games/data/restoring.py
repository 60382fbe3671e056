"""Restoring a backup: what was played goes back, and nothing that a grown-up has closed opens."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import select, text, update
from sqlalchemy.exc import SQLAlchemyError

from games.data.replacing import checked_copy, put_back, refuse_if_connected
from games.data.snapshots import as_file
from games.data.storages import metadata, storages
from games.data.transfer import copy_to_postgres
from games.shared.database import Database, backup
from games.shared.database.engine import database_url, sqlite_file
from games.shared.database.upgrade import upgrade
from games.shared.errors import Unavailable
from games.shared.family import store as family
from games.shared.family.models import Family
from games.shared.receipts import store as receipts
from games.shared.settings import Settings


class Keys(NamedTuple):
    """What decides who gets in."""

    secret: str
    code: str
    code_made_by: str | None
    pin_hash: str | None


class Restored(NamedTuple):
    before: Keys | None  # None if there was no database to speak of.
    after: Keys
    kept: Path | None  # What it replaced.


def keys_of(db: Database) -> Keys:
    """Its version may be one that had no PIN."""
    with db.read() as session:
        row = session.execute(text("SELECT * FROM family")).mappings().one()
    return Keys(row["secret"], row["code"], row.get("code_made_by"), row.get("pin_hash"))


def keys_after(present: Keys, in_backup: Keys) -> Keys:
    """This Parlour's own backup must not bring back a code or a PIN that was changed on purpose.

    Another's is a family moving house, whose phones and printed card should go on working.
    """
    if in_backup.secret == present.secret:
        return present
    return in_backup._replace(pin_hash=present.pin_hash or in_backup.pin_hash)


def restore(file: Path, settings: Settings, receipt: tuple[str, str] | None = None) -> Restored:
    """All goes into a copy first, so that one rename or one transaction changes everything.

    The form that asks for this gives its `receipt`, with the address that it leads to.
    """
    url = database_url(settings)
    live = sqlite_file(url)
    with checked_copy(file, live.parent if live else settings.data_dir) as copy:
        if live:
            with _latest(live, file, settings) as present:
                keys = _carry_over(present, copy, receipt)
            return Restored(*keys, put_back(copy, live, settings.backups_dir))
        with closing(Database(url)) as db:
            refuse_if_connected(db)
            upgrade(db, settings.backups_dir)
            with db.read() as session:
                is_new = not session.scalar(select(Family.id))
            keys, kept = _carry_over(None if is_new else db, copy, receipt), None
            if not is_new:
                with as_file(db, settings) as replaced:
                    kept = backup.keep_before("restore", replaced, settings.backups_dir)
            copy_to_postgres(copy, db, metadata, replace=True)
        return Restored(*keys, kept)


def _carry_over(
    present: Database | None, copy: Database, receipt: tuple[str, str] | None
) -> tuple[Keys | None, Keys]:
    """Put on the backup's copy what must outlast the restore. Return the keys before and after."""
    before, after = None, keys_of(copy)
    with copy.write() as session:
        if present:
            after = keys_after(before := keys_of(present), after)
            for storage in storages:
                # An earlier version had no such limits.
                with suppress(SQLAlchemyError, Unavailable), present.read() as reading:
                    storage.keep_limits(reading, session)
        session.execute(update(Family).values(after._asdict()))
        family.begin_epoch(session)
        if receipt:
            receipts.issue(session, *receipt)
    return before, after


@contextmanager
def _latest(live: Path, file: Path, settings: Settings) -> Iterator[Database | None]:
    """Open the database or, if that is lost, a backup which is later than `file`."""
    latest = live if backup.family_of(live) else backup.newest(settings.backups_dir)
    if latest and (latest == live or latest.stat().st_mtime > file.stat().st_mtime):
        with closing(Database.in_file(latest)) as db:
            yield db
    else:
        yield None

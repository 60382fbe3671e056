"""Opening the family's database, ready for play."""

from pathlib import Path

from games.data.moving import move_in
from games.data.storages import storages
from games.shared.database import Database, backup
from games.shared.database.engine import database_url
from games.shared.database.failures import Damaged, DatabaseMissing
from games.shared.database.files import make_private_file, make_private_folder
from games.shared.database.upgrade import upgrade
from games.shared.family import store as family
from games.shared.settings import Settings


def open_database(settings: Settings) -> Database:
    move_in(settings)
    db = Database(database_url(settings))
    try:
        if db.file:
            _refuse_if_lost(db.file, settings)
            make_private_folder(db.file.parent)
            make_private_file(db.file)
        upgrade(db, settings.backups_dir)
    except Damaged as error:
        raise Damaged(backup.newest(settings.backups_dir)) from error
    family.create_if_new(db)
    for storage in storages:
        storage.prepare(db)
    return db


def _refuse_if_lost(file: Path, settings: Settings) -> None:
    """Starting afresh would hide the loss, and new backups would push out the good ones."""
    if file.is_file() and not file.stat().st_size and settings.backups_dir.exists():
        raise Damaged
    missing = file == settings.default_database and not file.exists()
    if missing and (newest := backup.newest(settings.backups_dir)):
        raise DatabaseMissing(file, newest)

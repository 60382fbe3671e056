"""Opening the family's database, ready for play."""

from pathlib import Path

from games.database import Database, backup
from games.database.engine import database_url
from games.database.failures import Damaged
from games.database.files import make_private_file, make_private_folder
from games.database.upgrade import upgrade
from games.errors import Unavailable
from games.family import store as family
from games.guess.store.planting import plant_starters
from games.settings import Settings


def open_database(settings: Settings) -> Database:
    db = Database(database_url(settings))
    try:
        if db.file:
            _refuse_if_lost(db.file, settings)
            make_private_folder(db.file.parent)
            make_private_file(db.file)
        upgrade(db, settings.backups_dir)
    except Damaged as error:
        if newest := backup.newest(settings.backups_dir):
            raise Damaged(f"{error} The newest is {newest}") from error
        raise
    family.found(db)
    plant_starters(db)
    return db


def _refuse_if_lost(file: Path, settings: Settings) -> None:
    """Starting afresh would hide the loss, and new backups would push out the good ones."""
    if file.is_file() and not file.stat().st_size and settings.backups_dir.exists():
        raise Damaged
    missing = file == settings.default_database and not file.exists()
    if missing and (newest := backup.newest(settings.backups_dir)):
        raise Unavailable(
            f"{file} is missing. To start afresh, move the backups folder away. "
            f"`parlour restore FILE` puts a backup in its place. The newest is {newest}"
        )

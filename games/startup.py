"""Opening the family's database, ready for play."""

from games.database import Database
from games.database.engine import database_url
from games.database.failures import DAMAGED
from games.database.files import make_private_file, make_private_folder
from games.database.upgrade import upgrade
from games.errors import Unavailable
from games.family import store as family
from games.guess.store.planting import plant_starters
from games.settings import Settings


def open_database(settings: Settings) -> Database:
    db = Database(database_url(settings))
    if db.file:
        # SQLite takes a file cut to nothing for a new one, which would hide the loss.
        if db.file.is_file() and not db.file.stat().st_size and settings.backups_dir.exists():
            raise Unavailable(DAMAGED)
        make_private_folder(db.file.parent)
        make_private_file(db.file)
    upgrade(db, settings.backups_dir)
    family.found(db)
    plant_starters(db)
    return db

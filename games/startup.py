"""Opening the family's database, ready for play."""

from games.database import Database
from games.database.engine import database_url
from games.database.files import make_private_file, make_private_folder
from games.database.upgrade import upgrade
from games.family import store as family
from games.settings import Settings


def open_database(settings: Settings) -> Database:
    db = Database(database_url(settings))
    if db.file:
        make_private_folder(db.file.parent)
        make_private_file(db.file)
    upgrade(db, settings.backups_dir)
    family.found(db)
    return db

"""A data folder without the starters, which take a second to store and are slow to copy."""

from contextlib import closing
from dataclasses import replace

from games.data import open_database
from games.guess.core.store.transfer import add_tree
from games.guess.starters.engine.words import files_checksum
from games.guess.starters.models import StarterTextRow
from games.shared.database import Database
from games.shared.database.files import make_private_file
from games.shared.database.upgrade import upgrade
from games.shared.settings import Settings
from tests.support.tree_files import PETS


def make_small(folder):
    """Its Animals and its Food each know three things."""
    settings = Settings(folder)
    make_private_file(settings.default_database)
    with closing(Database.in_file(settings.default_database)) as db:
        upgrade(db, settings.backups_dir)
        with db.write() as session:
            session.add(StarterTextRow(checksum=files_checksum()))  # As if they were stored.
            for name in ("Animals", "Food"):
                add_tree(session, replace(PETS, name=name), None)
    open_database(settings).close()
    return folder

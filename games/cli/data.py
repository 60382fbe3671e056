"""`parlour backup`, `parlour restore` and `parlour copy`"""

import os
from contextlib import closing
from pathlib import Path

import click

from games.data import metadata
from games.shared.database import Database
from games.shared.database import backup as backups
from games.shared.database import restore as restoring
from games.shared.database.engine import database_url, sqlite_file
from games.shared.database.transfer import copy_everything
from games.shared.database.upgrade import upgrade
from games.shared.errors import Refused
from games.shared.settings import Settings
from games.shared.terminal import say

_EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("typed", metavar="[FILE]", type=click.Path(), required=False)
def backup(typed: str | None) -> None:
    """Save everything to FILE, even while people play.

    Given a folder or nothing, it chooses a dated name.
    """
    settings = Settings.from_environment()
    live = _sqlite_only(settings, "Back it up with: pg_dump --format=custom --file=FILE URL")
    if not live.exists():
        raise Refused(f"There is nothing to back up yet: {live} does not exist.")
    file = Path(typed) if typed else settings.backups_dir
    if not typed or file.is_dir():
        file = backups.unused_name(file, "parlour")
    elif typed.endswith(("/", os.sep)):
        raise Refused(f"There is no folder {typed}, so nothing was saved.")
    if file.exists():
        raise Refused(f"{file} already exists, and was left alone. Choose another name.")
    backups.copy(live, file)
    say(f"Saved to {file.absolute()}")


@click.command()
@click.argument("file", type=_EXISTING_FILE)
def restore(file: Path) -> None:
    """Go back to the backup in FILE. What it replaces is kept."""
    settings = Settings.from_environment()
    live = _sqlite_only(settings, "Restore a pg_dump with: pg_restore --clean --dbname=URL FILE")
    kept = restoring.restore(file, live, settings.backups_dir)
    say(f"Restored {file}")
    if kept:
        say(f"What it replaced is kept in {kept}")


@click.command()
@click.argument("file", type=_EXISTING_FILE, required=False)
@click.option("--replace", is_flag=True, help="Throw away what PostgreSQL already holds.")
def copy(file: Path | None, replace: bool) -> None:
    """Copy SQLite's data to the PostgreSQL of PARLOUR_DATABASE_URL.

    FILE is a backup or a database. Without it, the data folder's database is copied.
    """
    settings = Settings.from_environment()
    url = database_url(settings)
    if sqlite_file(url):
        raise Refused("Set PARLOUR_DATABASE_URL to the PostgreSQL database to copy into.")
    file = file or settings.default_database
    if not file.exists():
        raise Refused(f"There is nothing to copy: {file} does not exist.")
    with (
        restoring.checked_copy(file, settings.data_dir) as source,
        closing(Database(url)) as target,
    ):
        upgrade(target, settings.backups_dir)
        counts = copy_everything(source, target, metadata, replace=replace)
    say(f"Copied {sum(counts.values()):,} rows to PostgreSQL. {file} is unchanged.")


def _sqlite_only(settings: Settings, postgres_way: str) -> Path:
    if file := sqlite_file(database_url(settings)):
        return file
    raise Refused(f"This Parlour keeps its data in PostgreSQL. {postgres_way}")

"""`parlour backup`, `parlour restore` and `parlour copy`"""

import os
from contextlib import closing, nullcontext
from pathlib import Path

import click

from games.cli.erased import replace_backups
from games.data import metadata, restoring
from games.data.moving import move_in
from games.data.replacing import checked_copy
from games.data.snapshots import as_file
from games.data.transfer import copy_to_postgres
from games.shared.database import Database
from games.shared.database import backup as backups
from games.shared.database.engine import database_url, sqlite_file
from games.shared.database.upgrade import upgrade
from games.shared.errors import Refused
from games.shared.language import _, ngettext
from games.shared.settings import Settings
from games.shared.terminal import database, say

_EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("typed", metavar="[FILE]", type=click.Path(), required=False)
@click.option("--replace-older", is_flag=True, help="Replace the backups that hold erased words.")
def backup(typed: str | None, replace_older: bool) -> None:
    """Save everything to FILE, even while people play.

    Given a folder or nothing, it chooses a dated name.
    """
    settings = _settings()
    if (live := sqlite_file(database_url(settings))) and not live.exists():
        raise Refused(_("There is nothing to back up yet: %(file)s does not exist.", file=live))
    file = Path(typed) if typed else settings.backups_dir
    if not typed or file.is_dir():
        file = backups.unused_name(file, "parlour")
    elif typed.endswith(("/", os.sep)):
        raise Refused(_("There is no folder %(folder)s, so nothing was saved.", folder=typed))
    if file.exists():
        raise Refused(
            _("%(file)s already exists, and was left alone. Choose another name.", file=file)
        )
    # An SQLite file is saved as it is, with no upgrade.
    with nullcontext(live) if live else as_file(database(), settings) as source:
        backups.copy(source, file)
    say(_("Saved to %(file)s", file=file.absolute()))
    if replace_older:
        replace_backups(database(), settings)


@click.command()
@click.argument("file", type=_EXISTING_FILE)
def restore(file: Path) -> None:
    """Go back to the backup in FILE. What it replaces is kept."""
    before, after, kept = restoring.restore(file, _settings())
    say(_("Restored %(file)s", file=file))
    if not before or after.code != before.code:
        say(_("The family code is the one in the backup: %(code)s", code=after.code))
    if after.pin_hash != (before and before.pin_hash):
        say(_("It brings its PIN too. If you do not know that, `parlour pin` sets a new one."))
    if kept:
        say(_("What it replaced is kept in %(file)s", file=kept))


@click.command()
@click.argument("file", type=_EXISTING_FILE, required=False)
@click.option("--replace", is_flag=True, help="Throw away what PostgreSQL already holds.")
def copy(file: Path | None, replace: bool) -> None:
    """Copy SQLite's data to the PostgreSQL of PARLOUR_DATABASE_URL.

    FILE is a backup or a database. Without it, the data folder's database is copied.
    """
    settings = _settings()
    url = database_url(settings)
    if sqlite_file(url):
        raise Refused(_("Set PARLOUR_DATABASE_URL to the PostgreSQL database to copy into."))
    file = file or settings.default_database
    if not file.exists():
        raise Refused(_("There is nothing to copy: %(file)s does not exist.", file=file))
    with (
        checked_copy(file, settings.data_dir) as source,
        closing(Database(url)) as target,
    ):
        upgrade(target, settings.backups_dir)
        counts = copy_to_postgres(source, target, metadata, replace=replace)
    say(
        ngettext(
            "Copied %(num)s row to PostgreSQL. %(file)s is unchanged.",
            "Copied %(num)s rows to PostgreSQL. %(file)s is unchanged.",
            sum(counts.values()),
            file=file,
        )
    )


def _settings() -> Settings:
    settings = Settings.from_environment()
    move_in(settings)
    return settings

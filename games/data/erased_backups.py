"""The backups that still hold something which has been erased."""

import shutil
from pathlib import Path

from games.data import second_folder
from games.data.erased_words import Erased
from games.data.snapshots import as_file
from games.shared.database import Database, backup
from games.shared.database.failures import writing_to
from games.shared.database.files import companions
from games.shared.erasing import store
from games.shared.family import store as family
from games.shared.language import _, ngettext
from games.shared.players import days
from games.shared.settings import Settings


def older(db: Database, settings: Settings) -> list[Path]:
    erased = Erased.of(db)
    return [file for file in _ours(db, settings) if erased.may_be_in(file)] if erased else []


def _ours(db: Database, settings: Settings) -> list[Path]:
    """Up to 2.0, dailies lay loose in the second folder. Those must prove whose they are."""
    secret, folder = family.secret(db), second_folder.chosen(settings)
    in_place = [*settings.backups_dir.glob("*.db"), *second_folder.copies(settings)]
    loose = backup.dailies(folder) if folder and second_folder.is_there(folder) else []
    return [
        *(file for file in in_place if backup.family_of(file) in (secret, None)),
        *(file for file in loose if backup.family_of(file) == secret),
    ]


def replace_older(db: Database, settings: Settings) -> None:
    """A folder's old backups go only once it holds a new one."""
    store.wipe(db)
    files = older(db, settings)
    here = [file for file in files if file.parent == settings.backups_dir]
    there = [file for file in files if file not in here]
    if files:  # On PostgreSQL this copies everything.
        with as_file(db, settings) as live:
            if here:
                _replace(here, live, settings.backups_dir)
            if there:
                _replace(there, live, second_folder.claim_place(settings))
    home = db.file.parent if db.file else settings.data_dir
    for folder in {home, settings.backups_dir, *(file.parent for file in files)}:
        for abandoned in folder.glob(f"{backup.UNFINISHED}*"):
            shutil.rmtree(abandoned, ignore_errors=True)


def _replace(files: list[Path], live: Path, folder: Path) -> None:
    fresh = backup.write_daily(live, folder, days.today())
    for file in files:
        if file != fresh:
            with writing_to(file):
                for part in (*companions(file), file):
                    part.unlink(missing_ok=True)


def _all_in(folder: Path) -> set[Path]:
    return {*backup.dailies(folder), *folder.glob("Parlour-*/*.db")}


def what_is_left(db: Database, settings: Settings) -> list[str]:
    said = []
    if not db.file:
        said.append(_("PostgreSQL’s own files may hold it until you run VACUUM FULL."))
    if store.needs_wiping(db):
        said.append(
            _(
                "It is not yet wiped from inside the database file, because that is busy or the "
                "disk is full. Parlour keeps trying while it runs."
            )
        )
    if count := len(older(db, settings)):
        said.append(
            ngettext(
                "%(num)s older backup still holds what was erased.",
                "%(num)s older backups still hold what was erased.",
                count,
            )
        )
    if (folder := second_folder.chosen(settings)) and not second_folder.is_there(folder):
        said.append(
            _(
                "%(folder)s cannot be found, and older backups there may still hold "
                "what was erased.",
                folder=folder,
            )
        )
    elif folder and not _all_in(folder).issubset(_ours(db, settings)):
        said.append(_("Another Parlour’s backups in %(folder)s are left alone.", folder=folder))
    said.append(_("Backups and files that you saved somewhere else are yours to delete."))
    return said

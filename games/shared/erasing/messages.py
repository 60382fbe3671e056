"""What pages and commands say after an erasure."""

from games.shared.database import Database, second_folder
from games.shared.erasing import backups, store
from games.shared.language import _, ngettext
from games.shared.settings import Settings


def what_is_left(db: Database, settings: Settings) -> list[str]:
    if not db.file:
        return [
            _(
                "Older backups of your PostgreSQL database still hold what was erased, so replace "
                "them. So may its own files, until you run VACUUM FULL."
            )
        ]
    said = []
    if store.needs_wiping(db):
        said.append(
            _(
                "It is not yet wiped from inside the database file, because that is busy or the "
                "disk is full. Parlour keeps trying while it runs."
            )
        )
    if count := len(backups.older(db, settings)):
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
                "%(folder)s cannot be found, and older backups there still hold what was erased.",
                folder=folder,
            )
        )
    said.append(_("Backups and files that you saved somewhere else are yours to delete."))
    return said

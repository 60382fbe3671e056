"""The files in the backups folder, as the pages show them."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from games.shared.database.backup import ANOTHERS, UPLOADED
from games.shared.errors import NotFound
from games.shared.language import _
from games.shared.web.context import settings


@dataclass(frozen=True)
class SavedBackup:
    file: Path
    made_at: datetime

    @property
    def is_uploaded(self) -> bool:
        return self.file.name.startswith(UPLOADED)

    @property
    def occasion(self) -> str:
        occasions = {
            "daily": _("Daily"),
            "before-upgrade": _("Before an upgrade"),
            "before-restore": _("Before a restore"),
            ANOTHERS: _("Of the Parlour that was here before"),
            UPLOADED: _("From a file"),
        }
        fitting = (words for start, words in occasions.items() if self.file.name.startswith(start))
        return next(fitting, _("Saved by you"))


def newest_first() -> list[SavedBackup]:
    found = []
    for file in settings().backups_dir.glob("*.db"):
        with suppress(FileNotFoundError):  # Old ones are thinned out meanwhile.
            made_at = datetime.fromtimestamp(file.stat().st_mtime, UTC).astimezone()
            found.append(SavedBackup(file, made_at))
    return sorted(found, key=lambda each: each.made_at, reverse=True)


def called(name: str) -> SavedBackup:
    """A name from an address is only ever compared, and never joined to a path."""
    for each in newest_first():
        if each.file.name == name:
            return each
    raise NotFound(_("That backup is not here any more."))

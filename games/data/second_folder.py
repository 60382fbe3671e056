"""A second place for the daily backup, such as a USB stick or a folder that is synced.

The choice is kept beside the database and not in it, so a backup from another computer cannot
bring that computer's folder along. Other Parlours may use the same folder, so each keeps to a
place of its own inside it.

A copy of the data folder would think that the place was its own. So each visit leaves a new token
there, and a Parlour that finds a token which it did not leave moves to a new place.
"""

import os
import secrets
from dataclasses import dataclass
from pathlib import Path

from games.data.snapshots import as_file
from games.shared.database import Database, backup
from games.shared.database.failures import writing_to
from games.shared.database.files import make_private_folder
from games.shared.errors import Refused, Unavailable
from games.shared.players import days
from games.shared.settings import Settings
from games.shared.text import printable

_PLACE, _TOKENS = "second-folder-place", "second-folder-tokens"  # In the data folder.
_LAST_TOKEN = "last-written-by"


class NotAFullPath(Refused):
    pass


class InDataFolder(Refused):
    pass


@dataclass
class FolderMissing(Unavailable):
    folder: Path


def chosen(settings: Settings) -> Path | None:
    typed = _read(_note(settings))
    return Path(typed) if typed else None


def choose(db: Database, settings: Settings, typed: str) -> None:
    """The folder is taken only once it holds a backup."""
    # Windows' "Copy as path" adds the quotes.
    folder = Path(os.path.expanduser(typed.strip().strip("\"'")))  # noqa: PTH111 (it never raises)
    if not folder.is_absolute() or printable(typed.strip()) != typed.strip():
        raise NotAFullPath
    if Path(os.path.realpath(folder)).is_relative_to(settings.data_dir.resolve()):
        raise InDataFolder
    if not is_there(folder.parent):
        raise FolderMissing(folder)
    _keep_daily_in(folder, db, settings)
    with writing_to(settings.data_dir):
        _note(settings).write_text(str(folder), "utf-8")


def forget(settings: Settings) -> None:
    with writing_to(settings.data_dir):
        _note(settings).unlink(missing_ok=True)


def keep_daily(db: Database, settings: Settings) -> None:
    if folder := chosen(settings):
        if not is_there(folder):  # Making it would put an unplugged drive's backups on this disk.
            raise FolderMissing(folder)
        _keep_daily_in(folder, db, settings)


def copies(settings: Settings) -> list[Path]:
    """Oldest first."""
    folder = chosen(settings)
    place = folder and is_there(folder) and _own_place(folder, settings)
    return backup.dailies(place) if place else []


def is_behind(settings: Settings) -> bool:
    """Whether a daily backup has been made that did not reach the second folder."""
    here, there = (
        max((file.name for file in files), default="")
        for files in (backup.dailies(settings.backups_dir), copies(settings))
    )
    return chosen(settings) is not None and (not there or there < here)


def is_there(folder: Path) -> bool:
    return os.path.isdir(folder)  # noqa: PTH112 (it never raises)


def claim_place(settings: Settings, folder: Path | None = None) -> Path:
    """Return where this Parlour may write. The token is noted first, so a kill loses no place."""
    folder = folder or chosen(settings)
    assert folder
    token = secrets.token_hex(4)
    with writing_to(folder):
        if not (place := _own_place(folder, settings)):
            place = folder / f"Parlour-{days.today()}-{secrets.token_hex(3)}"
            (settings.data_dir / _PLACE).write_text(place.name, "ascii")
        make_private_folder(place)
        with (settings.data_dir / _TOKENS).open("a", encoding="ascii") as tokens:
            print(token, file=tokens)
        (place / _LAST_TOKEN).write_text(token, "ascii")
    return place


def _keep_daily_in(folder: Path, db: Database, settings: Settings) -> None:
    with as_file(db, settings) as live, writing_to(folder):
        folder.mkdir(exist_ok=True)
        backup.keep_daily(live, claim_place(settings, folder), days.today())


def _own_place(folder: Path, settings: Settings) -> Path | None:
    name = _read(settings.data_dir / _PLACE)
    last = _read(folder / name / _LAST_TOKEN)
    is_ours = name and (not last or last in _read(settings.data_dir / _TOKENS).split())
    return folder / name if is_ours else None


def _read(note: Path) -> str:
    with writing_to(note):
        return note.read_text("utf-8", "replace") if note.exists() else ""


def _note(settings: Settings) -> Path:
    return settings.data_dir / "second-folder"

"""Backups of an SQLite database, made while people play."""

import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from pathlib import Path

from games.shared.database import checksum
from games.shared.database.engine import open_file
from games.shared.database.failures import Damaged, EmptyDatabase, recognised, writing_to
from games.shared.database.files import flush, make_private_folder, put_in_place
from games.shared.database.schema import known_revision
from games.shared.errors import Unavailable

DAYS_KEPT = 7
WEEKS_KEPT = 4
MONTHS_KEPT = 12
UNFINISHED = ".unfinished-"
UPLOADED = "uploaded"
ANOTHERS = "another-parlour"


def copy(source: Path, destination: Path) -> None:
    """Write a checked copy of one moment. `destination` appears whole or not at all."""
    with recognised(), _appearing_whole(destination) as unfinished:
        with closing(open_file(source)) as live, closing(open_file(unfinished)) as new:
            live.backup(new)
            new.execute("PRAGMA journal_mode = DELETE")  # One file, readable from any medium.
        _check_structure(unfinished)
        checksum.add(unfinished)


def copy_bytes(source: Path, destination: Path) -> None:
    """For a file that nobody has open. It may be damaged, and SQLite could not copy that."""
    with _appearing_whole(destination) as unfinished:
        shutil.copyfile(source, unfinished)


@contextmanager
def _appearing_whole(destination: Path) -> Iterator[Path]:
    with (
        writing_to(destination),
        tempfile.TemporaryDirectory(dir=destination.parent, prefix=UNFINISHED) as scratch,
    ):
        unfinished = Path(scratch, destination.name)
        unfinished.touch(mode=0o600)
        yield unfinished
        flush(unfinished)
        put_in_place(unfinished, destination)


def scratch_in(folder: Path) -> tempfile.TemporaryDirectory[str]:
    """A private place for a passing copy. If a kill leaves it, `remove_abandoned` finds it."""
    make_private_folder(folder)
    with writing_to(folder):
        return tempfile.TemporaryDirectory(dir=folder, prefix=UNFINISHED)


def check(file: Path) -> None:
    """Raise `Unavailable` unless `file` could be restored."""
    _check_structure(file)
    checksum.check(file)


def _check_structure(file: Path) -> None:
    check_length(file)
    with recognised(), closing(open_file(file)) as connection:
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise Damaged
        tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master")]
        if not known_revision(tables, lambda query: connection.execute(query).fetchone()[0]):
            raise EmptyDatabase


def check_length(file: Path) -> None:
    """SQLite reads a page that was cut short as if it ended in zeros, and may notice nothing."""
    with recognised(), closing(open_file(file)) as connection:
        if file.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]:
            raise Damaged


def family_of(file: Path) -> str | None:
    """Tells one Parlour's backups from another's. None if the file cannot say."""
    with suppress(sqlite3.Error, Unavailable), closing(open_file(file)) as connection:
        for (secret,) in connection.execute("SELECT secret FROM family"):
            return str(secret)
    return None


def fold_in_log(file: Path) -> None:
    """Move the latest writes out of the `-wal` file, so that a copy of `file` alone is whole."""
    if file.exists():
        with recognised(), closing(open_file(file)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def unused_name(folder: Path, label: str) -> Path:
    """Return a dated name in `folder` that thinning leaves alone."""
    if not folder.is_dir():
        make_private_folder(folder)
    stem = f"{label}-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}"
    name, number = folder / f"{stem}.db", 1
    while name.exists():
        number += 1
        name = folder / f"{stem}-{number}.db"
    return name


def keep_before(event: str, source: Path, folder: Path) -> Path:
    destination = unused_name(folder, f"before-{event}")
    copy(source, destination)
    return destination


def daily_name(folder: Path, day: date) -> Path:
    return folder / f"daily-{day}.db"


def dailies(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder.glob("daily-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].db"))


def keep_daily(source: Path, folder: Path, today: date) -> None:
    """Make today's backup unless a good one exists. Old ones are thinned only once it is safe."""
    if _trouble_with(daily_name(folder, today)) or _is_anothers(daily_name(folder, today), source):
        write_daily(source, folder, today)
    _thin([file for file in dailies(folder) if not _is_anothers(file, source)], today)
    for place in (folder, source.parent):
        remove_abandoned(place)


def write_daily(source: Path, folder: Path, today: date) -> Path:
    make_private_folder(folder)
    destination = daily_name(folder, today)
    if _is_anothers(destination, source):  # As it is after moving in from another computer.
        with writing_to(destination):
            destination.rename(unused_name(folder, ANOTHERS))
    copy(source, destination)
    return destination


def _is_anothers(file: Path, source: Path) -> bool:
    its, ours = family_of(file), family_of(source)
    return bool(its and ours and its != ours)


def newest(folder: Path) -> Path | None:
    """What a restore replaced does not count, nor does an upload that nobody has agreed to."""
    unwanted = ("before-restore", ANOTHERS, UPLOADED)
    files = [file for file in folder.glob("*.db") if not file.name.startswith(unwanted)]
    by_age = sorted(files, key=lambda file: file.stat().st_mtime, reverse=True)
    return next((file for file in by_age if not _trouble_with(file)), None)


def _trouble_with(file: Path) -> Unavailable | None:
    try:
        check(file)
    except Unavailable as trouble:
        return trouble
    return None


def _thin(files: list[Path], today: date) -> None:
    """Only backups that can be restored count, so a bad one never pushes out a good one."""
    good = {}
    for file in files:
        match _trouble_with(file):
            case None:
                good[date.fromisoformat(file.stem.removeprefix("daily-"))] = file
            case Damaged() | EmptyDatabase():
                file.unlink(missing_ok=True)
    for day in good.keys() - _worth_keeping(sorted(good)) - {today}:
        good[day].unlink(missing_ok=True)


def remove_abandoned(folder: Path) -> None:
    """A kill during a backup, a download or a restore leaves a copy of everything."""
    for abandoned in folder.glob(f"{UNFINISHED}*"):
        with suppress(FileNotFoundError):  # It was another worker's, which has just finished.
            if time.time() - abandoned.stat().st_mtime > 86_400:
                shutil.rmtree(abandoned, ignore_errors=True)


def _worth_keeping(days: list[date]) -> set[date]:
    """Count backups, not the calendar, so that a long holiday thins nothing away."""
    weeks = {day.isocalendar()[:2]: day for day in days}
    months = {(day.year, day.month): day for day in days}
    years = {day.year: day for day in days}
    return {
        *days[-DAYS_KEPT:],
        *list(weeks.values())[-WEEKS_KEPT:],
        *list(months.values())[-MONTHS_KEPT:],
        *years.values(),
    }

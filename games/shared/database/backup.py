"""Backups of an SQLite database, made while people play."""

import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

from games.shared.database.failures import Damaged, explained
from games.shared.database.files import make_private_folder, writing_to

DAYS_KEPT = 7
WEEKS_KEPT = 4
MONTHS_KEPT = 12
UNFINISHED = ".unfinished-"


def copy(source: Path, destination: Path) -> None:
    """Write a checked copy of one moment. `destination` appears whole or not at all."""
    with (
        explained(),
        writing_to(destination),
        tempfile.TemporaryDirectory(dir=destination.parent, prefix=UNFINISHED) as scratch,
    ):
        unfinished = Path(scratch, destination.name)
        unfinished.touch(mode=0o600)
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(unfinished)) as new:
            live.backup(new)
            new.execute("PRAGMA journal_mode = DELETE")  # One file, readable from any medium.
            if new.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise Damaged
        flush(unfinished)
        unfinished.replace(destination)


def fold_in_log(file: Path) -> None:
    """Move the latest writes out of the `-wal` file, so that a copy of `file` alone is whole."""
    if file.exists():
        with explained(), closing(sqlite3.connect(file)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def flush(file: Path) -> None:
    with file.open("rb+") as opened:
        os.fsync(opened.fileno())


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


def keep_daily(source: Path, folder: Path, today: date) -> None:
    """Make today's backup unless it exists. Old ones are thinned only once it is safe."""
    destination = folder / f"daily-{today}.db"
    if destination.exists():
        return
    make_private_folder(folder)
    copy(source, destination)
    dailies = {
        date.fromisoformat(file.stem.removeprefix("daily-")): file
        for file in folder.glob("daily-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].db")
    }
    for day in dailies.keys() - _worth_keeping(sorted(dailies)) - {today}:
        dailies[day].unlink(missing_ok=True)
    for abandoned in folder.glob(f"{UNFINISHED}*"):
        if time.time() - abandoned.stat().st_mtime > 86_400:
            shutil.rmtree(abandoned, ignore_errors=True)


def newest(folder: Path) -> Path | None:
    """What a restore replaced does not count, since it may be the damaged database itself."""
    files = set(folder.glob("*.db")) - set(folder.glob("before-restore-*"))
    return max(files, key=lambda file: file.stat().st_mtime, default=None)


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

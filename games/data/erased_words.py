"""Looking for erased words in a backup of any version, without upgrading it."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import select

from games.data.storages import storages
from games.shared.database import Database
from games.shared.database.engine import open_file
from games.shared.erasing.marks import Phrase, any_marked, phrases
from games.shared.erasing.models import ErasedMark
from games.shared.errors import Unavailable
from games.shared.family.models import Family
from games.shared.players.store import every_name
from games.shared.storage import Erasable

_PLAYERS = Erasable(every_name, ["player.name"])


class Erased(NamedTuple):
    at: datetime  # The last time.
    marks: set[str]
    kept: list[tuple[Sequence[str], set[Phrase]]]  # Columns, and what the database has in them now.

    @classmethod
    def of(cls, db: Database) -> "Erased | None":
        with db.read() as session:
            if not (at := session.scalar(select(Family.erased_at))):
                return None
            parts = [_PLAYERS, *(storage.erasable for storage in storages if storage.erasable)]
            kept = [(part.columns, phrases(part.texts(session))) for part in parts]
            return cls(at, set(session.scalars(select(ErasedMark.mark))), kept)

    def may_be_in(self, file: Path) -> bool:
        """A text that the database still has does not count, such as a sea lion for a lion."""
        try:
            with closing(open_file(file)) as saved:
                saved.row_factory = sqlite3.Row
                family = dict(saved.execute("SELECT * FROM family").fetchone())
                if family.get("needs_wiping"):  # What it had just erased is still in its bytes.
                    return True
                # The file says when it was made, since copying it changes its date.
                its_last = family.get("erased_at")
                if its_last and datetime.fromisoformat(its_last).replace(tzinfo=UTC) >= self.at:
                    return False
                return any(
                    any_marked(phrases(_texts(saved, columns)) - kept, self.marks)
                    for columns, kept in self.kept
                )
        except (sqlite3.Error, Unavailable, TypeError, ValueError):  # It is too damaged to tell.
            return True


def _texts(saved: sqlite3.Connection, columns: Sequence[str]) -> Iterator[str]:
    """Rows that came with Parlour have a `source`, and are left out."""
    for table, column in (each.split(".") for each in columns):
        types = {row["name"]: row["type"] for row in saved.execute(f"PRAGMA table_info({table})")}
        if column in types:
            ours = "AND source = ''" if "source" in types else ""
            query = f"SELECT DISTINCT {column} FROM {table} WHERE {column} NOT NULL {ours}"
            for (value,) in saved.execute(query):
                yield from _strings(json.loads(value) if types[column] == "JSON" else value)


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield from value.split("\n")
    elif isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)

"""Loading a big tree file, beside a bare bulk insert, and at ten times the size."""

import tempfile
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.report import Table, at_most, duration, race, reference_data
from games.data import open_database
from games.guess.core.store.trees import insert_tree, tree_label
from games.guess.files.store.loading import import_tree
from games.guess.files.store.uploads import Upload
from games.shared.database import Database
from games.shared.settings import Settings

TABLES = ("thing", "question", "node")


def run() -> list[Table]:
    file = (reference_data() / "guess" / "big-tree.txt").read_bytes()
    single, tenfold = _copies(file, 1), _copies(file, 10)
    with _database() as db:
        ours, bare = race(lambda: _load(db, file), _bare_insert(db, _load(db, file)))
    with _database() as one, _database() as ten:
        small, large = race(lambda: _load(one, single), lambda: _load(ten, tenfold), rounds=5)
        light, heavy = _peak(lambda: _load(one, single)), _peak(lambda: _load(ten, tenfold))
    return [
        Table(
            "Guess: loading a tree file",
            "`big-tree.txt` into SQLite: reading, wording, keys and the commit. The peer gives the "
            "same finished rows straight to the driver's `executemany`, in the same tables. The "
            "tenfold file is ten copies, beside one, with each copy's number added to its texts. "
            "Memory is Python's peak.",
            ["Measure", "Measured", "Peer", "Ratio"],
            [
                ["Beside a bare insert", duration(ours), duration(bare), at_most(ours / bare, 3)],
                ["Tenfold, time", duration(large), duration(small), at_most(large / small, 12)],
                [
                    "Tenfold, memory",
                    f"{heavy:.0f} MB",
                    f"{light:.1f} MB",
                    at_most(heavy / light, 12),
                ],
            ],
        )
    ]


@contextmanager
def _database() -> Iterator[Database]:
    with tempfile.TemporaryDirectory() as folder:
        db = open_database(Settings(Path(folder)))
        yield db
        db.close()


def _load(db: Database, file: bytes) -> str:
    return import_tree(db, None, Upload(file, "big-tree.txt")).slug


def _bare_insert(db: Database, slug: str) -> Callable[[], None]:
    batches: list[tuple[str, str, list[Any]]] = []
    with db.read() as session:
        tree_id = tree_label(session, slug).id
        for table in TABLES:
            query = f"SELECT * FROM {table} WHERE tree_id = {tree_id} ORDER BY id"
            result = session.connection().exec_driver_sql(query)
            _, *columns = result.keys()
            batches.append((table, ", ?" * len(columns), [row[1:] for row in result]))

    def insert() -> None:
        with db.write() as session:
            copy = insert_tree(session, "Copy", "en", "").id
            for table, marks, rows in batches:
                statement = f"INSERT INTO {table} VALUES ({copy}{marks})"
                session.connection().exec_driver_sql(statement, rows)

    return insert


def _copies(file: bytes, count: int) -> bytes:
    """Join copies into one tree, with each copy's texts made its own."""
    lines = file.splitlines()
    joined = []
    for copy in range(count):
        if copy < count - 1:
            joined += [b"Q:", b"Is it in part %d?" % copy]
        for marker, text in zip(lines[::2], lines[1::2], strict=True):
            joined += [marker, b"%s %d%s" % (text.rstrip(b"?"), copy, b"?" * text.endswith(b"?"))]
    return b"\n".join(joined)


def _peak(job: Callable[[], object]) -> float:
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6

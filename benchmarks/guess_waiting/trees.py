"""A data folder with the starters and two trees from random tables."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from games.data import open_database
from games.guess.core.engine.tree import BLANK, NO, YES, Question, Thing, Tree
from games.guess.core.store.transfer import add_tree
from games.guess.starters.engine.catalogue import STARTERS
from games.shared.settings import Settings

RANDOM_TABLES = {"wide": (2000, 200), "small": (100, 30)}
SLUGS = [*STARTERS, *RANDOM_TABLES]


@contextmanager
def class_trees() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        db = open_database(Settings(Path(folder)))
        with db.write() as session:
            for slug, size in RANDOM_TABLES.items():
                add_tree(session, _random_table(slug, *size), None)
        db.close()
        yield Path(folder)


def _random_table(name: str, rows: int, columns: int) -> Tree:
    random = Random(1)
    things = [
        Thing(f"thing {row}", table=bytes(random.choices([YES, NO, BLANK], [25, 70, 5], k=columns)))
        for row in range(rows)
    ]
    questions = [Question(f"Has it feature {column}?", column=column) for column in range(columns)]
    return Tree(name, dict(enumerate(things, 1)), dict(enumerate(questions, 1)))

"""Loading a file as a new tree, and saving a tree as a file."""

from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import BinaryIO, NamedTuple

from games.guess.core.engine.tree import MAX_TREE_BYTES
from games.guess.core.store.transfer import add_tree, load_tree
from games.guess.core.store.trees import MAX_TREE_NAME, by_slug, named_tree, tree_label, tree_name
from games.guess.files.engine import FORMATS, Loaded, read_tree, write_tree
from games.guess.files.engine.reading import Reading
from games.guess.files.store import workbooks
from games.guess.files.store.uploads import Upload
from games.shared.database import Database
from games.shared.errors import Refused
from games.shared.players.models import Player
from games.shared.text import printable


class InDoubt(Refused):
    """The reading has doubts that the person has not settled."""


class Imported(NamedTuple):
    slug: str
    name: str
    loaded: Loaded


class Exported(NamedTuple):
    filename: str
    media_type: str
    data: bytes


def received(file: BinaryIO, data_dir: Path) -> bytes | dict[str, str]:
    data = file.read(MAX_TREE_BYTES + 1)  # No more than it takes to see that it is too big.
    is_workbook = data.startswith(workbooks.STARTS)
    return workbooks.sheets_of(data, data_dir / "workbook.lock") if is_workbook else data


def preview_tree(upload: Upload, reading: Reading) -> Loaded:
    """Return the tree in a file, called what was typed, or else what the file says or is called."""
    typed = tree_name(upload.typed_name) if upload.typed_name.strip() else None
    tree, _ = read_tree(upload.data, name_of(upload.filename), reading)
    return Loaded(replace(tree, name=typed or tree_name(tree.name[:MAX_TREE_NAME])), reading)


def import_tree(
    db: Database, player: Player | None, upload: Upload, reading: Reading | None = None
) -> Imported:
    # Reading comes before the transaction, so that nobody waits for a file that is refused.
    loaded = preview_tree(upload, reading or Reading())
    if loaded.reading.doubts:
        raise InDoubt
    with db.write() as session:
        slug = add_tree(session, loaded.tree, player)
        return Imported(slug, tree_label(session, slug).name, loaded)


def export_tree(db: Database, slug: str, format: str) -> Exported:
    with db.read() as session:
        tree = load_tree(session, tree_label(session, slug))
    suffix, media_type, _ = FORMATS[format]
    return Exported(slug + suffix, media_type, write_tree(tree, format))


def slug_of(db: Database, typed_name: str) -> str:
    return named_tree(db, typed_name).slug


def name_of_tree(db: Database, slug: str) -> str:
    return by_slug(db, slug).name


def name_of(filename: str) -> str:
    """Turn "farm_animals.csv" into "Farm animals"."""
    stem = PureWindowsPath(filename).stem  # It splits at both kinds of slash.
    words = " ".join(printable(stem).replace("_", " ").replace("-", " ").split())
    return words[:1].upper() + words[1:]

"""Loading a file as a new tree, and saving a tree as a file."""

from dataclasses import replace
from pathlib import PureWindowsPath
from typing import BinaryIO, NamedTuple

from games.guess.engine.formats import FORMATS, MAX_BYTES, Report, read_tree, write_tree
from games.guess.store.transfer import add_tree, load_tree
from games.guess.store.trees import MAX_TREE_NAME, find_tree, tree_called, tree_name
from games.shared.database import Database
from games.shared.players.models import Player
from games.shared.text import printable


class Imported(NamedTuple):
    slug: str
    name: str
    report: Report


class Exported(NamedTuple):
    filename: str
    media_type: str
    data: bytes


def import_tree(
    db: Database, player: Player | None, file: BinaryIO, filename: str, typed_name: str = ""
) -> Imported:
    """Make a new tree, called `typed_name`, or else what the file says or is called."""
    chosen = tree_name(typed_name) if typed_name.strip() else None
    # Reading comes before the transaction, so that nobody waits for a file that is refused.
    tree, report = read_tree(file.read(MAX_BYTES + 1), _name_of(filename))
    name = chosen or tree_name(tree.name[:MAX_TREE_NAME])
    with db.write() as session:
        slug = add_tree(session, replace(tree, name=name), player)
        return Imported(slug, find_tree(session, slug).name, report)


def export_tree(db: Database, slug: str, format: str) -> Exported:
    with db.read() as session:
        tree = load_tree(session, find_tree(session, slug).id)
    suffix, media_type, _ = FORMATS[format]
    return Exported(slug + suffix, media_type, write_tree(tree, format))


def slug_of(db: Database, typed_name: str) -> str:
    with db.read() as session:
        return tree_called(session, typed_name).slug


def _name_of(filename: str) -> str:
    """Turn "farm_animals.csv" into "Farm animals"."""
    stem = PureWindowsPath(filename).stem  # It splits at both kinds of slash.
    words = " ".join(printable(stem).replace("_", " ").replace("-", " ").split())
    return words[:1].upper() + words[1:] or "New tree"

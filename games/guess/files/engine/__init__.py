"""Trees as files. docs/tree-files.md describes each format."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from games.guess.core.engine.languages import LANGUAGES
from games.guess.core.engine.tree import Tree
from games.guess.files.engine import qa, saved
from games.guess.files.engine.branches import with_nodes
from games.guess.files.engine.reading import Reading, Remark
from games.guess.files.engine.recognising import Sheets, read_file
from games.guess.files.engine.refusals import BadFile, EmptyTree
from games.guess.files.engine.signature import signature_of
from games.guess.files.engine.tables.twins import with_twins_named
from games.guess.files.engine.tables.writing import write_table


class Loaded(NamedTuple):
    tree: Tree
    reading: Reading


def read_tree(data: bytes | Sheets, name: str, reading: Reading | None = None) -> Loaded:
    """Return the tree in a file of any format, called `name` unless the file names it.

    >>> tree, reading = read_tree(b"Q:Can it fly?\\nA:owl\\nA:Rex", "Pets")
    >>> [thing.name for thing in tree.things.values()], reading.doubts
    (['an owl', 'Rex'], [])
    """
    reading = reading or Reading()
    tree = read_file(data, reading)
    reading.check_chosen()
    if reading.grid:
        table, tree = tree, with_twins_named(tree)
        reading.note(Remark.QUESTIONS_ABOUT_NAMES, len(tree.questions) - len(table.questions))
    return Loaded(replace(tree, name=tree.name or name), reading)


def write_tree(tree: Tree, format: str) -> bytes:
    """Return `tree` as a file in one of the FORMATS."""
    return FORMATS[format].write(tree)


def _so_that_it_loads(write: Callable[[Tree, str], bytes], tree: Tree) -> bytes:
    """Other programs read these formats too, so a file is signed only if loading needs that.

    One that is past a limit is refused here, and not on the day that it is needed.
    """
    if not tree.things:
        raise EmptyTree
    signed, plain = write(tree, signature_of(tree)), write(tree, "")
    meant = read_file(signed, Reading())
    abroad = Reading(usual_language=next(code for code in LANGUAGES if code != tree.language))
    with suppress(BadFile):
        if read_file(plain, abroad) == meant and not abroad.doubts:
            return plain
    return signed


class Format(NamedTuple):
    suffix: str
    media_type: str
    write: Callable[[Tree], bytes]


FORMATS = {
    "json": Format(".json", "application/json", saved.write),
    "qa": Format(".txt", "text/plain", lambda tree: _so_that_it_loads(qa.write, with_nodes(tree))),
    "csv": Format(".csv", "text/csv", partial(_so_that_it_loads, write_table)),
}

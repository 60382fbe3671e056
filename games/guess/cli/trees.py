"""`parlour tree`: list, load and save the family's trees."""

from pathlib import Path
from typing import BinaryIO

import click

from games.guess.engine.formats import FORMATS
from games.guess.store.files import export_tree, import_tree, slug_of
from games.guess.store.trees import every_tree
from games.shared.errors import Refused
from games.shared.terminal import database, say
from games.shared.text import count_of

_FORMAT_OF_SUFFIX = {format.suffix: name for name, format in FORMATS.items()}


@click.group()
def tree() -> None:
    """List, load and save the trees of Guess."""


@tree.command("list")
def list_trees() -> None:
    """Show each tree, its address and how many things it knows."""
    trees = every_tree(database())
    width = max((len(row.name) for row, _ in trees), default=0)
    for row, things in trees:
        archived = ", archived" if row.archived else ""
        say(f"{row.name:{width}}  {count_of(things, 'thing')}{archived}  /guess/{row.slug}")


@tree.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--name", default="", help="What to call it.  [default: as the file says]")
def import_(file: BinaryIO, name: str) -> None:
    """Make a new tree from FILE, or from standard input if FILE is -."""
    filename = str(getattr(file, "name", ""))
    say("Loading…", err=True)
    imported = import_tree(database(), None, file, "" if filename == "<stdin>" else filename, name)
    say(f"Loaded “{imported.name}” (/guess/{imported.slug}). {imported.report.summary}")
    for note in imported.report.notes:
        say(note)


@tree.command()
@click.argument("name")
@click.option(
    "--format",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help="Only json keeps everything.  [default: by the ending of FILE, or json]",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file, not to standard output.",
)
def export(name: str, format: str | None, output: Path | None) -> None:
    """Save the tree that has this NAME."""
    db = database()
    format = format or (format_of(output) if output else "json")
    data = export_tree(db, slug_of(db, name), format).data
    if output and str(output) != "-":
        write_file(output, data)
        say(f"Saved {output}.", err=True)
    else:
        click.echo(data, nl=False)


def format_of(path: Path) -> str:
    return _FORMAT_OF_SUFFIX.get(path.suffix.lower(), "json")


def write_file(path: Path, data: bytes) -> None:
    """Write all of `data`, or leave an earlier file of that name as it was."""
    try:
        if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
            path.write_bytes(data)
            return
        target = path.resolve()
        partial = target.with_name(f".{target.name}.partial")
        try:
            partial.write_bytes(data)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise Refused(f"Could not write {path}: {error.strerror}.") from error

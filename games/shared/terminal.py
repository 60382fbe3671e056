"""What the commands share."""

from typing import TYPE_CHECKING, NamedTuple, cast

import click

from games.shared.text import printable

if TYPE_CHECKING:
    from collections.abc import Callable

    from games.shared.database import Database


class Host(NamedTuple):
    """What `parlour` does for a game's commands, since it needs the database as a whole."""

    open_database: "Callable[[], Database]"
    after_erasing: "Callable[[Database, bool], None]"  # Offers to replace backups, if it may ask.


def host() -> Host:
    return cast(Host, click.get_current_context().obj)


def database() -> "Database":
    """Open the family's database for the rest of this command."""
    db = host().open_database()
    click.get_current_context().call_on_close(db.close)
    return db


def say(text: str = "", *, err: bool = False) -> None:
    """Print lines that may hold users' text, so that none of it can steer the terminal."""
    click.echo("\n".join(printable(line) for line in text.split("\n")), err=err)

"""What the commands share."""

from typing import TYPE_CHECKING, cast

import click

from games.shared.text import printable

if TYPE_CHECKING:
    from collections.abc import Callable

    from games.shared.database import Database


def database() -> "Database":
    """Open the family's database for the rest of this command."""
    context = click.get_current_context()
    db = cast("Callable[[], Database]", context.obj)()
    context.call_on_close(db.close)
    return db


def say(text: str = "", *, err: bool = False) -> None:
    """Print lines that may hold users' text, so that none of it can steer the terminal."""
    click.echo("\n".join(printable(line) for line in text.split("\n")), err=err)

"""The `parlour` command."""

import io
import sys
from importlib import import_module
from typing import TYPE_CHECKING, cast

import click

from games.errors import Refused, Unavailable
from games.settings import Settings
from games.text import printable

if TYPE_CHECKING:
    from games.database import Database

# Imported on demand, so that `parlour knight` does not wait for Flask and SQLAlchemy to load.
_MODULE_OF = {
    "serve": "games.server.cli",
    "guess": "games.guess.cli",
    "oxo": "games.oxo.cli",
    "knight": "games.knight.cli",
    "tree": "games.guess.cli",
    "backup": "games.server.data_cli",
    "restore": "games.server.data_cli",
    "copy": "games.server.data_cli",
}


class _Parlour(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULE_OF)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULE_OF:
            return None
        return cast(click.Command, getattr(import_module(_MODULE_OF[cmd_name]), cmd_name))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "-h", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (Refused, Unavailable) as error:
            raise click.ClickException(printable(str(error))) from error


def _open_database() -> "Database":
    from games.startup import open_database

    return open_database(Settings.from_environment())


@click.group(cls=_Parlour, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="parlour")
@click.pass_context
def parlour(context: click.Context) -> None:
    """Three games for a family. With no command, it serves them to a browser.

    To let in other devices, add --share. `parlour serve --help` has the other options.
    """
    context.obj = _open_database
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal or pipe can hold an emoji.

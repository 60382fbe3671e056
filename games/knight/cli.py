"""`parlour knight`."""

import json

import click

from games.knight.engine.notation import coordinates, read_squares
from games.knight.library import knight_moves
from games.shared.language import ngettext


# Unknown options pass through so that -1,0 is read as a square, and refused as off the board.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("start")
@click.argument("end")
@click.option("--size", default="8x8", show_default=True, help="Such as 8, 5x12 or 4x4x4.")
@click.option("--blocked", multiple=True, metavar="SQUARES", help='Such as "b3 c2". Repeatable.')
@click.option("--json", "as_json", is_flag=True, help="Print the answer as JSON.")
def knight(start: str, end: str, size: str, blocked: tuple[str, ...], as_json: bool) -> None:
    """Find a knight's shortest path from START to END.

    Write a square as e4, 4,3 or "[4, 3]". On a 3-D board, e4.2 is e4 on layer 2.
    """
    walls = [square for squares in blocked for square in read_squares(squares)]
    path = knight_moves(start, end, size, walls)
    if as_json:
        click.echo(json.dumps({"moves": len(path) - 1, "path": path}))
    else:
        made_it = ngettext(
            "You made it in %(num)s move! Here's your path:",
            "You made it in %(num)s moves! Here's your path:",
            len(path) - 1,
        )
        click.echo(made_it)
        click.echo("\n".join(map(coordinates, path)))

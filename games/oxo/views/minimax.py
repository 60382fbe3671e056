"""The game tree, opened a level at a time. All of its state is in the address.

`from` is the moves that led to the top board and `path` the moves opened below it, each a digit
for its square. `up` counts the levels, from the bottom, that have passed their result upwards.
"""

import re
from urllib.parse import urlencode

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from games.oxo.engine import game_tree
from games.oxo.engine.board import Square, squares
from games.oxo.engine.rules import CLASSIC
from games.oxo.engine.state import GameOver, GameState
from games.oxo.views import fields
from games.shared.errors import Refused
from games.shared.language import _
from games.shared.web.own_pages import for_anyone
from games.shared.web.pages import show

blueprint = Blueprint("minimax", __name__)


@blueprint.get("/minimax")
@for_anyone("first", "from", "path", "up")
def explore() -> ResponseReturnValue:
    root = GameState.new(CLASSIC, fields.choice("first", fields.TOKENS, "x"), _moves("from"))
    if root.outcome:
        raise GameOver
    levels = game_tree.levels(root, _moves("path"))

    def address(game: GameState, up: int = 0) -> str:
        digits = "".join(str(game.board.offset(move.square)) for move in game.moves)
        above, below = digits[: len(root.moves)], digits[len(root.moves) :]
        values = {"first": root.first.lower(), "from": above, "path": below, "up": up}
        return f"{request.path}?{urlencode([pair for pair in values.items() if pair[1]])}"

    return show(
        "oxo/minimax.html",
        root=root,
        top=game_tree.outlook(root),
        levels=levels,
        up=min(fields.number("up"), len(levels)) if "up" in request.args else 0,
        address=address,
    )


def _moves(name: str) -> list[Square]:
    typed = request.args.get(name, "")
    if not re.fullmatch("[0-8]{0,9}", typed):
        raise Refused(_("“%(field)s” must be up to nine digits from 0 to 8.", field=name))
    return [squares(CLASSIC.size)[int(digit)] for digit in typed]

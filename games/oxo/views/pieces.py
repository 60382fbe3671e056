"""The parts of the page that every move would otherwise render again."""

from functools import lru_cache

from flask import get_template_attribute
from markupsafe import Markup

from games.oxo import wording
from games.oxo.engine.board import Square, Token
from games.oxo.engine.coach import Hint
from games.oxo.engine.match import Match
from games.oxo.engine.rules import Game


def buttons(game: Game, hints: dict[Square, Hint], *, playable: bool) -> Markup:
    last = game.moves[-1].square if game.moves else None
    drawn = [
        _rendered("button", square, token, square == last, playable, hints.get(square))
        for square, token in game.board.cells
    ]
    return Markup("".join(drawn))


def seats(match: Match, game: Game, reader: str = "") -> Markup:
    """Light up the side to move in `game`, or its winner."""
    lit = game.outcome.winner if game.outcome else None if match.o.is_open else game.turn
    drawn = [
        _rendered("seat", token, *wording.label(match, token, reader), token is lit)
        for token in (Token.X, Token.O)
    ]
    return Markup("".join(drawn))


def tabs(match: Match, current: str = "") -> Markup:
    return _rendered("tabs", current, new_game(match))


def new_game(match: Match) -> str:
    """Return the address of an empty board with this match's opponent and rules."""
    opponent = match.o.level or match.x.level or "together"
    address = f"/oxo?opponent={opponent}&rules={match.game.rules.key}"
    friend = match.o.person if match.o.holder == match.x.holder else None
    return f"{address}&friend={friend.id}" if friend else address


@lru_cache(4096)
def _rendered(macro: str, *arguments: object) -> Markup:
    return Markup(get_template_attribute("oxo/_board.html", macro)(*arguments))

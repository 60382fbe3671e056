"""The addresses that pages link to."""

from urllib.parse import urlencode

from games.oxo.engine.board import Token
from games.oxo.engine.game_tree import has_tree
from games.oxo.engine.match import Match
from games.oxo.engine.state import GameState


def game(match: Match) -> str:
    return f"/oxo/games/{match.id}"


def new_game(match: Match, first: Token | None = None) -> str:
    """Return the address of an empty board with this match's opponent and rules."""
    opponent = match.o.level or match.x.level or "together"
    choices: dict[str, object] = {"opponent": opponent, "rules": match.game.rules.key}
    if match.o.holder == match.x.holder and match.o.person:
        choices["friend"] = match.o.person.id
    if first and first is not match.o.starts_against(match.game.rules):
        choices["first"] = first.lower()
    return f"/oxo?{urlencode(choices)}"


def minimax(position: GameState) -> str | None:
    """Return the address of the game tree below a position, if it has one."""
    if position.outcome or not has_tree(position.rules):
        return None
    played = "".join(str(position.board.offset(move.square)) for move in position.moves)
    return f"/oxo/minimax?first={position.first.lower()}&from={played}"

"""A board that is ready to tap, and the choices around it. They are all one form."""

from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from games.oxo.engine.match import Match, new_id
from games.oxo.engine.players import ComputerLevel
from games.oxo.engine.rule_sets import RULES
from games.oxo.engine.seats import Seat
from games.oxo.engine.state import GameState
from games.oxo.store import matches
from games.oxo.views import addresses, fields, table
from games.shared.web.context import browser_id, db
from games.shared.web.own_pages import for_anyone
from games.shared.web.pages import show, show_saved

blueprint = Blueprint("starting", __name__)


@blueprint.get("", strict_slashes=False)
@for_anyone("opponent", "rules", "first", "friend", "more", "hint")
def board() -> ResponseReturnValue:
    """Nothing is stored until the first tap."""
    return show("oxo/start.html", **_context(_chosen(fields.my_seat())))


@blueprint.post("")
def choose() -> ResponseReturnValue:
    """Show the board for the choices so far."""
    match = _chosen(fields.my_seat())
    address = addresses.new_game(match, match.game.first) + "&hint" * ("hint" in request.args)
    return show_saved(address, "oxo/start.html", **_context(match))


@blueprint.post("/games")
def start() -> ResponseReturnValue:
    square = fields.square() if "square" in request.form else None
    match = _chosen(fields.my_seat(), any_opponent=True)
    # Without JavaScript the board on show may be for other rules, or for the other side to start.
    same_board = request.form.get("size", type=int) in (None, match.game.board.size)
    if square and same_board and match.is_turn_of(browser_id()):
        played = match.play(browser_id(), square)._replace(version=1, board_version=1)
        if fields.only_aims():
            return table.show_aim(_create(match), square)
        match = played
    return table.attempt(match.id, lambda: _create(match))


def _create(match: Match) -> Match:
    if match.x.holder:
        match = match._replace(x=fields.my_seat_to_play())
    return matches.create(db(), match)


def _chosen(me: Seat, *, any_opponent: bool = False) -> Match:
    rules = fields.choice("rules", RULES, "classic")
    computers = {level.value: Seat(level=level.under(rules)) for level in ComputerLevel}
    pairs = {name: (me, computer) for name, computer in computers.items()}
    pairs["together"] = me, _beside(me)
    if any_opponent:
        pairs["apart"] = me, Seat()
        pairs["watch"] = (
            fields.choice("x", computers, "medium"),
            fields.choice("o", computers, "medium"),
        )
    x, o = fields.choice("opponent", pairs, "medium")
    first = fields.optional_choice("first", fields.TOKENS) or o.starts_against(rules)
    return Match(new_id(), GameState.new(rules, first), x, o)


def _context(match: Match) -> dict[str, Any]:
    return {
        **table.context(match),
        "levels": ComputerLevel.offered(match.game.rules),
        "characters": ComputerLevel.characters(match.game.rules),
        "rule_sets": RULES.values(),
        "friends": [person for person in fields.people().values() if person != match.x.person],
    }


def _beside(me: Seat) -> Seat:
    """Seat a friend at the same device, which may have passed to them since they were picked."""
    friend = fields.person("friend", fields.people()) if request.values.get("friend") else None
    return Seat(me.holder, None if friend == me.person else friend)

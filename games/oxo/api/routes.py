"""The routes of the JSON API. Their docstrings are shown in Swagger UI."""

from typing import Any

from apiflask import APIBlueprint, HTTPError
from flask import Response, abort, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadRequest

from games.oxo.api.schemas import Game, GameQuery, Problem, Square
from games.oxo.engine import board, rules
from games.oxo.engine.match import Match, new_id
from games.oxo.engine.players import Level
from games.oxo.engine.seats import API, Seat
from games.oxo.store import matches
from games.shared.family.rate_limit import RateLimit
from games.shared.web.context import client_address, db, settings

BASE = "/api/v1/tictactoe"

_MEANINGS = {
    200: "An empty body, for an unknown id too.",
    400: "The request is malformed, the square is taken or the game is finished.",
    404: "There is no such game.",
    413: "The body is too big.",
    429: "Too many new games from this address. `Retry-After` gives the seconds to wait.",
}

blueprint = APIBlueprint("oxo_api", __name__, tag="Noughts and crosses")


def _documented(*statuses: int) -> dict[Any, Any]:
    problem = {"application/json": {"schema": Problem.model_json_schema()}}
    return {
        status: {"description": _MEANINGS[status], "content": problem if status >= 400 else {}}
        for status in statuses
    }


@blueprint.get(f"{BASE}/ai")
@blueprint.post(f"{BASE}/ai")
@blueprint.output(Game)
@blueprint.doc(responses=_documented(429))
def against_computer() -> Game:
    """Start a game against the computer

    You move first. The computer plays perfectly, and always the same way.
    """
    return _create(Seat(level=Level.PERFECT))


@blueprint.get(f"{BASE}/person")
@blueprint.post(f"{BASE}/person")
@blueprint.output(Game)
@blueprint.doc(responses=_documented(429))
def against_person() -> Game:
    """Start a game for two people

    Whoever has the id moves for the side whose turn it is.
    """
    return _create(Seat(API))


@blueprint.get(BASE)
@blueprint.input(GameQuery, location="query", arg_name="query")
@blueprint.output(Game)
@blueprint.doc(responses=_documented(400, 404))
def read(query: GameQuery) -> Game:
    """Get a game and its moves"""
    return Game.of(matches.load_for_api(db(), query.game_id))


@blueprint.post(BASE)
@blueprint.input(GameQuery, location="query", arg_name="query")
@blueprint.input(Square, arg_name="square")
@blueprint.output(Game)
@blueprint.doc(responses=_documented(400, 404, 413))
def move(query: GameQuery, square: Square) -> Game:
    """Make a move

    The answer includes the computer's reply, if there is one.
    """
    return Game.of(matches.play(db(), query.game_id, API, board.Square(square.x, square.y)))


@blueprint.delete(BASE)
@blueprint.input(GameQuery, location="query", arg_name="query")
@blueprint.doc(responses=_documented(200, 400))
def delete(query: GameQuery) -> Response:
    """Delete a game"""
    matches.delete_for_api(db(), query.game_id)
    return Response(mimetype="text/plain")


@blueprint.get("/swagger-ui/")
@blueprint.doc(hide=True)
def swagger_ui() -> str:
    return render_template("oxo/swagger.html")


@blueprint.errorhandler(HTTPError)
def invalid(error: HTTPError) -> ResponseReturnValue:
    """Name each bad field in `message`, which is all that clients read."""
    found: Any = error.detail
    faults = {name: messages[0] for fields in found.values() for name, messages in fields.items()}
    if "_schema" in faults:  # The body is JSON, but not an object.
        return unreadable(error)
    return {"message": " ".join(f"{name}: {fault}." for name, fault in faults.items())}, 400


@blueprint.errorhandler(BadRequest)
@blueprint.errorhandler(RecursionError)  # Python's JSON reader gives up on deep nesting this way.
def unreadable(_error: Exception) -> ResponseReturnValue:
    return {"message": 'The body must be JSON, such as {"x": 1, "y": 1}.'}, 400


def _create(opponent: Seat) -> Game:
    if request.method == "HEAD":
        abort(Response(mimetype="application/json"))
    RateLimit("new games", settings().api_games_per_minute).spend(db(), client_address())
    match = Match(new_id(), rules.Game.new(), Seat(API), opponent)
    return Game.of(matches.create(db(), match), with_moves=False)

"""The routes of the JSON API. Their docstrings are shown in Swagger UI."""

from typing import Any

from apiflask import APIBlueprint, HTTPError
from flask import Response, abort, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadRequest

from games.oxo import replies
from games.oxo.api.schemas import Game, GameQuery, Problem, Square
from games.oxo.engine import board
from games.oxo.engine.match import Match, new_id
from games.oxo.engine.players import ComputerLevel
from games.oxo.engine.refusals import NoSuchGame, NotYourTurn
from games.oxo.engine.seats import API, Seat
from games.oxo.engine.state import GameOver, GameState, SquareTaken
from games.oxo.store import api_games
from games.shared.errors import Refused
from games.shared.family.rate_limit import RateLimit, TooOften
from games.shared.web.context import client_address, db, settings

BASE = "/api/v1/tictactoe"

_MEANINGS = {
    200: "An empty body, for an unknown id too.",
    400: "The request is malformed, the square is taken or the game is finished.",
    403: "A browser sent this from another site.",
    404: "There is no such game.",
    409: f"{api_games.MAX_GAMES:,} games are stored already, which is the most. Delete some.",
    413: "The body is too big.",
    429: "Too many new games from this address. `Retry-After` gives the seconds to wait.",
}

# Programs read these, so they are never translated.
_REFUSALS: dict[type[Refused], tuple[int, str]] = {
    SquareTaken: (400, "That square is taken."),
    GameOver: (400, "This game is over."),
    NoSuchGame: (404, _MEANINGS[404]),
    api_games.TooManyGames: (409, _MEANINGS[409]),
}

blueprint = APIBlueprint("oxo_api", __name__, tag="Noughts and crosses")


def _documented(*statuses: int) -> dict[Any, Any]:
    problem = {"application/json": {"schema": Problem.model_json_schema()}}
    return {
        status: {"description": _MEANINGS[status], "content": problem if status >= 400 else {}}
        for status in sorted((*statuses, 403))
    }


@blueprint.get(f"{BASE}/ai")
@blueprint.post(f"{BASE}/ai")
@blueprint.output(Game)
@blueprint.doc(responses=_documented(409, 429))
def against_computer() -> Game:
    """Start a game against the computer

    You move first. The computer plays perfectly, and always the same way.
    Watch it in a browser at `/oxo/games/ID`, with the `id` from the answer.
    """
    return _create(Seat(level=ComputerLevel.PERFECT))


@blueprint.get(f"{BASE}/person")
@blueprint.post(f"{BASE}/person")
@blueprint.output(Game)
@blueprint.doc(responses=_documented(409, 429))
def against_person() -> Game:
    """Start a game for two people

    Whoever has the id moves for the side whose turn it is.
    Watch it in a browser at `/oxo/games/ID`, with the `id` from the answer.
    """
    return _create(Seat(API))


@blueprint.get(BASE)
@blueprint.input(GameQuery, location="query", arg_name="query")
@blueprint.output(Game)
@blueprint.doc(responses=_documented(400, 404))
def read(query: GameQuery) -> Game:
    """Get a game and its moves"""
    return Game.of(replies.advance(db(), api_games.load(db(), query.game_id)))


@blueprint.post(BASE)
@blueprint.input(GameQuery, location="query", arg_name="query")
@blueprint.input(Square, arg_name="square")
@blueprint.output(Game)
@blueprint.doc(responses=_documented(400, 404, 413))
def move(query: GameQuery, square: Square) -> Game:
    """Make a move

    The answer includes the computer's reply, if there is one.
    """
    while True:
        try:
            match = api_games.play(db(), query.game_id, board.Square(square.x, square.y))
        except NotYourTurn:  # The reply to an earlier move has yet to be saved.
            replies.advance(db(), api_games.load(db(), query.game_id))
        else:
            return Game.of(replies.advance(db(), match))


@blueprint.delete(BASE)
@blueprint.input(GameQuery, location="query", arg_name="query")
@blueprint.doc(responses=_documented(200, 400))
def delete(query: GameQuery) -> Response:
    """Delete a game"""
    api_games.delete_one(db(), query.game_id)
    return Response(mimetype="text/plain")


@blueprint.get("/swagger-ui/")
@blueprint.doc(hide=True)
def swagger_ui() -> str:
    return render_template("oxo/swagger.html")


@blueprint.errorhandler(TooOften)
def too_often(refusal: TooOften) -> ResponseReturnValue:
    wait = refusal.retry_after
    message = f"Too many new games. Wait {wait} s, then try again."
    return {"message": message}, 429, {"Retry-After": str(wait)}


def refused(refusal: Refused) -> ResponseReturnValue:
    status, message = _REFUSALS[type(refusal)]
    return {"message": message}, status


for _kind in _REFUSALS:
    blueprint.register_error_handler(_kind, refused)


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
    match = Match(new_id(), GameState.new(), Seat(API), opponent)
    return Game.of(api_games.create(db(), match), with_moves=False)

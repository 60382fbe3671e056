"""Replays, past games and the scores."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from games.oxo import wording
from games.oxo.engine import coach
from games.oxo.engine.players import Level
from games.oxo.engine.seats import Seat
from games.oxo.store import history, matches, scores
from games.oxo.views import fields, pieces
from games.oxo.views.table import address, attempt
from games.shared.web.context import db
from games.shared.web.pages import show

blueprint = Blueprint("looking_back", __name__)


@blueprint.get("/games/<game_id>/replay")
def replay(game_id: str) -> ResponseReturnValue:
    match = matches.load(db(), game_id)
    last = len(match.game.moves)
    step = min(fields.number("move"), last) if "move" in request.args else last
    game = match.game if step == last else match.game.rewind(step)
    return show(
        "oxo/replay.html",
        match=match,
        here=address(match),
        say=wording,
        step=step,
        game=game,
        seats=pieces.seats(match, game),
        tabs=pieces.tabs(match),
        mistakes=coach.mistakes(match.game),
        running="play" in request.args and step < last,
    )


@blueprint.post("/games/<game_id>/play-on")
def play_on(game_id: str) -> ResponseReturnValue:
    match = matches.load(db(), game_id)
    practice = match.play_on(fields.number("move"), fields.my_seat(), Seat(level=Level.PERFECT))
    return attempt(game_id, lambda: matches.create(db(), practice))


@blueprint.get("/history")
def past_games() -> ResponseReturnValue:
    people = fields.people()
    only = fields.person("player", people)
    page = history.page(db(), only, request.args.get("before"))
    return show("oxo/history.html", page=page, people=people, only=only, say=wording)


@blueprint.get("/scores")
def scoreboard() -> ResponseReturnValue:
    people = fields.people()
    only = fields.person("player", people)
    board = scores.scoreboard(db(), people, only)
    return show("oxo/scores.html", board=board, people=people, only=only)

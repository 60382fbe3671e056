"""A match under way."""

from collections.abc import Callable

from flask import Blueprint, redirect
from flask.typing import ResponseReturnValue

from games.oxo.engine.match import Match
from games.oxo.store import matches
from games.oxo.views import fields
from games.oxo.views.table import attempt, show_match
from games.shared.errors import Refused
from games.shared.messages import explain
from games.shared.web.context import browser_id, db

blueprint = Blueprint("playing", __name__, url_prefix="/games/<game_id>")


@blueprint.get("")
def game(game_id: str) -> ResponseReturnValue:
    return show_match(matches.load(db(), game_id))


@blueprint.get("/poll")
def poll(game_id: str) -> ResponseReturnValue:
    if matches.is_unchanged(db(), game_id, fields.number("version")):
        return "", 204
    return game(game_id)


@blueprint.post("/moves")
def move(game_id: str) -> ResponseReturnValue:
    square, version = fields.square(), fields.number("version")
    return attempt(game_id, lambda: matches.play(db(), game_id, browser_id(), square, version))


@blueprint.post("/join")
def join(game_id: str) -> ResponseReturnValue:
    seat = fields.my_seat()
    return attempt(game_id, lambda: matches.change(db(), game_id, lambda match: match.join(seat)))


@blueprint.post("/take-back")
def take_back(game_id: str) -> ResponseReturnValue:
    return _change(game_id, Match.take_back)


@blueprint.post("/resign")
def resign(game_id: str) -> ResponseReturnValue:
    return _change(game_id, Match.resign)


@blueprint.post("/rematch")
def rematch(game_id: str) -> ResponseReturnValue:
    seat = fields.my_seat()
    return attempt(game_id, lambda: matches.rematch(db(), game_id, seat))


@blueprint.post("/cancel")
def cancel(game_id: str) -> ResponseReturnValue:
    try:
        matches.cancel(db(), game_id, browser_id())
    except Refused as refusal:
        return show_match(matches.load(db(), game_id), explain(refusal))
    return redirect("/oxo", 303)


def _change(game_id: str, action: Callable[[Match, str], Match]) -> ResponseReturnValue:
    me, version = browser_id(), fields.number("version")
    return attempt(
        game_id, lambda: matches.change(db(), game_id, lambda match: action(match, me), version)
    )

"""Stepping through a game, and playing on from part of the way."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from games.oxo import thinking
from games.oxo.engine.review import review
from games.oxo.store import matches
from games.oxo.views import addresses, fields, table
from games.shared.web.context import db
from games.shared.web.own_pages import for_anyone
from games.shared.web.pages import show

blueprint = Blueprint("replay", __name__, url_prefix="/games/<game_id>")


@blueprint.get("/replay")
@for_anyone("game_id", "move", "play", "version", "awaits")
def replay(game_id: str) -> ResponseReturnValue:
    """A poll adds the `version` that it has, or `awaits` while it has no review."""
    if "version" in request.args and matches.is_unchanged(db(), game_id, fields.number("version")):
        return "", 204
    match = matches.load(db(), game_id)
    reviewed = thinking.REVIEWS.answer(review, match.game, wait=False)
    if "awaits" in request.args and not reviewed:
        return "", 204
    last = len(match.game.moves)
    step = min(fields.number("move"), last) if "move" in request.args else last
    game = match.game if step == last else match.game.rewind(step)
    return show(
        "oxo/replay.html",
        **table.shared_context(match),
        step=step,
        game=game,
        review=reviewed,
        my_side=match.side_of(fields.my_seat()),
        minimax=addresses.minimax(game),
        running="play" in request.args and step < last,
    )


@blueprint.post("/play-on")
def play_on(game_id: str) -> ResponseReturnValue:
    practice = matches.load(db(), game_id).play_on(fields.number("move"), fields.my_seat_to_play())
    return table.attempt(game_id, lambda: matches.create(db(), practice))

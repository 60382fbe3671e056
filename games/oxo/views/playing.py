"""A match under way."""

from collections.abc import Callable

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from games.oxo import replies
from games.oxo.engine.board import Square, Token
from games.oxo.engine.match import Match
from games.oxo.engine.seats import Seat
from games.oxo.store import matches, tally
from games.oxo.views import fields, table
from games.shared.errors import NotFound, Refused
from games.shared.web.context import browser_id, db, progress_owner
from games.shared.web.own_pages import for_anyone

blueprint = Blueprint("playing", __name__, url_prefix="/games/<game_id>")


@blueprint.get("")
@for_anyone("game_id", "hint", "aim")
def game(game_id: str) -> ResponseReturnValue:
    match = table.load(game_id)
    aim = fields.square("aim") if "aim" in request.args else None
    can_go_there = match.is_turn_of(table.holder(match)) and aim in match.game.legal_squares
    return table.show_match(match, aim=aim if can_go_there else None)


@blueprint.get("/poll")
@for_anyone("game_id", "version")
def poll(game_id: str) -> ResponseReturnValue:
    if matches.is_unchanged(db(), game_id, fields.number("version")):
        return "", 204
    return game(game_id)


@blueprint.get("/reply")
@for_anyone("game_id", "version")
def reply(game_id: str) -> ResponseReturnValue:
    """The poll of a page on which it is the computer's turn."""
    match = matches.load(db(), game_id)
    if match.version == fields.number("version"):
        match = replies.advance(db(), match, wait=False)
    return ("", 204) if match.version == fields.number("version") else table.show_match(match)


@blueprint.post("/moves")
def move(game_id: str) -> ResponseReturnValue:
    square, version = fields.square(), fields.number("version")
    if fields.only_aims():
        return table.show_aim(table.load(game_id), square)
    token = fields.optional_choice("turn", fields.TOKENS)
    return table.attempt(game_id, lambda: _play(game_id, version, token, square))


@blueprint.post("/join")
def join(game_id: str) -> ResponseReturnValue:
    return _sit_down(game_id, Match.join)


@blueprint.post("/take-over")
def take_over(game_id: str) -> ResponseReturnValue:
    return _sit_down(game_id, Match.take_over)


@blueprint.post("/take-back")
def take_back(game_id: str) -> ResponseReturnValue:
    """Taking back makes the game practice for good, so the first time it asks."""
    version, match = fields.number("version"), matches.load(db(), game_id)
    loses_its_score = tally.is_scored(match) and match.can_take_back(table.holder(match))
    if loses_its_score and version >= match.board_version and "sure" not in request.form:
        return table.show_match(match, asks_to_take_back=True)
    return _change(game_id, lambda latest: latest.at_version(version).take_back(browser_id()))


@blueprint.post("/resign")
def resign(game_id: str) -> ResponseReturnValue:
    """This names no version, because it still counts if the other side has moved meanwhile."""
    token, me = fields.optional_choice("turn", fields.TOKENS), browser_id()
    return _change(game_id, lambda match: match.resign(me, token))


@blueprint.post("/rematch")
def rematch(game_id: str) -> ResponseReturnValue:
    return table.attempt(game_id, lambda: matches.rematch(db(), game_id, fields.my_seat()))


@blueprint.post("/cancel")
def cancel(game_id: str) -> ResponseReturnValue:
    try:
        matches.cancel(db(), game_id, fields.my_seat())
    except NotFound:
        raise
    except Refused as refusal:
        return table.show_match(table.load(game_id), refusal)
    return redirect("/oxo", 303)


def _play(game_id: str, version: int, token: Token | None, square: Square) -> Match:
    while True:
        match = matches.load(db(), game_id).for_player(fields.my_seat())
        was_sent_twice = version < match.board_version and (square, token) in match.game.moves
        if was_sent_twice or square == match.last_square_of(browser_id()):
            return match
        played = match.at_version(version).play(browser_id(), square)
        progress_owner()  # It counts as a day played.
        if saved := matches.save(db(), match, replies.with_instant_reply(played)):
            return saved


def _change(game_id: str, action: Callable[[Match], Match]) -> ResponseReturnValue:
    me = fields.my_seat()
    return table.attempt(
        game_id, lambda: matches.change(db(), game_id, lambda match: action(match.for_player(me)))
    )


def _sit_down(game_id: str, action: Callable[[Match, Seat], Match]) -> ResponseReturnValue:
    def write() -> Match:
        action(matches.load(db(), game_id), fields.my_seat())  # A refused tap makes no player.
        seat = fields.my_seat_to_play()
        return matches.change(db(), game_id, lambda match: action(match, seat))

    return table.attempt(game_id, write)

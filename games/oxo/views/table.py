"""Showing a match to whoever is looking at it."""

from collections.abc import Callable
from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from games.oxo import wording
from games.oxo.engine import coach
from games.oxo.engine.match import Match
from games.oxo.store import matches
from games.oxo.views import pieces
from games.shared.database.base import now
from games.shared.errors import NotFound, Refused
from games.shared.messages import explain
from games.shared.web.context import browser_id, db
from games.shared.web.invitations import invitation
from games.shared.web.pages import show, show_saved


def address(match: Match) -> str:
    return f"/oxo/games/{match.id}"


def context(match: Match) -> dict[str, Any]:
    me, game = browser_id(), match.game
    mine, my_turn = match.tokens_of(me), match.is_turn_of(me)
    hints = coach.hints(game) if my_turn and "hint" in request.args else {}
    return {
        "match": match,
        "game": game,
        "me": me,
        "mine": mine,
        "my_turn": my_turn,
        "here": address(match),
        "say": wording,
        "status_line": wording.status(match, me),
        "hints": hints,
        "buttons": pieces.buttons(game, hints, playable=my_turn),
        "seats": pieces.seats(match, game, me),
        "tabs": pieces.tabs(match),
        "invitation": invitation(address(match)) if mine and match.o.is_open else None,
        "listening": _others_can_change(match, seated=bool(mine)),
    }


def show_match(match: Match, problem: str = "") -> ResponseReturnValue:
    return show("oxo/game.html", status=409 if problem else 200, problem=problem, **context(match))


def attempt(game_id: str, write: Callable[[], Match]) -> ResponseReturnValue:
    """Show the match that `write` saved, or the one it left alone and the reason."""
    try:
        match = write()
    except NotFound:
        raise
    except Refused as refusal:
        return show_match(matches.load(db(), game_id), explain(refusal))
    return show_saved(address(match), "oxo/game.html", **context(match))


def _others_can_change(match: Match, *, seated: bool) -> bool:
    if not match.game.outcome:
        return match.on_two_devices or not seated
    just_ended = bool(match.changed_at and match.changed_at > now() - matches.REMATCH_WAIT)
    return seated and match.on_two_devices and just_ended and not match.rematch_id

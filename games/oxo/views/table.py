"""Showing a match to whoever is looking at it."""

from collections.abc import Callable
from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from games.database.base import now
from games.errors import NotFound, Refused
from games.oxo import coach, wording
from games.oxo.match import Match
from games.oxo.store import matches
from games.web.context import browser_id, db
from games.web.invitations import invitation
from games.web.pages import show, show_saved


def address(match: Match) -> str:
    return f"/oxo/games/{match.id}"


def context(match: Match) -> dict[str, Any]:
    me = browser_id()
    wants_hints = "hint" in request.args and match.is_turn_of(me)
    inviting = match.o.is_open and match.tokens_of(me)
    return {
        "match": match,
        "me": me,
        "here": address(match),
        "say": wording,
        "hints": coach.hints(match.game) if wants_hints else {},
        "invitation": invitation(address(match)) if inviting else None,
        "listening": _others_can_change(match, me),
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
        return show_match(matches.load(db(), game_id), str(refusal))
    return show_saved(address(match), "oxo/game.html", **context(match))


def _others_can_change(match: Match, me: str) -> bool:
    seated = bool(match.tokens_of(me))
    if not match.game.outcome:
        return match.on_two_devices or not seated
    just_ended = bool(match.changed_at and match.changed_at > now() - matches.REMATCH_WAIT)
    return seated and match.on_two_devices and just_ended and not match.rematch_id

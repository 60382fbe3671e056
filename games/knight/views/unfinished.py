"""A player's unfinished puzzles and drills, in the signed cookie, where no link can put them."""

from typing import Any

from flask import session

from games.shared.web.context import current_player

KEPT = 6  # A cookie is small, so the oldest are dropped.


def recall(what: str) -> Any:
    kept = dict(session.get("knight", []))
    return next((kept[key] for key in _keys(what) if key in kept), None)


def remember(what: str, state: object) -> None:
    forget(what)
    session["knight"] = [*session["knight"], [_keys(what)[0], state]][-KEPT:]


def forget(what: str) -> None:
    session["knight"] = [pair for pair in session.get("knight", []) if pair[0] not in _keys(what)]


def _keys(what: str) -> list[str]:
    """A child who picks a name half-way through carries on."""
    player = current_player()
    return [f"{player.id}:{what}", what] if player else [what]

"""What a view can ask about the present request."""

import secrets
from typing import cast

from flask import current_app, g, request, session

from games.shared.database import Database
from games.shared.players import store as players
from games.shared.players.models import Player
from games.shared.settings import Settings


def db() -> Database:
    return cast(Database, current_app.extensions["database"])


def settings() -> Settings:
    return cast(Settings, current_app.extensions["settings"])


def current_player() -> Player | None:
    """Whoever this browser picked. Looked up once a request, and only if it picked someone."""
    if "player" not in g:
        key = session.get("player")
        g.player = players.find(db(), key) if key else None
    return cast(Player | None, g.player)


def browser_id() -> str:
    """A secret that tells this browser from every other, whoever is playing on it."""
    if "browser" not in session:
        session["browser"] = secrets.token_urlsafe(16)
    return cast(str, session["browser"])


def client_address() -> str:
    return request.remote_addr or "unknown"

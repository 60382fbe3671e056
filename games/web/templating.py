"""What every template can call."""

import hashlib
from datetime import datetime
from functools import cache

from flask import Flask
from flask_wtf.csrf import generate_csrf
from markupsafe import Markup

from games.database.base import now
from games.resources import STATIC
from games.text import count_of, printable
from games.web.context import current_player

_SECONDS_IN = {"year": 31_536_000, "month": 2_592_000, "day": 86_400, "hour": 3600, "minute": 60}


def install(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(asset=asset, csrf_field=csrf_field, current_player=current_player)
    app.jinja_env.filters.update(ago=ago, count_of=count_of, printable=printable)


@cache
def asset(name: str) -> str:
    """Return a static file's address, which changes whenever the file does."""
    return f"/static/{name}?v={hashlib.sha256((STATIC / name).read_bytes()).hexdigest()[:10]}"


def csrf_field() -> Markup:
    return Markup('<input type="hidden" name="csrf_token" value="{}">').format(generate_csrf())


def ago(moment: datetime) -> str:
    """Say when without a clock time, since the server does not know the reader's zone."""
    seconds = int((now() - moment).total_seconds())
    for unit, length in _SECONDS_IN.items():
        if seconds >= length:
            return f"{count_of(seconds // length, unit)} ago"
    return "just now"

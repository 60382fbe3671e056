"""The checks that every request passes before it reaches a view."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar

from flask import Flask, Response, abort, current_app, g, request, session
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError, validate_csrf
from wtforms import ValidationError

from games.shared.addresses import is_ours
from games.shared.web import door
from games.shared.web.context import settings
from games.shared.web.sessions import BROWSERS_REMEMBERED

P = ParamSpec("P")
R = TypeVar("R")

MAX_FORM_BYTES = 64 * 1024

# These need neither the family code nor a form token.
OPEN_PATHS = ("/static/", "/healthz", "/api/", "/openapi.json", "/swagger-ui")

_HEADERS = (
    (
        "Content-Security-Policy",
        "default-src 'self'; img-src 'self' data:; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
)


def install(app: Flask) -> None:
    # Tokens have no time limit, because a tab left overnight must still work.
    app.config.update(MAX_CONTENT_LENGTH=MAX_FORM_BYTES, WTF_CSRF_TIME_LIMIT=None)
    app.before_request(_guard)
    app.after_request(_add_headers)
    app.after_request(door.check_poll)


def accepts_upload(max_bytes: int) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Let a view take a file of up to `max_bytes`, from someone who is already in."""

    def mark(view: Callable[P, R]) -> Callable[P, R]:
        view.__dict__["max_upload"] = max_bytes
        return view

    return mark


def _guard() -> ResponseReturnValue | None:
    if not is_ours(request.host, settings()):
        message = "Parlour does not answer to this name. Use the address it printed at the start."
        return Response(message, 400, mimetype="text/plain")
    if request.content_length is None and request.method == "POST":
        _refuse_if_cut_short()
    if request.path.startswith(OPEN_PATHS):
        return None
    view = current_app.view_functions.get(request.endpoint or "")
    if settings().needs_code and (stopped := door.check(view)):
        return stopped
    # A multipart file is spooled to disk, but any other body would be read into memory.
    if (max_upload := getattr(view, "max_upload", 0)) and request.mimetype == "multipart/form-data":
        request.max_content_length = max_upload + MAX_FORM_BYTES
    if view and request.method not in ("GET", "HEAD"):
        # Flask-WTF puts the token in `g` into the next form, which saves signing a new one.
        g.csrf_token = _good_token(request.form.get("csrf_token"), session.get("csrf_token"))
    return None


@lru_cache(BROWSERS_REMEMBERED)
def _good_token(token: str | None, _session_secret: str | None) -> str | None:
    """A board sends one token with every move, so a pair that has matched is not checked again."""
    try:
        validate_csrf(token)
    except ValidationError as error:
        raise CSRFError from error
    return token


def _refuse_if_cut_short() -> None:
    # Werkzeug stops reading a body of unstated length at the limit, and passes on what it has.
    if request.mimetype != "multipart/form-data" and len(request.get_data()) >= MAX_FORM_BYTES:
        abort(413)


def _add_headers(response: Response) -> Response:
    response.headers.extend(_HEADERS)
    return response

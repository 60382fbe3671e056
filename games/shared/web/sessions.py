"""Flask's signed cookie, checked once for each value rather than once for each request."""

from functools import lru_cache, partial
from typing import Any

from flask import Flask, Request, Response
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadSignature

BROWSERS_REMEMBERED = 1024


class Sessions(SecureCookieSessionInterface):
    """Requests share what was read, so replace a session's values; never change one in place."""

    def __init__(self, app: Flask) -> None:
        serializer = self.get_signing_serializer(app)
        assert serializer
        lifetime = int(app.permanent_session_lifetime.total_seconds())
        # A bad cookie raises, so only ones that we signed are kept.
        self._read = lru_cache(BROWSERS_REMEMBERED)(partial(serializer.loads, max_age=lifetime))

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        try:
            values: dict[str, Any] = self._read(request.cookies[self.get_cookie_name(app)])
        except (KeyError, BadSignature):
            values = {}
        return self.session_class(values)

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        # Otherwise Flask adds "Vary: Cookie", and a new cookie would fetch every static file again.
        if session.modified:
            session.permanent = True
            super().save_session(app, session, response)

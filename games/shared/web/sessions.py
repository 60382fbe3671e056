"""Flask's signed cookie, made to outlast a change of clock and a second Parlour."""

import hashlib
import time

from flask import Flask, Request, Response, current_app
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadSignature

_FIRST_RELEASE_COOKIE = "parlour"


def cookie_name(secret: str) -> str:
    """Browsers send a cookie to every port of a computer, so each Parlour names its own."""
    return f"parlour-{hashlib.sha256(secret.encode()).hexdigest()[:8]}"


class Sessions(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        cookies = request.cookies
        cookie = cookies.get(self.get_cookie_name(app)) or cookies.get(_FIRST_RELEASE_COOKIE, "")
        serializer = self.get_signing_serializer(app)
        assert serializer
        try:
            # `max_age` would also refuse a cookie signed just before the clock was set back.
            values, signed_at = serializer.loads(cookie, return_timestamp=True)
        except BadSignature:
            return self.session_class()
        expired = time.time() > (signed_at + app.permanent_session_lifetime).timestamp()
        return self.session_class({} if expired else values)

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        # Otherwise Flask adds "Vary: Cookie", and a new cookie would fetch every static file again.
        if session.modified:
            session.permanent = True
            super().save_session(app, session, response)


def set_cookie_for(secret: str, values: dict[str, object], response: Response) -> None:
    """Give the browser a cookie for the Parlour that will have `secret`."""
    app = Flask(__name__)
    app.config.update(
        current_app.config, SECRET_KEY=secret, SESSION_COOKIE_NAME=cookie_name(secret)
    )
    session = SecureCookieSession()
    session.update(values)
    Sessions().save_session(app, session, response)

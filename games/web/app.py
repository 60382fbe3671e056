"""The app factory."""

from datetime import timedelta
from typing import Any

from apiflask import APIFlask
from werkzeug.middleware.proxy_fix import ProxyFix

from games.data import open_database
from games.shared.challenges import views as challenges
from games.shared.family import store as family
from games.shared.family import views as family_views
from games.shared.resources import STATIC, TEMPLATES
from games.shared.settings import Settings
from games.shared.web import caching, errors, own_pages, reader, security, send_once, templating
from games.shared.web.sessions import Sessions, cookie_name
from games.web import grown_ups, home, players
from games.web.offers import cards, offers


class _App(APIFlask):
    def log_exception(self, exc_info: Any) -> None:
        errors.log_fault(exc_info[1])


def create_app(settings: Settings | None = None) -> APIFlask:
    """Return Parlour as a WSGI app, with its database created or upgraded."""
    settings = settings or Settings.from_environment()
    db = open_database(settings)
    secret = family.secret(db)
    app = _App(
        "parlour",
        title="Parlour",
        version="1",
        docs_path=None,  # The stock page needs a CDN.
        json_errors=False,
        root_path=str(STATIC.parent),
        static_folder=str(STATIC),
        template_folder=str(TEMPLATES),
    )
    app.extensions.update(database=db, settings=settings)
    app.config.update(
        AUTO_SERVERS=False,  # The spec is cached, and must suit every address.
        AUTO_VALIDATION_ERROR_RESPONSE=False,
        OPENAPI_VERSION="3.1.0",
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
        SECRET_KEY=secret,
        SESSION_COOKIE_NAME=cookie_name(secret),
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=settings.behind_proxy,
    )
    app.session_interface = Sessions()
    if settings.behind_proxy:
        app.wsgi_app = ProxyFix(app.wsgi_app)  # type: ignore[method-assign]
    reader.install(app)
    caching.install(app)
    templating.install(app)
    security.install(app)
    errors.install(app)
    own_pages.install(app)
    send_once.install(app)
    app.add_template_global(cards)
    for views in (home, family_views, players, challenges, grown_ups):
        app.register_blueprint(views.blueprint)
    for offer in offers:
        for blueprint in offer.blueprints:
            app.register_blueprint(blueprint)
    return app

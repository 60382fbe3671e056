"""The front page, which is the one place that knows all three games."""

from flask import Blueprint, session
from flask.typing import ResponseReturnValue

from games.family import store as family
from games.guess import views as guess
from games.oxo import views as oxo
from games.web.context import db
from games.web.invitations import invitation
from games.web.pages import show

LATELY = 6

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> ResponseReturnValue:
    session.modified = True  # Browsers drop a cookie after 400 days unless it is sent again.
    happenings = [*guess.lately(LATELY), *oxo.lately(LATELY)]
    return show(
        "home/page.html",
        lately=sorted(happenings, key=lambda happening: happening.at, reverse=True)[:LATELY],
        open_games=oxo.open_games(),
        invitation=invitation(),
    )


@blueprint.get("/healthz")
def health() -> ResponseReturnValue:
    family.code(db())
    return "ok", {"Content-Type": "text/plain"}

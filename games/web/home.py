"""The front page."""

from flask import Blueprint, session
from flask.typing import ResponseReturnValue

from games.shared.family import store as family
from games.shared.web.context import db, settings
from games.shared.web.invitations import invitation
from games.shared.web.pages import show
from games.web.offers import offers

LATELY = 6

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> ResponseReturnValue:
    session.modified = True  # Browsers drop a cookie after 400 days unless it is sent again.
    news = [item for offer in offers for item in offer.news(LATELY)]
    return show(
        "home/page.html",
        lately=sorted(news, key=lambda item: item.at, reverse=True)[:LATELY],
        waiting=[item for offer in offers for item in offer.waiting()],
        dailies=[daily for offer in offers for daily in offer.dailies()],
        invitation=invitation(),
    )


@blueprint.get("/healthz")
def health() -> ResponseReturnValue:
    family.code(db())
    return "ok", {"Content-Type": "text/plain", "Parlour-Home": settings().home_mark}

"""The pages of Guess. Each module's blueprint is nested, as in `guess.play.turn`."""

from flask import Blueprint

from games.web.pages import Happening

blueprint = Blueprint("guess", __name__, url_prefix="/guess")


def lately(limit: int) -> list[Happening]:
    return []

from flask import Blueprint

from games.web.pages import Happening

blueprint = Blueprint("guess", __name__, url_prefix="/guess")


def lately(limit: int) -> list[Happening]:
    return []

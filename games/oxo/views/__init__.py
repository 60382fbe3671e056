from flask import Blueprint

from games.web.pages import Happening

blueprint = Blueprint("oxo", __name__, url_prefix="/oxo")


def lately(limit: int) -> list[Happening]:
    return []


def open_games() -> list[Happening]:
    return []

"""The pages of noughts and crosses."""

from flask import Blueprint

from games.oxo.views import looking_back, playing, starting
from games.oxo.views.home import lately, open_games

__all__ = ["blueprint", "lately", "open_games"]

blueprint = Blueprint("oxo", __name__, url_prefix="/oxo")
for part in (starting, playing, looking_back):
    blueprint.register_blueprint(part.blueprint)

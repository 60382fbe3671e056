"""The pages of noughts and crosses."""

from flask import Blueprint

from games.oxo import messages
from games.oxo.views import history, home, minimax, opponents, playing, replay, starting

blueprint = Blueprint("oxo", __name__, url_prefix="/oxo")
blueprint.record_once(lambda setup: setup.app.jinja_env.globals.update(oxo=messages))
for part in (starting, playing, replay, history, opponents, minimax, home):
    blueprint.register_blueprint(part.blueprint)

"""Knight's pages."""

from flask import Blueprint, Response

from games.knight.engine.errors import KnightError
from games.knight.engine.notation import coordinates, name, size_name
from games.knight.messages import explain
from games.knight.messages.play import level_title, stopwatch, world_name
from games.knight.views import boards, drill, journey, making, progress, puzzles
from games.shared.language import _
from games.shared.web.offer import Card, Pages, Way
from games.shared.web.pages import show

blueprint = Blueprint("knight", __name__, url_prefix="/knight")
for part in (boards, drill, journey, making, puzzles):
    blueprint.register_blueprint(part.blueprint)

blueprint.add_app_template_filter(name, "square_name")
blueprint.add_app_template_filter(coordinates)
blueprint.add_app_template_filter(size_name)
blueprint.add_app_template_filter(level_title)
blueprint.add_app_template_filter(world_name)
blueprint.add_app_template_filter(stopwatch)
blueprint.add_app_template_filter(progress.solved_yours)


@blueprint.errorhandler(KnightError)
def mangled(error: KnightError) -> Response:
    return show("knight/mangled.html", status=400, message=explain(error))


def _card() -> Card:
    pitch = _("Tap two squares and watch it hop.")
    ways = [
        Way("🥕", _("Journey"), "/knight/puzzles"),
        Way("🧩", _("Make a puzzle"), "/knight/make"),
    ]
    return Card("/knight", _("Knight"), _("Knight"), pitch, "knight/_card.svg", ways)


PAGES = Pages(
    [blueprint],
    _card,
    news=progress.news,
    waiting=progress.waiting,
    dailies=progress.dailies,
    achievements=progress.achievements,
    stickers=progress.stickers,
    belongings=progress.belongings,
)

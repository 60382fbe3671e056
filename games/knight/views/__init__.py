"""Knight's pages. Each is worked out afresh from its address, and nothing is stored."""

from datetime import datetime

from flask import Blueprint, Response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from games.knight.engine.errors import KnightError
from games.knight.engine.notation import coordinates, name, size_name
from games.knight.engine.puzzles import LEVELS
from games.knight.views.address import Address, Query
from games.knight.views.explore import Exploration
from games.knight.views.puzzle import Attempt
from games.knight.views.reach import Reach
from games.knight.views.tour import Tour
from games.shared.language import _
from games.shared.messages import explain
from games.shared.web.offer import Card, Pages
from games.shared.web.pages import is_swap, show, show_saved

blueprint = Blueprint("knight", __name__, url_prefix="/knight")
blueprint.add_app_template_filter(name, "square_name")
blueprint.add_app_template_filter(coordinates)
blueprint.add_app_template_filter(size_name)

# These fields ask for a change. The address of the result holds only the state.
ACTIONS = ("toggle", "fit", "hop")


@blueprint.get("", strict_slashes=False)
def explore() -> ResponseReturnValue:
    page = Exploration(Query(request.args))
    return _show("knight/explore.html", page, page.address, page.refusal)


@blueprint.get("/puzzles")
def puzzles() -> ResponseReturnValue:
    return show("knight/puzzles.html", levels=LEVELS)


@blueprint.get("/daily")
def daily() -> ResponseReturnValue:
    """The server's calendar decides, so the whole family gets the same puzzle."""
    return redirect(url_for(".puzzle", day=datetime.now().astimezone().date()))


@blueprint.get("/puzzle")
def puzzle() -> ResponseReturnValue:
    page = Attempt(Query(request.args))
    return _show("knight/puzzle.html", page, page.address, page.refusal)


@blueprint.get("/tour")
def tour() -> ResponseReturnValue:
    page = Tour(Query(request.args))
    return _show("knight/tour.html", page, page.address, page.refusal)


@blueprint.get("/reach")
def reach() -> ResponseReturnValue:
    return show("knight/reach.html", page=Reach(Query(request.args)))


@blueprint.errorhandler(KnightError)
def mangled(error: KnightError) -> Response:
    return show("knight/mangled.html", status=400, message=explain(error))


def _show(template: str, page: object, address: Address, refusal: str) -> ResponseReturnValue:
    if refusal:
        response = show(template, status=409, page=page)
        response.headers["HX-Push-Url"] = "false"
        return response
    if is_swap() or any(action in request.args for action in ACTIONS):
        return show_saved(address.link(), template, page=page)
    return show(template, page=page)


def _card() -> Card:
    pitch = _("Tap two squares and watch it hop.")
    return Card("/knight", _("Knight"), _("Knight"), pitch, "knight/_card.svg")


PAGES = Pages([blueprint], _card)

"""The pages that are worked out afresh from their address, and store nothing."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from games.knight.views.address import Address, Query
from games.knight.views.explore_page import ExplorePage
from games.knight.views.reach_page import ReachPage
from games.knight.views.tour_page import TourPage
from games.shared.web.own_pages import for_anyone
from games.shared.web.pages import is_swap, show, show_saved

blueprint = Blueprint("boards", __name__)

# These fields ask for a change. The address of the result holds only the state.
ACTIONS = ("toggle", "fit", "hop")


@blueprint.get("", strict_slashes=False)
@for_anyone("from", "to", "size", "blocked", "show", "way", "tap", "turn", "step", "toggle", "fit")
def explore() -> ResponseReturnValue:
    page = ExplorePage(Query(request.args))
    return show_board("knight/explore.html", page.address, page.refusal, page=page)


@blueprint.get("/tour")
@for_anyone("size")
def tour() -> ResponseReturnValue:
    page = TourPage(Query(request.args))
    return show_board("knight/tour.html", page.address, page.refusal, page=page)


@blueprint.get("/reach")
@for_anyone("size")
def reach() -> ResponseReturnValue:
    return show("knight/reach.html", page=ReachPage(Query(request.args)))


def show_board(
    template: str, address: Address, refusal: str, **context: object
) -> ResponseReturnValue:
    if refusal:
        response = show(template, status=409, **context)
        response.headers["HX-Push-Url"] = "false"
        return response
    if (is_swap() and request.args) or any(action in request.args for action in ACTIONS):
        return show_saved(address.link(), template, **context)
    return show(template, status=200, **context)

from flask import Blueprint, redirect, request, session
from flask.typing import ResponseReturnValue

from games.shared.addresses import local_path
from games.shared.errors import Refused
from games.shared.messages import explain
from games.shared.players import store
from games.shared.web.context import db
from games.shared.web.pages import show

blueprint = Blueprint("players", __name__, url_prefix="/players")


@blueprint.get("")
def page(problem: str = "") -> ResponseReturnValue:
    return show(
        "players/page.html",
        status=422 if problem else 200,
        problem=problem,
        players=store.everyone(db()),
        emoji=store.EMOJI,
        back=_where_from(),
    )


@blueprint.post("")
def pick() -> ResponseReturnValue:
    try:
        player = store.join(db(), request.form.get("name", ""), request.form.get("emoji", ""))
    except Refused as refusal:
        return page(explain(refusal))
    session["player"] = player.key
    return redirect(_where_from(), 303)


@blueprint.post("/leave")
def leave() -> ResponseReturnValue:
    session.pop("player", None)
    return redirect(_where_from(), 303)


def _where_from() -> str:
    # The header is not swapped, so only the Referer knows which page its link was pressed on.
    path = local_path(request.form.get("back") or request.referrer or "/")
    return "/" if path.startswith("/players") else path

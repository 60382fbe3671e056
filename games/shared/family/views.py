from flask import Blueprint, redirect, session, url_for
from flask.typing import ResponseReturnValue

from games.shared.family import store
from games.shared.web.context import db

blueprint = Blueprint("family", __name__)


@blueprint.post("/family-code")
def change_code() -> ResponseReturnValue:
    """Every other browser must be given the new code; this one stays in."""
    session["code"] = store.change_code(db())
    return redirect(url_for("home.page", _anchor="join"), 303)

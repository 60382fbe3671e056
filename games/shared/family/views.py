from flask import Blueprint, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from games.shared.addresses import local_path
from games.shared.family import store
from games.shared.web.context import db
from games.shared.web.door import browser_mark
from games.shared.web.grown_ups import grown_up_only_once_pin_is_set

blueprint = Blueprint("family", __name__)


@blueprint.post("/family-code")
@grown_up_only_once_pin_is_set
def change_code() -> ResponseReturnValue:
    """Every other browser must be given the new code; this one stays in."""
    replaces = request.form.get("replaces")
    session["code"] = store.change_code(db(), replaces=replaces, by=browser_mark())
    back = request.form.get("back")
    return redirect(local_path(back) if back else url_for("home.page", _anchor="join"), 303)

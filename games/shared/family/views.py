"""Changing the family code, and locking and unlocking a browser."""

from flask import Blueprint, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from games.shared.addresses import local_path
from games.shared.family import store
from games.shared.language import _
from games.shared.web import grown_ups
from games.shared.web.context import db
from games.shared.web.door import browser_mark

blueprint = Blueprint("family", __name__)


@blueprint.post("/family-code")
def change_code() -> ResponseReturnValue:
    """Every other browser must be given the new code; this one stays in."""
    grown_ups.require_grown_up(
        _("This changes the family code. Every other device is shut out until it has the new one.")
    )
    session["code"] = store.change_code(db(), by=browser_mark())
    back = request.form.get("back")
    return redirect(local_path(back) if back else url_for("home.page", _anchor="join"), 303)


@blueprint.post("/unlock")
def unlock() -> ResponseReturnValue:
    """A link cannot carry the PIN, so its page is reached through here."""
    page = local_path(request.form.get("next", grown_ups.PREFIX))
    grown_ups.unlock_for(page)
    return redirect(page, 303)


@blueprint.post("/lock")
def lock() -> ResponseReturnValue:
    grown_ups.lock()
    return redirect("/", 303)

"""Setting the PIN, giving it, and locking up."""

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from games.shared.addresses import local_path
from games.shared.family import messages, pin  # noqa: F401
from games.shared.language import _
from games.shared.messages import explain
from games.shared.web import grown_ups
from games.shared.web.context import db
from games.shared.web.offer import Job
from games.shared.web.pages import show

blueprint = Blueprint("pin", __name__)


def job() -> Job:
    if grown_ups.has_pin():
        status = _("Set, and asked for on every device")
    else:
        status = _("Not set, so anyone at this computer can open this page")
    return Job("🔑", _("PIN"), status, url_for("grown_ups.pin.page"))


@blueprint.get("/pin")
def page(problem: str = "") -> ResponseReturnValue:
    return show(
        "grown_ups/pin.html",
        status=422 if problem else 200,
        problem=problem,
        has_pin=grown_ups.has_pin(),
        minutes=grown_ups.UNLOCKED_MINUTES,
    )


@blueprint.post("/pin")
def change() -> ResponseReturnValue:
    typed = request.form.get("new_pin", "")
    if typed.split() != request.form.get("again", "").split():
        return page(_("The two PINs are not the same."))
    try:
        pin.change(db(), typed)
    except pin.BadPin as refusal:
        return page(explain(refusal))
    grown_ups.unlock(pin.stored_hash(db()))
    flash(_("The PIN is set."))
    return redirect(grown_ups.PREFIX, 303)


@blueprint.post("/pin/remove")
def remove() -> ResponseReturnValue:
    pin.remove(db())
    return redirect(grown_ups.PREFIX, 303)


@blueprint.post("/unlock")
def unlock() -> ResponseReturnValue:
    """The guard has taken the PIN by now. A link cannot carry one, so its page is reached here."""
    return redirect(local_path(request.form.get("next", grown_ups.PREFIX)), 303)


@blueprint.post("/lock")
def lock() -> ResponseReturnValue:
    grown_ups.lock()
    return redirect("/", 303)

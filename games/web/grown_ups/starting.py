"""Starting at login or by an icon, and stopping, none of which needs a terminal."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from games.shared.errors import Unavailable
from games.shared.language import _
from games.shared.messages import explain
from games.shared.web.context import settings
from games.shared.web.offer import Job
from games.shared.web.pages import show
from games.web import launchers
from games.web.grown_ups.own_server import require_own_server, restart

blueprint = Blueprint("starting", __name__, url_prefix="/starting")


def job() -> Job:
    at_login, icon = launchers.at_login(settings()), launchers.icon()
    if is_wrong := at_login.exists() and not at_login.starts(settings()):
        status = _("A Parlour in another folder starts when you log in")
    elif at_login.exists():
        status = _("Starts when you log in")
    elif icon and icon.starts(settings()):
        status = _("Starts from its icon")
    else:
        status = _("Start it when you log in, or from an icon")
    return Job("💡", _("Start and stop"), status, url_for("grown_ups.starting.page"), is_wrong)


@blueprint.get("")
def page(problem: str = "") -> ResponseReturnValue:
    return show(
        "grown_ups/starting.html",
        status=422 if problem else 200,
        problem=problem,
        at_login=launchers.at_login(settings()),
        icon=launchers.icon(),
        this_one=settings(),
    )


@blueprint.post("")
def switch() -> ResponseReturnValue:
    launcher = (
        launchers.icon() if request.form.get("way") == "icon" else launchers.at_login(settings())
    )
    try:
        if launcher and request.form.get("wanted") != "yes":
            launcher.remove()
        elif launcher and not launcher.obstacle:  # The page says why not.
            launcher.add(settings())
    except Unavailable as trouble:
        return page(explain(trouble))
    return redirect(url_for(".page"), 303)


@blueprint.post("/stop")
def stop() -> ResponseReturnValue:
    require_own_server()
    if not restart(stop=True):
        return page(_("Parlour is busy. Try again in a moment."))
    return show(
        "grown_ups/goodbye.html",
        title=_("Parlour has stopped"),
        message=_("Everything is saved. You can close this tab."),
    )

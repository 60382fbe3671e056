"""The switch that lets in other devices, and the help for those that cannot connect."""

from flask import Blueprint, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from games.shared.addresses import lasting_url, network_address
from games.shared.family import store as family
from games.shared.language import _
from games.shared.web.context import db, settings
from games.shared.web.grown_ups import has_pin
from games.shared.web.invitations import invitation
from games.shared.web.offer import Job
from games.shared.web.origins import is_from_this_computer
from games.shared.web.pages import show
from games.web.grown_ups.own_server import require_own_server, restart
from games.web.launchers.launcher import is_app

blueprint = Blueprint("share", __name__, url_prefix="/share")


def job() -> Job:
    if settings().needs_code:
        status = _("On: other devices can join with the family code")
    else:
        status = _("Off: only this computer can play")
    return Job("📱", _("Share"), status, url_for("grown_ups.share.page"))


@blueprint.get("")
def page(problem: str = "") -> ResponseReturnValue:
    has_switch = not settings().public_url
    return show(
        "grown_ups/share.html",
        status=422 if problem else 200,
        problem=problem,
        invitation=invitation(),
        has_switch=has_switch,
        has_pin=has_pin(),
        is_remembered=settings().sharing_is_remembered,
        lasting_address=lasting_url(settings()) if has_switch else None,
        is_offline=has_switch and not network_address(),
        port=settings().port,
        program="Parlour" if is_app() else "Python",
    )


@blueprint.post("")
def switch() -> ResponseReturnValue:
    share = request.form.get("share") == "on"
    if settings().public_url:  # Off would cut off a container, and on would go round a proxy.
        return page(_("PARLOUR_PUBLIC_URL is set, so sharing is chosen when Parlour is started."))
    require_own_server()
    if (share, share) != (settings().share, settings().sharing_is_remembered):
        session["code"] = family.code(db())
        if not restart(share=share):
            return page(
                _(
                    "Sharing could not be switched. Another program may be using port %(port)s, "
                    "or the data folder may be read-only.",
                    port=settings().port,
                )
            )
    if share or is_from_this_computer():
        return redirect(url_for(".page"), 303)
    return show(
        "grown_ups/goodbye.html",
        title=_("Sharing is off"),
        message=_("To switch it on again, open this page on the computer that runs Parlour."),
    )

"""The offer to bring a changed starter up to date."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from games.guess.store import history, planting
from games.guess.store.changes import UpdateStarter
from games.guess.views import browse
from games.shared.errors import Refused
from games.shared.web.context import db, known_player

blueprint = Blueprint("starters", __name__)


@blueprint.app_template_global()
def updates_on_offer() -> set[str]:
    return set(planting.updates_on_offer(db()))


@blueprint.post("/<slug>/update")
def update(slug: str) -> ResponseReturnValue:
    try:
        did = history.make(db(), slug, known_player(), UpdateStarter())
    except Refused as refusal:
        return browse.changes(slug, refusal)
    return redirect(url_for("guess.browse.changes", slug=slug, did=did), 303)

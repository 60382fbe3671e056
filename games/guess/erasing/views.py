"""Recent lessons, and erasing, on the grown-ups' page."""

from flask import Blueprint, Response, url_for
from flask.typing import ResponseReturnValue

from games.guess.core.store.history import HistoryLine
from games.guess.core.views import fields
from games.guess.erasing.engine.targets import OF_A_THING, OF_A_WAY, OF_WORDS
from games.guess.erasing.messages import what_goes, what_goes_with_tree
from games.guess.erasing.store import trees, words
from games.guess.erasing.store.reading import Pointed, what_would_go
from games.guess.erasing.store.recent_lessons import recent_lessons
from games.guess.files.store.uploads import Uploads
from games.guess.photos.views import send_photo
from games.shared.language import _, ago
from games.shared.messages import explain
from games.shared.web.context import db, settings
from games.shared.web.grown_ups import PREFIX, require_pin, show_erased
from games.shared.web.offer import Job
from games.shared.web.pages import show

blueprint = Blueprint("guess_grown_ups", __name__, url_prefix=f"{PREFIX}/guess")


def job() -> Job:
    newest = recent_lessons(db(), 0)[0][:1]
    when = _("The last was %(when)s", when=ago(newest[0].line.at)) if newest else _("None yet")
    return Job("📖", _("Recent lessons"), when, url_for("guess_grown_ups.lessons"))


def erase_url(slug: str, line: HistoryLine) -> str:
    """Empty for a line with nothing of its own to erase."""
    can_be = line.line.kind in (*OF_A_THING, *OF_A_WAY, *OF_WORDS) and not line.is_a_switch
    return url_for("guess_grown_ups.ask", slug=slug, line=line.number) if can_be else ""


@blueprint.get("/lessons")
def lessons() -> ResponseReturnValue:
    page = fields.number_if_any("page") or 0
    found, has_older = recent_lessons(db(), page)
    return show("guess/grown_ups/lessons.html", lessons=found, page=page, has_older=has_older)


@blueprint.get("/<slug>/photos/<key>.jpg")
def photo(slug: str, key: str) -> Response:
    """A grown-up also sees those that wait to be put back."""
    return send_photo(slug, key, even_if_hidden=True)


@blueprint.get("/<slug>/erase")
def ask(slug: str, problem: str = "") -> ResponseReturnValue:
    erasure = what_would_go(db(), slug, pointed := _pointed())
    context = {
        "erasure": erasure,
        "pointed": pointed,
        "said": what_goes(erasure),
        "problem": problem,
    }
    return show("guess/grown_ups/erase.html", status=409 if problem else 200, **context)


@blueprint.post("/<slug>/erase")
def erase(slug: str) -> ResponseReturnValue:
    require_pin()
    shown, keep = fields.text("shown"), bool(fields.text("keep_questions"))
    try:
        words.erase(db(), Uploads(settings().data_dir), slug, _pointed(), shown, keep)
    except words.NotAsShown as changed:
        return ask(slug, explain(changed))
    return show_erased(url_for(".lessons"))


@blueprint.get("/<slug>/erase-tree")
def ask_about_tree(slug: str) -> ResponseReturnValue:
    erasure = trees.what_would_go(db(), slug)
    goes = what_goes_with_tree(erasure)
    return show("guess/grown_ups/erase_tree.html", tree=erasure.tree, goes=goes)


@blueprint.post("/<slug>/erase-tree")
def erase_tree(slug: str) -> ResponseReturnValue:
    require_pin()
    trees.erase(db(), Uploads(settings().data_dir), slug)
    return show_erased(url_for("guess_rights.shelf"))


def _pointed() -> Pointed:
    if (line := fields.number_if_any("line")) is None:
        return Pointed(thing=fields.number("thing"))
    return Pointed(line=line, spare_name=_("Our tree"))

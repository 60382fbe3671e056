"""The shelf of trees: start one, rename it, archive it, restore it."""

from babel import Locale
from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from games.guess.core.engine.languages import ENGLISH, LANGUAGES, OTHER
from games.guess.core.store import history, trees
from games.guess.core.store.history import Edit
from games.guess.core.views import fields
from games.guess.shelf import store
from games.shared.errors import NotFound, Refused
from games.shared.language import current, name_in_itself
from games.shared.messages import explain
from games.shared.web.context import db, known_player
from games.shared.web.pages import show

blueprint = Blueprint("trees", __name__)


@blueprint.get("/trees")
def shelf(problem: str = "", slug: str | None = None) -> ResponseReturnValue:
    """A problem belongs to the tree `slug`, or else to the form for a new tree."""
    listed = trees.every_tree(db())
    status = 422 if problem else 200
    return show(
        "guess/trees.html",
        status=status,
        listed=listed,
        problem=problem,
        troubled=slug,
        languages={code: name_in_itself(Locale(code)) for code in LANGUAGES},
        other_language=OTHER,
        usual_language=_usual_language(),
    )


@blueprint.post("/trees")
def start() -> ResponseReturnValue:
    try:
        slug = store.start_tree(db(), known_player(), fields.text("subject"), *_language())
    except Refused as refusal:
        return shelf(explain(refusal))
    return redirect(url_for("guess.play.turn", slug=slug), 303)


@blueprint.post("/<slug>/name")
def rename(slug: str) -> ResponseReturnValue:
    return _make(slug, lambda it: store.rename(it, fields.text("was"), fields.text("name")))


@blueprint.post("/<slug>/language")
def language(slug: str) -> ResponseReturnValue:
    return _make(slug, lambda it: store.set_language(it, fields.text("was"), *_language()))


@blueprint.post("/<slug>/archive")
def archive(slug: str) -> ResponseReturnValue:
    return _make(slug, lambda it: store.archive(it, archived=True))


@blueprint.post("/<slug>/restore")
def restore(slug: str) -> ResponseReturnValue:
    return _make(slug, lambda it: store.archive(it, archived=False))


def _usual_language() -> str:
    """A new tree starts in the language of the page."""
    code = current.get().locale.language
    return code if code in LANGUAGES else ENGLISH.code


def _language() -> tuple[str, str]:
    """Only a language that Parlour does not know takes the typed sentence."""
    code = fields.text("language") or _usual_language()
    return code, "" if code in LANGUAGES else fields.text("sentence")


def _make(slug: str, edit: Edit) -> ResponseReturnValue:
    try:
        history.make(db(), slug, known_player(), edit)
    except NotFound:
        raise
    except Refused as refusal:
        return shelf(explain(refusal), slug)
    return redirect(url_for(".shelf"), 303)

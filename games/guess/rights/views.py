"""The grown-ups' list of trees."""

from flask import Blueprint, flash, redirect, url_for
from flask.typing import ResponseReturnValue

from games.guess.core.engine.rights import Right
from games.guess.core.store import rights, trees
from games.guess.core.views import fields
from games.shared.errors import Refused
from games.shared.language import _, ngettext
from games.shared.web.context import db
from games.shared.web.grown_ups import PREFIX, has_pin
from games.shared.web.offer import Job
from games.shared.web.pages import show

blueprint = Blueprint("guess_rights", __name__, url_prefix=f"{PREFIX}/guess/trees")


def job() -> Job:
    closed = sum(tree.children_may < Right.EDIT for tree in _memories())
    limits = ngettext("%(num)s tree has a limit", "%(num)s trees have limits", closed)
    state = limits if closed else _("Everyone")
    return Job("🌳", _("Who may change a tree"), state, url_for("guess_rights.shelf"))


@blueprint.get("")
def shelf() -> ResponseReturnValue:
    return show("guess/grown_ups/trees.html", trees=_memories(), has_pin=has_pin())


@blueprint.post("")
def set_right() -> ResponseReturnValue:
    if (right := Right.__members__.get(fields.text("right").upper())) is None:
        raise Refused(_("Choose who may change the tree."))
    rights.set_right(db(), right, fields.text("tree") or None)
    flash(_("Saved."))
    return redirect(url_for(".shelf"), 303)


def _memories() -> list[trees.TreeLabel]:
    """The starters share one limit, so one of them stands for all."""
    return [tree for tree in trees.every_tree(db()) if tree.id == tree.memory_id]

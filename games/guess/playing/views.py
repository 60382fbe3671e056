"""A round, from its first question to its last guess."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from games.guess.core.views import fields
from games.guess.playing.engine.round import MangledRound, Round
from games.guess.playing.messages import invitation, prompt_text
from games.guess.playing.store.subjects import subjects
from games.guess.playing.store.turns import current_turn
from games.shared.language import _
from games.shared.web.context import db
from games.shared.web.own_pages import for_anyone
from games.shared.web.pages import show

blueprint = Blueprint("play", __name__)


@blueprint.get("")
def start() -> ResponseReturnValue:
    for subject in subjects(db()):
        return turn(subject.slug)
    return redirect(url_for("guess.trees.shelf"))


@blueprint.get("/<slug>")
@for_anyone("slug")
def turn(slug: str, problem: str = "") -> ResponseReturnValue:
    status = 409 if problem else 200
    try:
        round = Round.parse(fields.text("round"))
    except MangledRound:
        round, problem = Round(), _("I have lost track of that game, so let’s start again.")
    turn = current_turn(db(), slug, round)
    return show(
        "guess/play.html",
        status=status,
        problem=problem,
        turn=turn,
        tree=turn.tree,
        words=prompt_text(turn.prompt),
        invitation=invitation(turn.tree),
        subjects=[] if round.moves else subjects(db(), turn.tree),
    )

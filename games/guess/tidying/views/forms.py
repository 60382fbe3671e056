"""The forms that change a tree's things and questions, and put changes back."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from games.guess.browsing.views import details
from games.guess.core.store import history
from games.guess.core.views import fields
from games.guess.playing.engine.round import Round
from games.guess.tidying import store as edits
from games.guess.tidying.views.changing import change_question, change_thing, change_tree
from games.shared.errors import Refused
from games.shared.web.context import db, known_player

blueprint = Blueprint("tidy", __name__, url_prefix="/<slug>")


@blueprint.post("/things/<id:thing>/name")
def rename(slug: str, thing: int) -> ResponseReturnValue:
    was, name, emoji, both = map(fields.text, ("was", "name", "emoji", "both"))
    return change_thing(
        slug, thing, lambda it: edits.rename(it, thing, was, name, emoji, may_share=bool(both))
    )


@blueprint.post("/things/<id:thing>/other-names")
def other_names(slug: str, thing: int) -> ResponseReturnValue:
    was, names = fields.text("was"), fields.text("names").splitlines()
    return change_thing(slug, thing, lambda it: edits.set_other_names(it, thing, was, names))


@blueprint.post("/things/<id:thing>/kind")
def set_kind(slug: str, thing: int) -> ResponseReturnValue:
    was, of = map(fields.number_if_any, ("was", "of"))
    return change_thing(slug, thing, lambda it: edits.set_kind(it, thing, was, of))


@blueprint.post("/things/<id:thing>/merge")
def merge_things(slug: str, thing: int) -> ResponseReturnValue:
    into = fields.number("into")
    return change_thing(slug, thing, lambda it: edits.merge_things(it, thing, into), then=into)


@blueprint.post("/things/<id:thing>/forget")
def forget(slug: str, thing: int) -> ResponseReturnValue:
    return change_tree(slug, lambda it: edits.forget(it, thing))


@blueprint.post("/things/<id:thing>/cut")
def cut(slug: str, thing: int) -> ResponseReturnValue:
    leaf = fields.number("leaf")
    return change_thing(slug, thing, lambda it: edits.cut(it, leaf))


@blueprint.post("/things/<id:thing>/answers")
def correct(slug: str, thing: int) -> ResponseReturnValue:
    answer, question = fields.answer(), fields.number("question")
    round = Round.parse(fields.text("round")) if fields.text("round") else None
    return change_thing(slug, thing, lambda it: edits.correct(it, thing, question, answer, round))


@blueprint.post("/questions/<id:question>/words")
def reword(slug: str, question: int) -> ResponseReturnValue:
    was, text = fields.text("was"), fields.text("text")
    return change_question(slug, question, lambda it: edits.reword(it, question, was, text))


@blueprint.post("/questions/<id:question>/merge")
def merge_questions(slug: str, question: int) -> ResponseReturnValue:
    into = fields.number("into")
    return change_question(
        slug, question, lambda it: edits.merge_questions(it, question, into), then=into
    )


@blueprint.post("/questions/<id:question>/swap")
def swap(slug: str, question: int) -> ResponseReturnValue:
    fork, on_yes = fields.number("fork"), fields.number("on_yes")
    return change_question(slug, question, lambda it: edits.swap(it, fork, on_yes), fork=fork)


@blueprint.post("/history/<id:line>/put-back")
def put_back(slug: str, line: int) -> ResponseReturnValue:
    try:
        did = history.put_back(db(), slug, known_player(), line)
    except Refused as refusal:
        return details.changes(slug, refusal)
    return redirect(url_for("guess.browse.changes", slug=slug, did=did), 303)

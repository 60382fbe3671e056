"""Changing a tree. A change that is refused comes back to its page, with the typed text."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Blueprint, Response, redirect, url_for
from flask.typing import ResponseReturnValue

from games.guess.store import changes, history
from games.guess.views import browse, fields
from games.shared.errors import NotFound, Refused
from games.shared.web.context import db, known_player

blueprint = Blueprint("tidy", __name__, url_prefix="/<slug>")


@blueprint.post("/things/<id:thing>/name")
def rename(slug: str, thing: int) -> ResponseReturnValue:
    words = {name: fields.text(name) for name in ("was", "name", "emoji")}
    change = changes.Rename(thing=thing, may_share=bool(fields.text("both")), **words)
    return make_change(
        slug, change, partial(browse.thing, slug, thing), "browse.thing", thing=thing
    )


@blueprint.post("/things/<id:thing>/other-names")
def other_names(slug: str, thing: int) -> ResponseReturnValue:
    was, names = fields.text("was"), fields.text("names").splitlines()
    change = changes.SetOtherNames(thing=thing, was=was, names=names)
    return make_change(
        slug, change, partial(browse.thing, slug, thing), "browse.thing", thing=thing
    )


@blueprint.post("/things/<id:thing>/merge")
def merge_things(slug: str, thing: int) -> ResponseReturnValue:
    change = changes.MergeThings(thing=thing, into=fields.number("into"))
    return make_change(
        slug, change, partial(browse.thing, slug, thing), "browse.thing", thing=change.into
    )


@blueprint.post("/things/<id:thing>/forget")
def forget(slug: str, thing: int) -> ResponseReturnValue:
    return make_change(
        slug, changes.Forget(thing=thing), partial(browse.changes, slug), "browse.changes"
    )


@blueprint.post("/things/<id:thing>/cut")
def cut(slug: str, thing: int) -> ResponseReturnValue:
    change = changes.Cut(leaf=fields.number("leaf"), unless_last=True)
    return make_change(
        slug, change, partial(browse.thing, slug, thing), "browse.thing", thing=thing
    )


@blueprint.post("/things/<id:thing>/answers")
def correct(slug: str, thing: int) -> ResponseReturnValue:
    change = changes.Correct(
        answer=fields.answer(), thing=thing, question=fields.number("question")
    )
    refused = partial(browse.thing, slug, thing)
    if fields.text("round"):
        ending = {"round": fields.round(), "how": fields.text("how") or None}
        return make_change(slug, change, refused, "play.end", thing=thing, **ending)
    return make_change(slug, change, refused, "browse.thing", thing=thing)


@blueprint.post("/questions/<id:question>/words")
def reword(slug: str, question: int) -> ResponseReturnValue:
    change = changes.Reword(question=question, was=fields.text("was"), text=fields.text("text"))
    refused = partial(browse.question, slug, question)
    return make_change(slug, change, refused, "browse.question", question=question)


@blueprint.post("/questions/<id:question>/merge")
def merge_questions(slug: str, question: int) -> ResponseReturnValue:
    change = changes.MergeQuestions(question=question, into=fields.number("into"))
    refused = partial(browse.question, slug, question)
    return make_change(slug, change, refused, "browse.question", question=change.into)


@blueprint.post("/questions/<id:question>/swap")
def swap(slug: str, question: int) -> ResponseReturnValue:
    change = changes.Swap(fork=fields.number("fork"), version=fields.number("version"))
    refused = partial(browse.question, slug, question)
    return make_change(
        slug, change, refused, "browse.question", question=question, fork=change.fork
    )


@blueprint.post("/history/<id:line>/put-back")
def put_back(slug: str, line: int) -> ResponseReturnValue:
    try:
        did = history.put_back(db(), slug, known_player(), line)
    except Refused as refusal:
        return browse.changes(slug, refusal)
    return redirect(url_for("guess.browse.changes", slug=slug, did=did), 303)


def make_change(
    slug: str,
    change: changes.Change,
    show_refusal: Callable[[Refused], Response],
    next_page: str,
    **address: Any,
) -> ResponseReturnValue:
    try:
        did = history.make(db(), slug, known_player(), change)
    except Refused as refusal:
        try:
            return show_refusal(refusal)
        except NotFound:  # The page has gone with its subject, and the history says why.
            return browse.changes(slug, refusal)
    return redirect(url_for(f"guess.{next_page}", slug=slug, did=did, **address), 303)

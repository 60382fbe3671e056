"""Teaching. What has been typed travels in the address until the lesson is saved."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from games.guess.store import suggestions, teaching
from games.guess.store.teaching import NotYet, Sheet, Typed
from games.guess.views import fields
from games.shared.web.context import current_player, db
from games.shared.web.pages import show

blueprint = Blueprint("teach", __name__, url_prefix="/<slug>/teach")


@blueprint.get("")
def step(slug: str) -> ResponseReturnValue:
    sheet = teaching.prepare(db(), slug, fields.round(), _typed())
    return _show(sheet, 422 if sheet.problem else 200)


@blueprint.post("")
def learn(slug: str) -> ResponseReturnValue:
    round = fields.round()
    try:
        thing = teaching.teach(db(), slug, current_player(), round, _typed())
    except NotYet as not_yet:
        return _show(not_yet.sheet, 422 if not_yet.sheet.problem else 409)
    return redirect(
        url_for("guess.play.end", slug=slug, round=round, thing=thing, how="taught"), 303
    )


@blueprint.get("/names")
def names(slug: str) -> ResponseReturnValue:
    round = fields.round()
    matches = suggestions.names(db(), slug, fields.text("name"))
    matches = [match for match in matches if match.id not in round.rejected]
    return show("guess/teach/_names.html", slug=slug, round=round, matches=matches)


@blueprint.get("/questions")
def questions(slug: str) -> ResponseReturnValue:
    sheet = teaching.question_ideas(db(), slug, fields.round(), _typed())
    return show("guess/teach/_questions.html", sheet=sheet)


def _typed() -> Typed:
    return Typed(
        name=request.values.get("name"),
        is_exact=bool(fields.text("exact")),
        emoji=fields.text("emoji"),
        question=request.values.get("question"),
        answer=fields.answer_if_any(),
        rival=fields.number_if_any("rival"),
    )


def _show(sheet: Sheet, status: int) -> ResponseReturnValue:
    return show(f"guess/teach/{sheet.stage}.html", status=status, sheet=sheet, tree=sheet.tree)

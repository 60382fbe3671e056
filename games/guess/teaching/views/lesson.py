"""Teaching. What has been typed travels in the address until the lesson is saved."""

from typing import Any

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from games.guess.browsing.engine import suggestions
from games.guess.core.store.knowledge import recall
from games.guess.core.views import fields
from games.guess.playing.engine.round import Round
from games.guess.teaching.store.learning import NotYet, teach
from games.guess.teaching.store.review import LessonReview, review
from games.guess.teaching.views import lesson_form
from games.guess.teaching.views.lesson_form import LessonForm
from games.shared.errors import Refused
from games.shared.web.context import db, progress_owner
from games.shared.web.pages import show

blueprint = Blueprint("teach", __name__, url_prefix="/<slug>/teach")


@blueprint.get("")
def step(slug: str) -> ResponseReturnValue:
    return _show(_reviewed(slug))


@blueprint.post("/draft")
def draft(slug: str) -> ResponseReturnValue:
    """Every other way out of the preview comes through here, so that its corrections are kept."""
    values: dict[str, Any] = lesson_form.as_fields(lesson_form.submitted())
    values["round"] = fields.text("changed") or fields.text("round")
    values["name"] = fields.text("said") or values["name"]
    if fields.text("said"):  # A biscuit's picture is not one for Biscuit.
        values["picked_emoji"] = None
    if fields.text("back") == "question":
        values["rival"] = None
    elif fields.text("back") == "name":
        values |= {"was": values["name"], "name": None, "exact": None}
    return redirect(url_for(".step", slug=slug, **values), 303)


@blueprint.post("")
def learn(slug: str) -> ResponseReturnValue:
    round, typed = Round.parse(fields.text("round")), lesson_form.submitted()
    try:
        thing = teach(db(), slug, progress_owner(), round, typed)
    except NotYet as not_yet:
        return _show(not_yet.lesson, 409)
    except Refused as refusal:
        lesson = _reviewed(slug)
        lesson.step.problem = refusal
        return _show(lesson)
    if typed.thing is None and not typed.has_photo:
        return redirect(url_for("guess.follow_ups.ask", slug=slug, round=round, thing=thing), 303)
    return redirect(
        url_for("guess.ending.end", slug=slug, round=round, thing=thing, how="taught"), 303
    )


@blueprint.get("/names")
def names(slug: str) -> ResponseReturnValue:
    round = Round.parse(fields.text("round"))
    matches = suggestions.things(recall(db(), slug).belief, fields.text("name"))
    matches = [match for match in matches if match.id not in round.rejected]
    return show("guess/teach/_names.html", slug=slug, round=round, matches=matches)


@blueprint.get("/kinds")
def kinds(slug: str) -> ResponseReturnValue:
    lesson, typed = _reviewed(slug), fields.text("one_of")
    found = {"typed": typed, "things": lesson.may_be_one_of(typed)}
    return show(
        "guess/teach/_kinds.html", status=200, lesson=lesson, form=LessonForm(lesson), **found
    )


@blueprint.get("/questions")
def questions(slug: str) -> ResponseReturnValue:
    lesson = _reviewed(slug)
    return show("guess/teach/_questions.html", lesson=lesson, form=LessonForm(lesson))


def _reviewed(slug: str) -> LessonReview:
    return review(db(), slug, Round.parse(fields.text("round")), lesson_form.submitted())


def _show(lesson: LessonReview, status: int = 200) -> ResponseReturnValue:
    return show(
        f"guess/teach/{lesson.step.stage}.html",
        status=422 if lesson.step.problem else status,
        lesson=lesson,
        step=lesson.step,
        form=LessonForm(lesson),
        tree=lesson.position.tree,
    )

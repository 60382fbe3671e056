"""A few more questions about a thing just taught. The lesson is saved, so all can be skipped."""

from contextlib import suppress

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from games.guess.core.engine.refusals import Stale
from games.guess.core.views import fields
from games.guess.ending.store import rounds
from games.guess.playing.engine.round import Round
from games.guess.teaching.store import follow_ups
from games.shared.web.context import db
from games.shared.web.pages import show

blueprint = Blueprint("follow_ups", __name__, url_prefix="/<slug>/teach/more")


@blueprint.get("")
def ask(slug: str) -> ResponseReturnValue:
    round, thing, asked = (
        Round.parse(fields.text("round")),
        fields.number("thing"),
        fields.numbers("asked"),
    )
    end = url_for("guess.ending.end", slug=slug, round=round, thing=thing, how="taught")
    ending = rounds.ending(db(), slug, round, thing)
    follow_up = follow_ups.next_follow_up(db(), slug, round, thing, asked)
    if not ending.thing or not follow_up:
        return redirect(end)
    context = {"follow_up": follow_up, "asked": asked, "end": end, **ending._asdict()}
    return show("guess/teach/more.html", status=200, **context)


@blueprint.post("")
def answer(slug: str) -> ResponseReturnValue:
    round, thing, question = (
        Round.parse(fields.text("round")),
        fields.number("thing"),
        fields.number("question"),
    )
    if (said := fields.answer_if_any()) is not None:
        with suppress(Stale):  # The thing or the question has gone, and the answer with it.
            follow_ups.answer_follow_up(db(), slug, thing, question, said)
    asked = ".".join(map(str, [*fields.numbers("asked"), question]))
    return redirect(url_for(".ask", slug=slug, round=round, thing=thing, asked=asked), 303)

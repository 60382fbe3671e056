"""A right guess, and the end screen."""

from flask import Blueprint, Response, redirect, url_for
from flask.typing import ResponseReturnValue

from games.guess.core.engine.refusals import Stale
from games.guess.core.views import fields
from games.guess.core.views.notices import last_change
from games.guess.ending.store import rounds
from games.guess.playing.engine.round import Round
from games.guess.playing.views import turn
from games.shared.errors import Refused
from games.shared.language import _
from games.shared.web.context import db, known_player, progress_owner
from games.shared.web.pages import show

blueprint = Blueprint("ending", __name__)


@blueprint.post("/<slug>/end")
def finish(slug: str) -> ResponseReturnValue:
    round, thing = Round.parse(fields.text("round")), fields.number("thing")
    how = "told" if fields.text("how") == "told" else None
    try:
        rounds.finish(db(), slug, progress_owner(), round, thing, stumped=bool(how))
    except Stale:
        return turn(slug, problem=_("Someone has just changed the tree, so let’s carry on."))
    return redirect(url_for(".end", slug=slug, round=round, thing=thing, how=how), 303)


@blueprint.get("/<slug>/end")
def end(slug: str, thing: int | None = None, refusal: Refused | None = None) -> Response:
    ending = rounds.ending(
        db(),
        slug,
        Round.parse(fields.text("round")),
        thing or fields.number("thing"),
        known_player(),
    )
    context = ending._asdict() | {"how": fields.text("how"), "did": last_change(slug)}
    return show("guess/end.html", status=409 if refusal else 200, refusal=refusal, **context)

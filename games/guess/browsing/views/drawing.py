"""The drawing of a tree, on the screen and as a poster."""

from flask import Response

from games.guess.browsing.engine.drawing import bough, lay_out, lettering
from games.guess.browsing.store.outline import DRAWN, ON_PAPER, Outline, outline
from games.guess.core.views import fields
from games.shared.web.context import db
from games.shared.web.own_pages import for_anyone
from games.shared.web.pages import show


@for_anyone("slug")
def on_screen(slug: str) -> Response:
    find, at, thing = fields.text("find"), *map(fields.number_if_any, ("at", "thing"))
    part = outline(db(), slug, at=at, find=find, thing=thing)
    return _show("guess/tree.html", part, find=find, listed=part.way[:-DRAWN])


@for_anyone("slug")
def poster(slug: str) -> Response:
    part = outline(db(), slug, at=fields.number_if_any("at"), room=ON_PAPER, drawn=0)
    return _show("guess/poster.html", part)


def _show(template: str, part: Outline, **context: object) -> Response:
    drawing = lay_out(next(iter(part.nodes)), part.sides) if part.nodes else None
    helpers = {"drawing": drawing, "bough": bough, "lettering": lettering}
    return show(template, status=200, **part._asdict(), **helpers, **context)

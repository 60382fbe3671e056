"""Looking inside a tree: its picture, its things, its questions and its history."""

from flask import Blueprint, Response

from games.guess.browsing.store import details
from games.guess.browsing.views import drawing as tree_drawing
from games.guess.browsing.views import key
from games.guess.core.store import history
from games.guess.core.views import fields
from games.guess.core.views.notices import last_change
from games.shared.errors import Refused
from games.shared.web.context import db
from games.shared.web.own_pages import for_anyone
from games.shared.web.pages import show

blueprint = Blueprint("browse", __name__, url_prefix="/<slug>")
blueprint.add_url_rule("/tree", "tree", tree_drawing.on_screen)
blueprint.add_url_rule("/poster", view_func=tree_drawing.poster)
blueprint.add_url_rule("/key", "key", key.of_tree)


@blueprint.get("/things/<id:thing>")
def thing(slug: str, thing: int, refusal: Refused | None = None) -> Response:
    about = details.about_thing(
        db(),
        slug,
        thing,
        merge_with=fields.text("merge"),
        kind_of=fields.text("kind"),
        more_facts=bool(fields.text("more")),
    )
    return _page("guess/thing.html", slug, refusal, **about._asdict())


@blueprint.get("/questions/<id:question>")
def question(slug: str, question: int, refusal: Refused | None = None) -> Response:
    about = details.about_question(db(), slug, question, fields.number_if_any("fork"))
    return _page("guess/question.html", slug, refusal, **about._asdict())


@blueprint.get("/history")
@for_anyone("slug", "before")
def changes(slug: str, refusal: Refused | None = None) -> Response:
    page = history.history(db(), slug, fields.number_if_any("before"))
    return _page("guess/history.html", slug, refusal, **page._asdict())


def _page(template: str, slug: str, refusal: Refused | None, **context: object) -> Response:
    status = 409 if refusal else 200
    return show(template, status=status, refusal=refusal, did=last_change(slug), **context)

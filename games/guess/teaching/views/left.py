"""Leaving a lesson for a grown-up, perhaps with a photo."""

from flask import Blueprint, Response, redirect, url_for
from flask.typing import ResponseReturnValue

from games.guess.core.store import trees
from games.guess.core.views import fields
from games.guess.core.views.rights import may_teach
from games.guess.ending.store import left
from games.guess.photos import views as photos
from games.guess.photos.engine import MAX_PHOTO_BYTES
from games.guess.playing.engine.round import Round
from games.shared.errors import Refused
from games.shared.language import _
from games.shared.web.context import db, known_player, progress_owner
from games.shared.web.grown_ups import PREFIX
from games.shared.web.offer import News
from games.shared.web.pages import show
from games.shared.web.security import accepts_upload

blueprint = Blueprint("left", __name__, url_prefix="/<slug>/won")
for_grown_ups = Blueprint("guess_left", __name__, url_prefix=f"{PREFIX}/guess")


@blueprint.get("")
def won(slug: str, refusal: Refused | None = None) -> ResponseReturnValue:
    tree, round = trees.by_slug(db(), slug), Round.parse(fields.text("round"))
    context = {"tree": tree, "round": round, "left": fields.text("left"), "refusal": refusal}
    return show("guess/won.html", status=422 if refusal else 200, **context)


@blueprint.post("")
def leave(slug: str, photo: bytes = b"") -> ResponseReturnValue:
    round = Round.parse(fields.text("round"))
    left.leave(db(), slug, progress_owner(), round, photo)
    return redirect(url_for(".won", slug=slug, round=round, left="photo" if photo else 1), 303)


@blueprint.post("/photo")
@accepts_upload(MAX_PHOTO_BYTES)
def leave_photo(slug: str) -> ResponseReturnValue:
    try:
        return leave(slug, photos.sent_photo())
    except Refused as refusal:
        return won(slug, refusal)


@blueprint.get("/photo")
def photo(slug: str) -> Response:
    return photos.as_response(left.find_photo(db(), slug, Round.parse(fields.text("round"))))


@for_grown_ups.get("/<slug>/left")
def unlock(slug: str) -> ResponseReturnValue:
    """The way to a lesson in a tree that children may not teach. It asks for the PIN only once."""
    round, photo = Round.parse(fields.text("round")), fields.number_if_any("photo")
    return redirect(url_for("guess.teach.step", slug=slug, round=round, photo=photo))


def waiting() -> list[News]:
    me = known_player()
    return [
        News(
            each.at,
            "✏️",
            _("%(name)s needs help to teach me something", name=each.child.name)
            if each.child.name and not is_mine
            else _("A lesson is waiting for someone who can type")
            if may_teach(each.slug)
            else _("A lesson is waiting for a grown-up"),
            url_for(
                "guess.teach.step" if may_teach(each.slug) else "guess_left.unlock",
                slug=each.slug,
                round=each.round,
                photo=int(each.has_photo) or None,
            ),
            decline=url_for(
                "challenges.take_back" if is_mine else "challenges.decline",
                game=left.GAME,
                challenge_id=each.id,
            ),
        )
        for each in left.waiting_for(db(), me)
        for is_mine in [me is not None and me.id == each.child.id]
    ]

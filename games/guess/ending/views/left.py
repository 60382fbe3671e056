"""A win with no lesson, and leaving the lesson for a grown-up."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from games.guess.core.store import trees
from games.guess.core.views import fields
from games.guess.core.views.rights import may_teach
from games.guess.ending.store import left
from games.guess.playing.engine.round import Round
from games.shared.language import _
from games.shared.web.context import db, known_player, progress_owner
from games.shared.web.offer import News
from games.shared.web.pages import show

blueprint = Blueprint("left", __name__, url_prefix="/<slug>/won")


@blueprint.get("")
def won(slug: str) -> ResponseReturnValue:
    tree, is_left = trees.by_slug(db(), slug), bool(fields.text("left"))
    return show(
        "guess/won.html", tree=tree, round=Round.parse(fields.text("round")), is_left=is_left
    )


@blueprint.post("")
def leave(slug: str) -> ResponseReturnValue:
    left.leave(db(), slug, progress_owner(), Round.parse(fields.text("round")))
    return redirect(
        url_for(".won", slug=slug, round=Round.parse(fields.text("round")), left=1), 303
    )


def waiting() -> list[News]:
    me = known_player()
    return [
        News(
            each.at,
            "✏️",
            _("%(name)s needs help to teach me something", name=each.child.name)
            if each.child.name and not is_mine
            else _("A lesson is waiting for someone who can type"),
            url_for("guess.teach.step", slug=each.slug, round=each.round),
            decline=url_for(
                "challenges.take_back" if is_mine else "challenges.decline",
                game=left.GAME,
                challenge_id=each.id,
            ),
        )
        for each in left.waiting_for(db(), me)
        for is_mine in [me is not None and me.id == each.child.id]
        if may_teach(each.slug)
    ]

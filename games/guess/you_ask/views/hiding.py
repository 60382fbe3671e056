"""Hiding a secret for someone, and looking for one."""

from functools import partial

from flask import Blueprint, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from games.guess.core.views import fields
from games.guess.playing.store.subjects import subjects
from games.guess.you_ask.messages import hidden_news, sought_news
from games.guess.you_ask.store import hider, hiding
from games.guess.you_ask.store.case import MysteryKey
from games.guess.you_ask.store.hiding import GAME, Hidden, NothingToHide
from games.guess.you_ask.views.asking import first_subject
from games.guess.you_ask.views.page import MysteryPage
from games.shared.challenges import store as left
from games.shared.challenges import views as challenges
from games.shared.challenges.models import Challenge
from games.shared.errors import Refused
from games.shared.web.context import db, known_player, progress_owner
from games.shared.web.offer import News
from games.shared.web.own_pages import for_anyone
from games.shared.web.pages import show

blueprint = Blueprint("hide", __name__, url_prefix="/hide")

_SHOWING_GUESS = {"home", "players", "guess", "guess_grown_ups"}


@blueprint.get("")
@for_anyone("tree")
def choose() -> ResponseReturnValue:
    return _choices()


@blueprint.post("")
def hide() -> ResponseReturnValue:
    if fields.text("teach"):
        hiding.plan_to_hide(db(), fields.text("tree"), progress_owner())
        return redirect(url_for("guess.play.turn", slug=fields.text("tree")), 303)
    try:
        if (thing := fields.number_if_any("thing")) is None:
            raise NothingToHide
        seeker = challenges.chosen_solver()
        hidden, was_news = hiding.hide(db(), fields.text("tree"), thing, progress_owner(), seeker)
    except Refused as refusal:
        return _choices(refusal)
    return redirect(url_for(".seek", challenge_id=hidden.id, seen=1 if was_news else None), 303)


@blueprint.get("/<challenge_id>")
@for_anyone("challenge_id")
def seek(challenge_id: str) -> ResponseReturnValue:
    hidden = hiding.find(db(), challenge_id, known_player())
    if not hidden.challenge.is_by(known_player()):
        return _page(hidden).show()
    challenges.shown_results(hidden.challenge)
    context = hidden._asdict() | hider.progress(db(), _key(hidden))._asdict()
    return show("guess/mystery/hidden.html", **context)


@blueprint.post("/<challenge_id>")
def seek_move(challenge_id: str) -> ResponseReturnValue:
    return _page(hiding.find(db(), challenge_id, known_player())).move()


def waiting() -> list[News]:
    return challenges.waiting(GAME, "🙈", _url, hidden_news, sought_news)


def tell_old_secrets() -> None:
    """A secret can end in many ways, even by the clock, so look before each page."""
    if (
        request.method == "GET"
        and _SHOWING_GUESS.intersection(request.blueprints)
        and "is_let_in" in g
    ):
        hiding.tell_old_secrets(db())


def _choices(problem: Refused | None = None) -> ResponseReturnValue:
    """Ask what to hide, and then who it is for."""
    me, typed, id = known_player(), fields.text("typed"), fields.number_if_any("thing")
    slug = fields.text("tree") or first_subject()
    tree, things = hider.things_to_hide(db(), slug, me, typed, id)
    chosen = next((thing for thing in things if thing.id == id), None)
    return show(
        "guess/mystery/hide_for.html" if chosen else "guess/mystery/hide.html",
        status=422 if problem else 200,
        problem=problem,
        subject=tree,
        subjects=subjects(db(), tree),
        typed=typed,
        things=things,
        chosen=chosen,
        hidden_already=left.left_by(db(), GAME, me),
    )


def _key(hidden: Hidden) -> MysteryKey:
    return MysteryKey(hidden.slug, hidden.challenge.id, challenge=hidden.challenge.id)


def _page(hidden: Hidden) -> MysteryPage:
    address = partial(url_for, ".seek", challenge_id=hidden.challenge.id)
    return MysteryPage(_key(hidden), address, lambda: {"hider": hidden.challenge.setter})


def _url(challenge: Challenge) -> str:
    return url_for("guess.hide.seek", challenge_id=challenge.id)

"""Hiding a secret for someone, and looking for one."""

from functools import partial

from flask import Blueprint, g, redirect, url_for
from flask.typing import ResponseReturnValue

from games.guess.core.engine.tree import KnownThing, Line
from games.guess.core.store.trees import TreeLabel
from games.guess.core.views import fields
from games.guess.playing.store.subjects import subjects
from games.guess.you_ask.messages import hidden_news, sought_news
from games.guess.you_ask.store import hider, hiding
from games.guess.you_ask.store.case import MysteryKey
from games.guess.you_ask.store.hiding import GAME, Hidden, Kept, NothingToHide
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
        hidden = hiding.hide(db(), fields.text("tree"), thing, progress_owner(), seeker)
    except Refused as refusal:
        return _choices(refusal)
    return redirect(_url(hidden), 303)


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


def kept_secrets() -> list[Kept]:
    """Those that whoever is looking has yet to find."""
    if "kept_secrets" not in g:
        g.kept_secrets = hiding.kept_from(db(), known_player())
    return list(g.kept_secrets)


@blueprint.app_template_test()
def kept_secret(thing: KnownThing, tree: TreeLabel) -> bool:
    return any((it.memory, it.thing) == (tree.memory_id, thing.id) for it in kept_secrets())


@blueprint.app_template_global()
def gives_a_secret_away(tree: TreeLabel, line: Line) -> bool:
    """Other people's lines about it stay, or it would be known by what had gone."""
    about = {line.thing, *(mention.thing for mention in line.mentions)}
    return any(
        kept.memory == tree.memory_id
        and kept.thing in about
        and line.who == (str(kept.knower) if kept.knower.name else "")
        for kept in kept_secrets()
    )


def _choices(problem: Refused | None = None) -> ResponseReturnValue:
    me, typed, chosen = known_player(), fields.text("typed"), fields.number_if_any("thing")
    slug = fields.text("tree") or first_subject()
    tree, things = hider.things_to_hide(db(), slug, me, typed, chosen)
    return show(
        "guess/mystery/hide.html",
        status=422 if problem else 200,
        problem=problem,
        subject=tree,
        subjects=subjects(db(), tree),
        typed=typed,
        things=[each for each in things if typed or not kept_secret(each, tree)],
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

"""What each game's pages need for leaving a challenge, with `templates/_challenges.html`."""

from collections.abc import Callable, Sequence

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

import games.shared.challenges.messages  # noqa: F401
from games.shared.addresses import local_path
from games.shared.challenges import store
from games.shared.challenges.models import Challenge, Result
from games.shared.players import store as players
from games.shared.players.models import Player
from games.shared.web.context import db, known_player, progress_owner
from games.shared.web.offer import News
from games.shared.web.pages import is_swap, show

blueprint = Blueprint("challenges", __name__, url_prefix="/left/<game>/<challenge_id>")


@blueprint.post("/take-back")
def take_back(game: str, challenge_id: str) -> ResponseReturnValue:
    store.take_back(db(), game, challenge_id, progress_owner())
    return redirect(local_path(request.form.get("back", "/")), 303)


@blueprint.post("/decline")
def decline(game: str, challenge_id: str) -> ResponseReturnValue:
    store.decline(db(), game, challenge_id, progress_owner())
    return show_declined()


def show_declined() -> ResponseReturnValue:
    """Answer the ✕ on a line of Waiting for you."""
    return show("home/_declined.html") if is_swap() else redirect("/", 303)


@blueprint.app_template_global()
def other_players() -> list[Player]:
    me = known_player()
    return [player for player in players.everyone(db()) if not me or player.id != me.id]


def chosen_solver() -> int | None:
    """Read the form's `for_whom()`."""
    chosen = request.form.get("for", "")
    if chosen and not (chosen.isascii() and chosen.isdecimal() and len(chosen) < 10):
        raise players.NoSuchPlayer
    return int(chosen) if chosen else None


def shown_results(challenge: Challenge) -> Sequence[Result]:
    """Once its setter has been shown these, they stop waiting on the home page."""
    with db().read() as session:
        results = store.results(session, challenge)
    if challenge.is_by(known_player()) and not all(result.seen for result in results):
        store.mark_seen(db(), challenge.id, challenge.setter)
    return results


def waiting(
    game: str,
    emoji: str,
    url: Callable[[Challenge], str],
    left: Callable[[Challenge], str],
    finished: Callable[[Result], str],
) -> list[News]:
    """A game's `Pages.waiting`. At `url` a solver plays, and the setter sees the results."""
    me = known_player()
    return [
        News(
            each.at,
            emoji,
            left(each),
            url(each),
            decline=url_for("challenges.decline", game=game, challenge_id=each.id),
        )
        for each in store.left_for(db(), game, me)
    ] + [
        News(result.at, result.player.emoji, finished(result), url(result.challenge))
        for result in (store.unseen_results(db(), game, me) if me else [])
    ]

"""The front page."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from heapq import nlargest
from itertools import chain
from typing import TypeVar

from flask import Blueprint, session
from flask.typing import ResponseReturnValue

from games.shared.errors import Unavailable
from games.shared.family import store as family
from games.shared.players.models import Player
from games.shared.web.context import db, known_player, settings
from games.shared.web.errors import log_fault
from games.shared.web.invitations import invitation
from games.shared.web.offer import News
from games.shared.web.pages import show
from games.web.offers import offers

T = TypeVar("T")

LATELY = 6
SOLVERS = 8
WAITING = 6

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> ResponseReturnValue:
    session.modified = True  # Browsers drop a cookie after 400 days unless it is sent again.
    return show(
        "home/page.html",
        lately=_newest(LATELY, (_unless_broken(partial(it.news, LATELY)) for it in offers)),
        waiting=_newest(WAITING, (_unless_broken(offer.waiting) for offer in offers)),
        dailies=[daily for offer in offers for daily in _unless_broken(offer.dailies)],
        invitation=invitation(),
    )


@blueprint.get("/healthz")
def health() -> ResponseReturnValue:
    family.code(db())
    return "ok", {"Content-Type": "text/plain", "Parlour-Home": settings().home_mark}


@blueprint.app_template_global()
def few_solvers(results: Sequence[tuple[Player, str]]) -> list[tuple[Player, str]]:
    """Any number of guests can solve a daily, so whoever is looking and the family come first."""
    me = known_player()
    players = [player for player, _ in results]
    players.sort(key=lambda player: (not me or player.id != me.id, not player.name))
    return [result for result in results if result[0] in players[:SOLVERS]]


def _unless_broken(part: Callable[[], Sequence[T]]) -> Sequence[T]:
    """One bad row must not cost the page that leads to every game, and to the backups."""
    try:
        return part()
    except Unavailable:
        raise
    except Exception as fault:
        log_fault(fault)
        return ()


def _newest(most: int, from_each_game: Iterable[Iterable[News]]) -> list[News]:
    return nlargest(most, chain.from_iterable(from_each_game), key=lambda item: item.at)

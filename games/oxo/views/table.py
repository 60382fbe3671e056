"""Showing a match to whoever is looking at it."""

from collections.abc import Callable
from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from games.oxo import replies, thinking
from games.oxo.engine.board import Square
from games.oxo.engine.hints import hints
from games.oxo.engine.match import Match
from games.oxo.store import matches, scores
from games.oxo.views import addresses, fields
from games.shared.database.base import now
from games.shared.errors import NotFound, Refused
from games.shared.web.context import browser_id, db
from games.shared.web.invitations import invitation
from games.shared.web.pages import is_swap, show, show_saved

# On a phone, a wider board than this has squares much smaller than a fingertip.
WIDEST_FOR_ONE_TAP = 9


def load(game_id: str) -> Match:
    """Return the match, with any reply that is due.

    htmx asks again until a long think is over. A browser without it is kept waiting.
    """
    return replies.advance(db(), matches.load(db(), game_id), wait=not is_swap())


def holder(match: Match) -> str:
    """This browser, unless its seat is another player's. Then whoever is at it only watches."""
    return "" if match.someone_elses(fields.my_seat()) else browser_id()


def shared_context(match: Match) -> dict[str, Any]:
    """Return what both the game's page and its replay show."""
    me = holder(match)
    return {
        "match": match,
        "reader": me,  # Who is called "you".
        "mine": match.tokens_of(me),
        "someone_elses": match.someone_elses(fields.my_seat()),
        "here": addresses.game(match),
        "new_game": addresses.new_game(match),
        "score": scores.so_far(db(), match) if match.is_family and not match.o.is_open else None,
        "offers_rematch": _offers_rematch(match),
        "listening": _others_can_change(match, seated=bool(match.tokens_of(me))),
    }


def context(match: Match) -> dict[str, Any]:
    game, my_turn = match.game, match.is_turn_of(holder(match))
    wants_hints = my_turn and "hint" in request.args
    is_inviting = match.o.is_open and match.tokens_of(holder(match))
    return {
        **shared_context(match),
        "game": game,
        "my_turn": my_turn,
        "hints": thinking.MOVES.answer(hints, game, wait=True) if wants_hints else {},
        "takes_aim": game.board.size > WIDEST_FOR_ONE_TAP,
        "minimax": addresses.minimax(game),
        "invitation": invitation(addresses.game(match)) if is_inviting else None,
    }


def show_match(match: Match, refusal: Refused | None = None, **extras: Any) -> ResponseReturnValue:
    status = 409 if refusal else 200
    return show("oxo/game.html", status=status, refusal=refusal, **context(match), **extras)


def show_aim(match: Match, square: Square) -> ResponseReturnValue:
    """Show where a tap landed, for a second tap to confirm."""
    try:
        if square == match.last_square_of(holder(match)):  # It was tapped once too often.
            return show_match(match)
        match.for_player(fields.my_seat()).play(browser_id(), square)
    except Refused as refusal:
        return show_match(match, refusal)
    address = addresses.game(match) + ("" if is_swap() else "?aim={},{}".format(*square))
    return show_saved(address, "oxo/game.html", aim=square, **context(match))


def attempt(game_id: str, write: Callable[[], Match]) -> ResponseReturnValue:
    """Show the match that `write` saved, or the one it left alone and the reason."""
    try:
        match = write()
    except NotFound:
        raise
    except Refused as refusal:
        return show_match(load(game_id), refusal)
    if match.is_family:
        match = replies.advance(db(), match, wait=False)
    return show_saved(addresses.game(match), "oxo/game.html", **context(match))


def _offers_rematch(match: Match) -> bool:
    """Whether someone else has begun one, and it is still going."""
    if not match.rematch_id or (match.tokens_of(browser_id()) and not match.on_two_devices):
        return False
    return not matches.load(db(), match.rematch_id).game.outcome


def _others_can_change(match: Match, *, seated: bool) -> bool:
    if not match.game.outcome:
        return match.on_two_devices or not seated
    just_ended = bool(match.changed_at and match.changed_at > now() - matches.REMATCH_WAIT)
    may_be_rematched = match.is_family and just_ended and not match.rematch_id
    return may_be_rematched and (match.on_two_devices or not seated)

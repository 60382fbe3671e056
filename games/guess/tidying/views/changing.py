"""Making a change from a page. One that is refused comes back to it, with the typed text."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Response, redirect, url_for
from flask.typing import ResponseReturnValue

from games.guess.browsing.views import details
from games.guess.core.store import history
from games.guess.core.store.history import Edit
from games.guess.core.views import fields
from games.guess.ending.views.rounds import end
from games.guess.playing.engine.round import Round
from games.shared.errors import NotFound, Refused
from games.shared.web.context import db, known_player


def change_thing(slug: str, thing: int, edit: Edit, then: int | None = None) -> ResponseReturnValue:
    """Go on to its page or that of the thing `then`, or back to the round's end that sent it."""
    refused = partial(refuse_on_its_page, slug, thing)
    if fields.text("round"):
        ending = {"round": Round.parse(fields.text("round")), "how": fields.text("how") or None}
        return _make(slug, edit, refused, "ending.end", thing=then or thing, **ending)
    return _make(slug, edit, refused, "browse.thing", thing=then or thing)


def refuse_on_its_page(slug: str, thing: int, refusal: Refused) -> Response:
    """Show the page that sent the form: a round's end, or else the thing's."""
    return (end if fields.text("round") else details.thing)(slug, thing, refusal)


def change_question(
    slug: str, question: int, edit: Edit, then: int | None = None, fork: int | None = None
) -> ResponseReturnValue:
    """Go on to its page, or that of the question `then`."""
    refused = partial(details.question, slug, question)
    return _make(slug, edit, refused, "browse.question", question=then or question, fork=fork)


def change_tree(slug: str, edit: Edit) -> ResponseReturnValue:
    """Go on to its history."""
    return _make(slug, edit, partial(details.changes, slug), "browse.changes")


def _make(
    slug: str,
    edit: Edit,
    show_refusal: Callable[[Refused], Response],
    next_page: str,
    **address: Any,
) -> ResponseReturnValue:
    try:
        did = history.make(db(), slug, known_player(), edit)
    except Refused as refusal:
        try:
            return show_refusal(refusal)
        except NotFound:  # The page has gone with its subject, and the history says why.
            return details.changes(slug, refusal)
    return redirect(url_for(f"guess.{next_page}", slug=slug, did=did, **address), 303)

"""A page belongs to the player that it was drawn for. No view needs to know.

Each form and each htmx request carries that player's mark. If the browser's player has changed
since, nothing is done, and the page asks who is playing.

A browser's history outlasts a change of player too, so addresses get the mark as `by`. Anyone else
in that browser is led to the nearest page that is `for_anyone`. A link that is sent still opens.
"""

import hashlib
import posixpath
from collections.abc import Callable, Mapping
from typing import ParamSpec, TypeVar
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from flask import Flask, Response, current_app, g, make_response, redirect, request, session
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from games.shared.addresses import local_path
from games.shared.players import store as players
from games.shared.players.models import Player
from games.shared.web import grown_ups
from games.shared.web.context import browser_id, current_player, db, switch_player
from games.shared.web.errors import interrupt, page_sent_from, typed_text
from games.shared.web.pages import is_swap

P = ParamSpec("P")
R = TypeVar("R")

_HALF = 6  # A mark is this many letters for the browser, and as many for its player.


def install(app: Flask) -> None:
    app.add_template_global(own_mark)
    app.before_request(_check)
    app.after_request(_mark_addresses)


def for_anyone(*parts: str) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Name the parts of a view's address that only say which page it is, such as a level."""

    def mark(view: Callable[P, R]) -> Callable[P, R]:
        view.__dict__["for_anyone"] = set(parts)
        return view

    return mark


def own_mark() -> str:
    return _digest(browser_id()) + _digest(session.get("player") or _guest())


def next_guest() -> None:
    """The guest has taken a name, so whoever next plays without one is somebody else."""
    session["guests_named"] = session.get("guests_named", 0) + 1


def is_mine(address: str) -> bool:
    return _query(address).get("by") == own_mark()


def as_mine(address: str) -> str:
    """Return a local address with this player's mark, if it holds anything of theirs."""
    parts, query = urlsplit(address), _query(address)
    query.pop("by", None)
    is_open = parts.path.startswith(grown_ups.PREFIX) or not _own_parts(parts.path, query)
    if is_open or is_mine(address):
        return address
    others = [pair for pair in parts.query.split("&") if pair and not pair.startswith("by=")]
    return parts._replace(query="&".join([*others, f"by={own_mark()}"])).geturl()


def open_to_me(address: str) -> str:
    """Return a local address or, if it is another player's, the nearest that is for anyone."""
    path, query = urlsplit(address).path, _query(address)
    if not _is_someone_elses(query.get("by", "")):
        return address
    while _own_parts(path, {}) != set():
        path, query = posixpath.dirname(path), {}
    own = _own_parts(path, query) or set()
    return local_path(f"{path}?{urlencode({it: query[it] for it in query if it not in own})}")


def _check() -> ResponseReturnValue | None:
    if "is_let_in" not in g:
        return None
    g.keeps_cookies = "browser" in session
    drawn_for = request.form.get("by") or request.headers.get("Parlour-Page")
    if drawn_for and drawn_for[_HALF:] != own_mark()[_HALF:]:
        return _ask_who_is_playing(drawn_for[_HALF:])
    if request.method == "GET" and _is_someone_elses(request.args.get("by", "")):
        return redirect(open_to_me(_address()))
    return None


def _ask_who_is_playing(drawn_for: str) -> Response | None:
    known: dict[str, Player | None] = {_guest(): None, **players.by_token(db())}
    found = [player for token, player in known.items() if _digest(token) == drawn_for]
    if found and "carry_on" in request.form:
        switch_player(found[0])
        return None
    response = interrupt(
        "players/changed.html",
        409,
        # Whoever had no name may have one by now, and then there is nobody to go back to.
        drawn_for=found,
        now=current_player(),
        back=page_sent_from(),
        typed=typed_text(),
        can_be_sent_again=request.method == "POST" and not request.files,
    )
    response.headers["HX-Push-Url"] = "false"
    return response


def _mark_addresses(response: Response) -> Response:
    """Mark whichever address this answer will leave in the browser's history."""
    if not g.get("keeps_cookies"):  # It would never be known by its mark.
        return response
    header = "Location" if response.location else "HX-Push-Url"
    if address := response.headers.get(header):
        # One that is marked already says whose it is.
        if address.startswith("/") and "by" not in _query(address):
            response.headers[header] = as_mine(address)
        return response
    is_page = request.method == "GET" and response.mimetype == "text/html"
    if not is_page or response.status_code not in (200, 409, 422):
        return response
    if (marked := as_mine(_address())) == _address():
        return response
    if not is_swap():
        return make_response(redirect(marked))
    if request.headers.get("HX-Target", "").endswith("#main") or "HX-Boosted" in request.headers:
        is_back = "HX-History-Restore-Request" in request.headers
        response.headers["HX-Replace-Url" if is_back else "HX-Push-Url"] = marked
    return response


def _own_parts(path: str, query: Mapping[str, str]) -> set[str] | None:
    """None if there is no such page."""
    try:
        endpoint, in_path = current_app.url_map.bind("").match(unquote(path), "GET")
    except HTTPException:
        return None
    return {*in_path, *query} - getattr(current_app.view_functions[endpoint], "for_anyone", set())


def _is_someone_elses(mark: str) -> bool:
    return bool(mark) and mark != own_mark() and mark[:_HALF] == own_mark()[:_HALF]


def _address() -> str:
    return local_path(f"{quote(request.path)}?{request.query_string.decode(errors='replace')}")


def _query(address: str) -> dict[str, str]:
    return dict(parse_qsl(urlsplit(address).query, keep_blank_values=True))


def _guest() -> str:
    return f"guest {session.get('guests_named', 0)}"


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:_HALF]

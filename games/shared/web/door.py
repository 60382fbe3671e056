"""When Parlour is shared, a browser comes in by showing the family code once."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar
from urllib.parse import quote, urlencode

from flask import Response, g, redirect, request, session
from flask.typing import ResponseReturnValue

from games.shared.addresses import local_path
from games.shared.family import code as codes
from games.shared.family import store as family
from games.shared.family.rate_limit import RateLimit, TooOften
from games.shared.messages import explain
from games.shared.web.context import client_address, db
from games.shared.web.errors import interrupt, sent_form

P = ParamSpec("P")
R = TypeVar("R")

WRONG_CODES = RateLimit("wrong codes", per_minute=5)


def polled(view: Callable[P, R]) -> Callable[P, R]:
    """Mark a view that changes nothing and mostly answers 204, "nothing new".

    That answer gives nothing away, so a browser that was once let in gets it without a query for
    the present code.
    """
    view.__dict__["polled"] = True
    return view


def check(view: object) -> ResponseReturnValue | None:
    """Return what to send in place of `view`, or None to let the request through."""
    if getattr(view, "polled", False) and "code" in session:
        g.code_unchecked = True
        return None
    code = family.code(db())
    by_link = request.method == "GET" and "code" in request.args
    if session.get("code") != code:
        typed = request.args.get("code", sent_form().get("code"))
        if typed is None:
            return _ask()
        if refusal := _try(typed, code):
            return refusal
    return _same_address_without_code() if by_link else None


def check_poll(response: Response) -> Response:
    if response.status_code == 204 or not g.pop("code_unchecked", False):
        return response
    return response if session["code"] == family.code(db()) else _ask()


def _try(typed: str, code: str) -> Response | None:
    try:
        if not codes.matches(typed, code):
            WRONG_CODES.spend(db(), client_address())
            return _ask(typed, "That is not the family code. Check it and try again.")
        # The right code waits too, or the wait would not slow a guesser down.
        WRONG_CODES.check(db(), client_address())
    except TooOften as refusal:
        response = _ask(typed, explain(refusal), 429)
        response.headers["Retry-After"] = str(refusal.retry_after)
        return response
    session["code"] = code
    return None


def _ask(typed: str = "", problem: str = "", status: int = 403) -> Response:
    return interrupt("door.html", status, typed=typed, problem=problem)


def _same_address_without_code() -> ResponseReturnValue:
    query = urlencode([pair for pair in request.args.items(multi=True) if pair[0] != "code"])
    return redirect(local_path(f"{quote(request.path)}?{query}"), 303)

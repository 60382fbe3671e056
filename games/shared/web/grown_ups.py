"""Who counts as a grown-up: whoever gave the PIN lately or, until there is one, this computer."""

import hashlib
import time
from collections.abc import Callable
from typing import NoReturn, ParamSpec, TypeVar

from flask import Response, abort, current_app, redirect, request, session, url_for

from games.shared.family import pin
from games.shared.family.rate_limit import RateLimit, TooOften
from games.shared.language import _
from games.shared.messages import explain
from games.shared.web import origins
from games.shared.web.context import client_address, db, settings
from games.shared.web.errors import interrupt, sent_form

P = ParamSpec("P")
R = TypeVar("R")

PREFIX = "/grown-ups"  # Every address under it is guarded, whichever blueprint it is in.
UNLOCKED_MINUTES = 15
WRONG_PINS = RateLimit("wrong PINs", per_minute=5)


def grown_up_only_once_pin_is_set(view: Callable[P, R]) -> Callable[P, R]:
    """Guard a view that is not under `PREFIX`."""
    view.__dict__["needs_pin"] = True
    return view


def has_pin() -> bool:
    return pin.stored_hash(db()) is not None


def is_grown_up() -> bool:
    pin_hash = pin.stored_hash(db())
    if pin_hash is None:
        return origins.is_from_this_computer()
    mark, since = session.get("unlocked", ("", 0))
    return bool(mark == _mark(pin_hash) and 0 <= time.time() - since < UNLOCKED_MINUTES * 60)


def is_kept_out() -> bool:
    """Whether this address is for grown-ups, and this browser is not one's."""
    view = current_app.view_functions.get(request.endpoint or "")
    is_guarded = request.path.startswith(PREFIX) or (hasattr(view, "needs_pin") and has_pin())
    return view is not None and is_guarded and not is_grown_up()


def require_grown_up() -> None:
    """Ask for the PIN in place of the page. A form is kept, and sent again along with the PIN."""
    if is_grown_up():
        return
    pin_hash = pin.stored_hash(db())
    if pin_hash is None:
        address = f"http://127.0.0.1:{settings().port}{PREFIX}"
        abort(interrupt("grown_ups/elsewhere.html", 403, address=address))
    typed = sent_form().get("pin")
    if typed is None or origins.names_another_site():
        _ask()
    try:
        WRONG_PINS.spend(db(), client_address())  # First, so that tries sent together all count.
    except TooOften as refusal:
        _ask(explain(refusal), refusal.retry_after)
    if not pin.matches(typed, pin_hash):
        _ask(_("That is not the PIN. Check it and try again."))
    WRONG_PINS.refund(db(), client_address())
    unlock(pin_hash)


def unlock(pin_hash: str | None) -> None:
    session.update(unlocked(pin_hash))


def unlocked(pin_hash: str | None) -> dict[str, object]:
    """What a cookie holds once the PIN has been given."""
    return {"unlocked": (_mark(pin_hash or ""), int(time.time()))}


def lock() -> None:
    session.pop("unlocked", None)


def show_erased(back: str = PREFIX) -> Response:
    """Answer an erasure with the page that offers to replace older backups, and leads `back`."""
    address = url_for("grown_ups.erased.page", back=back)
    return current_app.make_response(redirect(address, 303))


def _mark(pin_hash: str) -> str:
    """A new PIN locks every browser. Cookies can be read, so they do not hold the hash itself."""
    return hashlib.sha256(pin_hash.encode()).hexdigest()[:16]


def _ask(problem: str = "", retry_after: int = 0) -> NoReturn:
    response = interrupt("grown_ups/locked.html", 429 if retry_after else 403, problem=problem)
    if retry_after:
        response.headers["Retry-After"] = str(retry_after)
    abort(response)

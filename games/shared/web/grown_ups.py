"""Who counts as a grown-up: whoever gives the PIN or, until there is one, this computer.

A PIN that is given for one action allows only that. One that is given to open a page unlocks the
browser for a while, and every page says so.
"""

import hashlib
import time
from collections.abc import Callable
from typing import NoReturn, ParamSpec, TypeVar

from flask import Response, abort, current_app, g, redirect, request, session, url_for

from games.shared.errors import Refused
from games.shared.family import messages, pin  # noqa: F401
from games.shared.family.rate_limit import TooOften
from games.shared.language import _
from games.shared.messages import explain
from games.shared.web import origins
from games.shared.web.context import client_address, db, locks, settings
from games.shared.web.errors import interrupt, sent_form

P = ParamSpec("P")
R = TypeVar("R")

PREFIX = "/grown-ups"  # Every address under it is guarded, whichever blueprint it is in.
UNLOCKED_MINUTES = 15


def grown_up_only_once_pin_is_set(view: Callable[P, R]) -> Callable[P, R]:
    """Guard a page that is not under `PREFIX`. Unlocking it opens only the pages marked so."""
    view.__dict__["needs_pin"] = True
    return view


def has_pin() -> bool:
    return locks().pin_hash is not None


def is_unlocked() -> bool:
    """It reads nothing itself, so the page that says that the database is away can ask too."""
    mark, since = session.get("unlocked", ("", 0))
    is_recent = 0 <= time.time() - since < UNLOCKED_MINUTES * 60
    return bool(is_recent and "locks" in g and mark == _mark(locks().pin_hash))


def is_grown_up() -> bool:
    if not has_pin():
        return origins.is_from_this_computer()
    return is_unlocked() and (session.get("unlocked_all", False) or _view_needs_pin())


def is_kept_out() -> bool:
    """Whether this address is for grown-ups, and this browser is not one's."""
    is_guarded = request.path.startswith(PREFIX) or (_view_needs_pin() and has_pin())
    return request.endpoint is not None and is_guarded and not is_grown_up()


def guard() -> None:
    if is_kept_out():
        unlock_for(request.path)


def require_grown_up(allows: str = "") -> None:
    """Allow this one request. Its form is kept, and sent again along with the PIN."""
    if not is_grown_up():
        _take_pin(allows or _("The PIN allows this one change, and nothing else."), minutes=0)


def require_pin() -> None:
    """Call this before anything that cannot be undone. If there is no PIN, one is set first."""
    require_grown_up()
    if has_pin():
        return
    form = sent_form()
    if "first_pin" not in form:
        abort(interrupt("grown_ups/first_pin.html", 403))
    try:
        set_pin(form["first_pin"], form.get("first_pin_again", ""), safe_to_repeat=True)
    except Refused as refusal:
        abort(interrupt("grown_ups/first_pin.html", 403, problem=explain(refusal)))


def set_pin(typed: str, again: str, *, safe_to_repeat: bool = False) -> None:
    if typed.split() != again.split():
        raise pin.NotTheSame
    session.update(unlocked(pin.change(db(), typed, safe_to_repeat=safe_to_repeat)))
    g.pop("locks", None)


def unlock_for(page: str) -> None:
    if has_pin() or not is_grown_up():
        if is_all := page.startswith(PREFIX):
            allows = _("The PIN lets this device use the grown-ups’ pages and change every tree.")
        else:
            allows = _("The PIN lets this device load files, and nothing else.")
        _take_pin(allows, minutes=UNLOCKED_MINUTES)
        session.update(unlocked(locks().pin_hash), unlocked_all=is_all)


def unlocked(pin_hash: str | None) -> dict[str, object]:
    """What a cookie holds once the PIN has been given."""
    return (
        {"unlocked": (_mark(pin_hash), int(time.time())), "unlocked_all": True} if pin_hash else {}
    )


def lock() -> None:
    session.pop("unlocked", None)


def show_erased(back: str = PREFIX) -> Response:
    """Answer an erasure with the page that offers to replace older backups, and leads `back`."""
    address = url_for("grown_ups.erased.page", back=back)
    return current_app.make_response(redirect(address, 303))


def _view_needs_pin() -> bool:
    return hasattr(current_app.view_functions.get(request.endpoint or ""), "needs_pin")


def _take_pin(allows: str, minutes: int) -> None:
    """Ask for the PIN in place of the page, unless the form has it."""
    if not has_pin():
        address = f"http://127.0.0.1:{settings().port}{PREFIX}"
        abort(interrupt("grown_ups/elsewhere.html", 403, address=address))
    typed = sent_form().get("pin")
    if typed is None or origins.names_another_site():
        _ask(allows, minutes)
    try:
        pin.check(db(), typed, client_address())
    except Refused as refusal:
        _ask(allows, minutes, refusal)


def _mark(pin_hash: str | None) -> str:
    """A new PIN locks every browser. Cookies can be read, so they do not hold the hash itself."""
    return hashlib.sha256(str(pin_hash).encode()).hexdigest()[:16]


def _ask(allows: str, minutes: int, refusal: Refused | None = None) -> NoReturn:
    response = interrupt(
        "grown_ups/locked.html", 403, problem=refusal, allows=allows, minutes=minutes
    )
    if isinstance(refusal, TooOften):
        response.status_code, response.headers["Retry-After"] = 429, str(refusal.retry_after)
    abort(response)

"""A form sent twice writes once, and the second send is shown what the first did.

`csrf_field()` gives each page's forms an id. The first write that is not `safe_to_repeat` carries
the form's receipt, and a second with the same receipt is rolled back. No view needs to know.
"""

import hashlib
import json
import secrets
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, cast

from flask import Flask, Response, g, has_request_context, make_response, redirect, request, session
from flask.sessions import session_json_serializer
from sqlalchemy import event
from sqlalchemy.orm import Session

from games.shared.addresses import local_path
from games.shared.database.transactions import SAFE_TO_REPEAT
from games.shared.errors import Unavailable
from games.shared.receipts import store as receipts
from games.shared.web.context import db
from games.shared.web.errors import sent_form


@dataclass
class _Sending:
    secret: bytes
    cookie_before: dict[str, Any]
    saved: bool = False


def install(app: Flask) -> None:
    """Call this last, so that it starts after the guards and its answer gets their headers."""
    app.before_request(_start)
    app.after_request(_finish)
    # `_finish` replaces this, unless the first send has failed since. Then it is this one's turn.
    app.register_error_handler(receipts.AlreadySaved, lambda _: redirect(request.url, 307))


def form_id() -> str:
    return cast(str, g.setdefault("form_id", secrets.token_urlsafe(12)))


def _start() -> None:
    g.sending = _read_sending()


def _read_sending() -> _Sending | None:
    if request.method != "POST" or "csrf_token" not in session or "form_id" not in sent_form():
        return None
    # All of it counts: after Back, the same form with other words in it is a new one.
    files = []
    for file in (file for _, file in request.files.items(multi=True)):
        files.append(hashlib.file_digest(cast(Any, file.stream), "sha256").hexdigest())
        file.stream.seek(0)
    fields = sorted(request.form.items(multi=True))
    whole = json.dumps([session["csrf_token"], request.full_path, fields, files])
    return _Sending(hashlib.sha256(whole.encode()).digest(), deepcopy(dict(session)))


def _unsaved(transaction: Session) -> _Sending | None:
    if transaction.info.get(SAFE_TO_REPEAT) or transaction.in_nested_transaction():
        return None
    sending: _Sending | None = g.get("sending") if has_request_context() else None
    return sending if sending and not sending.saved else None


@event.listens_for(Session, "before_commit")
def _add_receipt(transaction: Session) -> None:
    if sending := _unsaved(transaction):
        receipts.issue(transaction, sending.secret)


@event.listens_for(Session, "after_commit")
def _note_saved(transaction: Session) -> None:
    if sending := _unsaved(transaction):
        sending.saved = True


def _finish(response: Response) -> Response:
    # A guard may have stopped the second send because of what the first did, such as a new code.
    sending: _Sending | None = g.pop("sending", None) or _read_sending()
    if not sending or (response.status_code == 200 and not sending.saved):
        return response  # A page that needed no receipt is as true as any earlier one.
    with suppress(Unavailable):  # The answer in hand is still true.
        if not sending.saved:
            outcome = receipts.await_outcome(db(), sending.secret)
            return response if outcome is None else _repeat(outcome, sending.cookie_before)
        if response.status_code < 400:
            receipts.complete(db(), sending.secret, _outcome(response, sending.cookie_before))
        else:
            receipts.withdraw(db(), sending.secret)
    return response


def _outcome(response: Response, before: dict[str, Any]) -> bytes:
    address = response.location or response.headers.get("HX-Push-Url", "false")
    outcome = {
        "address": None if address == "false" else address,
        "set": {key: value for key, value in session.items() if before.get(key) != value},
        "removed": [key for key in before if key not in session],
    }
    return session_json_serializer.dumps(outcome).encode()


def _repeat(recorded: bytes, before: dict[str, Any]) -> Response:
    outcome = session_json_serializer.loads(recorded.decode()) if recorded else {}
    session.clear()
    session.update({**before, **outcome.get("set", {})})
    for key in outcome.get("removed", ()):
        session.pop(key, None)
    sent_from = request.headers.get("HX-Current-URL") or request.referrer or "/"
    return make_response(redirect(outcome.get("address") or local_path(sent_from), 303))

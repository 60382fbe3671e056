"""A form is known by a secret that only its sender can make again, and which is never stored.

Its outcome may hold typed text, such as a name in an address, so that is sealed with the secret.
"""

import hashlib
import time
from datetime import timedelta

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from games.shared.database import Database
from games.shared.database.base import now
from games.shared.receipts.models import Receipt

KEPT_FOR = timedelta(days=1)
PATIENCE_SECONDS = 5  # A server that was killed after saving a form never answers it.

_FIND = select(Receipt.outcome).where(Receipt.id == bindparam("receipt"))
_ISSUE = insert(Receipt)
_COMPLETE = update(Receipt).where(Receipt.id == bindparam("receipt"))
_EXPIRE = delete(Receipt).where(Receipt.saved_at < bindparam("before"))


class AlreadySaved(Exception):
    """The form has a receipt, so this transaction must not commit."""


def issue(session: Session, secret: bytes) -> None:
    """Add a receipt to the transaction that saves the form: both commit, or neither."""
    try:
        session.connection().execute(_ISSUE, {"id": _id(secret), "saved_at": now()})
    except IntegrityError:
        raise AlreadySaved from None


def complete(db: Database, secret: bytes, outcome: bytes) -> None:
    with db.write_unflushed() as connection:
        connection.execute(_COMPLETE, {"receipt": _id(secret), "outcome": _seal(outcome, secret)})
        connection.execute(_EXPIRE, {"before": now() - KEPT_FOR})


def withdraw(db: Database, secret: bytes) -> None:
    with db.write() as session:
        session.execute(delete(Receipt).where(Receipt.id == _id(secret)))


def await_outcome(db: Database, secret: bytes) -> bytes | None:
    """Return None if the form has not been saved, and no bytes if it was but had no answer."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < give_up:
        with db.read() as session:
            receipt = session.connection().execute(_FIND, {"receipt": _id(secret)}).first()
        if receipt is None:
            return None
        if receipt.outcome is not None:
            return _seal(receipt.outcome, secret)
        time.sleep(0.02)
    return b""


def _id(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()[:32]


def _seal(text: bytes, secret: bytes) -> bytes:
    """Seal or unseal. Each secret seals one outcome, so a pad made from it is enough."""
    pad = hashlib.shake_256(secret).digest(len(text))
    return bytes(a ^ b for a, b in zip(text, pad, strict=True))

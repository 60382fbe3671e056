"""Starting, changing and deleting a match. Each is one transaction."""

import re
from collections.abc import Callable
from datetime import timedelta

from sqlalchemy import bindparam, delete, insert, or_, select, update
from sqlalchemy.orm import Session

from games.oxo.engine.board import Square
from games.oxo.engine.match import Match, Stale
from games.oxo.engine.seats import API, Seat
from games.oxo.models import GameRow, MoveRow
from games.oxo.store import rows, scores
from games.shared.database import Database
from games.shared.database.base import now, upsert
from games.shared.errors import NotFound, Refused

# For this long after the end, each of two devices still listens for the other's rematch.
REMATCH_WAIT = timedelta(minutes=2)

ID = re.compile("[0-9a-f]{24}")

_THIS_GAME = GameRow.id == bindparam("game_id")
_THIS_VERSION = GameRow.version == bindparam("seen")
_LOAD = rows.MATCHES.where(_THIS_GAME)
_UPDATE = update(GameRow).where(_THIS_GAME, _THIS_VERSION)
_ADD_MOVES = insert(MoveRow)
_UNCHANGED = select(GameRow.version).where(
    _THIS_GAME, _THIS_VERSION, or_(~GameRow.is_over, GameRow.changed_at > bindparam("lately"))
)


class NoSuchGame(NotFound):
    def __init__(self) -> None:
        super().__init__("There is no such game. It may have been cancelled.")


def load(db: Database, game_id: str) -> Match:
    with db.read() as session:
        return _load(session, game_id)


def is_unchanged(db: Database, game_id: str, version: int) -> bool:
    """Answer a poll in one query. The end of the wait for a rematch counts as a change."""
    if not ID.fullmatch(game_id):
        return False
    values = {"game_id": game_id, "seen": version, "lately": now() - REMATCH_WAIT}
    with db.read() as session:
        return session.connection().execute(_UNCHANGED, values).first() is not None


def create(db: Database, match: Match) -> Match:
    with db.write() as session:
        return _insert(session, match)


def change(
    db: Database, game_id: str, action: Callable[[Match], Match], version: int | None = None
) -> Match:
    """Save what `action` makes of the match, unless it has moved on from `version`."""
    with db.write() as session:
        while True:
            before = _load(session, game_id)
            if version not in (None, before.version):
                raise Stale
            if saved := _save(session, before, action(before)):
                return saved


def play(
    db: Database, game_id: str, holder: str, square: Square, version: int | None = None
) -> Match:
    def move(match: Match) -> Match:
        return _visible_to(holder, match).play(holder, square)

    return change(db, game_id, move, version)


def rematch(db: Database, game_id: str, asker: Seat) -> Match:
    """Two devices that both ask are given the same new match."""
    with db.write() as session:
        while True:
            old = _load(session, game_id)
            new = old.rematch(asker)
            if old.rematch_id:
                return _load(session, old.rematch_id)
            if not old.on_two_devices or _save(session, old, old._replace(rematch_id=new.id)):
                return _insert(session, new)


def cancel(db: Database, game_id: str, holder: str) -> None:
    """Withdraw an invitation that nobody has taken up."""
    with db.write() as session:
        match = _load(session, game_id)
        if not match.tokens_of(holder):
            raise Refused("Only the player who started this game can cancel it.")
        values = {"game_id": game_id, "seen": match.version}
        unchanged = delete(GameRow).where(_THIS_GAME, _THIS_VERSION)
        if not (match.o.is_open and session.connection().execute(unchanged, values).rowcount):
            raise Refused("Someone has joined, so the game is on!")


def load_for_api(db: Database, game_id: str) -> Match:
    return _visible_to(API, load(db, game_id))


def delete_for_api(db: Database, game_id: str) -> None:
    if ID.fullmatch(game_id):
        with db.write() as session:
            session.execute(delete(GameRow).where(GameRow.id == game_id, GameRow.x_holder == API))


def _visible_to(holder: str, match: Match) -> Match:
    """The API needs no family code, so to it the family's games do not exist."""
    if holder == API and match.x.holder != API:
        raise NoSuchGame
    return match


def _load(session: Session, game_id: str) -> Match:
    if ID.fullmatch(game_id):
        found = rows.to_matches(session.connection().execute(_LOAD, {"game_id": game_id}).all())
        if found:
            return found[game_id]
    raise NoSuchGame


def _insert(session: Session, match: Match) -> Match:
    match = match._replace(changed_at=now())
    row = {**rows.game_row(match), "started_at": match.changed_at}
    statement = upsert(session, GameRow).on_conflict_do_nothing().returning(GameRow.id)
    if not session.connection().execute(statement, row).first():
        raise Stale
    if match.game.moves:
        session.connection().execute(_ADD_MOVES, rows.move_rows(match))
    return match


def _save(session: Session, before: Match, after: Match) -> Match | None:
    """Return None, having changed nothing, if another writer on PostgreSQL got there first."""
    after = after._replace(version=before.version + 1, changed_at=now())
    changed = dict(rows.game_row(after).items() - rows.game_row(before).items())
    connection = session.connection()
    values = {**changed, "game_id": before.id, "seen": before.version}
    if not connection.execute(_UPDATE, values).rowcount:
        return None
    had, has = len(before.game.moves), len(after.game.moves)
    if has > had:
        connection.execute(_ADD_MOVES, rows.move_rows(after, had))
    elif has < had:
        connection.execute(delete(MoveRow).where(MoveRow.game_id == after.id, MoveRow.number > has))
    if before.game.outcome != after.game.outcome:
        scores.count(session, before, -1)
        scores.count(session, after, +1)
    return after

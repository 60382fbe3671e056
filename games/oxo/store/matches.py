"""Starting, changing and deleting a match. Each is one transaction."""

import re
from collections.abc import Callable
from datetime import timedelta

from sqlalchemy import Connection, bindparam, delete, insert, or_, select, update
from sqlalchemy.orm import Session

from games.oxo.engine.match import Match
from games.oxo.engine.refusals import AlreadyJoined, GameMovedOn, NoSuchGame, NotYoursToCancel
from games.oxo.engine.seats import Seat
from games.oxo.models import WAITING, GameRow, MoveRow
from games.oxo.store import rows, tally
from games.shared.database import Database
from games.shared.database.base import now, upsert

# For this long after the end, pages still listen for a rematch.
REMATCH_WAIT = timedelta(minutes=15)

ID = re.compile("[0-9a-f]{24}")

_THIS_GAME = GameRow.id == bindparam("game_id")
_THIS_VERSION = GameRow.version == bindparam("seen")
_LOAD = rows.MATCHES.where(_THIS_GAME)
_UPDATE = update(GameRow).where(_THIS_GAME, _THIS_VERSION)
_ADD_MOVES = insert(MoveRow)
_UNCHANGED = select(GameRow.version).where(
    _THIS_GAME, _THIS_VERSION, or_(~GameRow.is_over, GameRow.changed_at > bindparam("lately"))
)


def load(db: Database, game_id: str) -> Match:
    with db.glance() as connection:
        return _read(connection, game_id)


def is_unchanged(db: Database, game_id: str, version: int) -> bool:
    """Answer a poll in one query. The end of the wait for a rematch counts as a change."""
    if not ID.fullmatch(game_id):
        return False
    values = {"game_id": game_id, "seen": version, "lately": now() - REMATCH_WAIT}
    with db.glance() as connection:
        return connection.execute(_UNCHANGED, values).first() is not None


def create(db: Database, match: Match) -> Match:
    with db.write() as session:
        return insert_match(session, match)


def change(db: Database, game_id: str, action: Callable[[Match], Match]) -> Match:
    """Save what `action` makes of the match."""
    with db.write() as session:
        return _change(session, game_id, action)


def save(db: Database, before: Match, after: Match) -> Match | None:
    """Return None, having changed nothing, if `before` is no longer the version that is stored."""
    with db.write(safe_to_repeat=True) as session:
        return _save(session, before, after)


def rematch(db: Database, game_id: str, asker: Seat) -> Match:
    """Two devices that both ask are given the same new match, and watchers are shown the way."""
    with db.write() as session:
        while True:
            old = _load(session, game_id)
            new = old.rematch(asker)
            if not old.rematch_id:
                if _save(session, old, old._replace(rematch_id=new.id)):
                    return insert_match(session, new)
            elif _load(session, old.rematch_id).game.outcome:
                game_id = old.rematch_id
            else:
                return _load(session, old.rematch_id)


def cancel(db: Database, game_id: str, asker: Seat) -> None:
    """Withdraw an invitation that nobody has taken up."""
    with db.write() as session:
        if not _load(session, game_id).for_player(asker).tokens_of(asker.holder or ""):
            raise NotYoursToCancel
        still_open = delete(GameRow).where(GameRow.id == game_id, WAITING)
        if not session.connection().execute(still_open).rowcount:
            raise AlreadyJoined


def _change(session: Session, game_id: str, action: Callable[[Match], Match]) -> Match:
    while True:
        before = _load(session, game_id)
        after = action(before)
        if saved := before if after == before else _save(session, before, after):
            return saved


def _load(session: Session, game_id: str) -> Match:
    return _read(session.connection(), game_id)


def _read(connection: Connection, game_id: str) -> Match:
    if ID.fullmatch(game_id):
        found = rows.to_matches(connection.execute(_LOAD, {"game_id": game_id}).all())
        if found:
            return found[game_id]
    raise NoSuchGame


def insert_match(session: Session, match: Match) -> Match:
    match = match._replace(changed_at=now())
    row = {**rows.game_row(match), "started_at": match.changed_at}
    statement = upsert(session, GameRow).on_conflict_do_nothing().returning(GameRow.id)
    if not session.connection().execute(statement, row).first():
        raise GameMovedOn
    if match.game.moves:
        session.connection().execute(_ADD_MOVES, rows.move_rows(match))
    return match


def _save(session: Session, before: Match, after: Match) -> Match | None:
    """Return None, having changed nothing, if another writer got there first."""
    after = after._replace(version=before.version + 1)
    if after.game != before.game:
        after = after._replace(board_version=after.version, changed_at=now())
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
        tally.count(session, before, -1)
        tally.count(session, after, +1)
    return after

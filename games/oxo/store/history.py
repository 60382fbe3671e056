"""Lists of the family's games, newest first. Each reads one page from an index."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, TextClause, exists, select, true, tuple_
from sqlalchemy.orm import Session, aliased

from games.oxo.engine.match import Match
from games.oxo.engine.refusals import NoSuchGame
from games.oxo.engine.seats import Person
from games.oxo.models import WAITING, GameRow
from games.oxo.store import rows
from games.oxo.store.matches import ID
from games.shared.database import Database
from games.shared.database.base import now

PAGE = 12
MAX_OPEN = 6
OPEN_FOR = timedelta(hours=1)

_POSITION = (GameRow.started_at, GameRow.id)
_FAMILY = GameRow.is_family == true()  # SQLite needs the comparison to use the index.

_LATER = aliased(GameRow)
_INVITED_AGAIN = exists().where(
    _LATER.is_family == true(),
    _LATER.started_at > GameRow.started_at,
    _LATER.x_holder == GameRow.x_holder,
    _LATER.o_holder.is_distinct_from(_LATER.x_holder),
    _LATER.o_level.is_(None),
)


class HistoryPage(NamedTuple):
    matches: list[Match]
    has_older: bool


def page(db: Database, only: Person | None, before: str | None) -> HistoryPage:
    """Return the games that began before the game `before`. Untouched boards are left out."""
    conditions: list[ColumnElement[bool]] = [GameRow.has_begun.is_(True)]
    with db.read() as session:
        if before:
            query = select(*_POSITION).where(GameRow.id == before)
            if not (position := ID.fullmatch(before) and session.execute(query).first()):
                raise NoSuchGame
            conditions.append(tuple_(*_POSITION) < tuple(position))
        # An OR of the two seats would have to sort all of a person's games.
        lists = (
            [GameRow.x_player_id == only.id, GameRow.o_player_id == only.id] if only else [_FAMILY]
        )
        found = _newest(session, PAGE + 1, *([which, *conditions] for which in lists))
    return HistoryPage(found[:PAGE], len(found) > PAGE)


def finished(db: Database, limit: int) -> list[Match]:
    with db.read() as session:
        return _newest(session, limit, [_FAMILY, GameRow.is_over.is_(True)])


def waiting(db: Database) -> list[Match]:
    """Return the open games that someone is likely to be sitting at."""
    recent = GameRow.started_at > now() - OPEN_FOR
    with db.read() as session:
        return _newest(session, MAX_OPEN, [WAITING, recent, ~_INVITED_AGAIN])


def _newest(
    session: Session, limit: int, *lists: Sequence[ColumnElement[bool] | TextClause]
) -> list[Match]:
    newest = select(*_POSITION).order_by(*(column.desc() for column in _POSITION)).limit(limit)
    found = {row for conditions in lists for row in session.execute(newest.where(*conditions))}
    ids = [game_id for _, game_id in sorted(found, reverse=True)[:limit]]
    matches = rows.to_matches(session.connection().execute(rows.MATCHES.where(GameRow.id.in_(ids))))
    return [matches[game_id] for game_id in ids]

"""Lists of the family's games, newest first. Each reads one page from an index."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, TextClause, exists, func, or_, select, true, tuple_
from sqlalchemy.orm import Session, aliased

from games.oxo.engine.match import Match
from games.oxo.engine.refusals import NoSuchGame
from games.oxo.engine.seats import Person, Seat
from games.oxo.models import FROM_API, UNDER_WAY_APART, WAITING, GameRow
from games.oxo.store import rows
from games.oxo.store.matches import ID
from games.shared.challenges.store import SHOWN_FOR
from games.shared.database import Database
from games.shared.database.base import now

PAGE = 12
MAX_WAITING = 24
OPEN_FOR = timedelta(hours=1)

Conditions = Sequence[ColumnElement[bool] | TextClause]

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


def results(db: Database, limit: int) -> list[Match]:
    """Return finished games. One for practice has no result to tell."""
    with db.read() as session:
        return _newest(session, limit, [_FAMILY, GameRow.is_over.is_(True), ~GameRow.practice])


def waiting(db: Database, me: Seat) -> list[Match]:
    """Return others' open games that they are likely to be sitting at, and those that await me."""
    is_open: Conditions = [
        WAITING,
        GameRow.started_at > now() - OPEN_FOR,
        GameRow.x_holder != me.holder,
        ~_INVITED_AGAIN,
    ]
    is_mine: Conditions = [
        UNDER_WAY_APART,
        GameRow.changed_at > now() - SHOWN_FOR,
        or_(GameRow.x_holder == me.holder, GameRow.o_holder == me.holder),
    ]
    with db.read() as session:
        found = _newest(session, MAX_WAITING, is_open, is_mine)
    return [it for it in found if it.o.is_open or it.seat(it.game.turn) == me]


def count(db: Database) -> int:
    """Return how many games there are, leaving out the API's."""
    every = select(func.count()).select_from(GameRow)
    with db.read() as session:
        return session.scalars(every).one() - session.scalars(every.where(FROM_API)).one()


def _newest(session: Session, limit: int, *lists: Conditions) -> list[Match]:
    newest = select(*_POSITION).order_by(*(column.desc() for column in _POSITION)).limit(limit)
    found = {row for conditions in lists for row in session.execute(newest.where(*conditions))}
    ids = [game_id for _, game_id in sorted(found, reverse=True)[:limit]]
    if not ids:
        return []
    matches = rows.to_matches(session.connection().execute(rows.MATCHES.where(GameRow.id.in_(ids))))
    return [matches[game_id] for game_id in ids]

"""Games made through the JSON API. It needs no family code, so to it no other game exists."""

from sqlalchemy import delete, func, select

from games.oxo.engine.board import Square
from games.oxo.engine.match import Match
from games.oxo.engine.refusals import NoSuchGame
from games.oxo.engine.seats import API
from games.oxo.models import FROM_API, GameRow
from games.oxo.store import matches
from games.shared.database import Database
from games.shared.errors import Refused

MAX_GAMES = 20_000

_COUNT = select(func.count()).select_from(GameRow).where(FROM_API)


class TooManyGames(Refused):
    pass


def create(db: Database, match: Match) -> Match:
    with db.write(alone=True) as session:
        if session.execute(_COUNT).scalar_one() >= MAX_GAMES:
            raise TooManyGames
        return matches.insert_match(session, match)


def load(db: Database, game_id: str) -> Match:
    return _only_if_from_api(matches.load(db, game_id))


def play(db: Database, game_id: str, square: Square) -> Match:
    return matches.change(db, game_id, lambda match: _only_if_from_api(match).play(API, square))


def delete_one(db: Database, game_id: str) -> None:
    if matches.ID.fullmatch(game_id):
        with db.write() as session:
            session.connection().execute(delete(GameRow).where(GameRow.id == game_id, FROM_API))


def count(db: Database) -> int:
    with db.read() as session:
        return session.execute(_COUNT).scalar_one()


def clear(db: Database) -> int:
    """Delete every one, and return how many there were."""
    with db.write() as session:
        return session.connection().execute(delete(GameRow).where(FROM_API)).rowcount


def _only_if_from_api(match: Match) -> Match:
    if match.x.holder != API:
        raise NoSuchGame
    return match

import secrets

from sqlalchemy import select, update

from games.shared.database import Database
from games.shared.database.base import upsert
from games.shared.family.code import new_code
from games.shared.family.models import Family

_CODE = select(Family.code)


def create_if_new(db: Database) -> None:
    """Give a new database its secret and its code."""
    with db.write() as session:
        family = {"id": 1, "secret": secrets.token_hex(32), "code": new_code()}
        session.execute(upsert(session, Family).values(family).on_conflict_do_nothing())


def secret(db: Database) -> str:
    with db.read() as session:
        return session.scalars(select(Family.secret)).one()


def code(db: Database) -> str:
    with db.read() as session:
        return session.scalars(_CODE).one()


def change_code(db: Database) -> str:
    changed = new_code()
    with db.write() as session:
        session.execute(update(Family).values(code=changed))
    return changed

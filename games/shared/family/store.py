import secrets

from sqlalchemy import select

from games.shared.database import Database
from games.shared.database.base import upsert
from games.shared.family.code import new_code
from games.shared.family.models import Family

_CODE_AND_MAKER = select(Family.code, Family.code_made_by)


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
        return session.scalars(select(Family.code)).one()


def lets_in(db: Database, shown: str, browser: str) -> bool:
    """Whoever made the code is in without it, since the answer that carried it may be lost."""
    with db.read() as session:
        present, made_by = session.execute(_CODE_AND_MAKER).one()
    return bool(shown == present or browser == made_by)


def change_code(db: Database, *, replaces: str | None = None, by: str | None = None) -> str:
    """Return the code, which is new unless the one that it `replaces` has already gone."""
    with db.write() as session:
        family = session.scalars(select(Family).with_for_update()).one()
        if replaces in (None, family.code):
            family.code, family.code_made_by = new_code(), by
        return family.code

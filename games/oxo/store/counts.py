from sqlalchemy import func, select

from games.oxo.models import FROM_API, GameRow
from games.shared.database import Database


def family_games(db: Database) -> int:
    count = select(func.count()).select_from(GameRow)
    with db.read() as session:
        return session.scalars(count).one() - session.scalars(count.where(FROM_API)).one()

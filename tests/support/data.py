"""Looking at everything that a database holds."""

from sqlalchemy import select

from games.data import metadata
from games.shared.players import store


def every_row(db):
    with db.read() as session:
        return {
            name: session.execute(select(table).order_by(*table.primary_key)).all()
            for name, table in metadata.tables.items()
        }


def player_names(app):
    return [player.name for player in store.everyone(app.extensions["database"])]

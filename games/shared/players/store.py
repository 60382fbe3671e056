from collections.abc import Sequence

from sqlalchemy import bindparam, select

from games.shared.database import Database
from games.shared.database.base import upsert
from games.shared.errors import Refused
from games.shared.players.models import Player
from games.shared.text import clean

MAX_NAME = 30
EMOJI = {
    "🦊": "fox", "🐼": "panda", "🐸": "frog", "🦄": "unicorn", "🐙": "octopus", "🦉": "owl",
    "🐯": "tiger", "🐢": "turtle", "🐝": "bee", "🐳": "whale", "🦖": "dinosaur", "🐱": "cat",
    "🐶": "dog", "🌻": "sunflower", "🌈": "rainbow", "🍓": "strawberry", "🚀": "rocket",
    "⚽": "football", "🎸": "guitar", "🤖": "robot", "👑": "crown", "🧁": "cupcake",
    "🌙": "moon", "⭐": "star",
}  # fmt: skip

_BY_KEY = select(Player).where(Player.key == bindparam("key"))


def everyone(db: Database) -> Sequence[Player]:
    with db.read() as session:
        return session.scalars(select(Player).order_by(Player.key)).all()


def find(db: Database, key: str) -> Player | None:
    with db.read() as session:
        return session.scalar(_BY_KEY, {"key": key})


def join(db: Database, typed_name: str, emoji: str) -> Player:
    """Return the player of this name, new or known, now wearing `emoji`."""
    name = clean(typed_name, limit=MAX_NAME)
    if not name:
        raise Refused("Type your name first.")
    if emoji not in EMOJI:
        raise Refused("Pick one of the pictures.")
    with db.write() as session:
        return session.scalars(
            upsert(session, Player)
            .values(name=name, key=name.casefold(), emoji=emoji)
            .on_conflict_do_update(index_elements=["key"], set_={"emoji": emoji})
            .returning(Player)
        ).one()

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from games.shared.database import Database
from games.shared.errors import NotFound, Refused
from games.shared.players.models import Player, PlayerToken
from games.shared.players.names import NO_PICTURE, PICTURES, NoSuchPicture, least_worn, name_key

_BY_TOKEN = select(Player).join(PlayerToken).where(PlayerToken.token == bindparam("token"))


class NoSuchPlayer(NotFound):
    pass


@dataclass
class NameTaken(Refused):
    player_id: int
    name: str
    emoji: str


def everyone(db: Database) -> Sequence[Player]:
    """Everyone who has a name."""
    with db.read() as session:
        named = select(Player).where(Player.key.is_not(None))
        return session.scalars(named.order_by(Player.key)).all()


def find(db: Database, token: str) -> Player | None:
    with db.read() as session:
        return session.scalar(_BY_TOKEN, {"token": token})


def by_token(db: Database) -> dict[str, Player]:
    """Everyone who has a name, by each token that stands for them."""
    named = select(PlayerToken.token, Player).join(Player).where(Player.key.is_not(None))
    with db.read() as session:
        return dict(session.execute(named).all())


def load(db: Database, player_id: int) -> Player:
    with db.read() as session:
        return named(session, player_id)


def named(session: Session, player_id: int) -> Player:
    player = session.get(Player, player_id) if 0 < player_id < 2**31 else None
    if not player or not player.name:
        raise NoSuchPlayer
    return player


def token_of(db: Database, player: Player) -> str:
    with db.read() as session:
        tokens = select(PlayerToken.token).where(PlayerToken.player_id == player.id)
        if token := session.scalar(tokens.limit(1)):
            return token
    raise NoSuchPlayer


def is_new(db: Database, name: str) -> bool:
    with db.read() as session:
        return not _called(session, name)


def join(db: Database, name: str, picture: str = "") -> Player:
    """Return the player of this name, new or known.

    A known name with another picture may be a second child of that name, so it is refused.
    """
    _check_picture(picture)
    with db.write(alone=True, safe_to_repeat=True) as session:
        if known := _called(session, name):
            if picture not in ("", known.emoji):
                raise NameTaken(known.id, known.name, known.emoji)
            return known
        worn = session.scalars(select(Player.emoji).where(Player.key.is_not(None)))
        player = Player(name=name, key=name_key(name), emoji=picture or least_worn(worn))
        return _add(session, player, secrets.token_urlsafe(12))


def join_without_name(db: Database, token: str) -> Player:
    with db.write(alone=True, safe_to_repeat=True) as session:
        known = session.scalar(_BY_TOKEN, {"token": token})
        return known or _add(session, Player(name="", emoji=NO_PICTURE), token)


def change_picture(db: Database, player_id: int, picture: str) -> Player:
    _check_picture(picture)
    with db.write(safe_to_repeat=True) as session:
        player = named(session, player_id)
        player.emoji = picture or player.emoji
        return player


def change_language(db: Database, player_id: int, language: str) -> None:
    with db.write() as session:
        named(session, player_id).language = language


def rename(db: Database, player_id: int, name: str) -> Player:
    with db.write(alone=True) as session:
        return give_name(session, player_id, name)


def give_name(session: Session, player_id: int, name: str) -> Player:
    player = named(session, player_id)
    if (other := _called(session, name)) and other is not player:
        raise NameTaken(other.id, other.name, other.emoji)
    player.name, player.key = name, name_key(name)
    return player


def _called(session: Session, name: str) -> Player | None:
    return session.scalar(select(Player).where(Player.key == name_key(name)))


def _add(session: Session, player: Player, token: str) -> Player:
    session.add(player)
    session.flush()
    session.add(PlayerToken(token=token, player_id=player.id))
    return player


def _check_picture(picture: str) -> None:
    if picture not in ("", *PICTURES):
        raise NoSuchPicture


def every_name(session: Session) -> Sequence[str]:
    return session.scalars(select(Player.name)).all()

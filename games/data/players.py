"""Changes to a player that every game must follow, each in one transaction."""

from pathlib import Path

from sqlalchemy import update
from sqlalchemy.orm import Session

from games.data.storages import storages
from games.shared.challenges import store as challenges
from games.shared.database import Database
from games.shared.erasing.store import erasing
from games.shared.errors import Refused
from games.shared.family import store as family
from games.shared.players import days, store
from games.shared.players.models import Player, PlayerToken
from games.shared.players.names import name_key


class NameUnchanged(Refused):
    """A name that the player keeps cannot be erased."""


def take_along(db: Database, nameless: Player | None, named: Player, language: str) -> None:
    """Give a new player all that they had with no name. The browser's guest starts afresh."""
    with db.write(alone=True, safe_to_repeat=True) as session:
        kept = store.named(session, named.id)
        kept.language = kept.language or language
        if guest := _still_nameless(session, nameless):
            _hand_over(session, guest, kept)


def take_rewards(db: Database, nameless: Player | None, named: Player) -> None:
    """A player who was here already has games of their own, so the guest keeps the rest."""
    with db.write(alone=True, safe_to_repeat=True) as session:
        player = store.named(session, named.id)
        if guest := _still_nameless(session, nameless):
            days.merge(session, guest, player)
            for storage in storages:
                storage.give_rewards(session, guest, player)


def rename_and_erase(db: Database, player_id: int, name: str) -> None:
    with erasing(db, store.every_name) as session:
        player = store.named(session, player_id)
        if name_key(name) == player.key:
            raise NameUnchanged
        _erase_name(session, player)
        store.give_name(session, player_id, name)


def merge(db: Database, lost_id: int, kept_id: int, *, erase: bool = False) -> Player:
    """Browsers that had picked the lost player become the kept one."""
    with erasing(db, store.every_name) if erase else db.write(alone=True) as session:
        lost, kept = store.named(session, lost_id), store.named(session, kept_id)
        if lost is not kept:
            if erase:
                _erase_name(session, lost)
            tokens = update(PlayerToken).where(PlayerToken.player_id == lost.id)
            session.execute(tokens.values(player_id=kept.id))
            _hand_over(session, lost, kept)
            family.begin_epoch(session)
        return kept


def remove(db: Database, player_id: int) -> None:
    """The name is always erased for good, since no page could offer that afterwards."""
    with erasing(db, store.every_name) as session:
        player = store.named(session, player_id)
        _erase_name(session, player)
        for storage in storages:
            storage.remove_player(session, player)
        session.flush()
        session.delete(player)


def discard_copies(data_dir: Path) -> None:
    """Erasing a name reaches the database, and this reaches the games' own files."""
    for storage in storages:
        storage.discard_copies(data_dir)


def _still_nameless(session: Session, player: Player | None) -> Player | None:
    found = player and session.get(Player, player.id)
    return found if found and not found.name else None


def _erase_name(session: Session, player: Player) -> None:
    for storage in storages:
        storage.erase_name(session, player.name)


def _hand_over(session: Session, lost: Player, kept: Player) -> None:
    days.merge(session, lost, kept)
    challenges.merge(session, lost, kept)
    for storage in storages:
        storage.merge_players(session, lost, kept)
    session.flush()
    session.delete(lost)

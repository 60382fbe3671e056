"""What a game keeps in the database, and how that follows a player."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeAlias

from sqlalchemy.orm import Session

from games.shared.database import Database
from games.shared.players.models import Player

Texts: TypeAlias = Callable[[Session], Iterable[str | None]]


class Erasable(NamedTuple):
    """The words that a family can erase, so that the backups which hold them can be found."""

    texts: Texts
    columns: Sequence[str]  # Wherever any version has kept them, such as "thing.name".


def _nothing(*_arguments: object) -> None:
    pass


@dataclass(frozen=True)
class Storage:
    """Importing the module that holds this must import the game's models."""

    # Runs at every start, after the migrations.
    prepare: Callable[[Database], None] = _nothing
    # Gives all that the first player has to the second, in the caller's transaction.
    merge_players: Callable[[Session, Player, Player], None] = _nothing
    # Gives only what the first player has finished and won. Nothing of the second's is replaced.
    give_rewards: Callable[[Session, Player, Player], None] = _nothing
    # Lets go of a player whose row is about to be deleted, leaving their name nowhere.
    remove_player: Callable[[Session, Player], None] = _nothing
    # Removes a name that is being erased for good from wherever it is kept as text.
    erase_name: Callable[[Session, str], None] = _nothing
    # Deletes the files that it keeps in this data folder, since a name in them is being erased.
    discard_copies: Callable[[Path], None] = _nothing
    # Before a restore, puts on the backup (the second) what a grown-up has forbidden since.
    keep_limits: Callable[[Session, Session], None] = _nothing
    erasable: Erasable | None = None

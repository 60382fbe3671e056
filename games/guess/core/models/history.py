"""What has happened to a tree: its changes and its rounds."""

from datetime import datetime
from typing import Any, get_args

from sqlalchemy import JSON, ForeignKey, Index, false, text
from sqlalchemy.orm import Mapped, declared_attr, mapped_column, relationship

from games.guess.core.engine.changes import Change
from games.guess.core.models.columns import InTree
from games.shared.database.base import Base, now
from games.shared.players.models import Player

KINDS: dict[str, type[Change]] = {kind.__name__: kind for kind in get_args(Change)}
IS_SECRET = text("is_secret")  # A query uses a partial index only if it repeats the condition.


class MayBeSecret:
    """While its thing is hidden for someone, such a row is left out of what everyone reads."""

    is_secret: Mapped[bool] = mapped_column(server_default=false())


def secret_index(table: str) -> Index:
    columns = "tree_id", "thing_id"
    return Index(f"ix_{table}_secret", *columns, sqlite_where=IS_SECRET, postgresql_where=IS_SECRET)


class _BySomeone(MayBeSecret):
    player_id: Mapped[int | None] = mapped_column(ForeignKey("player.id"), index=True)
    who: Mapped[str] = mapped_column(default="")  # Someone in a loaded file, who is no player here.
    shown_in: Mapped[int]  # The tree, or the starter, in which it happened.

    @declared_attr
    def player(cls) -> Mapped[Player | None]:
        return relationship(Player, lazy="joined")

    @property
    def by(self) -> str:
        """Empty when nobody had picked a name."""
        return str(self.player) if self.player and self.player.name else self.who


class ChangeRow(InTree, _BySomeone, Base):
    """One line of history: a change, a switch, or a note.

    A note can only be read. It says who started the tree, or came from a file. Its kind names its
    sentence, and its fields are that sentence's `mentions`, or else a `summary`.
    """

    __tablename__ = "change"
    __table_args__ = (
        Index("ix_change_thing", "thing_id", "tree_id"),
        Index("ix_change_at", "at"),
        secret_index("change"),
    )

    line: Mapped[int] = mapped_column(primary_key=True)  # Later lines have higher numbers.
    at: Mapped[datetime] = mapped_column(default=now)
    kind: Mapped[str]  # For a change or a switch, the name of its class.
    fields: Mapped[dict[str, Any]] = mapped_column(JSON)
    is_on: Mapped[bool | None]  # Only a change is on or off.
    switches: Mapped[int | None]  # For a switch, the line of its change.
    thing_id: Mapped[int | None]  # The thing whose page lists this line.


class FinishedRoundRow(InTree, _BySomeone, Base):
    """Remembers that a round has been counted."""

    __tablename__ = "finished_round"
    __table_args__ = (secret_index("finished_round"),)

    token: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[datetime] = mapped_column(default=now, index=True)
    thing_id: Mapped[int]

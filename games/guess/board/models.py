from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from games.shared.database.base import Base, now
from games.shared.players.models import Player


def _player() -> ForeignKey:
    return ForeignKey("player.id", ondelete="CASCADE")


class BoardRow(Base):
    """It holds only ids, so a rename follows it and an erasure leaves nothing behind."""

    __tablename__ = "board"

    id: Mapped[str] = mapped_column(primary_key=True)
    tree_id: Mapped[int] = mapped_column(ForeignKey("tree.id"))
    things: Mapped[list[int]] = mapped_column(JSON)
    against: Mapped[str]
    first_id: Mapped[int] = mapped_column(_player(), index=True)
    second_id: Mapped[int | None] = mapped_column(_player(), index=True)
    secrets: Mapped[list[int]] = mapped_column(JSON)  # By side, as `clues` are.
    clues: Mapped[list[list[Any]]] = mapped_column(JSON)
    is_waiting: Mapped[bool]  # On the home page of whoever is to move.
    at: Mapped[datetime] = mapped_column(default=now)

    first: Mapped[Player] = relationship(foreign_keys=first_id, lazy="joined")
    second: Mapped[Player | None] = relationship(foreign_keys=second_id, lazy="joined")

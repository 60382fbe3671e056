"""The tables of You ask and the daily mystery."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from games.guess.you_ask.engine.game import Action, Clue, Mystery
from games.shared.database.base import Base
from games.shared.players.models import Player


class MysteryRow(Base):
    """A player's go at a day's mystery or at a hidden secret, or their latest round of You ask."""

    __tablename__ = "mystery"

    player_id: Mapped[int] = mapped_column(ForeignKey("player.id"), primary_key=True)
    tree_id: Mapped[int] = mapped_column(ForeignKey("tree.id"), primary_key=True)
    # The day, or the challenge's id, or nothing.
    occasion: Mapped[str] = mapped_column("day", primary_key=True, index=True)
    challenge_id: Mapped[str | None] = mapped_column(ForeignKey("challenge.id", ondelete="CASCADE"))
    token: Mapped[str]  # Names the round in an address, and says nothing of its secret.
    thing_id: Mapped[int]
    clues: Mapped[list[Any]] = mapped_column(JSON)
    found: Mapped[bool]
    at: Mapped[datetime] = mapped_column(index=True)  # Of the last clue.

    player: Mapped[Player] = relationship(Player)

    @property
    def value(self) -> Mystery:
        return Mystery(tuple(Clue(Action(action), *rest) for action, *rest in self.clues))


IS_DAILY = (MysteryRow.occasion != "") & MysteryRow.challenge_id.is_(None)


class DailySecretRow(Base):
    """A day's animal as it was at its first move, so that no edit can change the game."""

    __tablename__ = "daily_secret"

    day: Mapped[str] = mapped_column(primary_key=True)
    tree_id: Mapped[int] = mapped_column(ForeignKey("tree.id"))
    thing_id: Mapped[int]
    line: Mapped[int]  # The last line of history by then, which gives its names in each language.
    answers: Mapped[list[Any]] = mapped_column(JSON)  # Pairs of a question and its answer.

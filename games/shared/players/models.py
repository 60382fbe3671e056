from datetime import date

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from games.shared.database.base import Base


class Player(Base):
    """A child who has picked no name is a player too, so that progress has somewhere to go."""

    __tablename__ = "player"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]  # Empty until one is picked.
    key: Mapped[str | None] = mapped_column(unique=True)  # The name, however it is typed.
    emoji: Mapped[str]
    language: Mapped[str] = mapped_column(server_default="")  # Empty for the browser's own.

    def __str__(self) -> str:
        return f"{self.emoji} {self.name}".strip()


class PlayerToken(Base):
    """What a cookie holds to say who is playing. It outlasts a rename, and follows a merge."""

    __tablename__ = "player_token"

    token: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("player.id", ondelete="CASCADE"), index=True)


class PlayedDay(Base):
    __tablename__ = "played_day"

    player_id: Mapped[int] = mapped_column(
        ForeignKey("player.id", ondelete="CASCADE"), primary_key=True
    )
    day: Mapped[date] = mapped_column(primary_key=True)

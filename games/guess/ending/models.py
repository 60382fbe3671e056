"""What a player wins at the end of a round."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from games.shared.database.base import Base, now


class StickerRow(Base):
    """A thing in a player's album. Those of daily mysteries are read from their rounds."""

    __tablename__ = "sticker"

    player_id: Mapped[int] = mapped_column(ForeignKey("player.id"), primary_key=True)
    tree_id: Mapped[int] = mapped_column(ForeignKey("tree.id"), primary_key=True)  # The memory.
    thing_id: Mapped[int] = mapped_column(primary_key=True)
    shiny: Mapped[bool]  # It stumped Parlour.
    at: Mapped[datetime] = mapped_column(default=now)

"""What a player wins at the end of a round, or leaves for a grown-up."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from games.guess.core.models.history import MayBeSecret, secret_index
from games.shared.database.base import Base, now


class StickerRow(MayBeSecret, Base):
    """A thing in a player's album. Those of daily mysteries are read from their rounds."""

    __tablename__ = "sticker"
    __table_args__ = (secret_index("sticker"),)

    player_id: Mapped[int] = mapped_column(ForeignKey("player.id"), primary_key=True)
    tree_id: Mapped[int] = mapped_column(ForeignKey("tree.id"), primary_key=True)  # The memory.
    thing_id: Mapped[int] = mapped_column(primary_key=True)
    shiny: Mapped[bool]  # It stumped Parlour.
    at: Mapped[datetime] = mapped_column(default=now)
    won_in: Mapped[str] = mapped_column(server_default="")  # The round that gave it, or its gold.


class LeftPhotoRow(Base):
    """What a child who cannot type was thinking of. It goes when its lesson stops waiting."""

    __tablename__ = "left_photo"

    challenge_id: Mapped[str] = mapped_column(
        ForeignKey("challenge.id", ondelete="CASCADE"), primary_key=True
    )
    jpeg: Mapped[bytes]

from datetime import datetime

from sqlalchemy import CheckConstraint, ForeignKey, Index, TextClause, UniqueConstraint, false, text
from sqlalchemy.orm import Mapped, mapped_column

from games.shared.database.base import Base

# A query uses a partial index only if it repeats the index's condition.
WAITING = text("o_holder IS NULL AND o_level IS NULL")
FROM_API = text("x_holder = 'api'")
UNDER_WAY_APART = text("NOT is_over AND x_holder <> o_holder")


def _partial_index(name: str, column: str, where: TextClause) -> Index:
    return Index(name, column, sqlite_where=where, postgresql_where=where)


class GameRow(Base):
    """The rules and the seats. The board and the winner are worked out from the moves."""

    __tablename__ = "oxo_game"
    __table_args__ = (
        CheckConstraint("x_holder IS NULL OR x_level IS NULL", name="one_at_x"),
        CheckConstraint("o_holder IS NULL OR o_level IS NULL", name="one_at_o"),
        # Each list of games is read in the order of one of these, and stops after a page.
        Index(None, "is_family", "started_at", "id"),
        Index(None, "x_player_id", "started_at", "id"),
        Index(None, "o_player_id", "started_at", "id"),
        _partial_index("ix_oxo_game_waiting", "started_at", WAITING),
        _partial_index("ix_oxo_game_api", "id", FROM_API),
        _partial_index("ix_oxo_game_under_way", "started_at", UNDER_WAY_APART),
    )

    id: Mapped[str] = mapped_column(primary_key=True)
    rules: Mapped[str]
    first: Mapped[str]  # The token that moves first.
    x_holder: Mapped[str | None]
    x_player_id: Mapped[int | None] = mapped_column(ForeignKey("player.id"))
    x_level: Mapped[str | None]
    o_holder: Mapped[str | None]
    o_player_id: Mapped[int | None] = mapped_column(ForeignKey("player.id"))
    o_level: Mapped[str | None]
    is_family: Mapped[bool]
    is_over: Mapped[bool]
    practice: Mapped[bool]
    resigned: Mapped[str | None]  # The token that gave up.
    rematch_id: Mapped[str | None]
    has_begun: Mapped[bool] = mapped_column(server_default=false())
    version: Mapped[int]
    board_version: Mapped[int] = mapped_column(server_default="0")
    started_at: Mapped[datetime]
    changed_at: Mapped[datetime]


class MoveRow(Base):
    __tablename__ = "oxo_move"
    __table_args__ = (
        UniqueConstraint("game_id", "square"),
        CheckConstraint("number >= 1 AND square >= 0", name="in_range"),
        {"sqlite_with_rowid": False},  # A game's moves share a page, so a move writes less.
    )

    game_id: Mapped[str] = mapped_column(
        ForeignKey("oxo_game.id", ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)
    square: Mapped[int]  # Counted from 0 in reading order.
    played_at: Mapped[datetime]


class Tally(Base):
    """The score between two sides, changed in the transaction that ends their game."""

    __tablename__ = "oxo_tally"

    # "player:7", "guest" or "computer:easy". `side` is the one that sorts last.
    side: Mapped[str] = mapped_column(primary_key=True)
    opponent: Mapped[str] = mapped_column(primary_key=True)
    rules: Mapped[str] = mapped_column(primary_key=True)
    won: Mapped[int]
    drew: Mapped[int]
    lost: Mapped[int]
